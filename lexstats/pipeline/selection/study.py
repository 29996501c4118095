"""Measures choices of contexts on a benchmark, each fold without its held-out words' pairs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from statistics import fmean
from time import perf_counter

import numpy as np

from lexstats.model.corpus import Corpus
from lexstats.model.limits import Limits
from lexstats.model.messages import Message
from lexstats.model.progress import Progress
from lexstats.pipeline.selection.benchmark import SIMILARITIES_AT_ONCE, Benchmark, Fold
from lexstats.pipeline.selection.choices import (
    EVERYTHING,
    NEEDS_PAIRS,
    Cells,
    Choice,
    Selector,
    choice_of,
)
from lexstats.pipeline.selection.context_scores import Ranking, load_ranking, require_enough, trial
from lexstats.pipeline.selection.labelling import PairSource
from lexstats.pipeline.selection.metrics import Estimate
from lexstats.pipeline.selection.vocabulary import Vocabulary
from lexstats.pipeline.thesaurus.matrices import WordMatrix
from lexstats.pipeline.thesaurus.scoring import Scorer
from lexstats.pipeline.workers import Workers
from lexstats.store.scripts import script
from lexstats.store.session import Session

# The cells kept for each fold, or one set of cells for all folds.
Model = Sequence[Cells]
_BYTES_A_CELL = 40
_BYTES_A_SIMILARITY = 12
FIGURES = ("ap", "ap_low", "ap_high", "cc", "cc_low", "cc_high")


@dataclass(frozen=True)
class Outcome:
    """The size is the mean over the folds."""

    contexts: int
    cells: int
    ap: Estimate
    cc: Estimate
    seconds: float

    @property
    def figures(self) -> tuple[float | None, ...]:
        """For the columns FIGURES of a report."""
        return (*self.ap, *self.cc)


class Study:
    """The nouns of a corpus, with all their cells, and the means to experiment on them."""

    def __init__(
        self,
        session: Session,
        corpus: Corpus,
        matrix: WordMatrix,
        limits: Limits,
        progress: Progress,
    ) -> None:
        self.session, self.corpus, self.matrix, self.progress = session, corpus, matrix, progress
        self.vocabulary = Vocabulary(matrix)
        self.selector = Selector(matrix)
        self._limits = limits

    @cached_property
    def built_ranking(self) -> Ranking:
        """By the labelled pairs of the build."""
        return load_ranking(self.session, self.corpus.id)

    def built_cells(self) -> Cells:
        """Those that the stored thesaurus uses."""
        if choice_of(self.corpus.settings) == EVERYTHING:
            return np.ones(self.matrix.weights.nnz, bool)
        cells = self.session.table(
            script("reports/evaluation/selected_cells"), corpus_id=self.corpus.id
        )
        return cells["is_selected"].to_numpy()

    def rankings(self, benchmark: Benchmark, source: PairSource, purpose: Message) -> list[Ranking]:
        """For each fold, by pairs that have none of its held-out words."""
        rankings = []
        for done, fold in enumerate(benchmark.folds):
            self.progress.step("Scoring contexts", done, len(benchmark.folds))
            pairs = source.without(fold.held_out).draw()
            held_out = Message("selection.held_out", purpose=purpose)
            require_enough(pairs, held_out if fold.held_out else purpose, [])
            with trial(self.session, self.corpus.id, self.matrix, pairs):
                rankings.append(load_ranking(self.session, self.corpus.id))
        return rankings

    def _model(self, choice: Choice, rankings: Sequence[Ranking]) -> Model:
        if choice.method in NEEDS_PAIRS:
            return [self.selector.cells(choice, ranking) for ranking in rankings]
        return [self.selector.cells(choice, rankings[0] if rankings else self.built_ranking)]

    def compare(
        self, benchmark: Benchmark, choices: Sequence[Choice], rankings: Sequence[Ranking]
    ) -> dict[Choice, Outcome]:
        """The outcome of each choice. Those that keep everything are measured once."""
        same = {choice: EVERYTHING if choice.share == 1 else choice for choice in choices}
        distinct = list(dict.fromkeys(same.values()))
        models = (self._model(choice, rankings) for choice in distinct)
        measured = dict(zip(distinct, self.measure(benchmark, models, len(distinct)), strict=True))
        return {choice: measured[same[choice]] for choice in choices}

    def measure(
        self, benchmark: Benchmark, models: Iterable[Model], total: int
    ) -> Iterator[Outcome]:
        """The outcomes of `total` models, in order, measured on all cores."""
        scorer = Scorer.of(self.corpus.settings, self.matrix)
        measure_one = partial(self._measure, benchmark, scorer)
        self.progress.step("Measuring", 0, total)
        for done, outcome in enumerate(self._workers().map_arrays(measure_one, models), 1):
            self.progress.step("Measuring", done, total)
            yield outcome

    def _workers(self) -> Workers:
        """As many as the cores and half of the memory allow."""
        similarities = min(SIMILARITIES_AT_ONCE, len(self.matrix.words) ** 2)
        each = _BYTES_A_CELL * self.matrix.weights.nnz + _BYTES_A_SIMILARITY * similarities
        fitting = self._limits.working_bytes() // (2 * each)
        return Workers(max(1, min(self._limits.thread_count(), fitting)))

    def _measure(self, benchmark: Benchmark, scorer: Scorer, model: Model) -> Outcome:
        folds = benchmark.folds
        groups: list[list[Fold]] = [folds] if len(model) == 1 else [[fold] for fold in folds]
        started = perf_counter()
        answers = [
            benchmark.ask(partial(scorer.scores, self.selector.weights(cells)), group)
            for cells, group in zip(model, groups, strict=True)
        ]
        seconds = perf_counter() - started
        return Outcome(
            round(fmean(map(self.selector.contexts_with, model))),
            round(fmean(cells.sum() for cells in model)),
            *benchmark.mark(answers),
            round(seconds, 3),
        )
