"""`evaluate thesaurus`: the AP and CC of the built thesaurus, or of a user's own context score."""

from lexstats.evaluation import own_scores
from lexstats.evaluation.experiments import Experiment
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.pipeline.selection import auto
from lexstats.pipeline.selection.choices import EVERYTHING, NEEDS_PAIRS, Choice, choice_of
from lexstats.pipeline.selection.context_scores import trial
from lexstats.pipeline.selection.labelling import source_of_build
from lexstats.pipeline.selection.study import FIGURES, Model, Outcome

_COLUMNS = ("score", "share", "contexts", *FIGURES, "queries", "pairs")


def evaluate_built(experiment: Experiment) -> Report:
    """One row, for the thesaurus as the build's settings make it."""
    study, benchmark = experiment.study, experiment.benchmark
    choice, notes = choice_of(study.corpus.settings), []
    if choice.method in NEEDS_PAIRS and benchmark.folds[0].held_out:
        model = _chosen_again(experiment, choice)
        notes.append(Message("evaluation.chosen_again", choice=choice.described))
    else:
        model = [study.built_cells()]
    (outcome,) = study.measure(benchmark, [model], 1)
    return Report(_COLUMNS, [_row(experiment, choice, outcome)], tuple(notes))


def evaluate_own_score(experiment: Experiment, sql: str, share: float) -> Report:
    """A row for the contexts that the query scores highest, beside random ones and all."""
    study, benchmark = experiment.study, experiment.benchmark
    model = []
    for fold in benchmark.folds:
        pairs = experiment.source.without(fold.held_out).draw()
        with trial(study.session, study.corpus.id, study.matrix, pairs):
            ranks, note = own_scores.context_ranks(study.session, study.corpus, sql)
        model.append(study.selector.of_best(ranks, share))
    (outcome,) = study.measure(benchmark, [model], 1)
    baselines = study.compare(benchmark, [Choice("random", share, benchmark.seed), EVERYTHING], [])
    outcomes = {Choice("sql", share): outcome} | baselines
    return Report(_COLUMNS, [_row(experiment, *item) for item in outcomes.items()], (note,))


def _chosen_again(experiment: Experiment, choice: Choice) -> Model:
    """For each fold, what the build would have kept had it not seen the held-out words."""
    study, benchmark = experiment.study, experiment.benchmark
    source, _ = source_of_build(study.corpus, study.vocabulary)
    rankings = study.rankings(benchmark, source, choice.described)
    return [
        study.selector.cells(
            auto.choose(study, source.without(fold.held_out))[0]
            if choice.method == "auto"
            else choice,
            ranking,
        )
        for fold, ranking in zip(benchmark.folds, rankings, strict=True)
    ]


def _row(experiment: Experiment, choice: Choice, outcome: Outcome) -> tuple[object, ...]:
    benchmark = experiment.benchmark
    share = None if choice.method in ("elite", "auto") else choice.share
    sizes = (benchmark.queries, len(benchmark.graded))
    return (choice.method, share, outcome.contexts, *outcome.figures, *sizes)
