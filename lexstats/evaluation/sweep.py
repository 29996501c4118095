"""The first experiment: AP and CC for each score, as the share of contexts kept falls."""

from collections.abc import Sequence

from lexstats.evaluation.experiments import Experiment
from lexstats.model.errors import StateError
from lexstats.model.report import Report
from lexstats.pipeline.selection.choices import NEEDS_PAIRS, Choice
from lexstats.pipeline.selection.study import FIGURES


def sweep(experiment: Experiment, scores: Sequence[str], shares: Sequence[float]) -> Report:
    benchmark = experiment.benchmark
    supervised = [score for score in scores if score in NEEDS_PAIRS]
    try:
        rankings = experiment.rankings(f"a sweep by {', '.join(supervised)}") if supervised else []
    except StateError as error:
        raise StateError(f"{error} --scores df,cells,random needs no pairs.") from None
    choices = [Choice(score, share, benchmark.seed) for score in scores for share in shares]
    rows = [
        (choice.method, choice.share, point.contexts, point.cells, *point.figures, point.seconds)
        for choice, point in experiment.study.compare(benchmark, choices, rankings).items()
    ]
    return Report(("score", "share", "contexts", "cells", *FIGURES, "seconds"), rows)
