"""Damage sample files at random, and check that reading them gives a result or a clear error.

    python scripts/fuzz_readers.py --rounds 2000 tests/readers/samples/*

Each input that crashes a reader, or gives an unsound result, is saved beside its traceback.
"""

import argparse
import gzip
import io
import random
import sys
import time
import traceback
import zipfile
from itertools import pairwise
from pathlib import Path

from lexstats.model.errors import InputError
from lexstats.readers.document import AnalysedDocuments, Document, ReadOptions
from lexstats.readers.formats import read

SLOW_SECONDS = 5
# What the formats give a meaning to.
FRAGMENTS = [
    *(bytes([byte]) for byte in b"\t\n\r\0 \"'(),;|\\<>&#_*-.:/[]{}0\xff"),
    *(b"\n\n", b"EOS\n", b"-1", b"99999999999999999999", b"1-2", b"<s>", b"</p>", b"\\ud800"),
    *(bytes([byte]) for byte in b"`~$%^=+!@"),
    *(b"```", b"```{note}\n", b":::", b"!!! ", b"\n    ", b"<!--", b"<title>", b"<sup>", b"</"),
    *(b".. ", b"::", b"|===\n", b"----\n", b"\\begin{", b"\\end{", b"\\def\\a", b"\\item["),
    *(text.encode() for text in ("²", "　", "\u2028", "名詞", "《", "\ufeff", "١")),
]


def mutate(data: bytes, chance: random.Random) -> bytes:
    """Make a few cuts, insertions and repeats."""
    for _ in range(chance.choice((1, 1, 2, 4, 16))):
        start = chance.randint(0, len(data))
        end = start + chance.choice((0, 1, 1, 2, 8, 64, len(data)))
        other = chance.randint(0, len(data))
        insertion = chance.choice(
            (b"", chance.choice(FRAGMENTS), chance.choice(FRAGMENTS), data[other : other + 80])
        )
        data = data[:start] + insertion * chance.choice((1, 1, 1, 2, 300)) + data[end:]
    return data


def damage(data: bytes, chance: random.Random) -> bytes:
    """Mostly damage what is inside an archive, since its checksum would hide the rest."""
    if data.startswith(b"\x1f\x8b") and chance.random() < 0.8:
        return gzip.compress(mutate(gzip.decompress(data), chance), 1, mtime=0)
    if not data.startswith(b"PK") or chance.random() < 0.3:
        return mutate(data, chance)
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
        victim = chance.choice(source.namelist())
        for name in source.namelist():
            member = source.read(name)
            target.writestr(name, mutate(member, chance) if name == victim else member)
    return packed.getvalue()


def check_result(item: Document | AnalysedDocuments) -> None:
    """Assert what the rest of lexstats relies on."""
    if isinstance(item, Document):
        assert item.text.strip()
        "".join([item.text, item.part, *item.metadata, *item.metadata.values()]).encode()
        assert all(0 <= start < end <= len(item.text) for _, start, end in item.spans)
        for marks in (item.places, [(span.start,) for span in item.spans]):
            assert all(one[0] <= other[0] for one, other in pairwise(marks))
        return
    annotation = item.annotation
    lengths = annotation.sentences["tokens"].to_pylist()
    assert min(lengths) > 0
    assert sum(lengths) == len(annotation.type_ids) == len(annotation.spaced)
    assert set(annotation.sentences["document"].to_pylist()) == set(range(len(item.documents)))
    assert annotation.sentences["text"].null_count == 0
    assert all(annotation.types["form"].to_pylist() + annotation.types["lemma"].to_pylist())
    assert 0 <= annotation.type_ids.min() <= annotation.type_ids.max() < len(annotation.types)
    sentence_of = [index for index, length in enumerate(lengths) for _ in range(length)]
    for relation in annotation.relations.to_pylist() if annotation.relations else []:
        assert min(relation["head"], relation["dependent"]) >= 0
        assert sentence_of[relation["head"]] == sentence_of[relation["dependent"]]


def failure(name: str, data: bytes) -> str | None:
    """What went wrong in reading these bytes, if anything did."""
    started = time.process_time()
    try:
        for item in read(name, io.BytesIO(data), ReadOptions()):
            check_result(item)
    except InputError as error:
        if not str(error).startswith(name):
            return f"The message does not name the file: {error}"
    except Exception:
        return traceback.format_exc()
    return "Too slow." if time.process_time() - started > SLOW_SECONDS else None


def main() -> int:
    """Fuzz each sample until its first failure."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("samples", nargs="+", type=Path, help="small files that read correctly")
    parser.add_argument("--rounds", type=int, default=500, help="damaged copies of each sample")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=Path("fuzz-failures"))
    arguments = parser.parse_args()
    failures = 0
    for sample in arguments.samples:
        chance, original = random.Random(arguments.seed), sample.read_bytes()
        for _ in range(arguments.rounds):
            data = damage(original, chance)
            if report := failure(sample.name, data):
                failures += 1
                arguments.output.mkdir(exist_ok=True)
                (arguments.output / sample.name).write_bytes(data)
                (arguments.output / f"{sample.name}.log").write_text(report, encoding="utf-8")
                print(f"{sample}: {report.strip().splitlines()[-1]}")
                break
    print(f"{failures} of {len(arguments.samples)} samples led to a failure.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
