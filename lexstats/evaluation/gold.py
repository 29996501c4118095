"""Reads a user's references: synonyms or graded pairs in their usual shapes, and word lists."""

import re
from collections import defaultdict
from os import PathLike
from statistics import fmean

from lexstats.model.errors import InputError
from lexstats.model.messages import Message
from lexstats.model.requests.evaluation import Words
from lexstats.pipeline.selection import pairs
from lexstats.pipeline.selection.references import Reference
from lexstats.pipeline.selection.vocabulary import Vocabulary, pair
from lexstats.readers.grids import Row
from lexstats.readers.tables import Source, Table, read_table, source_of

_WORD = ("word", "lemma", "term", "query")
_SYNSET = ("synset", "synset_id", "concept", "concept_id", "group")
_SYNONYMS = ("synonyms", "synonym")
_GRADE = ("score", "similarity", "rating")
_LIST_SEPARATOR = re.compile(r"\s*[,;|、]\s*")


def read_words(given: Words) -> list[str]:
    """The words given, or those of a list or table: its column of words, or else its first."""
    if not isinstance(given, str | PathLike) and not hasattr(given, "columns"):
        return [str(word) for word in given]
    path = source_of(given)
    table = read_table(path, _WORD)
    column = _column(table, _WORD) or 0
    if words := [row.cells[column] for row in table.rows if row.cells[column]]:
        return words
    raise InputError("evaluation.no_words", path=str(path))


def add_gold(reference: Reference, path: Source, vocabulary: Vocabulary) -> str:
    """Add a file to the reference, and say how it was read."""
    gold = _GoldFile(path, reference, vocabulary)
    shape = gold.read()
    if not gold.known:
        raise InputError("evaluation.no_known_word", path=str(path), shape=shape)
    words = len(gold.known) + len(gold.unknown)
    return Message(
        "evaluation.read_gold", name=path.name, shape=shape, known=len(gold.known), words=words
    )


class _GoldFile:
    def __init__(self, path: Source, reference: Reference, vocabulary: Vocabulary) -> None:
        self._path = path
        self._reference = reference
        self._vocabulary = vocabulary
        self.known: dict[str, int] = {}
        self.unknown: set[str] = set()

    def read(self) -> str:
        """By the header if it names the columns of a known shape, and otherwise by the cells."""
        table = read_table(self._path, (*pairs.COLUMNS, *_WORD, *_SYNSET, *_SYNONYMS, *_GRADE))
        word, first, second = _column(table, _WORD), table.column("word1"), table.column("word2")
        if first is not None and second is not None:
            return self._pairs(table, first, second)
        if word is not None and (synset := _column(table, _SYNSET)) is not None:
            return self._memberships(table.rows, word, synset)
        if word is not None and (synonyms := _column(table, _SYNONYMS)) is not None:
            return self._lists(table.rows, word, synonyms)
        unnamed = table if table.header is None else read_table(self._path)
        return self._by_cells(pairs.cut_single_cells(unnamed.rows))

    def _by_cells(self, rows: list[Row]) -> str:
        width = len(rows[0].cells) if rows else 0
        if width < 2:
            raise InputError("evaluation.no_two_words", path=str(self._path))
        if _number_column(rows, 2) is not None:
            return self._pairs(Table(None, rows), 0, 1)
        if width == 2:
            for word, synset in ((0, 1), (1, 0)):
                if all(re.search(r"\d", row.cells[synset]) for row in rows):
                    return self._memberships(rows, word, synset)
            if self._has_spaced_lists(rows):
                return self._lists(rows, 0, 1)
        for row in rows:
            self._reference.add_synset(self._rows(*row.cells))
        return Message("evaluation.as_pairs") if width == 2 else Message("evaluation.as_synsets")

    def _has_spaced_lists(self, rows: list[Row]) -> bool:
        """Whether second cells with spaces in them are lists of words, rather than terms."""
        spaced = [row.cells[1] for row in rows if " " in row.cells[1]]
        terms = len(self._vocabulary.rows(spaced))
        heads = [row.cells[0] for row in rows]
        are_headwords = len(set(heads)) == len(heads) and not any(" " in head for head in heads)
        return are_headwords and 10 * terms < len(spaced)

    def _pairs(self, table: Table, first: int, second: int) -> str:
        grade = _column(table, _GRADE)
        if grade is None and table.column("label") is None:
            grade = _number_column(table.rows, max(first, second) + 1)
            if grade is not None and all(
                pairs.label_of(row.cells[grade]) is not None for row in table.rows[1:]
            ):
                grade = None
        if grade is not None:
            is_heading = (
                table.header is None and pairs.number_of(table.rows[0].cells[grade]) is None
            )
            return self._graded(table.rows[is_heading:], first, second, grade)
        if table.header is not None and table.column("label") is None:
            table = Table(None, [Row(n, (cells[first], cells[second])) for n, cells in table.rows])
        for word1, word2, label in pairs.labelled_rows(self._path, table):
            if label:
                self._reference.add_synset(self._rows(word1, word2))
        return Message("evaluation.as_pairs")

    def _graded(self, rows: list[Row], first: int, second: int, column: int) -> str:
        grades = defaultdict(list)
        for number, cells in rows:
            if (grade := pairs.number_of(cells[column])) is None:
                raise InputError(
                    "evaluation.bad_score", path=str(self._path), row=number, score=cells[column]
                )
            if len(words := self._rows(cells[first], cells[second])) == 2:
                grades[pair(*words)].append(grade)
        if self._reference.graded:
            raise InputError("evaluation.second_graded", path=str(self._path))
        self._reference.graded = {words: fmean(given) for words, given in grades.items()}
        return Message("evaluation.as_graded")

    def _memberships(self, rows: list[Row], word: int, synset: int) -> str:
        self._reference.add_memberships(
            (row, cells[synset])
            for _, cells in rows
            if cells[synset]
            for row in self._rows(cells[word])
        )
        return Message("evaluation.as_memberships")

    def _lists(self, rows: list[Row], word: int, synonyms: int) -> str:
        is_spaced = not any(_LIST_SEPARATOR.search(row.cells[synonyms]) for row in rows)
        for _, cells in rows:
            listed = cells[synonyms]
            if is_spaced and self._vocabulary.row(listed) is None:
                found = self._rows(*listed.split())
            else:
                found = self._rows(*_LIST_SEPARATOR.split(listed))
            for row in self._rows(cells[word]):
                self._reference.add_synonyms(row, found)
        return Message("evaluation.as_lists")

    def _rows(self, *texts: str) -> set[int]:
        """The words that are in the vocabulary. All are counted."""
        for text in texts:
            if text and text not in self.known and text not in self.unknown:
                if (row := self._vocabulary.row(text)) is None:
                    self.unknown.add(text)
                else:
                    self.known[text] = row
        return {self.known[text] for text in texts if text in self.known}


def _column(table: Table, names: tuple[str, ...]) -> int | None:
    return next((index for name in names if (index := table.column(name)) is not None), None)


def _number_column(rows: list[Row], start: int) -> int | None:
    """The first column from `start` that mostly holds numbers."""
    for column in range(start, len(rows[0].cells) if rows else 0):
        if 2 * sum(pairs.number_of(row.cells[column]) is not None for row in rows) >= len(rows):
            return column
    return None
