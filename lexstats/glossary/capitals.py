"""The reasons that a sentence may give a word for its capitals."""

import re
from functools import cached_property

from lexstats.languages.language import NOUNS
from lexstats.matching.fresh import Tokens

# A heading leaves no word of these classes in lower case.
_OPEN_CLASSES = (*NOUNS, "ADJ", "VERB", "AUX", "ADV")
_OPENERS = frozenset(":\"'(.!?—–•[")
_INSIDE_NAMES = ("of", "and", "for", "on", "the", "&")


class Capitals:
    """One sentence. Its methods take indices among all the tokens."""

    def __init__(self, tokens: Tokens, sentence: int) -> None:
        self._start, stop = tokens.bounds[sentence : sentence + 2].tolist()
        self._script = tokens.language.script
        self._open_classes = _OPEN_CLASSES if tokens.language.analyzer else ("X",)
        type_ids = tokens.type_ids[self._start : stop]
        self._forms = [tokens.forms[type_id] for type_id in type_ids]
        self._pos = [tokens.pos[type_id] for type_id in type_ids]

    def opens_with(self, token: int) -> bool:
        """Whether a word starts the sentence, a quotation, an item or what follows a colon."""
        index = token - self._start
        return index <= self._first_word or self._forms[index - 1] in _OPENERS

    def excuses(self, first: int, last: int) -> bool:
        """Whether these words may have capitals for standing in a heading or in a longer name."""
        before, after = first - self._start - 1, last - self._start + 1
        return self._is_heading or self._is_name(before, -1) or self._is_name(after, 1)

    @cached_property
    def is_shouted(self) -> bool:
        return self._is_heading and "".join(self._forms).isupper()

    def _is_name(self, start: int, step: int) -> bool:
        """Whether a name or a number goes on in this direction, as in "Ministry of Energy"."""
        for index in range(start, start + 3 * step, step):
            if not 0 <= index < len(self._forms):
                return False
            if (form := self._forms[index]) not in _INSIDE_NAMES:
                is_article = index <= self._first_word and self._pos[index] not in (*NOUNS, "ADJ")
                return (form[0].isupper() and not is_article) or form[0].isdigit()
        return False

    @cached_property
    def _first_word(self) -> int:
        """The index of the first word after any bullet or number."""
        return next((index for index, form in enumerate(self._forms) if form[0].isalpha()), 0)

    @cached_property
    def _is_heading(self) -> bool:
        if self._script and re.search(f"[{self._script}]", "".join(self._forms)):
            return False
        words = zip(self._forms, self._pos, strict=True)
        return not any(form.islower() and pos in self._open_classes for form, pos in words)
