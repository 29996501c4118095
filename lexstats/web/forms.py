"""The fields of a form, as a request's dataclass declares them."""

from collections.abc import Collection
from dataclasses import MISSING, dataclass, fields
from typing import Any

from flask import request

from lexstats.model.requests import Request, option_of

_LARGEST = 10**9


@dataclass(frozen=True)
class Field:
    """A flag, a whole number, a choice or a text."""

    name: str
    default: Any
    choices: Collection[str]
    least: int | None
    most: int

    @property
    def is_flag(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def value(self) -> Any:
        """What this visit gives it. An address that was mistyped still gives a page."""
        text = request.values.get(self.name, "").strip()
        if self.is_flag:
            return bool(text)
        if self.least is not None:
            number = request.values.get(self.name, self.default, int)
            return number if number is None else min(max(number, self.least), self.most)
        return text if text and (text in self.choices or not self.choices) else self.default


def field(kind: type[Request], name: str) -> Field:
    declared = next(it for it in fields(kind) if it.name == name)
    default = None if declared.default is MISSING else declared.default
    if option := option_of(declared.type):
        return Field(name, default, option.choices, option.least, option.most or _LARGEST)
    return Field(name, default, (), None, _LARGEST)


def read(kind: type[Request], *names: str) -> dict[str, Any]:
    """The options for a method. Only those named are read, since others may be paths."""
    return {name: field(kind, name).value for name in names}
