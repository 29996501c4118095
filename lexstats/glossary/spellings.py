"""Finds the terms that documents spell in more than one way."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from lexstats.glossary.words import NOUNS, Sentence, Word, is_ordinary

# Spellings that differ in their joints are looked for in terms of up to this many words.
MOST_WORDS = 4
Where = TypeVar("Where")


class Piece(NamedTuple):
    """A word of a term, without its plural ending."""

    joint: str
    text: str
    key: str
    # Whether its capitals say nothing, as at the start of a sentence.
    is_excused: bool
    is_noun: bool


@dataclass
class Spelling(Generic[Where]):
    text: str
    first: Where
    freq: int = 0
    # The keys of its words, with the joints between them.
    shape: tuple[str, ...] = ()


@dataclass
class Spellings(Generic[Where]):
    """Counts the runs of nouns and adjectives, and remembers where each first stood."""

    runs: Counter[tuple[Piece, ...]] = field(default_factory=Counter)
    firsts: dict[tuple[Piece, ...], Where] = field(default_factory=dict)

    def count(self, sentence: Sentence) -> Iterator[tuple[tuple[Piece, ...], int]]:
        """Count a sentence. Gives the runs that are new, with their first words, for `firsts`."""
        for is_term, group in groupby(enumerate(sentence.words), lambda item: _is_part(item[1])):
            if is_term:
                indices = [index for index, _ in group]
                run = tuple(_piece(sentence, index) for index in indices)
                self.runs[run] += 1
                if self.runs[run] == 1:
                    yield run, indices[0]

    def inconsistent(self) -> list[list[Spelling[Where]]]:
        """The spellings of each such term, the commonest first."""
        groups: dict[str, dict[tuple[str, bool], Spelling[Where]]] = defaultdict(dict)
        for run, freq in self.runs.items():
            for pieces in _parts(run):
                key, text = _key(pieces), _text(pieces)
                is_excused = len(pieces) > 1 or pieces[0].is_excused
                if (spelling := groups[key].get((text, is_excused))) is None:
                    shape = tuple(x for piece in pieces for x in (piece.joint, piece.key))[1:]
                    spelling = Spelling(text, self.firsts[run], 0, shape)
                    groups[key][text, is_excused] = spelling
                spelling.freq += freq
        found = (_distinct(group) for group in groups.values() if len(group) > 1)
        return [spellings for spellings in found if _is_own_finding(spellings)]


def _is_part(word: Word) -> bool:
    return word.pos in (*NOUNS, "ADJ") and word.letters > 0


def _piece(sentence: Sentence, index: int) -> Piece:
    word = sentence.words[index]
    is_excused = False
    if word.base[0].isupper():
        start, end = index, index + 1
        is_plain = word.base.istitle() or (word.base.isupper() and is_ordinary(word.base))
        is_excused = is_plain and (
            (word.base.istitle() and sentence.opens_with(index))
            or sentence.excuses_capitals(start, end)
        )
    return Piece(word.joint, word.base, word.key, is_excused, word.pos in NOUNS)


def _parts(run: tuple[Piece, ...]) -> Iterator[tuple[Piece, ...]]:
    for end, last in enumerate(run, 1):
        if last.is_noun or last.joint == "-" or end == len(run):
            yield from (run[start:end] for start in range(max(end - MOST_WORDS, 0), end))


def _key(pieces: Sequence[Piece]) -> str:
    """AIDS and aids are two words, and so are W and w."""
    text = pieces[0].text
    if len(pieces) == 1 and (len(text) == 1 or (text.isupper() and is_ordinary(text))):
        return text if text.isascii() else pieces[0].key
    return "".join(piece.key for piece in pieces)


def _text(pieces: Sequence[Piece]) -> str:
    return pieces[0].text + "".join(piece.joint + piece.text for piece in pieces[1:])


def _distinct(group: dict[tuple[str, bool], Spelling[Where]]) -> list[Spelling[Where]]:
    """One whose capitals are excused counts with the commonest that has the same letters."""
    kept: list[Spelling[Where]] = []
    ordered = sorted(
        group.items(), key=lambda item: (item[0][1], not item[0][0].islower(), -item[1].freq)
    )
    for (text, is_excused), spelling in ordered:
        same = [
            k for k in kept if k.text == text or (is_excused and k.text.lower() == text.lower())
        ]
        if same:
            min(same, key=lambda k: (not k.text.islower(), -k.freq)).freq += spelling.freq
        else:
            kept.append(spelling)
    return sorted(kept, key=lambda spelling: (-spelling.freq, spelling.text))


def _is_own_finding(spellings: list[Spelling[Where]]) -> bool:
    """Whether the spellings differ, other than in a shorter term that is reported by itself."""
    shapes = {spelling.shape for spelling in spellings}
    if len(spellings) < 2:
        return False
    if any(len(shape) == 1 for shape in shapes):
        return True
    return len({shape[:2] for shape in shapes}) > 1 and len({shape[-2:] for shape in shapes}) > 1
