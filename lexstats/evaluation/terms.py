"""`evaluate terms`: each measure's ranking against a gold list of lower-cased spellings."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from lexstats.analysis.normalise import normalise
from lexstats.evaluation.own_scores import coverage, load_own_scores
from lexstats.model.corpus import Corpus
from lexstats.model.errors import InputError
from lexstats.model.messages import Message
from lexstats.model.progress import Progress
from lexstats.model.report import Report
from lexstats.model.requests.evaluation import EvaluateTerms
from lexstats.pipeline.selection import metrics
from lexstats.store.scripts import script
from lexstats.store.session import Session

DEPTHS = (10, 50, 100, 500, 1000)
_COLUMNS = ("measure", "ap", "ap_low", "ap_high", *(f"p_at_{k}" for k in DEPTHS), "f1", "recall")
_NO_SCORES = "CREATE TEMP TABLE own_scores (text VARCHAR, score DOUBLE)"


def evaluate_terms(
    session: Session,
    corpus: Corpus,
    progress: Progress,
    terms: Iterable[str],
    measures: Sequence[str],
    request: EvaluateTerms,
) -> tuple[Report, dict[str, Any]]:
    """A row for each measure, and for the user's query as `sql`, best first; and the settings."""
    gold = sorted({" ".join(normalise(term).lower().split()) for term in terms} - {""})
    sql = request.sql
    if sql is None:
        session.run(_NO_SCORES)
    else:
        load_own_scores(session, corpus, sql, "term")
        measures = [*measures, "sql"]
    filters = {name: getattr(request, name) for name in ("min_freq", "min_words", "unfiltered")}
    session.run(
        script("extraction/evaluation/scored_forms"),
        corpus=corpus.name,
        corpus_id=corpus.id,
        gold=gold,
        **filters,
    )
    ((ranked, scored, found),) = session.rows(
        "SELECT count(DISTINCT term), count(DISTINCT term) FILTER (sql IS NOT NULL), "
        "count(DISTINCT lower(form)) FILTER (is_gold) FROM scored_forms"
    )
    summary = Message("evaluation.gold_found", found=found, terms=len(gold))
    if not found:
        raise InputError("evaluation.no_gold_found", summary=summary)
    notes: list[str] = [summary] if sql is None else [summary, coverage(scored, ranked, "term")]
    seed = corpus.settings.seed
    rows: list[tuple[Any, ...]] = []
    for done, measure in enumerate(measures):
        progress.step("Ranking the terms", done, len(measures))
        ranks = session.table(script("reports/evaluation/gold_ranks"), by=measure)[
            "rank"
        ].to_numpy()
        rows.append((measure, *_figures(ranks, len(gold), seed)))
    settings = filters | {
        "seed": seed,
        "gold_terms": len(gold),
        "reference_hash": hashlib.sha256("\n".join(gold).encode()).hexdigest()[:12],
    }
    report = Report(_COLUMNS, sorted(rows, key=lambda row: -row[1]), tuple(notes))
    return report, settings if sql is None else settings | {"sql": sql}


def _figures(ranks: metrics.Floats, gold_terms: int, seed: int) -> tuple[Any, ...]:
    """A gold term that is not ranked has precision 0, so AP is the mean over all of them."""
    precisions = np.zeros(gold_terms)
    precisions[: len(ranks)] = np.arange(1, len(ranks) + 1) / ranks
    # Cut at the size of the gold list, precision, recall and so F1 are equal.
    at_depths = [int(np.count_nonzero(ranks <= k)) / k for k in (*DEPTHS, gold_terms)]
    return (*metrics.mean(precisions, seed), *at_depths, len(ranks) / gold_terms)
