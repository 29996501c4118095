"""The conditions of `--where`."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize

from lexstats.model.errors import UsageError

_CONDITION = re.compile(r"(.+?)([!！<＜>＞=＝][=＝]|<>|=>|=<|[=＝<＜>＞])(.*)", re.DOTALL)
_ALSO_WRITTEN = {"==": "=", "<>": "!=", "=>": ">=", "=<": "<="}


class Condition(NamedTuple):
    key: str
    operator: str
    value: str


def conditions(where: str | Iterable[str] | None) -> list[Condition]:
    """The first operator parts the key from the value, which may hold any character."""
    found = []
    for text in [where] if isinstance(where, str) else where or []:
        parts = _CONDITION.fullmatch(text) if isinstance(text, str) else None
        if not parts or not parts[1].strip(" !<>=") or re.search("[\ud800-\udfff]", text):
            raise UsageError("asking.bad_condition", text=text)
        key, operator, value = map(str.strip, parts.groups())
        operator = normalize("NFKC", operator)  # as a Japanese keyboard types it
        found.append(Condition(key, _ALSO_WRITTEN.get(operator, operator), value))
    return found
