"""The Typer application, and the options that commands share."""

import inspect
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

import lexstats
from lexstats.api import DEFAULT_PATH, Database
from lexstats.report import Report

SHARED = "Database"
app = typer.Typer(
    help="Technical terms and a thesaurus from English or Japanese text, in one DuckDB file.",
    epilog="Start with `lexstats demo`, or with `lexstats ingest FOLDER` and `lexstats terms`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"lexstats {lexstats.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


@dataclass(frozen=True)
class Target:
    """The database and corpus that a command works on, and what it may use."""

    db: Annotated[
        Path, typer.Option(envvar="LEXSTATS_DB", help="The database file.", rich_help_panel=SHARED)
    ] = Path(DEFAULT_PATH)
    corpus: Annotated[
        str | None,
        typer.Option(help="The corpus; `main` or the only one by default.", rich_help_panel=SHARED),
    ] = None
    threads: Annotated[
        int | None, typer.Option(help="Cores to use; all by default.", rich_help_panel=SHARED)
    ] = None
    memory: Annotated[
        str | None, typer.Option(help="Memory to use, such as 4GB.", rich_help_panel=SHARED)
    ] = None

    def open(self) -> Database[Report]:
        return lexstats.open_rows(
            self.db, corpus=self.corpus, threads=self.threads, memory=self.memory, progress=True
        )


def command(
    *examples: str,
    name: str | None = None,
    group: typer.Typer = app,
    panel: str | None = None,
    dashed_arguments: bool = False,
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Register a command, with examples for its help and the `panel` that lists it.

    A parameter whose type is a dataclass, such as `Target`, stands for that class's fields: each
    becomes an option, and the command gets them as one object.
    """

    def register(function: Callable[..., None]) -> Callable[..., None]:
        options = _options(function).values()

        @wraps(function)
        def run(**values: Any) -> None:
            _keep_inputs(values)
            try:
                _call(function, values)
                sys.stdout.flush()
            except BrokenPipeError:  # The reader, such as `head`, has what it wants.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

        run.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
            [option.replace(kind=option.KEYWORD_ONLY) for option in options]
        )
        run.__annotations__ = {option.name: option.annotation for option in options}
        epilog = "\n\n".join(["Examples:", *(f"lexstats {example}" for example in examples)])
        settings = {"ignore_unknown_options": dashed_arguments}
        group.command(name, epilog=epilog, rich_help_panel=panel, context_settings=settings)(run)
        return function

    return register


def _keep_inputs(values: dict[str, Any]) -> None:
    """Refuse an --output that another argument names too."""
    for option in ("output", "saved_as"):
        if output := values.get(option):
            from lexstats.export.files import check_not_named

            for value in (value for name, value in values.items() if name != option):
                check_not_named(output, value if isinstance(value, list | tuple) else [value])


def _is_bundle(parameter: inspect.Parameter) -> bool:
    return is_dataclass(parameter.annotation)


def _options(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    """Its own parameters, and then those of its dataclasses, each once."""
    declared = inspect.signature(function).parameters
    options = {name: p for name, p in declared.items() if not _is_bundle(p)}
    for parameter in declared.values():
        if _is_bundle(parameter):
            options |= _options(parameter.annotation)
    return options


def _call(function: Callable[..., Any], values: dict[str, Any]) -> Any:
    return function(
        **{
            name: _call(p.annotation, values) if _is_bundle(p) else values[name]
            for name, p in inspect.signature(function).parameters.items()
        }
    )
