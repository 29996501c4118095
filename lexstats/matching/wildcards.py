"""Reads a phrase with * and ? as a pattern."""

import re

from lexstats.languages import Language, language
from lexstats.matching.keys import corpus_readings
from lexstats.matching.patterns import Pattern, Repeat, Test
from lexstats.model.corpus import Corpus
from lexstats.store.session import Session

_WILDCARDS = {"*": ".*", "?": "."}
_CLITIC = re.compile(r"(?<=\S)(?=(?:n't|'s|'re|'ve|'ll)(?!\w)|[,;:](?!\S))")
_MORE_NOUNS = Repeat(((Test("pos IN ('NOUN', 'PROPN')"),),), 0, 4)


def has_wildcards(text: str) -> bool:
    return bool(_WILDCARDS.keys() & set(text)) and any(map(str.isalnum, text))


def parse(session: Session, corpus: Corpus, text: str, *, exact: bool) -> tuple[Pattern, ...]:
    """A word with a wildcard fits a token as written, and * alone any word. Others may inflect."""
    rules = language(corpus.language)
    words = _words(rules, text)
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

    def compound(word: str) -> list[Pattern]:
        """Where a compound is written as one word, * reaches over its other nouns."""
        is_open = not rules.separator and word != "*"
        before, after = ([_MORE_NOUNS] * (is_open and end == "*") for end in (word[0], word[-1]))
        return [*before, test(word), *after]

    return tuple(pattern for word in words for pattern in compound(word))


def _words(rules: Language, text: str) -> list[str]:
    """Where no spaces part words, a wildcard belongs to the word beside it."""
    if rules.separator:
        return _CLITIC.sub(" ", text).split()
    return re.sub(r"[^*?\s]+", lambda run: " ".join(rules.split(run[0])), text).split()
