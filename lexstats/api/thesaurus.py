"""The public methods for the thesaurus."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING, NamedTuple

from lexstats.api.handle import Answer, Handle
from lexstats.model.requests import path_of, takes
from lexstats.model.requests.thesaurus import Contexts, Explain, Matrix, Profile, Similar
from lexstats.reports.contexts import ranked_contexts
from lexstats.reports.explanation import explain
from lexstats.reports.neighbours import similar
from lexstats.reports.profile import profile

if TYPE_CHECKING:
    from scipy import sparse


class LabelledMatrix(NamedTuple):
    """A row for each word and a column for each context, both in code-point order."""

    matrix: sparse.csr_array
    words: list[str]
    contexts: list[str]


class ThesaurusMethods(Handle[Answer]):
    @takes(Similar)
    def similar(self, request: Similar) -> Answer:
        """The words and terms that are used most like each of `words`, best first.

        A word is taken as a noun where a tenth of its uses are, unless `word_class` says otherwise.
        `within` is the words to rank, or a file with one a line. Unknown words get notes.
        """
        within = request.within
        if isinstance(within, str | PathLike):
            from lexstats.readers.tables import read_lines

            within = read_lines(path_of(within))
        listed = None if within is None else list(within)
        with self._reading(request.corpus, about=request.words[:1]) as (session, found):
            return self._answer(similar(session, found, request, listed), found)

    @takes(Explain)
    def explain(self, request: Explain) -> Answer:
        """The `top` contexts that make two words similar, and those that set them apart.

        Over all rows, `share` adds up to 1 and `contribution` to `similarity`.
        """
        pair = request.first, request.second
        with self._reading(request.corpus, about=pair) as (session, found):
            return self._answer(
                explain(session, found, pair, request.word_class, request.top), found
            )

    @takes(Profile)
    def profile(self, request: Profile) -> Answer:
        """A word's `top` most typical contexts in each relation, with an example of each."""
        with self._reading(request.corpus, about=request.word) as (session, found):
            report = profile(session, found, request.word, request.word_class, request.top)
            return self._answer(report, found)

    @takes(Contexts)
    def contexts(self, request: Contexts) -> Answer:
        """The `top` 20 contexts of nouns by df, ts, mi, ig or chi2; or the profile of a `word`."""
        if request.word is not None:
            return self.profile(
                request.word,
                top=request.top or Profile.top,
                word_class=request.word_class,
                corpus=request.corpus,
            )
        with self._reading(request.corpus) as (session, found):
            report = ranked_contexts(
                session, found, request.by, request.top or 20, request.category, request.elite
            )
            return self._answer(report, found)

    @takes(Matrix)
    def matrix(self, request: Matrix) -> LabelledMatrix:
        """The selected cells as a SciPy CSR array of "weight" or "freq", with its labels."""
        from lexstats.pipeline.thesaurus.matrices import context_texts, load_matrix

        with self._reading(request.corpus) as (session, found):
            loaded = load_matrix(session, found.id, request.word_class)
            contexts = context_texts(session, found.id, request.word_class)
        matrix = loaded.weights if request.values == "weight" else loaded.counts
        matrix.eliminate_zeros()
        return LabelledMatrix(matrix, loaded.words, contexts)
