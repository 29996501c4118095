"""Measures how near each word's meaning is to the field of the corpus, by pretrained vectors."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lexstats import languages
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script

_DATA = Path(__file__).parents[2] / "data"
# In a text on one field the two means are further apart than this. If not, nearness counts less.
_FOCUSED = 0.15


def store_nearness(job: Job) -> None:
    """How far each word lies from the corpus's average word, in the direction of its field.

    That direction leads from the plain mean of the words to their mean by field_weights.
    """
    path = _DATA / f"vectors_{languages.language(job.corpus.language).code}.parquet"
    if not path.exists():
        return
    table = pq.ParquetFile(path).read(use_threads=False).combine_chunks()
    words = job.session.table(script("extraction/terms/field_words"), corpus_id=job.corpus.id)
    words = words.combine_chunks()
    # A hyphenated word is the mean of its parts.
    rows = pc.index_in(pc.list_flatten(words["parts"]), table["word"])
    owners = pc.list_parent_indices(words["parts"]).filter(rows.is_valid()).to_numpy()
    known = table["vector"].take(rows.drop_null()).combine_chunks()
    vectors = np.frombuffer(known.buffers()[1], np.int8, len(known) * known.type.byte_width)
    vectors = vectors.reshape(len(known), known.type.byte_width)
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.int32))
    parts = np.bincount(owners, minlength=len(words))
    even = (words["weight"].is_valid().to_numpy() / np.maximum(parts, 1))[owners]
    weights = even * words["weight"].fill_null(0).to_numpy()[owners]
    even, weights = even / max(even.sum(), 1), weights / max(weights.sum(), 1e-9)
    # Unlike a matrix product, einsum adds in one order on any number of threads.
    direction = np.einsum("i,ij->j", (weights - even) / lengths, vectors)
    direction /= max(float(np.sqrt(np.sum(direction**2))), _FOCUSED)
    cosines = np.einsum("ij,j->i", vectors, direction) / lengths
    cosines = np.bincount(owners, cosines - np.sum(even * cosines), len(words))
    found = pa.table({"word_id": words["word_id"], "nearness": cosines / np.maximum(parts, 1)})
    with job.session.lending(found=found.filter(parts > 0)):
        job.session.run(script("extraction/terms/nearness"), corpus_id=job.corpus.id)
