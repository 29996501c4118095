"""Finds the glossary's terms in a sentence, and judges how each is written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lexstats.glossary.entries import FORBIDDEN, PREFERRED, SHORT_FORMS, Entry, Glossary
from lexstats.glossary.words import NOUNS, Sentence, Word, is_ordinary, sentences

NOT_PREFERRED = "not preferred"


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
        for index, spelling in words.items():
            entry, best = entries[index]
            for key in {
                "".join(w.key for w in spelling),
                "".join(w.form for w in spelling).lower(),
            }:
                self._by_key[key].append(Rule(entry, spelling, best))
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
                    yield from _judged(sentence, start, end, fitting)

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
    if _is_capitals(term[0].base):
        return _is_capitals(words[0].base)
    return not _is_capitals(words[0].base) or sentence.excuses_capitals(start, end)


def _judged(sentence: Sentence, start: int, end: int, rules: list[Rule]) -> Iterator[Finding]:
    """Of the terms that the words could be, the one that is spelt most like them decides."""
    distances = [_distance(sentence, start, end, rule.words) for rule in rules]
    distance = min(distances)
    nearest = [rule for rule, other in zip(rules, distances, strict=True) if other == distance]
    rule = min(nearest, key=lambda r: (r.entry.usage == FORBIDDEN, r.entry.usage != PREFERRED))
    entry, best = rule.entry, rule.best
    if entry.usage == FORBIDDEN:
        yield Finding(start, end, FORBIDDEN, best and best.term, entry.note)
    elif (
        best
        and best.usage == PREFERRED
        and entry is not best
        and entry.term_type not in SHORT_FORMS
    ):
        yield Finding(start, end, NOT_PREFERRED, best.term, entry.note)
    elif distance == _MISSPELT:
        yield Finding(start, end, NOT_PREFERRED, entry.term, None)


_SAME, _EXCUSED, _MISSPELT = range(3)


def _distance(sentence: Sentence, start: int, end: int, term: Sequence[Word]) -> int:
    """Whether words are spelt as a term, or so but for capitals that have a reason, or not."""
    words = sentence.words[start:end]
    if _spelling(words, "form") == _spelling(term, "form"):
        return _EXCUSED if sentence.opens_with(start) and words[0].form.istitle() else _SAME
    if _spelling(words, "base").lower() != _spelling(term, "base").lower():
        return _MISSPELT
    if _spelling(words, "base") == _spelling(term, "base"):
        return _SAME
    for index, (word, wanted) in enumerate(zip(words, term, strict=False), start):
        is_raised = word.base in (wanted.base.upper(), wanted.base[0].upper() + wanted.base[1:])
        # Glossaries often give ordinary words a capital that running text should not have.
        is_lowered = wanted.base.istitle() and word.base.islower() and is_ordinary(word.base)
        has_reason = is_raised and (
            sentence.opens_with(index) or sentence.excuses_capitals(start, end)
        )
        if not (word.base == wanted.base or is_lowered or has_reason):
            return _MISSPELT
    return _EXCUSED


def _spelling(words: Sequence[Word], field: str) -> str:
    return "".join(word.joint + getattr(word, field) for word in words).removeprefix(words[0].joint)


def _is_capitals(text: str) -> bool:
    return len(text) > 1 and text.isupper()
