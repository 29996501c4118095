"""The public methods for evaluation and experiments."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexstats.api.handle import Answer, Handle
from lexstats.evaluation import results
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StorageError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests import PathName, check_choice, listed, takes
from lexstats.model.requests.evaluation import (
    CHARTS,
    SWEPT,
    USUAL_SHARE,
    Categories,
    EvaluateTerms,
    EvaluateThesaurus,
    LastResult,
    Sweep,
    Yardstick,
    plot_path,
)
from lexstats.model.requests.terms import MEASURES
from lexstats.model.settings import parse_share
from lexstats.store.session import Session

if TYPE_CHECKING:
    from lexstats.evaluation.experiments import Experiment


class EvaluationMethods(Handle[Answer]):
    @takes(EvaluateThesaurus)
    def evaluate_thesaurus(self, request: EvaluateThesaurus) -> Answer:
        """AP and CC of the thesaurus of nouns, with 95% intervals.

        `gold` is one or more files or DataFrames of pairs, synsets or graded pairs, or "wordnet",
        the default for English. `sql` is a query with the columns `context` and `score`: the share
        `keep` of contexts that it scores highest is measured instead.
        """
        from lexstats.evaluation.thesaurus import evaluate_built, evaluate_own_score

        if (sql := request.sql) is None:
            return self._experiment("thesaurus", evaluate_built, request, {})
        share = USUAL_SHARE if request.keep is None else parse_share(request.keep)
        return self._experiment(
            "thesaurus",
            lambda experiment: evaluate_own_score(experiment, sql, share),
            request,
            {"sql": sql, "keep": share},
        )

    @takes(EvaluateTerms)
    def evaluate_terms(self, request: EvaluateTerms) -> Answer:
        """AP, precision at k and F1 of each measure's ranking against a list of gold terms.

        `sql` is a query with the columns `term` and `score`, which is measured beside them.
        """
        from lexstats.evaluation.gold import read_words
        from lexstats.evaluation.terms import evaluate_terms

        measures = listed("by", MEASURES if request.by is None else request.by, MEASURES)
        terms = read_words(request.gold)

        def measure(session: Session, found: Corpus) -> tuple[Report, dict[str, Any]]:
            return evaluate_terms(session, found, self._progress, terms, measures, request)

        return self._evaluate("terms", measure, request, request.plot)

    @takes(Sweep)
    def sweep(self, request: Sweep) -> Answer:
        """AP and CC for each score, as the share of contexts kept falls."""
        from lexstats.evaluation.sweep import sweep

        names, shares = listed("scores", request.scores, SWEPT), request.kept_shares()
        return self._experiment(
            "sweep", lambda it: sweep(it, names, shares), request, {}, request.plot
        )

    @takes(Categories)
    def categories(self, request: Categories) -> Answer:
        """The `top` categories of context by importance, each measured alone.

        Each is also cut to its best `size` contexts; by default, the mean number of elite ones.
        """
        from lexstats.evaluation.categories import compare_categories

        return self._experiment(
            "categories",
            lambda experiment: compare_categories(experiment, request.top, request.size),
            request,
            {"top": request.top, "size": request.size},
            request.plot,
        )

    @takes(LastResult)
    def last_result(self, request: LastResult) -> Answer:
        """The stored report of the last `thesaurus`, `terms`, `sweep` or `categories` run."""
        path = plot_path(request.plot)
        report = self._last_report(request.kind, request.corpus)
        return self._present(_plotted(request.kind, report, path))

    def chart(self, kind: str, *, corpus: str | None = None) -> str:
        """The last stored `sweep`, `categories` or `terms` result, as the text of an SVG image."""
        from lexstats.evaluation.plots import draw

        check_choice("kind", kind, CHARTS)
        return draw(kind, self._last_report(kind, corpus), "svg").decode()

    def _last_report(self, kind: str, corpus: str | None) -> Report:
        with self._session() as session:
            return results.latest(session, self._find(session, corpus), kind)

    def _experiment(
        self,
        kind: str,
        run: Callable[[Experiment], Report],
        request: Yardstick,
        settings: dict[str, Any],
        plot: PathName | None = None,
    ) -> Answer:
        from lexstats.evaluation.experiments import set_up
        from lexstats.pipeline.selection.study import Study
        from lexstats.pipeline.thesaurus.matrices import load_matrix

        def measure(session: Session, found: Corpus) -> tuple[Report, dict[str, Any]]:
            self._progress.step("Loading the contexts")
            matrix = load_matrix(session, found.id, selected=False)
            study = Study(session, found, matrix, self._limits, self._progress)
            experiment = set_up(study, request)
            report = run(experiment)
            notes = experiment.notes + report.notes
            return Report(report.columns, report.rows, notes), experiment.settings | settings

        return self._evaluate(kind, measure, request, plot)

    def _evaluate(
        self,
        kind: str,
        measure: Callable[[Session, Corpus], tuple[Report, dict[str, Any]]],
        request: Yardstick | EvaluateTerms,
        plot: PathName | None,
    ) -> Answer:
        """Measure on a read-only session. The write lock is taken only to store the result."""
        path = plot_path(plot)
        with (
            self._progress.working(),
            self._reading(request.corpus, private=True) as (session, found),
        ):
            result = results.signed(session, found, kind, *measure(session, found))
        report = result.report
        if request.store:
            try:
                with self._writing() as write:
                    session = write.begin()
                    results.store(session, self._find(session, found.name), result)
            except (StorageError, NotFoundError) as error:
                report = report.noting(Message("evaluation.not_stored", cause=error.message))
        return self._answer(_plotted(kind, report, path), found)


def _plotted(kind: str, report: Report, path: Path | None) -> Report:
    if path is None:
        return report
    from lexstats.evaluation.plots import FIGURES
    from lexstats.reports.drawing import saved

    return saved(FIGURES[kind], report, path)
