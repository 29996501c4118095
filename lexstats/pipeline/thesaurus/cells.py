"""Counts every entry in its contexts, and stores the cells that pass the threshold."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexstats.pipeline.job import Job
from lexstats.pipeline.thesaurus.counting import Counts, Spans, count_batch
from lexstats.pipeline.thesaurus.plan import WORD_CLASSES, Plan
from lexstats.pipeline.thesaurus.text import Indices, Lexicon
from lexstats.pipeline.tokens import TokenBatch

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
    frame_ids: dict[tuple[object, ...], int] = {}
    if plan.kinds and len(lexicon.entry_classes):
        count = partial(count_batch, lexicon, plan.kinds)
        for parts in job.workers.map_arrays(count, _work(job, plan)):
            tables = [_keyed(counts, lexicon, frame_ids) for counts in parts]
            job.session.insert("counted", pa.concat_tables(tables))
    job.progress.step("Weighting contexts")
    frames = [dict(zip(_FRAMES.names, (i, *frame), strict=True)) for frame, i in frame_ids.items()]
    with job.session.lending(frames=pa.Table.from_pylist(frames, _FRAMES)):
        job.session.run(
            "extraction/thesaurus/store_counts",
            corpus_id=job.corpus.id,
            kinds=",".join(plan.kinds),
            min_count=plan.min_count,
            measure=plan.measure,
            context_power=plan.context_power,
            damping=plan.damping,
        )


def _lexicon(job: Job, plan: Plan) -> Lexicon:
    types = job.session.table(
        "extraction/thesaurus/lexicon",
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
        job.corpus.language,
        tags.dictionary,
        by_type(tags.indices),
        fillers.combine_chunks(),
        by_type(types["filler_id"]),
        by_type(types["entry_id"]),
        pc.index_in(classes, pa.array(WORD_CLASSES)).to_numpy(),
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
        positions = np.arange(start, stop) + offset_by_document[batch.document_ids]
        yield batch, Spans(*(column.to_numpy() for column in spans.columns)), positions


def _keyed(counts: Counts, lexicon: Lexicon, frame_ids: dict[tuple[object, ...], int]) -> pa.Table:
    """Rows for `counted`. Each word class has frames of its own, numbered as they are met."""
    ids = np.array(
        [
            frame_ids.setdefault((word_class, counts.kind, *frame), len(frame_ids))
            for frame in counts.frames
            for word_class in WORD_CLASSES
        ],
        np.int64,
    )
    frames = ids[counts.frame_ids * len(WORD_CLASSES) + lexicon.entry_classes[counts.entry_ids]]
    return pa.table(
        {
            "entry_id": counts.entry_ids,
            "context_key": frames << 32 | counts.filler_ids,
            "freq": counts.freqs,
            "first_position": counts.first_positions,
        }
    )
