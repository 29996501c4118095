"""Reads a phrase with * and ? as a pattern."""

import re

from lexstats.languages import Language, language
from lexstats.matching.keys import corpus_readings
from lexstats.matching.patterns import Pattern, Test
from lexstats.model.corpus import Corpus
from lexstats.store.session import Session

_WILDCARDS = {"*": ".*", "?": "."}


def has_wildcards(text: str) -> bool:
    return bool(_WILDCARDS.keys() & set(text)) and any(map(str.isalnum, text))


def parse(session: Session, corpus: Corpus, text: str, *, exact: bool) -> tuple[Pattern, ...]:
    """A word with a wildcard fits a token as written, and * alone any word. Others may inflect."""
    words = _words(language(corpus.language), text)
    plain = [word for word in words if not exact and _WILDCARDS.keys().isdisjoint(word)]
    keys = dict(zip(plain, corpus_readings(session, corpus, plain)[0], strict=True))

    def test(word: str) -> Test:
        if word == "*":
            return Test("pos != 'PUNCT'")
        regex = "".join(_WILDCARDS.get(letter) or re.escape(letter) for letter in word)
        names = keys.get(word, [])
        return Test(
            "regexp_full_match(form, ?)" + " OR key = ? OR base_key = ?" * len(names),
            (regex if exact else f"(?i){regex}", *(name for name in names for _ in range(2))),
        )

    return tuple(map(test, words))


def _words(rules: Language, text: str) -> list[str]:
    """Where no spaces part words, a wildcard belongs to the word beside it."""
    if rules.separator:
        return text.split()
    return re.sub(r"[^*?\s]+", lambda run: " ".join(rules.split(run[0])), text).split()
