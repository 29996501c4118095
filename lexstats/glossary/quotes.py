"""The sentence that a finding is in."""

import re
from typing import NamedTuple

from lexstats.matching.fresh import Tokens

# A table or a list may run on with no full stop.
_WIDEST = 400


class Quote(NamedTuple):
    """In a bilingual file the sentence is a unit's translation, and `source` is its other side."""

    left: str
    match: str
    right: str
    source: str | None = None

    @classmethod
    def of(cls, text: str, start: int, end: int, source: str | None = None) -> "Quote":
        parts = text[max(start - _WIDEST, 0) : start], text[start:end], text[end : end + _WIDEST]
        left, match, right = (re.sub(r"\s+", " ", part) for part in parts)
        return cls(left, match, right, source)


def sentence_around(tokens: Tokens, token: int) -> tuple[int, str]:
    """Where a token's sentence starts, and that sentence as it was typed."""
    sentence = tokens.sentence_of(token)
    first, after = tokens.bounds[sentence : sentence + 2].tolist()
    start, end = tokens.span(first)[0], tokens.span(after - 1)[1]
    return start, tokens.texts[tokens.owners[sentence]][start:end]


def quote(tokens: Tokens, token: int, start: int, end: int) -> Quote:
    """A stretch of a text, in the sentence of its first token."""
    offset, sentence = sentence_around(tokens, token)
    return Quote.of(sentence, start - offset, end - offset)
