"""Builds the thesaurus: counts contexts, then finds the neighbours within each word class."""

from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from lexstats.model.messages import Message
from lexstats.model.requests.thesaurus import WORD_CLASSES
from lexstats.pipeline.aside import aside
from lexstats.pipeline.job import Job
from lexstats.pipeline.selection.stage import select
from lexstats.pipeline.thesaurus.cells import store_cells
from lexstats.pipeline.thesaurus.matrices import BYTES_A_CELL, WordMatrix, load_matrix
from lexstats.pipeline.thesaurus.plan import Plan, make_plan
from lexstats.pipeline.thesaurus.relations import read_dictionary, store_evidence
from lexstats.pipeline.thesaurus.rescaling import CROWD
from lexstats.pipeline.thesaurus.scoring import Rows, Scorer, Scores, local_scales
from lexstats.store.scripts import script

# The search holds this much for each neighbour of each word, at its end.
_BYTES_A_PAIR = 28
_PAIRS_AT_ONCE = 2_000_000


def build_thesaurus(job: Job) -> None:
    ((tokens, is_parsed),) = job.session.rows(
        script("extraction/thesaurus/size"), corpus_id=job.corpus.id
    )
    plan = make_plan(job.settings, tokens, is_parsed)
    store_cells(job, plan)
    with aside(job, partial(_build_other_classes, plan)), aside(job, read_dictionary) as read:
        _build_nouns(job, plan)
    store_evidence(job, *read.result())


def _build_nouns(job: Job, plan: Plan) -> None:
    """The contexts of nouns are scored too, which the neighbours wait for only to select some."""
    selects = job.settings.select not in (None, "none")
    matrix = _load(job, "noun", zeros=selects)
    job.notes.extend(_notes(job, plan, matrix))
    if selects:
        matrix = _with_scales(job, plan, matrix, "noun")
        if (kept := select(job, matrix)) is not None:
            matrix = replace(matrix, weights=_keep(job, matrix, kept))
        _find_neighbours(job, matrix, "noun")
    else:
        with aside(job, partial(select, matrix=matrix)):
            _find_neighbours(job, _with_scales(job, plan, matrix, "noun"), "noun")


def _build_other_classes(plan: Plan, job: Job) -> None:
    for word_class in () if plan.is_plain else WORD_CLASSES[1:]:
        matrix = _with_scales(job, plan, _load(job, word_class, zeros=False), word_class)
        _find_neighbours(job, matrix, word_class)


def _load(job: Job, word_class: str, *, zeros: bool) -> WordMatrix:
    matrix = load_matrix(job.session, job.corpus.id, word_class, zeros=zeros, limits=job.limits)
    pairs = len(matrix.words) * (job.settings.neighbours + CROWD)
    job.limits.require(BYTES_A_CELL * matrix.weights.nnz + _BYTES_A_PAIR * pairs)
    return matrix


def _find_neighbours(job: Job, matrix: WordMatrix, word_class: str) -> None:
    progress = partial(job.progress.step, f"Ranking the neighbours of {word_class}s")
    rows, scores = Scorer.of(job.settings, matrix).neighbours(
        matrix.weights, job.settings.neighbours, job.limits.thread_count(), progress
    )
    step = _PAIRS_AT_ONCE // job.settings.neighbours
    for start in range(0, len(rows), step):
        part = slice(start, start + step)
        _store_neighbours(job, matrix.word_ids[part], matrix.word_ids[rows[part]], scores[part])


def _store_neighbours(job: Job, word_ids: Rows, neighbour_ids: Rows, scores: Scores) -> None:
    """Each word has a line of neighbours, which may be padded with scores of 0."""
    ranks, found = np.arange(1, scores.shape[1] + 1, dtype=np.int16), scores > 0
    _insert(
        job,
        "neighbours",
        word_id=word_ids.repeat(found.sum(axis=1)),
        rank=np.broadcast_to(ranks, scores.shape)[found],
        neighbour_id=neighbour_ids[found],
        similarity=scores[found],
    )


def _with_scales(job: Job, plan: Plan, matrix: WordMatrix, word_class: str) -> WordMatrix:
    if plan.is_plain:
        return matrix
    progress = partial(job.progress.step, f"Comparing {word_class}s")
    scales = local_scales(matrix, plan.measure, job.limits.thread_count(), progress)
    _insert(job, "word_scales", word_id=matrix.word_ids, scale=scales)
    return replace(matrix, scales=scales)


def _keep(job: Job, matrix: WordMatrix, kept: NDArray[np.bool_]) -> sparse.csr_array:
    """Record which cells were selected, and give the weights of those alone."""
    weights = matrix.weights
    dropped = {
        "word_id": np.repeat(matrix.word_ids, np.diff(weights.indptr))[~kept],
        "context_id": matrix.context_ids[weights.indices[~kept]],
    }
    with job.session.lending(dropped_cells=pa.table(dropped)):
        job.session.run(script("extraction/thesaurus/mark_selection"), corpus_id=job.corpus.id)
    return sparse.csr_array((weights.data * kept, weights.indices, weights.indptr), weights.shape)


def _insert(job: Job, table: str, **columns: NDArray[np.generic]) -> None:
    corpus_ids = np.full(len(columns["word_id"]), job.corpus.id, np.int32)
    job.session.insert(f"lexstats_built.{table}", pa.table({"corpus_id": corpus_ids, **columns}))


def _notes(job: Job, plan: Plan, nouns: WordMatrix) -> list[str]:
    if not plan.kinds:
        return [Message("thesaurus.terms_only")]
    notes: list[str] = []
    if left_out := [kind for kind in job.settings.contexts or () if kind not in plan.kinds]:
        notes.append(Message("thesaurus.left_out", kinds=left_out))
    tags = "SELECT bool_or(tagset != 'plain') FROM lexstats_data.types WHERE corpus_id = $id"
    if not nouns.words and job.session.value(tags, id=job.corpus.id) is not False:
        notes.append(Message("thesaurus.no_nouns", least=plan.min_count))
    return notes
