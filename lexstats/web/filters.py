"""How the templates write numbers, messages and highlighted text."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from markupsafe import Markup, escape


def number(value: float | None) -> str:
    """Whole numbers in full, and others to three or four significant digits."""
    if value is None:
        return "–"
    size = abs(value)
    if isinstance(value, int) or size >= 1000 or not size:
        text = f"{value:,.0f}"
    else:
        text = f"{value:.2f}" if size >= 1 else f"{value:#.3g}" if size >= 1e-4 else f"{value:.2e}"
    return re.sub("^-", "−", text)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def message(text: str) -> Markup:
    """A message of the library, with its `commands` as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def marked(text: str | None, words: Iterable[str | None]) -> Markup:
    """The text with the words highlighted, but not in the middle of a Latin word."""
    ordered = sorted(filter(None, words), key=len, reverse=True)
    pattern = "|".join(map(re.escape, ordered)) or "(?!)"
    pieces = re.split(
        f"(?<![a-z](?=[a-z]))((?:{pattern})(?:e?s)?)(?!(?<=[a-z])[a-z])", text or "", flags=re.I
    )
    return Markup().join(
        Markup("<mark>%s</mark>") % piece if place % 2 else piece
        for place, piece in enumerate(pieces)
    )
