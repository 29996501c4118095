"""The step of a build that draws labelled pairs, scores the contexts of nouns and selects some."""

from lexstats.model.errors import StateError
from lexstats.model.report import counted
from lexstats.pipeline.job import Job
from lexstats.pipeline.selection import auto
from lexstats.pipeline.selection.choices import NEEDS_PAIRS, Cells, Choice, choice_of
from lexstats.pipeline.selection.context_scores import require_enough, score_contexts
from lexstats.pipeline.selection.labelling import source_of_build
from lexstats.pipeline.selection.study import MORE_PAIRS, Study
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
        job.notes.append(f"Drew {counted(len(pairs.others), 'pair')} with label 0 at random.")

    choice = choice_of(job.settings)
    if choice.method in NEEDS_PAIRS:
        advice = f"{MORE_PAIRS} --select df, cells and none need no pairs."
        require_enough(pairs, f"--select {choice.method}", "\n".join([*notes, advice]))
    if choice.method == "auto":
        choice, reason = auto.choose(study, source)
        job.notes.append(reason)
    if choice.method == "none" or matrix.weights.nnz == 0:
        return None
    return _apply(study, choice, job.notes)


def _apply(study: Study, choice: Choice, notes: list[str]) -> Cells:
    cells = study.selector.cells(choice, study.built_ranking)
    if not cells.any():
        raise StateError(
            "No context is elite (in the top tenth by all of DF, TS, IG and CHI2).\n"
            "Select by one score, such as --select ig --keep 20%, or use --select none."
        )
    notes.append(
        f"{choice} kept {study.selector.contexts_with(cells):,} of the "
        f"{counted(len(study.matrix.context_ids), 'context')} of nouns, and "
        f"{cells.mean():.0%} of their cells."
    )
    return cells
