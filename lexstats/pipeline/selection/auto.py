"""Picks a score and a share on held-out pairs: the smallest model within 1% of the best."""

import numpy as np

from lexstats.model.messages import Message
from lexstats.pipeline.selection.benchmark import Benchmark
from lexstats.pipeline.selection.choices import EVERYTHING, Choice
from lexstats.pipeline.selection.labelling import PairSource
from lexstats.pipeline.selection.references import MOST_QUERIES
from lexstats.pipeline.selection.study import Study

TOLERANCE = 0.01
CANDIDATES = [EVERYTHING] + [
    Choice(method, share)
    for method in ("df", "ts", "mi", "ig", "chi2", "cells")
    for share in (0.7, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02)
]


def choose(study: Study, source: PairSource) -> tuple[Choice, str]:
    """The choice, and why. It knows no synonyms but those of the source."""
    benchmark = Benchmark.of(
        source.reference(),
        study.vocabulary.commonest(source.queries, MOST_QUERIES),
        np.ones(len(study.vocabulary.words), bool),
        held_out=True,
        seed=source.seed,
    )
    rankings = study.rankings(benchmark, source, Choice("auto").described)
    outcomes = study.compare(benchmark, CANDIDATES, rankings)
    ap = {choice: outcome.ap.value or 0.0 for choice, outcome in outcomes.items()}
    best = max(ap, key=ap.__getitem__)
    if ap[best] == 0:
        return EVERYTHING, Message("selection.chose_none")
    close = (choice for choice in ap if ap[choice] >= (1 - TOLERANCE) * ap[best])
    chosen = min(close, key=lambda choice: (outcomes[choice].cells, -ap[choice]))
    return chosen, (
        Message(
            "selection.chose",
            chosen=chosen.described,
            models=len(CANDIDATES),
            tolerance=TOLERANCE,
            words=benchmark.queries,
            ap=ap[chosen],
            best=best.described,
            best_ap=ap[best],
            full_ap=ap[EVERYTHING],
        )
    )
