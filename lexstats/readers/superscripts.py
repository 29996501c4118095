"""Tell an exponent, which is text, from the mark of a citation, which would spoil its word."""

import re

_RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
_SIGNS = {"TM": "™", "tm": "™", "SM": "℠", "(R)": "®"}
_NUMBER = re.compile(r"[-−–+]?\d{1,3}")
# 12, 1,2, 3–5, [4], 6) as Japanese journals have it, a dagger, a letter, 注1.
_MARK = re.compile(r"[\[(（]?(?:[\d*†‡§¶※,，、\s–‐~～-]+|[a-h](?:, ?[a-h])*|注\s?\d*)[\])）]?")
_AMOUNT = re.compile(r"(?<![A-Za-z\d])(?<![A-Za-z]-)(?!(?:19|20)\d\d$)\d+$")
_UNIT_OR_VARIABLE = re.compile(
    r"(?:(?<![A-Za-z])(?:[A-Za-zα-ω]|[kcdmnuµμ]m|ft|in|yd|mi|[mµμ]s|sec|min|mol|sin|cos|Hz|kg|mc|pr)|\))$"
)


def written(before: str, raised: str) -> str:
    """A superscript as it is kept after the text that it touches: 10⁶, m², 2nd, Ca2+."""
    text = raised.strip()
    is_base = _AMOUNT.search(before) or _UNIT_OR_VARIABLE.search(before)
    if _NUMBER.fullmatch(text):
        is_power = _AMOUNT.search(before) or (is_base and text in ("2", "3", "4"))
        # After a space it is an isotope's mass, as in ¹⁴C, or a mark that spoils nothing.
        if is_power or not before or not text[0].isdigit():
            return raised.translate(_RAISED)
    if _MARK.fullmatch(text) and not text.endswith(("-", "–")):
        return "" if raised == text else " "
    if is_base and text.isalpha() and len(text) == 1:
        return f"^{raised}"
    return raised.replace(text, _SIGNS.get(text, text))
