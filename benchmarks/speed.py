"""Runs each line of the speed table beside its peer, in turns, and prints ratios and peak memory.

    python -m benchmarks.speed [LINE …] [--data ../shared/data] [--runs 3] [--jate COMMAND]

JATE pins its own dependencies, so install it apart: pip install "jate==3.3.*", with en_core_web_sm.
"""

import argparse
import gzip
import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import lexstats
from benchmarks import generate, kernel, peers
from benchmarks.measure import LEXSTATS, Measured, alternate, run
from lexstats.model.limits import Limits

# The work, its peer, and what each took.
Line = tuple[str, str, Measured, Measured]
PEER = (sys.executable, "-m", "benchmarks.peers")
LOOK_UPS = (["terms"], ["term", "solar system"], ["similar", "river"], ["kwic", "river"], ["info"])


@dataclass
class Bench:
    data: Path
    scratch: Path
    runs: int
    jate: str
    threads: int

    @property
    def english(self) -> Path:
        return self.data / "en" / "wikipedia-16m.jsonl.gz"

    def last_words(self, count: int) -> Path:
        """As many of the last English documents as have this many words."""
        path = self.scratch / f"last-{count}.jsonl.gz"
        with gzip.open(path, "wt", encoding="utf-8") as file:
            for text in reversed(peers.texts(self.english)):
                if count > 0:
                    print(json.dumps({"text": text}), file=file)
                    count -= len(text.split())
        return path

    def ingest(self, corpus: Path, name: str, *options: str) -> Measured:
        database = self.scratch / f"{name}.duckdb"
        database.unlink(missing_ok=True)
        return run(*LEXSTATS, "ingest", corpus, "--db", database, *options)

    @cached_property
    def built(self) -> Path:
        if not (database := self.scratch / "english.duckdb").exists():
            self.ingest(self.english, "english")
        return database


def kernels(bench: Bench) -> Iterator[Line]:
    real = lexstats.open(bench.built).matrix()[0]
    for name, matrix in (("real", real), ("Zipf", kernel.zipf_matrix())):
        shape = f"{matrix.shape[0]:,} × {matrix.shape[1]:,}, {matrix.nnz / 1e6:.1f}M weights"
        for row in kernel.compare(matrix, threads=bench.threads, runs=bench.runs):
            work = f"kernel, {row['measure']}, {name} ({shape})"
            yield work, row["peer"], Measured(row["seconds"], 0), Measured(row["peer_seconds"], 0)


def english(bench: Bench) -> Iterator[Line]:
    nouns = bench.data / "thesaurus" / "nouns.txt"
    for millions in (1, 8, 16):
        corpus = bench.english if millions == 16 else bench.last_words(millions * 10**6)
        ours, theirs = alternate(
            bench.runs,
            partial(bench.ingest, corpus, "english"),
            partial(run, *PEER, "word2vec", corpus, nouns),
        )
        yield f"English, {millions}M words, to terms and thesaurus", "gensim Word2Vec", ours, theirs


def terms(bench: Bench) -> Iterator[Line]:
    def ranked(folder: Path) -> Measured:
        ingest = bench.ingest(folder, "terms")
        report = run(*LEXSTATS, "terms", "--db", bench.scratch / "terms.duckdb", "--top", 1000)
        return Measured(ingest.seconds + report.seconds, ingest.peak_bytes)

    for words in (300_000, 2_000_000):
        folder, written = bench.scratch / str(words), 0
        folder.mkdir()
        for number, text in enumerate(peers.texts(bench.english)):
            if written < words:
                (folder / f"{number}.txt").write_text(text, encoding="utf-8")
                written += len(text.split())
        jate = partial(run, bench.jate, "corpus", folder, "--top", 1000)
        ours, theirs = alternate(bench.runs, partial(ranked, folder), jate)
        yield f"English, {words:,} words, to ranked terms", "jate corpus", ours, theirs


def japanese(bench: Bench) -> Iterator[Line]:
    corpus = bench.data / "ja" / "wikipedia.jsonl.gz"
    ours, theirs = alternate(
        bench.runs,
        partial(bench.ingest, corpus, "japanese"),
        partial(run, *PEER, "fugashi", corpus, bench.threads),
    )
    yield "Japanese, 4M tokens, to terms and thesaurus", "a bare fugashi loop", ours, theirs


def changes(bench: Bench) -> Iterator[Line]:
    small, copy = Path("tests/samples/en/farms.txt"), bench.scratch / "changed.duckdb"

    def add(*options: str) -> Measured:
        shutil.copy(bench.built, copy)
        return run(*LEXSTATS, "ingest", small, "--db", copy, *options)

    works = {
        "adding a small file to 16M words, with --no-build": partial(add, "--no-build"),
        "adding it, with its build": add,
        "removing it, with its build": partial(
            run, *LEXSTATS, "remove", small, "--yes", "--db", copy
        ),
    }
    fresh = partial(bench.ingest, bench.english, "english")
    theirs, *ours = alternate(bench.runs, fresh, *works.values())
    for work, measured in zip(works, ours, strict=True):
        yield work, "a fresh ingest", measured, theirs


def look_ups(bench: Bench) -> Iterator[Line]:
    commands = [partial(run, *LEXSTATS, *words, "--db", bench.built) for words in LOOK_UPS]
    bare = partial(run, sys.executable, "-c", "import duckdb")
    theirs, *ours = alternate(max(bench.runs, 11), bare, *commands)
    for words, measured in zip(LOOK_UPS, ours, strict=True):
        yield f"{words[0]}, from a cold start", "import duckdb", measured, theirs


def tenfold(bench: Bench) -> Iterator[Line]:
    (folder := bench.scratch / "grown").mkdir()
    generate.grown(bench.english, folder, 10)
    ours, theirs = alternate(
        bench.runs,
        partial(bench.ingest, folder, "grown"),
        partial(bench.ingest, folder / "0.jsonl", "first"),
    )
    yield "English, 160M words, to terms and thesaurus", "its first 16M words", ours, theirs


LINES: dict[str, Callable[[Bench], Iterator[Line]]] = {
    "english": english,
    "kernel": kernels,
    "terms": terms,
    "japanese": japanese,
    "changes": changes,
    "look-ups": look_ups,
    "tenfold": tenfold,
}


def _shown(measured: Measured) -> str:
    memory = f", {measured.peak_bytes / 1e9:.2f} GB" if measured.peak_bytes else ""
    return f"{measured.seconds:.3g} s{memory}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lines", nargs="*", help=f"any of {', '.join(LINES)}; all by default")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--jate", default="jate")
    options = parser.parse_args()
    print("| work | lexstats | peer | its time | ratio |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        threads = Limits().thread_count()
        bench = Bench(options.data, Path(scratch), options.runs, options.jate, threads)
        bench.ingest(Path("tests/samples"), "warm-up")  # Numba compiles once for an installation.
        for name in options.lines or LINES:
            for work, peer, ours, theirs in LINES[name](bench):
                ratio = theirs.seconds / ours.seconds
                print(f"| {work} | {_shown(ours)} | {peer} | {_shown(theirs)} | {ratio:.2f}× |")
                sys.stdout.flush()


if __name__ == "__main__":
    main()
