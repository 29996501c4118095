"""Text in the cells of a glossary sheet, where `;` parts a list and `-` clears a value.

A backslash before such a sign makes it text.
"""

import re
from collections.abc import Iterable

from lexstats.model.cells import unguarded

CLEAR = "-"
PROPOSED = "[proposed] "
_SPECIAL = re.compile(r"\\*(?:-\Z|\[proposed\]|'+\s*[-=+@－＝＋＠])")
_ITEM = re.compile(r"(?:\\[\\;；|]|[^;；|\n])+")


def escaped(text: str | None) -> str | None:
    return f"\\{text}" if text and _SPECIAL.match(text) else text


def text_in(cell: str) -> str:
    """Empty for a cell that clears."""
    text = unguarded(cell)
    return "" if text == CLEAR else text.removeprefix("\\") if _SPECIAL.match(text) else text


def joined(texts: Iterable[str]) -> str | None:
    items = (re.sub(r"[;；|]|\\(?=[\\;；|]|\Z)", r"\\\g<0>", escaped(t) or "") for t in texts)
    return "; ".join(items) or None


def items_in(cell: str) -> list[str]:
    items = (re.sub(r"\\([\\;；|])", r"\1", item.strip()) for item in _ITEM.findall(cell))
    return list(filter(None, map(text_in, items)))
