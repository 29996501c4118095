"""A request is one dataclass. A command's options and a method's arguments follow from it.

A field that is marked as an `Option` or an `Argument` is on the command line; any other is for
Python alone. Fields before `KW_ONLY` may be passed to the method by position.
"""

import inspect
import os
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import wraps
from numbers import Integral
from pathlib import Path
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar, dataclass_transform

from lexstats.model.errors import UsageError

PathName = str | os.PathLike[str]
Fields = ParamSpec("Fields")
Owner = TypeVar("Owner")
Asked = TypeVar("Asked")
Answer = TypeVar("Answer")
_LARGEST = 2**60  # Two such numbers still add up in SQL.


class Option:
    """What a field means, and the values that it takes."""

    def __init__(
        self,
        *flags: str,  # if not the field's own name
        help: str,
        metavar: str | None = None,
        panel: str | None = None,  # the heading in the command's help
        choices: Collection[str] = (),
        least: int | None = None,  # makes it a whole number
        most: int | None = None,
        typed: Any = None,  # its type on the command line, where Python takes more
        spread: bool = False,  # the method takes it as *arguments, each a text or several
    ) -> None:
        self.flags, self.help, self.metavar, self.panel = flags, help, metavar, panel
        self.choices, self.least, self.most = choices, least, most
        self.typed, self.spread = typed, spread

    def check(self, name: str, value: Any) -> None:
        if self.choices:
            check_choice(name, value, self.choices)
        if self.least is not None:
            check_range(name, value, self.least, self.most)


class Argument(Option):
    """A field that the command line takes by its position."""


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
class _Declared:
    """Each subclass is a frozen dataclass. Every start makes all, so they get nothing unused."""

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(frozen=True, kw_only=kw_only, eq=False, repr=False)(cls)


class Request(_Declared):
    """Refuses a value that can never work. A subclass adds the rules between its fields."""

    corpus: str | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        for declared in fields(self):
            value = getattr(self, declared.name)
            if isinstance(value, Integral) and not isinstance(value, int):  # NumPy's own
                object.__setattr__(self, declared.name, value := int(value))
            if option := option_of(declared.type):
                option.check(declared.name, value)


Top = Annotated[int, Option(help="How many rows to show.", least=1)]
All = Annotated[bool, Option(help="Show every row.")]
Offset = Annotated[int, Option(help="Rows to skip first.", least=0)]
Where = Annotated[
    str | Sequence[str] | None,
    Option(
        help="Only the documents with this metadata; also != < <= > >=. May be repeated.",
        metavar="KEY=VALUE",
        typed=list[str],
    ),
]


def option_of(annotation: Any) -> Option | None:
    marks = getattr(annotation, "__metadata__", ())
    return next((mark for mark in marks if isinstance(mark, Option)), None)


def takes(
    request: Callable[Fields, Asked],
) -> Callable[[Callable[[Owner, Asked], Answer]], Callable[Concatenate[Owner, Fields], Answer]]:
    """Let a method of one request be called with that request's fields."""
    first, *others = sorted(
        inspect.signature(request).parameters.values(), key=lambda it: it.name == "corpus"
    )
    is_spread = getattr(option_of(first.annotation), "spread", False)
    if is_spread:
        first = first.replace(kind=first.VAR_POSITIONAL, default=first.empty)
    owner = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)

    def decorate(method: Callable[[Owner, Asked], Answer]) -> Any:
        @wraps(method)
        def call(self: Owner, /, *arguments: Any, **options: Any) -> Answer:
            if is_spread and first.name not in options:
                arguments = (_texts(arguments),)
            return method(self, request(*arguments, **options))

        call.__signature__ = inspect.Signature([owner, first, *others])  # type: ignore[attr-defined]
        return call

    return decorate


def _texts(arguments: Iterable[str | Iterable[str]]) -> list[str]:
    return [text for given in arguments for text in ([given] if isinstance(given, str) else given)]


def path_of(name: PathName) -> Path:
    """A path as it is typed, if there is one. Otherwise a first part `~` is the home folder."""
    path = Path(name)
    # Windows would take ~draft.txt for the home of a user of that name.
    if path.parts[:1] == ("~",) or (os.name != "nt" and str(path).startswith("~")):
        return path if os.path.lexists(path) else Path(os.path.expanduser(path))  # noqa: PTH111
    return path


def check_choice(name: str, value: str | None, choices: Collection[str]) -> None:
    if value is not None and value not in choices:
        raise UsageError("options.not_a_choice", name=name, choices=[*choices], value=value)


def check_range(name: str, value: object, least: int, most: int | None = None) -> None:
    if value is None or (isinstance(value, int) and least <= value <= (most or _LARGEST)):
        return
    if most is None:
        raise UsageError("options.too_small", name=name, least=least, value=value)
    raise UsageError("options.out_of_range", name=name, least=least, most=most, value=value)


def listed(name: str, given: str | Iterable[object], choices: Collection[str] = ()) -> list[str]:
    """The distinct values of an option that takes several, in a list or with commas between."""
    parts = given.split(",") if isinstance(given, str) else map(str, given)
    values = list(dict.fromkeys(filter(None, (part.strip().lower() for part in parts))))
    if not values:
        raise UsageError("options.no_values", name=name)
    for value in values if choices else ():
        check_choice(name, value, choices)
    return values
