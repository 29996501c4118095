"""The public methods for the thesaurus."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lexstats.api.handle import Answer, Handle, PathName
from lexstats.model.errors import UsageError
from lexstats.model.settings import check_choice
from lexstats.pipeline.thesaurus.plan import WORD_CLASSES
from lexstats.reports.explanation import explain
from lexstats.reports.neighbours import similar
from lexstats.reports.profile import profile
from lexstats.reports.term_ranking import check_least

if TYPE_CHECKING:
    from scipy import sparse


class LabelledMatrix(NamedTuple):
    """A row for each word and a column for each context, both in code-point order."""

    matrix: sparse.csr_array
    words: list[str]
    contexts: list[str]


class ThesaurusMethods(Handle[Answer]):
    def similar(
        self,
        *words: str | Iterable[str],
        top: int = 10,
        within: PathName | Iterable[str] | None = None,
        word_class: str | None = None,
        corpus: str | None = None,
    ) -> Answer:
        """The words and terms that are used most like each of `words`, best first.

        A word is taken as a noun where it is one, unless `word_class` is "verb" or "adjective".
        `within` is the words to rank, or a file with one a line. Unknown words get notes.
        """
        texts = [text for given in words for text in ([given] if isinstance(given, str) else given)]
        if not texts:
            raise UsageError("No word was given.\nName one or more.")
        _check(word_class, top)
        if isinstance(within, str | PathLike):
            from lexstats.readers.tables import read_lines

            within = read_lines(Path(within).expanduser())
        listed = None if within is None else list(within)
        with self._reading(corpus) as (session, found):
            return self._answer(similar(session, found, texts, top, word_class, listed), found)

    def explain(
        self,
        first: str,
        second: str,
        *,
        top: int = 10,
        word_class: str | None = None,
        corpus: str | None = None,
    ) -> Answer:
        """The `top` contexts that make two words similar, and those that set them apart.

        Over all rows, `share` adds up to 1 and `contribution` to `similarity`.
        """
        _check(word_class, top)
        with self._reading(corpus) as (session, found):
            return self._answer(explain(session, found, (first, second), word_class, top), found)

    def profile(
        self, word: str, *, top: int = 8, word_class: str | None = None, corpus: str | None = None
    ) -> Answer:
        """A word's `top` most typical contexts in each relation, with an example of each."""
        _check(word_class, top)
        with self._reading(corpus) as (session, found):
            return self._answer(profile(session, found, word, word_class, top), found)

    def matrix(
        self, *, word_class: str = "noun", values: str = "weight", corpus: str | None = None
    ) -> LabelledMatrix:
        """The selected cells as a SciPy CSR array of "weight" or "freq", with its labels."""
        from lexstats.pipeline.thesaurus.matrices import context_texts, load_matrix

        check_choice("word_class", word_class, WORD_CLASSES)
        check_choice("values", values, ("weight", "freq"))
        with self._reading(corpus) as (session, found):
            loaded = load_matrix(session, found.id, word_class)
            contexts = context_texts(session, found.id, word_class)
        matrix = loaded.weights if values == "weight" else loaded.counts
        matrix.eliminate_zeros()
        return LabelledMatrix(matrix, loaded.words, contexts)


def _check(word_class: str | None, top: int) -> None:
    check_choice("--word-class", word_class, WORD_CLASSES)
    check_least("--top", top, 1)
