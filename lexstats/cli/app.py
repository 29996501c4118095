"""The Typer application, and the options that commands share."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from inspect import Signature
from pathlib import Path
from typing import Annotated, Any

import typer

import lexstats
from lexstats.api import DEFAULT_PATH, Database
from lexstats.cli.parameters import call, flattened
from lexstats.model.report import Report
from lexstats.model.requests import Option

SHARED = "Database"
app = typer.Typer(
    help="Technical terms and a thesaurus from English or Japanese text, in one DuckDB file.",
    epilog="Start with `lexstats demo`, or with `lexstats ingest FOLDER` and `lexstats terms`.",
    context_settings={"help_option_names": ["-h", "--help"]},
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"lexstats {lexstats.__version__}")
        raise typer.Exit


@app.callback()
def _start(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


@dataclass(frozen=True)
class Target:
    """The database and corpus that a command works on, and what it may use."""

    db: Annotated[
        Path,
        typer.Option(
            envvar="LEXSTATS_DB",
            help="The database file.",
            metavar="FILE",
            readable=False,
            rich_help_panel=SHARED,
        ),
    ] = Path(DEFAULT_PATH)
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


def command_group(name: str, help: str, panel: str) -> typer.Typer:
    group = typer.Typer(help=help, no_args_is_help=True)
    app.add_typer(group, name=name, rich_help_panel=panel)
    return group


def command(
    *examples: str,
    name: str | None = None,
    group: typer.Typer = app,
    panel: str | None = None,
    dashed_arguments: bool = False,
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Register a command, with examples for its help and the `panel` that lists it.

    A parameter whose type is a dataclass, such as a request or `Target`, stands for its fields.
    """

    def register(function: Callable[..., None]) -> Callable[..., None]:
        def run(**values: Any) -> None:
            _keep_inputs(values)
            call(function, values)
            sys.stdout.flush()

        run.__signature__ = Signature([*flattened(function).values()])  # type: ignore[attr-defined]
        run.__annotations__ = {}
        group.command(
            name or function.__name__.replace("_", "-"),
            help=function.__doc__,
            epilog="\n".join(f"lexstats {example}" for example in examples),
            rich_help_panel=panel,
            context_settings={"ignore_unknown_options": dashed_arguments},
        )(run)
        return function

    return register


def _keep_inputs(values: dict[str, Any]) -> None:
    """Refuse an --output that another argument names too."""
    for option in ("output", "saved_as"):
        if output := values.get(option):
            from lexstats.export.files import check_not_named

            for value in (value for name, value in values.items() if name != option):
                check_not_named(output, value if isinstance(value, list | tuple) else [value])
