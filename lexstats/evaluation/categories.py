"""The second experiment: each category of context alone, beside its importance.

Large categories have more elite contexts, so each is also measured cut to one size.
"""

from collections.abc import Iterator
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from lexstats.evaluation.experiments import Experiment
from lexstats.model.errors import StateError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.pipeline.selection.context_scores import Ranking, trial
from lexstats.pipeline.selection.metrics import correlation
from lexstats.pipeline.selection.study import FIGURES, Model
from lexstats.store.scripts import script

_EQUAL_FIGURES = tuple(f"equal_{name}" for name in FIGURES)
_LEAST_TO_CORRELATE = 3


def compare_categories(experiment: Experiment, top: int, size: int | None) -> Report:
    """The `top` categories by importance. Each is also cut to its best `size` contexts by IG."""
    study = experiment.study
    rankings = experiment.rankings(Message("selection.comparing"))
    with trial(study.session, study.corpus.id, study.matrix, experiment.source.draw()):
        found = study.session.report(
            script("reports/evaluation/categories"),
            corpus_id=study.corpus.id,
            corpus=study.corpus.name,
        )
    if not found.rows:
        raise StateError("evaluation.no_importance")
    listed = found.rows[:top]
    size = size or round(fmean(elite for _, _, elite, _, _ in listed))
    members = [np.isin(study.matrix.context_ids, ids) for *_, ids in listed]

    def models() -> Iterator[Model]:
        for is_member in members:
            yield [study.selector.of_contexts(is_member & r.is_elite) for r in rankings]
            if is_member.sum() >= size:
                yield [study.selector.of_contexts(_best(is_member, r, size)) for r in rankings]

    total = sum(1 + (contexts >= size) for _, contexts, *_ in listed)
    outcomes = iter(list(study.measure(experiment.benchmark, models(), total)))
    rows = []
    for category, contexts, elite, importance, _ in listed:
        alone = next(outcomes).figures
        equal = (size, *next(outcomes).figures) if contexts >= size else (None,) * (1 + len(alone))
        rows.append((category, contexts, elite, importance, *alone, *equal))
    report = Report((*found.columns[:-1], *FIGURES, "equal_contexts", *_EQUAL_FIGURES), rows)
    return report.noting(
        Message(
            "evaluation.categories",
            listed=len(listed),
            categories=len(found.rows),
            elite=sum(elite for _, _, elite, *_ in found.rows),
            size=size,
        ),
        *_correlations(report),
    )


def correlate(report: Report, x: str, y: str) -> float | None:
    """Pearson's r between two columns, over the categories that have both."""
    points = [(row[x], row[y]) for row in report.records() if None not in (row[x], row[y])]
    if len(points) < _LEAST_TO_CORRELATE:
        return None
    return correlation([a for a, _ in points], [b for _, b in points], seed=0).value


def _best(is_member: NDArray[np.bool_], ranking: Ranking, size: int) -> NDArray[np.bool_]:
    ranks = ranking.ranks["ig"]
    return is_member & (ranks <= np.sort(ranks[is_member])[size - 1])


def _correlations(report: Report) -> Iterator[Message]:
    for figure in ("ap", "cc"):
        found = [
            (correlate(report, "importance", figure), Message("evaluation.importance")),
            (correlate(report, "elite_contexts", figure), Message("evaluation.elite_contexts")),
            (correlate(report, "importance", f"equal_{figure}"), Message("evaluation.equal_size")),
        ]
        if parts := [
            Message("evaluation.r", r=r, other=other) for r, other in found if r is not None
        ]:
            yield Message("evaluation.correlations", figure=figure.upper(), parts=parts)
