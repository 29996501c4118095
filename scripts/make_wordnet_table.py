"""Makes the tables of WordNet's nouns in lexstats/data/, from Debian's wordnet-base.

Usage: python scripts/make_wordnet_table.py [/usr/share/wordnet]
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

DATA = Path(__file__).parent.parent / "lexstats" / "data"
HYPERNYM_POINTERS = ("@", "@i")  # "is a kind of" and "is an instance of"


def read_synsets(path: Path) -> Iterator[tuple[str, list[str], list[str]]]:
    """The offset, words and hypernyms' offsets of each synset; see the manual page wndb(5)."""
    for line in path.read_text(encoding="ascii").splitlines():
        if line.startswith(" "):  # the licence
            continue
        offset, _, _, word_count, *fields = line.partition(" | ")[0].split()
        words_end = 2 * int(word_count, 16)
        words = [word.lower().replace("_", " ") for word in fields[:words_end:2]]
        pointers = fields[words_end + 1 :]
        links = zip(pointers[::4], pointers[1::4], strict=True)
        yield offset, words, [target for symbol, target in links if symbol in HYPERNYM_POINTERS]


def write(name: str, schema: pa.Schema, rows: set[tuple[object, ...]]) -> None:
    table = pa.table(list(zip(*sorted(rows), strict=True)), schema=schema)
    pq.write_table(
        table, DATA / name, compression="zstd", compression_level=19, use_dictionary=False
    )


def main(folder: Path) -> None:
    synsets = list(read_synsets(folder / "data.noun"))
    numbers = {offset: number for number, (offset, _, _) in enumerate(synsets)}
    write(
        "wordnet_senses.parquet",
        pa.schema({"synset": pa.int32(), "lemma": pa.string()}),
        {(numbers[offset], word) for offset, words, _ in synsets for word in words},
    )
    write(
        "wordnet_hypernyms.parquet",
        pa.schema({"synset": pa.int32(), "hypernym": pa.int32()}),
        {(numbers[offset], numbers[above]) for offset, _, targets in synsets for above in targets},
    )


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet"))
