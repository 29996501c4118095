"""The first experiment: AP and CC for each score, as the share of contexts kept falls."""

from collections.abc import Sequence

from lexstats.evaluation.experiments import Experiment
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.pipeline.selection.choices import NEEDS_PAIRS, Choice
from lexstats.pipeline.selection.study import FIGURES


def sweep(experiment: Experiment, scores: Sequence[str], shares: Sequence[float]) -> Report:
    benchmark = experiment.benchmark
    supervised = [score for score in scores if score in NEEDS_PAIRS]
    purpose = Message("selection.sweeping", scores=supervised)
    rankings = experiment.rankings(purpose) if supervised else []
    choices = [Choice(score, share, benchmark.seed) for score in scores for share in shares]
    rows = [
        (choice.method, choice.share, point.contexts, point.cells, *point.figures, point.seconds)
        for choice, point in experiment.study.compare(benchmark, choices, rankings).items()
    ]
    return Report(("score", "share", "contexts", "cells", *FIGURES, "seconds"), rows)
