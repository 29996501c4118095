"""The nouns of a thesaurus, found by the ways that users and WordNet write them."""

from collections.abc import Iterable
from functools import cached_property

from lexstats.analysis import wordnet
from lexstats.analysis.normalise import normalise
from lexstats.pipeline.thesaurus.matrices import WordMatrix

# A word is its row of the matrix. Rows are in text order, and a pair has the lower row first.
Pair = tuple[int, int]


def pair(first: int, second: int) -> Pair:
    return (first, second) if first < second else (second, first)


class Vocabulary:
    def __init__(self, matrix: WordMatrix) -> None:
        self._matrix = matrix
        self.words = matrix.words

    def row(self, text: str) -> int | None:
        """The word as it is shown or as its lemma, in any case; `_` may stand for a space."""
        text = normalise(text)
        spellings = (text, text.lower(), text.lower().replace("_", " "))
        return next((self._rows[key] for key in spellings if key in self._rows), None)

    def rows(self, texts: Iterable[str]) -> set[int]:
        """Those of the words that are in the vocabulary."""
        return {row for text in texts if (row := self.row(text)) is not None}

    def commonest(self, rows: Iterable[int], count: int) -> list[int]:
        """The most frequent of the rows, in text order."""
        return sorted(sorted(rows, key=lambda row: (-self._matrix.freqs[row], row))[:count])

    def is_one_word(self, row: int) -> bool:
        return not self._matrix.is_term[row] and " " not in self.words[row]

    @cached_property
    def senses(self) -> dict[int, list[int]]:
        """The WordNet synsets of each row that has any."""
        shown = [word.lower() for word in self.words]
        known = wordnet.senses({*self._matrix.keys, *shown})
        return {
            row: synsets
            for row, (key, word) in enumerate(zip(self._matrix.keys, shown, strict=True))
            if (synsets := known.get(key) or known.get(word))
        }

    @cached_property
    def _rows(self) -> dict[str, int]:
        # Where two words share a spelling, the later and more exact list wins.
        spellings = ([word.lower() for word in self.words], self._matrix.keys, self.words)
        return {text: row for texts in spellings for row, text in enumerate(texts)}
