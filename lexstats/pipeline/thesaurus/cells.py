"""Counts every entry in its contexts, and stores the cells that pass the threshold."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexstats.languages import language
from lexstats.model.requests.thesaurus import WORD_CLASSES
from lexstats.pipeline.job import Job
from lexstats.pipeline.numbering import Numbering
from lexstats.pipeline.spill import Spill
from lexstats.pipeline.thesaurus.counting import FILLER_BITS, count_batch
from lexstats.pipeline.thesaurus.plan import Plan
from lexstats.pipeline.thesaurus.tally import Cells, tally
from lexstats.pipeline.thesaurus.text import Indices, Lexicon, Mask, Spans
from lexstats.pipeline.tokens import TokenBatch
from lexstats.pipeline.workers import Workers
from lexstats.store.scripts import script

# Merging needs up to this much memory for each use of the entries in a range, with room to spare.
_BYTES_A_USE = 750
# Small ranges stay in the cache, but each batch is cut into as many pieces as there are ranges.
_BEST_USES, _MOST_RANGES = 600_000, 100
# The batches' cells stay off the disk as far as they fit in this share of the memory.
_HELD_SHARE = 0.15
_FRAMES = pa.schema(
    [
        ("frame_id", pa.int64()),
        *((name, pa.string()) for name in ("word_class", "kind", "category")),
        ("is_head", pa.bool_()),
        *((name, pa.string()) for name in ("slot_before", "slot_after")),
    ]
)


def store_cells(job: Job, plan: Plan) -> None:
    """Fill the tables of words, contexts and cells."""
    lexicon = _lexicon(job, plan)
    freqs = job.session.table("SELECT freq FROM entries ORDER BY entry_id")["freq"].to_numpy()
    wanted = max(_BEST_USES, int(freqs.sum()) // _MOST_RANGES)
    fitting = job.limits.working_bytes() // (_BYTES_A_USE * job.limits.thread_count())
    range_starts = np.flatnonzero(np.diff(np.cumsum(freqs) // min(wanted, fitting), prepend=-1))
    with job.spill_folder() as folder:
        spill = Spill(folder / "cells", int(job.limits.working_bytes() * _HELD_SHARE))
        frames, entry_totals = _count(job, plan, lexicon, spill, range_starts)
        job.progress.step("Weighting contexts")
        with job.session.lending(frames=frames):
            contexts = job.session.table(
                script("extraction/thesaurus/frequent_contexts"), min_count=plan.min_count
            )
        totals = _merge(job, spill, entry_totals >= plan.min_count, contexts[0].to_numpy())
    with job.session.lending(**totals):
        job.session.run(
            script("extraction/thesaurus/store_totals"),
            corpus_id=job.corpus.id,
            kinds=",".join(plan.kinds),
            min_count=plan.min_count,
            measure=plan.measure,
            context_power=plan.context_power,
            damping=plan.damping,
            least_weight=plan.least_weight,
        )


def _count(
    job: Job, plan: Plan, lexicon: Lexicon, spill: Spill, range_starts: Indices
) -> tuple[pa.Table, Indices]:
    """Give the frames and the entries' totals, and fill `counted_contexts` and `pair_cues`.

    The spill gets each batch's cells by ranges of entries, with their contexts' keys for ids.
    """
    numbers: dict[tuple[object, ...], int] = {}
    totals = np.zeros(len(lexicon.entry_classes), np.int64)
    work = _work(job, plan) if plan.kinds and len(totals) else ()
    for frames, keys, freqs, cells, cues in job.workers.map_arrays(
        partial(count_batch, lexicon, plan.kinds), work
    ):
        ids = [numbers.setdefault((*names, *frame), len(numbers)) for *names, frame in frames]
        shifts = (np.array(ids, np.int64) - np.arange(len(ids))) << FILLER_BITS
        context_keys = keys + shifts.take(keys >> FILLER_BITS)
        keyed = cells._replace(context_ids=context_keys.take(cells.context_ids))
        rows = pa.record_batch(keyed._asdict())
        bounds = [*np.searchsorted(cells.entry_ids, range_starts.astype(np.int32)), len(rows)]
        for number, (start, stop) in enumerate(pairwise(bounds)):
            spill.add(number, rows[start:stop])
        _add_freqs(totals, cells.entry_ids, cells)
        job.session.insert("pair_cues", cues)
        job.session.insert(
            "counted_contexts", pa.table({"context_key": context_keys, "freq": freqs})
        )
    rows = [dict(zip(_FRAMES.names, (i, *frame), strict=True)) for frame, i in numbers.items()]
    return pa.Table.from_pylist(rows, _FRAMES), totals


def _merge(job: Job, spill: Spill, is_frequent: Mask, context_keys: Indices) -> dict[str, pa.Table]:
    """Store the cells that pass the threshold, and give the totals over them."""
    words, contexts = np.zeros(len(is_frequent), np.int64), np.zeros(len(context_keys), np.int64)
    merge = partial(_merged, is_frequent, Numbering.of(context_keys)[0])
    workers = Workers(job.limits.thread_count())
    for done, cells in enumerate(workers.map_arrays(merge, spill.drain())):
        job.progress.step("Weighting contexts", done, len(spill))
        _add_freqs(words, cells.entry_ids, cells)
        _add_freqs(contexts, cells.context_ids, cells)
        with job.session.lending(merged=pa.table(cells._asdict())):
            job.session.run(
                "INSERT INTO lexstats_built.cells SELECT $id, *, true FROM merged", id=job.corpus.id
            )
    return {
        "word_totals": pa.table({"entry_id": np.arange(len(words)), "total": words}),
        "context_totals": pa.table({"context_id": np.arange(len(contexts)), "total": contexts}),
    }


def _merged(is_frequent: Mask, contexts: Numbering, rows: pa.Table) -> Cells:
    """A range's cells of frequent entries and numbered contexts."""
    entry_ids, keys, freqs, positions = (column.to_numpy() for column in rows.columns)
    context_ids = contexts.numbers(keys)
    context_ids[~is_frequent.take(entry_ids)] = -1
    return tally(Cells(entry_ids, context_ids, freqs, positions))


def _add_freqs(totals: Indices, ids: Indices, cells: Cells) -> None:
    np.add.at(totals, ids, cells.freqs.astype(totals.dtype))  # It is slow with mixed types.


def _lexicon(job: Job, plan: Plan) -> Lexicon:
    types = job.session.table(
        script("extraction/thesaurus/lexicon"),
        corpus_id=job.corpus.id,
        is_plain=plan.is_plain,
        least_word_freq=plan.least_word_freq,
        least_term_freq=plan.least_term_freq,
        least_class_share=plan.least_class_share,
    )
    type_ids = types["type_id"].to_numpy()

    def by_type(values: pa.Array | pa.ChunkedArray) -> Indices:
        spread = np.zeros(type_ids.max(initial=0) + 1, np.int32)
        spread[type_ids] = values.to_numpy()
        return spread

    tags = types["tags"].combine_chunks().dictionary_encode()
    fillers = job.session.table("SELECT filler FROM fillers ORDER BY filler_id")["filler"]
    classes = job.session.table("SELECT word_class FROM entries ORDER BY entry_id")["word_class"]
    return Lexicon(
        language(job.corpus.language),
        tags.dictionary,
        by_type(tags.indices),
        fillers.combine_chunks(),
        by_type(types["filler_id"]),
        by_type(types["entry_id"]),
        pc.index_in(classes, pa.array(WORD_CLASSES)).to_numpy().copy(),
    )


def _work(job: Job, plan: Plan) -> Iterator[tuple[TokenBatch, Spans, Indices]]:
    """Each batch, with its terms and the positions of its tokens."""
    documents = job.session.table(
        "SELECT document_id, first_position - first_token_id "
        "FROM lexstats_formula.document_positions WHERE corpus_id = $id",
        id=job.corpus.id,
    )
    document_ids, offsets = (column.to_numpy() for column in documents.columns)
    offset_by_document = np.zeros(document_ids.max() + 1, np.int64)
    offset_by_document[document_ids] = offsets
    for batch in job.batches("Counting contexts", relations=plan.needs_parse):
        start, stop = batch.first_token_id, batch.first_token_id + len(batch.type_ids)
        spans = job.session.table(
            "SELECT token_id - $start, tokens, entry_id FROM entry_spans "
            "WHERE token_id >= $start AND token_id < $stop",
            start=start,
            stop=stop,
        )
        positions = offset_by_document.take(batch.document_ids)
        positions += np.arange(start, stop)
        yield batch, Spans(*(column.to_numpy() for column in spans.columns)), positions
