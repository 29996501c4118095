"""The step of a build that draws labelled pairs, scores the contexts of nouns and selects some."""

from lexstats.model.errors import StateError
from lexstats.model.messages import Message
from lexstats.pipeline.job import Job
from lexstats.pipeline.selection import auto
from lexstats.pipeline.selection.choices import NEEDS_PAIRS, Cells, Choice, choice_of
from lexstats.pipeline.selection.context_scores import require_enough, score_contexts
from lexstats.pipeline.selection.labelling import source_of_build
from lexstats.pipeline.selection.study import Study
from lexstats.pipeline.thesaurus.matrices import WordMatrix


def select(job: Job, matrix: WordMatrix) -> Cells | None:
    """Score the contexts, and return the cells that --select keeps, or None for all."""
    job.progress.step("Scoring contexts")
    study = Study(job.session, job.corpus, matrix, job.limits, job.progress)
    source, notes = source_of_build(job.corpus, study.vocabulary)
    pairs = source.draw()
    score_contexts(job.session, job.corpus.id, matrix, pairs)
    job.notes.extend(notes)
    if source.others is None and notes and pairs.others:
        job.notes.append(Message("selection.drew", pairs=len(pairs.others)))

    choice = choice_of(job.settings)
    if choice.method in NEEDS_PAIRS:
        require_enough(pairs, Message("selection.selecting", method=choice.method), notes)
    if choice.method == "auto":
        choice, reason = auto.choose(study, source)
        job.notes.append(reason)
    if choice.method == "none" or matrix.weights.nnz == 0:
        return None
    return _apply(study, choice, job.notes)


def _apply(study: Study, choice: Choice, notes: list[str]) -> Cells:
    cells = study.selector.cells(choice, study.built_ranking)
    if not cells.any():
        raise StateError("selection.no_elite")
    notes.append(
        Message(
            "selection.kept",
            choice=choice.described,
            kept=study.selector.contexts_with(cells),
            contexts=len(study.matrix.context_ids),
            cells=float(cells.mean()),
        )
    )
    return cells
