"""Writes lexstats/data/vectors_en.parquet: a short vector for each of many English words.

    pip install huggingface_hub onnxruntime "tokenizers<0.23"
    python -m scripts.make_word_vectors

Each word is embedded alone by all-MiniLM-L6-v2 (Reimers and Gurevych, Apache 2.0). The vectors are
centred, cut to their principal components and rounded to a few levels, which compress well.
"""

from pathlib import Path

import numpy as np
import onnxruntime
import pyarrow as pa
import pyarrow.parquet as pq
import wordfreq
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from lexstats.languages import language

DATA = Path(__file__).parent.parent / "lexstats/data"
MODEL = "Xenova/all-MiniLM-L6-v2"  # The model in ONNX.
COMMONEST, DIMENSIONS = 170_000, 96
# The length of a vector before rounding. A component is then seldom beyond ±4.
LENGTH = 16
# The components are those of this many common words, since most rare ones are names.
FITTED = 30_000


def words() -> list[str]:
    """The keys of the commonest words, in that order, and then those of WordNet."""
    lemmas = pq.read_table(DATA / "wordnet_senses.parquet")["lemma"].to_pylist()
    every = [*wordfreq.top_n_list("en", COMMONEST), *sorted(set(lemmas))]
    keys = (language("en").headword(word) for word in every if word.isalpha() and word.isascii())
    return list(dict.fromkeys(key for key in keys if len(key) > 1))


def embed(texts: list[str]) -> NDArray[np.float32]:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    pieces = [encoded.ids for encoded in tokenizer.encode_batch(texts)]
    lengths, vectors = np.array([*map(len, pieces)]), np.zeros((len(texts), 384), np.float32)
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, len(rows) // 256 + 1):
            ids = np.array([pieces[row] for row in batch])
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            vectors[batch] = model.run(None, inputs)[0].mean(axis=1)
    return unit(vectors)


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def write(keys: list[str], vectors: NDArray[np.float32]) -> None:
    vectors = vectors - vectors[:FITTED].mean(axis=0)
    components = np.linalg.svd(vectors[:FITTED], full_matrices=False)[2][:DIMENSIONS]
    rounded = np.rint(LENGTH * unit(vectors @ components.T)).astype(np.int8)
    column = pa.FixedSizeBinaryArray.from_buffers(
        pa.binary(DIMENSIONS), len(keys), [None, pa.py_buffer(rounded)]
    )
    table = pa.table({"word": keys, "vector": column}).sort_by("word")
    options = {"compression": "zstd", "compression_level": 19, "use_dictionary": False}
    pq.write_table(table, DATA / "vectors_en.parquet", **options)


if __name__ == "__main__":
    keys = words()
    write(keys, embed(keys))
