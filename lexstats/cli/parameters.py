"""Turns the annotated parameters of a function into Click's options and arguments.

Typer does the same, but its imports alone take longer than a whole look-up.
"""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin

import click

_METAVARS = {int: "N", float: "N", Path: "FILE"}


class Option:
    """Marks a parameter as an option, which help lists under `panel`. The rest is for Click."""

    def __init__(self, *names: str, panel: str = "Options", **settings: Any) -> None:
        self.names, self.panel, self.settings = names, panel, settings


class Argument:
    """Marks a parameter as an argument. The settings are for Click."""

    def __init__(self, **settings: Any) -> None:
        self.settings = settings


class PanelledOption(click.Option):
    panel = "Options"


def parameters(function: Callable[..., Any]) -> dict[str, click.Parameter]:
    """Its own parameters, and then the fields of those that are dataclasses, each once."""
    declared = inspect.signature(function).parameters.values()
    found = {p.name: _parameter(p) for p in declared if not _is_bundle(p)}
    for parameter in declared:
        if _is_bundle(parameter):
            found |= parameters(parameter.annotation)
    return found


def call(function: Callable[..., Any], values: dict[str, Any]) -> Any:
    """Call it with what Click has parsed, gathering the fields of each dataclass into one."""

    def value(parameter: inspect.Parameter) -> Any:
        if _is_bundle(parameter):
            return call(parameter.annotation, values)
        given = values[parameter.name]
        return (list(given) or parameter.default) if isinstance(given, tuple) else given

    declared = inspect.signature(function).parameters
    return function(**{name: value(parameter) for name, parameter in declared.items()})


def _is_bundle(parameter: inspect.Parameter) -> bool:
    return is_dataclass(parameter.annotation)


def _parameter(parameter: inspect.Parameter) -> click.Parameter:
    kind, mark = get_args(parameter.annotation)
    if get_origin(kind) is UnionType:  # X | None
        kind = get_args(kind)[0]
    if repeats := get_origin(kind) is list:
        kind = get_args(kind)[0]
    settings = {"type": _type(kind), "required": parameter.default is parameter.empty}
    if not settings["required"] and parameter.default is not None:
        settings["default"] = parameter.default
    if isinstance(mark, Argument):
        return click.Argument(
            [parameter.name], nargs=-1 if repeats else 1, **settings | mark.settings
        )
    settings |= {"metavar": _METAVARS.get(kind), "show_default": True, "show_envvar": True}
    names = mark.names or ["--" + parameter.name.replace("_", "-")]
    option = PanelledOption(
        [parameter.name, *names], is_flag=kind is bool, multiple=repeats, **settings | mark.settings
    )
    option.panel = mark.panel
    return option


def _type(kind: type) -> Any:
    if issubclass(kind, Enum):
        return click.Choice(kind, case_sensitive=False)
    return click.Path(path_type=Path, readable=False) if kind is Path else kind
