"""Gives Typer the fields of the dataclasses that a command takes, and the command the objects."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import typer

from lexstats.cli.wildcards import all_matches, only_match
from lexstats.model.requests import Argument, option_of

_METAVARS = {int: "N", float: "N", Path: "FILE", str: "TEXT", list[str]: "TEXT", bool: " "}
_WILDCARDS: dict[Any, Callable[[Any], Any]] = {Path: only_match, list[Path]: all_matches}


def flattened(function: Callable[..., Any]) -> dict[str, Parameter]:
    """Its parameters for Typer, with those of each dataclass in its place."""
    found: dict[str, Parameter] = {}
    for parameter in _parameters(function):
        if is_dataclass(parameter.annotation):
            found |= flattened(parameter.annotation)  # type: ignore[arg-type]
        else:
            annotation = _for_typer(parameter.name, parameter.annotation)
            found[parameter.name] = parameter.replace(
                kind=Parameter.KEYWORD_ONLY, annotation=annotation
            )
    return found


def call(function: Callable[..., Any], values: dict[str, Any]) -> Any:
    """Call it with what Typer has parsed."""
    return function(
        **{
            it.name: call(it.annotation, values) if is_dataclass(it.annotation) else values[it.name]  # type: ignore[arg-type]
            for it in _parameters(function)
        }
    )


def _parameters(function: Callable[..., Any]) -> Iterator[Parameter]:
    """All but those that are for Python alone."""
    for parameter in signature(function).parameters.values():
        if is_dataclass(parameter.annotation) or get_origin(parameter.annotation) is Annotated:
            yield parameter


def _for_typer(name: str, annotation: Any) -> Any:
    if (option := option_of(annotation)) is None:
        return annotation
    kind = get_args(annotation)[0] if option.typed is None else option.typed | None
    if isinstance(option, Argument):
        expand = _WILDCARDS.get(option.typed)
        mark = typer.Argument(
            help=option.help, metavar=option.metavar, readable=False, callback=expand
        )
    else:
        metavars = (_METAVARS[part] for part in (kind, *get_args(kind)) if part in _METAVARS)
        mark = typer.Option(
            *option.flags or ["--" + name.replace("_", "-")],
            help=option.help,
            metavar=option.metavar or next(metavars, None),
            rich_help_panel=option.panel,
            readable=False,
        )
    return Annotated[kind, mark]
