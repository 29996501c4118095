"""The public methods for context scores, evaluation and experiments."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexstats.api.handle import Answer, Handle
from lexstats.evaluation import results
from lexstats.evaluation.options import (
    CHARTS,
    KINDS,
    SCORES,
    SHARES,
    SWEPT,
    USUAL_SHARE,
    File,
    Gold,
    Options,
    Words,
    as_tables,
    listed,
    parse_shares,
    plot_path,
)
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StorageError, UsageError
from lexstats.model.report import Report
from lexstats.model.settings import check_choice, parse_share
from lexstats.pipeline.thesaurus.plan import WORD_CLASSES
from lexstats.reports.contexts import ranked_contexts
from lexstats.reports.profile import profile
from lexstats.reports.term_ranking import MEASURES, Selection, check_least, check_page
from lexstats.store.session import Session

if TYPE_CHECKING:
    from lexstats.evaluation.experiments import Experiment


class EvaluationMethods(Handle[Answer]):
    def contexts(
        self,
        by: str | None = None,
        *,
        top: int | None = None,
        category: str | None = None,
        elite: bool = False,
        word: str | None = None,
        word_class: str | None = None,
        corpus: str | None = None,
    ) -> Answer:
        """The `top` 20 contexts of nouns by df, ts, mi, ig or chi2; or the profile of a `word`."""
        check_choice("--by", by, SCORES)
        check_choice("--word-class", word_class, WORD_CLASSES)
        check_page(top)
        if word is None and word_class is not None:
            raise UsageError("--word-class needs --word. Only the contexts of nouns have scores.")
        if word is not None and (by or category or elite):
            raise UsageError("--word shows one word, so it takes no --by, --category or --elite.")
        with self._reading(corpus) as (session, found):
            report = (
                ranked_contexts(session, found, by, top or 20, category, elite)
                if word is None
                else profile(session, found, word, word_class, top or 8)
            )
            return self._answer(report, found)

    def evaluate_thesaurus(
        self,
        gold: Gold = None,
        *,
        queries: Words | None = None,
        within: Words | None = None,
        protocol: str = "held-out",
        seed: int | None = None,
        sql: str | None = None,
        keep: str | float | None = None,
        store: bool = True,
        corpus: str | None = None,
    ) -> Answer:
        """AP and CC of the thesaurus of nouns, with 95% intervals.

        `gold` is one or more files or DataFrames of pairs, synsets or graded pairs, or "wordnet",
        the default for English. `sql` is a query with the columns `context` and `score`: the share
        `keep` of contexts that it scores highest is measured instead.
        """
        from lexstats.evaluation.thesaurus import evaluate_built, evaluate_own_score

        options = Options(as_tables(gold), queries, within, protocol, seed)
        if sql is None:
            if keep is not None:
                raise UsageError("--keep needs --sql. To try lexstats's own scores, run `sweep`.")
            return self._experiment("thesaurus", evaluate_built, options, {}, None, store, corpus)
        share = USUAL_SHARE if keep is None else parse_share(keep)
        return self._experiment(
            "thesaurus",
            lambda experiment: evaluate_own_score(experiment, sql, share),
            options,
            {"sql": sql, "keep": share},
            None,
            store,
            corpus,
        )

    def evaluate_terms(
        self,
        gold: Words,
        *,
        by: str | Iterable[str] = MEASURES,
        sql: str | None = None,
        min_freq: int = 1,
        min_words: int = 1,
        unfiltered: bool = False,
        plot: File | None = None,
        store: bool = True,
        corpus: str | None = None,
    ) -> Answer:
        """AP, precision at k and F1 of each measure's ranking against a list of gold terms.

        `sql` is a query with the columns `term` and `score`, which is measured beside them.
        """
        from lexstats.evaluation.gold import read_words
        from lexstats.evaluation.terms import evaluate_terms

        measures = listed("--by", by, MEASURES)
        selection = Selection(measures[0], None, 0, min_freq, min_words, unfiltered)
        terms = read_words(gold)

        def measure(session: Session, found: Corpus) -> tuple[Report, dict[str, Any]]:
            return evaluate_terms(session, found, self._progress, terms, measures, sql, selection)

        return self._evaluate("terms", measure, plot, store, corpus)

    def sweep(
        self,
        gold: Gold = None,
        *,
        scores: str | Iterable[str] = (*SCORES, "random"),
        shares: str | Iterable[str | float] = SHARES,
        queries: Words | None = None,
        within: Words | None = None,
        protocol: str = "held-out",
        seed: int | None = None,
        plot: File | None = None,
        store: bool = True,
        corpus: str | None = None,
    ) -> Answer:
        """AP and CC for each score, as the share of contexts kept falls."""
        from lexstats.evaluation.sweep import sweep

        options = Options(as_tables(gold), queries, within, protocol, seed)
        names = listed("--scores", scores, SWEPT)
        kept = parse_shares(shares)
        return self._experiment(
            "sweep", lambda it: sweep(it, names, kept), options, {}, plot, store, corpus
        )

    def categories(
        self,
        gold: Gold = None,
        *,
        top: int = 20,
        size: int | None = None,
        queries: Words | None = None,
        within: Words | None = None,
        protocol: str = "held-out",
        seed: int | None = None,
        plot: File | None = None,
        store: bool = True,
        corpus: str | None = None,
    ) -> Answer:
        """The `top` categories of context by importance, each measured alone.

        Each is also cut to its best `size` contexts; by default, the mean number of elite ones.
        """
        from lexstats.evaluation.categories import compare_categories

        options = Options(as_tables(gold), queries, within, protocol, seed)
        check_page(top)
        check_least("--size", 1 if size is None else size, 1)
        return self._experiment(
            "categories",
            lambda experiment: compare_categories(experiment, top, size),
            options,
            {"top": top, "size": size},
            plot,
            store,
            corpus,
        )

    def last_result(
        self, kind: str, *, plot: File | None = None, corpus: str | None = None
    ) -> Answer:
        """The stored report of the last `thesaurus`, `terms`, `sweep` or `categories` run."""
        check_choice("kind", kind, KINDS if plot is None else CHARTS)
        path = plot_path(plot)
        report = self._last_report(kind, corpus)
        return self._present(_plotted(kind, report, path))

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
        options: Options,
        settings: dict[str, Any],
        plot: File | None,
        store: bool,
        corpus: str | None,
    ) -> Answer:
        from lexstats.evaluation.experiments import set_up
        from lexstats.evaluation.study import Study
        from lexstats.pipeline.thesaurus.matrices import load_matrix

        def measure(session: Session, found: Corpus) -> tuple[Report, dict[str, Any]]:
            self._progress.step("Loading the contexts")
            matrix = load_matrix(session, found.id, selected=False)
            study = Study(session, found, matrix, self._limits, self._progress)
            experiment = set_up(study, options)
            report = run(experiment)
            notes = experiment.notes + report.notes
            return Report(report.columns, report.rows, notes), experiment.settings | settings

        return self._evaluate(kind, measure, plot, store, corpus)

    def _evaluate(
        self,
        kind: str,
        measure: Callable[[Session, Corpus], tuple[Report, dict[str, Any]]],
        plot: File | None,
        store: bool,
        corpus: str | None,
    ) -> Answer:
        """Measure on a read-only session. The write lock is taken only to store the result."""
        path = plot_path(plot)
        with self._progress.working(), self._reading(corpus, private=True) as (session, found):
            result = results.signed(session, found, kind, *measure(session, found))
        report = result.report
        if store:
            try:
                with self._writing() as write:
                    session = write.begin()
                    results.store(session, self._find(session, found.name), result)
            except (StorageError, NotFoundError) as error:
                report = report.noting(f"The result was not stored: {str(error).splitlines()[0]}")
        return self._answer(_plotted(kind, report, path), found)


def _plotted(kind: str, report: Report, path: Path | None) -> Report:
    if path is None:
        return report
    from lexstats.evaluation.plots import draw

    try:
        path.write_bytes(draw(kind, report, path.suffix[1:].lower()))
    except OSError as error:
        raise StorageError(
            f"Cannot write the plot {path}: {error.strerror}.\nName another file with --plot."
        ) from error
    return report.noting(f"Wrote {path}.")
