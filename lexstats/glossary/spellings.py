"""Finds the terms that documents spell in more than one way."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from lexstats.glossary.sentences import NOUNS, Sentence, Word, is_capitals, spelling, written
from lexstats.glossary.words import is_ordinary

# Spellings that differ in their joints are looked for in terms of up to this many words.
MOST_WORDS = 4
# What the spellings of a term differ in, the gravest first.
DIFFERENCES = ("spelling", "capitals")
# A file, and a place in it.
Place = tuple[str, str]


class Run(NamedTuple):
    """Nouns and adjectives in a row, and for each whether its capitals say nothing."""

    words: tuple[Word, ...]
    excused: tuple[bool, ...]


@dataclass
class Spelling:
    text: str
    # The keys of its words, with the joints between them.
    shape: tuple[str, ...]
    # As it is written, in each number.
    forms: Counter[str]
    # Where it is first used, after the rank of that place in reading order.
    first: tuple[int, Place]
    # Whether its capitals mean something: it is one word, and nothing excuses them.
    is_telling: bool

    @property
    def form(self) -> str:
        return self.text if self.text in self.forms else self.forms.most_common(1)[0][0]

    @property
    def freq(self) -> int:
        return self.forms.total()


class Spellings:
    """Counts the runs of nouns and adjectives, and remembers where each first stood."""

    def __init__(self) -> None:
        self._runs: Counter[Run] = Counter()
        self._firsts: list[list[Place]] = []

    def count(self, sentence: Sentence, locate: Callable[[int], Place]) -> None:
        """`locate` names the place of a word from its position in the document."""
        end = 0
        for is_term, group in groupby(sentence.words, _is_part):
            words = tuple(group)
            indices = range(end, end + len(words))
            end += len(words)
            if is_term:
                run = Run(words, tuple(_is_excused(sentence, index) for index in indices))
                if run not in self._runs:
                    self._firsts.append([locate(sentence.position(index)) for index in indices])
                self._runs[run] += 1

    def inconsistent(self) -> list[list[Spelling]]:
        """The spellings of each such term, the commonest first."""
        groups: dict[str, dict[tuple[str, bool], Spelling]] = defaultdict(dict)
        for order, (run, freq) in enumerate(self._runs.items()):
            for start, end in _parts(run.words):
                words = run.words[start:end]
                group, text = groups[_key(words)], spelling(words)
                is_telling = len(words) == 1 and not run.excused[start]
                if (text, is_telling) not in group:
                    shape = tuple(x for word in words for x in (word.joint, word.key))[1:]
                    first = order, self._firsts[order][start]
                    group[text, is_telling] = Spelling(text, shape, Counter(), first, is_telling)
                group[text, is_telling].forms[written(words)] += freq
        found = (_distinct(list(group.values())) for group in groups.values() if len(group) > 1)
        return [spellings for spellings in found if _is_own_finding(spellings)]


def difference(spellings: Sequence[Spelling]) -> str:
    return DIFFERENCES[len({spelling.text.lower() for spelling in spellings}) == 1]


@lru_cache(maxsize=100_000)
def _is_part(word: Word) -> bool:
    return word.pos in (*NOUNS, "ADJ") and word.letters > 0


def _is_excused(sentence: Sentence, index: int) -> bool:
    base = sentence.words[index].base
    if base.istitle() and sentence.opens_with(index):
        return True
    is_raised = base.istitle() or (is_capitals(base) and is_ordinary(base))
    return is_raised and sentence.excuses_capitals(index, index + 1)


def _parts(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """The stretches that could be terms. Symbols, such as "C p" and "dA", are none."""
    for end, last in enumerate(words, 1):
        if last.pos in NOUNS or last.joint == "-" or end == len(words):
            for start in range(max(end - MOST_WORDS, 0), end):
                key = "".join(word.key for word in words[start:end])
                if len(key.encode()) > 3 or (key.isascii() and len(key) == 3 and end - start < 3):
                    yield start, end


def _key(words: Sequence[Word]) -> str:
    """AIDS and aids are two words."""
    if len(words) == 1 and is_capitals(words[0].base) and is_ordinary(words[0].base):
        return words[0].base
    return "".join(word.key for word in words)


def _distinct(spellings: list[Spelling]) -> list[Spelling]:
    """One whose capitals do not tell counts with the commonest that has the same letters."""
    kept: list[Spelling] = []
    for other in sorted(spellings, key=lambda s: (not s.is_telling, -s.freq, s.text.swapcase())):
        same = next((k for k in kept if k.text.lower() == other.text.lower()), None)
        if same is None or other.is_telling:
            kept.append(other)
        else:
            same.forms.update(other.forms)
            same.first = min(same.first, other.first)
    return sorted(kept, key=lambda spelling: (-spelling.freq, spelling.text))


def _is_own_finding(spellings: list[Spelling]) -> bool:
    """Whether the spellings differ, other than in a shorter term that is reported by itself."""
    shapes = {spelling.shape for spelling in spellings}
    if any(len(shape) == 1 for shape in shapes):
        return len(spellings) > 1
    return len({shape[:2] for shape in shapes}) > 1 and len({shape[-2:] for shape in shapes}) > 1
