"""Text in the cell of a spreadsheet, where it must never be taken for a formula."""

import re

# A Japanese spreadsheet takes the full-width signs too. Apostrophes before a sign get one more,
# so that taking one off always gives the text back.
FORMULA_START = r"^(['\t\r\n ]*[-=+@－＝＋＠])"
_FORMULA_START = re.compile(FORMULA_START)


def looks_like_formula(text: str) -> bool:
    return _FORMULA_START.match(text) is not None


def guarded(text: str) -> str:
    """Text for a CSV cell. CSV has no types, so an apostrophe has to mark it as text."""
    return f"'{text}" if looks_like_formula(text) else text


def unguarded(text: str) -> str:
    """The text that `guarded` was given."""
    return text.removeprefix("'") if looks_like_formula(text) else text
