"""The Click application, and the options that commands share."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import click

import lexstats
from lexstats.api import DEFAULT_PATH, Database
from lexstats.cli.help import Command, Group
from lexstats.cli.parameters import Option, call, parameters
from lexstats.model.report import Report

SHARED = "Database"
app = Group(
    "lexstats",
    help="Technical terms and a thesaurus from English or Japanese text, in one DuckDB file.",
    epilog="Start with `lexstats demo`, or with `lexstats ingest FOLDER` and `lexstats terms`.",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
click.version_option(lexstats.__version__, message="lexstats %(version)s")(app)


@dataclass(frozen=True)
class Target:
    """The database and corpus that a command works on, and what it may use."""

    db: Annotated[Path, Option(envvar="LEXSTATS_DB", help="The database file.", panel=SHARED)] = (
        Path(DEFAULT_PATH)
    )
    corpus: Annotated[
        str | None,
        Option(help="The corpus; `main` or the only one by default.", panel=SHARED),
    ] = None
    threads: Annotated[int | None, Option(help="Cores to use; all by default.", panel=SHARED)] = (
        None
    )
    memory: Annotated[str | None, Option(help="Memory to use, such as 4GB.", panel=SHARED)] = None

    def open(self) -> Database[Report]:
        return lexstats.open_rows(
            self.db, corpus=self.corpus, threads=self.threads, memory=self.memory, progress=True
        )


def command(
    *examples: str,
    name: str | None = None,
    group: Group = app,
    panel: str = "Commands",
    dashed_arguments: bool = False,
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Register a command, with examples for its help and the `panel` that lists it.

    A parameter whose type is a dataclass, such as `Target`, stands for that class's fields: each
    becomes an option, and the command gets them as one object.
    """

    def register(function: Callable[..., None]) -> Callable[..., None]:
        def run(**values: Any) -> None:
            _keep_inputs(values)
            try:
                call(function, values)
                sys.stdout.flush()
            except BrokenPipeError:  # The reader, such as `head`, has what it wants.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            except KeyboardInterrupt:
                sys.exit(130)

        group.add_command(
            Command(
                name or function.__name__.replace("_", "-"),
                panel,
                examples,
                callback=run,
                params=list(parameters(function).values()),
                help=function.__doc__,
                context_settings={"ignore_unknown_options": dashed_arguments},
            )
        )
        return function

    return register


def _keep_inputs(values: dict[str, Any]) -> None:
    """Refuse an --output that another argument names too."""
    for option in ("output", "saved_as"):
        if output := values.get(option):
            from lexstats.export.files import check_not_named

            for value in (value for name, value in values.items() if name != option):
                check_not_named(output, value if isinstance(value, list | tuple) else [value])
