"""A sentence of words, and the reasons that it may give a word for its capitals."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

NOUNS = ("NOUN", "PROPN")
# A heading leaves no word of these classes in lower case.
_OPEN_CLASSES = (*NOUNS, "ADJ", "VERB", "AUX", "ADV")
_OPENERS = frozenset(":\"'(.!?—–•[")
_INSIDE_NAMES = ("of", "and", "for", "on", "the", "&")
_JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """One object stands for many tokens, and is compared by identity, which is quick."""

    # What parts it from the word before: nothing, a space, a hyphen or a middle dot.
    gap: str
    # The same, less a space that is only a matter of typesetting, as in "C 言語".
    joint: str
    form: str
    # The form without a plural ending.
    base: str
    # What its spellings share.
    key: str
    pos: str
    letters: int


def written(words: Sequence[Word]) -> str:
    return words[0].form + "".join(word.gap + word.form for word in words[1:])


def spelling(words: Sequence[Word]) -> str:
    """How words are spelt, leaving aside their number."""
    return words[0].base + "".join(word.joint + word.base for word in words[1:])


def is_capitals(text: str) -> bool:
    return len(text) > 1 and text.isupper()


@dataclass
class Sentence:
    document: int
    words: tuple[Word, ...]
    # The letters and digits of its document that come before it.
    letters_before: int

    def position(self, index: int) -> int:
        """How many letters and digits of the document come before a word."""
        return self._positions[index]

    def opens_with(self, index: int) -> bool:
        """Whether a word starts the sentence, a quotation, an item or what follows a colon."""
        return index <= self._first_word or self.words[index - 1].form in _OPENERS

    def excuses_capitals(self, start: int, end: int) -> bool:
        """Whether these words may have capitals for standing in a heading or in a longer name."""
        return self._is_heading or self._is_name(start - 1, -1) or self._is_name(end, 1)

    def _is_name(self, start: int, step: int) -> bool:
        """Whether a name or a number goes on in this direction, as in "Ministry of Energy"."""
        for index in range(start, start + 3 * step, step):
            if not 0 <= index < len(self.words):
                return False
            word = self.words[index]
            if word.form not in _INSIDE_NAMES:
                is_article = index <= self._first_word and word.pos not in (*NOUNS, "ADJ")
                return (word.form[0].isupper() and not is_article) or word.form[0].isdigit()
        return False

    @cached_property
    def _positions(self) -> list[int]:
        return list(accumulate((word.letters for word in self.words), initial=self.letters_before))

    @cached_property
    def _first_word(self) -> int:
        """The index of the first word after any bullet or number."""
        return next((i for i, word in enumerate(self.words) if word.form[0].isalpha()), 0)

    @cached_property
    def _is_heading(self) -> bool:
        return not any(
            (word.form.islower() and word.pos in _OPEN_CLASSES) or _JAPANESE.match(word.form)
            for word in self.words
        )
