"""Makes the tables of WordNet in lexstats/data/, from Debian's wordnet-base.

Usage: python scripts/make_wordnet_table.py [/usr/share/wordnet]

The manual page wndb(5) describes the files.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

DATA = Path(__file__).parent.parent / "lexstats" / "data"
CLASSES = {"noun": "noun", "verb": "verb", "adj": "adjective"}
POINTERS = {"@": "hypernym", "@i": "hypernym", "!": "antonym"}


def records(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="ascii").splitlines():
        if not line.startswith(" "):  # the licence
            yield line.partition(" | ")[0].split()


def senses(index: Path) -> Iterator[tuple[str, str, int]]:
    """Each lemma with the offset of each of its synsets, numbered from its commonest sense."""
    for lemma, _, synsets, *fields in records(index):
        for sense, offset in enumerate(fields[-int(synsets) :], 1):
            yield offset, lemma.replace("_", " "), sense


def links(data: Path) -> Iterator[tuple[str, str, str]]:
    """The offsets of two synsets, and what the second is to the first."""
    for offset, _, _, word_count, *fields in records(data):
        pointer_count, *pointers = fields[2 * int(word_count, 16) :]
        pointers = pointers[: 4 * int(pointer_count)]
        for symbol, target in zip(pointers[::4], pointers[1::4], strict=True):
            if symbol in POINTERS:
                yield offset, target, POINTERS[symbol]


def write(name: str, schema: pa.Schema, rows: set[tuple[object, ...]]) -> None:
    table = pa.table(list(zip(*sorted(rows), strict=True)), schema=schema)
    repeating = ["word_class", "relation", "sense"]
    pq.write_table(
        table, DATA / name, compression="zstd", compression_level=19, use_dictionary=repeating
    )


def main(folder: Path) -> None:
    all_senses, all_links, first = set(), set(), 0
    for name, word_class in CLASSES.items():
        data = folder / f"data.{name}"
        numbers = {offset: number for number, (offset, *_) in enumerate(records(data), first)}
        first += len(numbers)
        all_senses |= {
            (numbers[offset], lemma, word_class, sense)
            for offset, lemma, sense in senses(folder / f"index.{name}")
        }
        all_links |= {(numbers[a], numbers[b], relation) for a, b, relation in links(data)}
    synset, text = pa.int32(), pa.string()
    write(
        "wordnet_senses.parquet",
        pa.schema({"synset": synset, "lemma": text, "word_class": text, "sense": pa.int8()}),
        all_senses,
    )
    write(
        "wordnet_links.parquet",
        pa.schema({"synset": synset, "other": synset, "relation": text}),
        all_links,
    )


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet"))
