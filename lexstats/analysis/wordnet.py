"""WordNet 3.0: its synsets and their links, and the similarity of nouns by depth."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow.parquet import ParquetFile

_DATA = Path(__file__).parent.parent / "data"
# `sense` is 1 for a lemma's commonest. `other` is the synset's hypernym or antonym.
SENSES = pa.schema(
    {"synset": pa.int32(), "lemma": pa.string(), "word_class": pa.string(), "sense": pa.int8()}
)
LINKS = pa.schema({"synset": pa.int32(), "other": pa.int32(), "relation": pa.string()})


def tables() -> tuple[pa.Table, pa.Table]:
    """The senses and the links of nouns, verbs and adjectives."""
    return _read("wordnet_senses.parquet"), _read("wordnet_links.parquet")


def nouns() -> pa.Table:
    return _read("wordnet_senses.parquet").filter(pc.field("word_class") == "noun")


def senses(lemmas: Collection[str]) -> dict[str, list[int]]:
    """The synsets of each lower-case lemma that WordNet has as a noun."""
    table = nouns()
    known = table.filter(pc.is_in(table["lemma"], pa.array(list(lemmas), pa.string())))
    return _grouped(known["lemma"], known["synset"])


def depth_similarity(first: Iterable[int], second: Iterable[int]) -> float:
    """The most, over a sense i of one word and j of the other, of 2·d_dca / (d_i + d_j)."""
    return max(
        2 * max(map(_depth, _ancestors(i) & _ancestors(j))) / (_depth(i) + _depth(j))
        for i in first
        for j in second
    )


@cache
def _depth(synset: int) -> int:
    """The length of the longest path from the root, which has depth 1."""
    return 1 + max(map(_depth, _hypernyms().get(synset, ())), default=0)


@cache
def _ancestors(synset: int) -> frozenset[int]:
    """The synset and all above it. Every noun is below the one root."""
    return frozenset([synset]).union(*map(_ancestors, _hypernyms().get(synset, ())))


@cache
def _hypernyms() -> dict[int, list[int]]:
    table = _read("wordnet_links.parquet").filter(pc.field("relation") == "hypernym")
    return _grouped(table["synset"], table["other"])


@cache
def _read(name: str) -> pa.Table:
    with ParquetFile(_DATA / name) as file:
        return file.read()


def _grouped(keys: pa.ChunkedArray, synsets: pa.ChunkedArray) -> dict[Any, list[int]]:
    groups = defaultdict(list)
    for key, synset in zip(keys.to_pylist(), synsets.to_pylist(), strict=True):
        groups[key].append(synset)
    return dict(groups)
