"""Finds the glossary's terms in a sentence, and judges how each is written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from lexstats.glossary.entries import (
    ADMITTED,
    FORBIDDEN,
    PREFERRED,
    SHORT_FORMS,
    USAGES,
    Entry,
    Glossary,
)
from lexstats.glossary.sentences import NOUNS, Sentence, Word, is_capitals, spelling, written
from lexstats.glossary.words import is_ordinary, may_be_acronym, sentences

NOT_PREFERRED = "not preferred"


class _Likeness(IntEnum):
    """How words compare with the spelling of a term."""

    SAME = 0
    # The same but for capitals that have a reason.
    EXCUSED = 1
    MISSPELT = 2


@dataclass(frozen=True)
class Rule:
    entry: Entry
    words: tuple[Word, ...]
    # The preferred term of its concept, or else one that is admitted.
    best: Entry | None


@dataclass(frozen=True)
class Finding:
    start: int
    end: int
    kind: str
    use: str | None
    note: str | None


class Rules:
    """The glossary's terms, by the keys that all their spellings have."""

    def __init__(self, glossary: Glossary, language: str) -> None:
        entries = [
            (entry, None if members[0].usage == FORBIDDEN else members[0])
            for members in glossary.concepts()
            for entry in members
        ]
        words: dict[int, tuple[Word, ...]] = defaultdict(tuple)
        for sentence in sentences([entry.term for entry, _ in entries], language):
            words[sentence.document] += sentence.words
        self._by_key: dict[str, list[Rule]] = defaultdict(list)
        for index, term in words.items():
            entry, best = entries[index]
            for key in {
                "".join(w.key for w in term),
                "".join(w.form for w in term).lower(),
            }:
                self._by_key[key].append(Rule(entry, term, best))
        self._starts = {key[:end] for key in self._by_key for end in range(1, len(key) + 1)}

    def findings(self, sentence: Sentence) -> Iterator[Finding]:
        """A term within a longer term of the glossary is not judged by itself."""
        covered = 0
        for start, word in enumerate(sentence.words):
            if word.key not in self._starts and word.form.lower() not in self._starts:
                continue
            for end, rules in reversed(list(self._matches(sentence.words, start))):
                fitting = [rule for rule in rules if _is_use(sentence, start, end, rule.words)]
                if end > covered and fitting:
                    covered = end
                    yield from filter(None, [_judged(sentence, start, end, fitting)])

    def _matches(self, words: Sequence[Word], start: int) -> Iterator[tuple[int, list[Rule]]]:
        """By the letters too, since Japanese may be cut into other words in another context."""
        key = letters = ""
        for end in range(start, len(words)):
            key += words[end].key
            letters += words[end].form.lower()
            if key not in self._starts and letters not in self._starts:
                return
            if rules := self._by_key.get(key, []) + self._by_key.get(letters, []):
                yield end + 1, rules


def _is_use(sentence: Sentence, start: int, end: int, term: Sequence[Word]) -> bool:
    """Whether words with a term's key are that term: "set up" is no setup, and "us" not the US."""
    words = sentence.words[start:end]
    if len(words) > len(term):
        return all(w.pos in (*NOUNS, "ADJ") for w in words) or all(
            w.joint != " " for w in words[1:]
        )
    if len(words) > 1 or len(term) > 1 or not is_ordinary(words[0].form):
        return True
    if is_capitals(term[0].base):
        return is_capitals(words[0].base)
    return not may_be_acronym(words[0].base) or sentence.excuses_capitals(start, end)


def _judged(sentence: Sentence, start: int, end: int, rules: list[Rule]) -> Finding | None:
    """Of the terms that the words could be, the one that is spelt most like them decides."""
    likeness, rule = min(
        ((_likeness(sentence, start, end, rule.words), rule) for rule in rules),
        key=lambda item: (item[0], USAGES.index(item[1].entry.usage or PREFERRED)),
    )
    entry, best = rule.entry, rule.best
    if entry.usage == FORBIDDEN:
        return Finding(start, end, FORBIDDEN, best.term if best else None, entry.note)
    is_second_best = entry.usage == ADMITTED and entry.term_type not in SHORT_FORMS
    if is_second_best and best and best.usage == PREFERRED:
        return Finding(start, end, NOT_PREFERRED, best.term, entry.note)
    if likeness is _Likeness.MISSPELT:
        return Finding(start, end, NOT_PREFERRED, entry.term, None)
    return None


def _likeness(sentence: Sentence, start: int, end: int, term: Sequence[Word]) -> _Likeness:
    words = sentence.words[start:end]
    if written(words) == written(term) or spelling(words) == spelling(term):
        is_certain = not (words[0].base.istitle() and sentence.opens_with(start))
        return _Likeness.SAME if is_certain else _Likeness.EXCUSED
    if spelling(words).lower() != spelling(term).lower():
        return _Likeness.MISSPELT
    for index, (word, wanted) in enumerate(zip(words, term, strict=False), start):
        is_raised = word.base in (wanted.base.upper(), wanted.base[0].upper() + wanted.base[1:])
        has_reason = sentence.opens_with(index) or sentence.excuses_capitals(start, end)
        # Glossaries often give ordinary words a capital that running text should not have.
        is_lowered = wanted.base.istitle() and word.base.islower() and is_ordinary(word.base)
        if not (word.base == wanted.base or is_lowered or (is_raised and has_reason)):
            return _Likeness.MISSPELT
    return _Likeness.EXCUSED
