"""Values that no cell can hold, as text."""

import json
from decimal import Decimal
from typing import Any

LIST_SEPARATOR = "; "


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
        # A list of texts comes out the same this way, five times as fast.
        if isinstance(value, list) and {*map(type, value)} == {str}:
            return f"[{', '.join(map(json.encoder.encode_basestring, value))}]"
        return _encode(value)
    except ValueError:
        loose = json.dumps(value, default=_plain)
        return _encode(json.loads(loose, parse_constant=lambda _: None))


def _plain(value: Any) -> float | str:
    return float(value) if isinstance(value, Decimal) else str(value)


_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_plain).encode
