"""How long work tells its caller where it is."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import rich.progress


class Progress:
    """Ignores what it is told. Subclass it to show progress."""

    @contextmanager
    def working(self) -> Iterator[None]:
        """Surround one whole piece of long work, such as an ingest."""
        yield

    def step(self, label: str, done: float = 0, total: float | None = None) -> None:
        """The work is now at the stage `label`, with `done` of `total` behind it."""

    def note(self, message: str) -> None:
        """Something that the user should see now, such as who holds the write lock."""


class ProgressBars(Progress):
    """A bar on standard error while that is a terminal or a notebook."""

    def __init__(self) -> None:
        self._bars: rich.progress.Progress | None = None
        self._label = ""

    @contextmanager
    def working(self) -> Iterator[None]:
        from rich.console import Console
        from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeElapsedColumn
        from rich.progress import Progress as Bars

        console = Console(stderr=True)
        if self._bars is not None or not (console.is_terminal or console.is_jupyter):
            yield
            return
        label = TextColumn("{task.description}", markup=False)
        columns = (label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
        with Bars(*columns, console=console, transient=True, redirect_stdout=False) as self._bars:
            try:
                yield
            finally:
                self._bars, self._label = None, ""

    def step(self, label: str, done: float = 0, total: float | None = None) -> None:
        if self._bars is None:
            return
        if label != self._label:
            for task in self._bars.task_ids:
                self._bars.remove_task(task)
            self._bars.add_task(label, total=total)
            self._label = label
        self._bars.update(self._bars.task_ids[0], completed=done, total=total)

    def note(self, message: str) -> None:
        print(message, file=sys.stderr)
