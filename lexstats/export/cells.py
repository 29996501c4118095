"""Values as the cells of a spreadsheet, where text must never be taken for a formula."""

import json
import re
from decimal import Decimal
from typing import Any

# A Japanese spreadsheet takes the full-width signs too. Apostrophes before a sign get one more,
# so that taking one off always gives the text back.
FORMULA_START = r"^(['\t\r\n ]*[-=+@－＝＋＠])"
_FORMULA_START = re.compile(FORMULA_START)
LIST_SEPARATOR = "; "


def looks_like_formula(text: str) -> bool:
    return _FORMULA_START.match(text) is not None


def guarded(text: str) -> str:
    """Text for a CSV cell. CSV has no types, so an apostrophe has to mark it as text."""
    return f"'{text}" if looks_like_formula(text) else text


def unguarded(text: str) -> str:
    """The text that `guarded` was given."""
    return text.removeprefix("'") if looks_like_formula(text) else text


def as_text(value: Any) -> str | None:
    """A value that no cell can hold: a list of words is joined, and other structures are JSON."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return LIST_SEPARATOR.join(value)
    if isinstance(value, list | dict):
        return to_json(value)
    return None if value is None else str(value)


def to_json(value: Any) -> str:
    """JSON has no NaN or infinity, so they become null."""
    try:
        return _encode(value)
    except ValueError:
        loose = json.dumps(value, default=_plain)
        return _encode(json.loads(loose, parse_constant=lambda _: None))


def _plain(value: Any) -> float | str:
    return float(value) if isinstance(value, Decimal) else str(value)


_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_plain).encode
