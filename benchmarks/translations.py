"""Accuracy, time and memory of finding translations, on the memories in ../shared/data/parallel.

python -m benchmarks.translations accuracy         whole, and at 2,000 and 500 units
python -m benchmarks.translations speed [NAME]     CPU time beside eflomal, which must be installed
python -m benchmarks.translations scale UNITS [OPTION…]   time and peak memory of one ingest
"""

import csv
import gzip
import importlib.util
import random
import resource
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mean
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import lexstats
from benchmarks.measure import LEXSTATS, run

SHARED = Path(__file__).parents[2] / "shared"
MEMORIES = {name: SHARED / "data/parallel" / name for name in ("kyoto", "python")}
LANGUAGES = ("en", "ja")
Unit = tuple[str, ...]


def read_units(folder: Path) -> list[Unit]:
    with gzip.open(folder / "memory.tmx.gz") as file:
        units = ElementTree.parse(file).iter("tu")
    return [tuple(side.text or "" for side in unit.iter("seg")) for unit in units]


def write_memory(path: Path, units: Iterable[Unit]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.write('<tmx version="1.4"><header srclang="en"/><body>\n')
        for unit in units:
            sides = zip(LANGUAGES, map(escape, unit), strict=True)
            texts = (f'<tuv xml:lang="{code}"><seg>{text}</seg></tuv>' for code, text in sides)
            file.write(f"<tu>{''.join(texts)}</tu>\n")
        file.write("</body></tmx>\n")
    return path


def accuracy(work: Path) -> None:
    """A sample of a memory is scored on the gold terms that two of its units have."""
    spec = importlib.util.spec_from_file_location("scorer", SHARED / "score/translations.py")
    spec.loader.exec_module(scorer := importlib.util.module_from_spec(spec))
    for size in None, 2000, 500:
        results = {}
        for name, folder in MEMORIES.items():
            units = random.Random(0).sample(read_units(folder), size) if size else None
            memory = write_memory(work / "a.tmx", units) if units else folder / "memory.tmx.gz"
            db = lexstats.open_rows(work / f"{name}-{size}.duckdb")
            db.ingest(memory)
            for side, (source, target) in enumerate([LANGUAGES, LANGUAGES[::-1]]):
                path = folder / f"gold-{source}-{target}.tsv"
                with path.open(encoding="utf-8") as file:
                    texts = {
                        row[0] for row in csv.reader(file, "excel-tab", quoting=csv.QUOTE_NONE)
                    }
                if units:
                    sides = [unit[side].lower() for unit in units]
                    texts = {t for t in texts if sum(t.lower() in own for own in sides) > 1}
                keys = set(map(scorer.key, texts))
                gold = {key: right for key, right in scorer.read_gold(path).items() if key in keys}
                rows = db.translations(sorted(texts), from_=source, top=1).records()
                results[f"{name} {source}→{target} ({len(gold)})"] = scorer.score(rows, gold)[
                    "accuracy"
                ]
        parts = ", ".join(f"{name} {value:.3f}" for name, value in results.items())
        print(f"{size or 'all'} units: mean {mean(results.values()):.3f}; {parts}", flush=True)


def compile_kernels(work: Path) -> None:
    """Numba compiles once, at the first ingest of a memory."""
    warm = write_memory(work / "warm.tmx", read_units(MEMORIES["python"])[:300])
    run(*LEXSTATS, "ingest", warm, "--db", work / "warm.duckdb")


def speed(work: Path, *names: str) -> None:
    """lexstats goes from the TMX to all pairs, both ways. eflomal is handed the tokens."""
    compile_kernels(work)
    for name in names or MEMORIES:
        folder = MEMORIES[name]
        db = ("--db", work / f"{name}.duckdb")
        own = cpu_seconds(*LEXSTATS, "ingest", folder / "memory.tmx.gz", *db)
        own += sum(
            cpu_seconds(*LEXSTATS, "translations", "--from", code, *db) for code in LANGUAGES
        )
        sides = zip(*read_units(folder), strict=True)
        source, target = (tokenised(work / c, t, c) for c, t in zip(LANGUAGES, sides, strict=True))
        links = ("-f", work / f"{name}.forward", "-r", work / f"{name}.reverse")
        peer = cpu_seconds("eflomal-align", "-s", source, "-t", target, *links)
        print(f"{name}: lexstats {own:.1f} s, eflomal {peer:.1f} s, {own / peer:.2f}", flush=True)


def tokenised(path: Path, texts: Unit, code: str) -> Path:
    from lexstats.matching.fresh import Tokens

    tokens, lines = Tokens(texts, code), [[] for _ in texts]
    for owner, start, stop in zip(tokens.owners, tokens.bounds, tokens.bounds[1:], strict=False):
        lines[owner] += (tokens.lemmas[id].lower() for id in tokens.type_ids[start:stop])
    path.write_text("".join(" ".join(line) + "\n" for line in lines), encoding="utf-8")
    return path


def cpu_seconds(*command: object) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run(*command)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def drawn_units(size: int) -> Iterator[Unit]:
    """Real units, drawn again and again. Each gains a made-up name, for new vocabulary."""
    units = [unit for folder in MEMORIES.values() for unit in read_units(folder)]
    draw, letters = random.Random(0), str.maketrans("01234567", "aekorstu")
    for _ in range(size):
        name = f"Z{int(size ** draw.random()):o}".translate(letters)
        yield tuple(f"{name}: {side}" for side in draw.choice(units))


def scale(work: Path, size: str, *options: str) -> None:
    compile_kernels(work)
    memory = write_memory(work / "large.tmx", drawn_units(int(size)))
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    taken = run(*LEXSTATS, "ingest", memory, "--db", work / "large.duckdb", *options)
    cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    peak = taken.peak_bytes / 1e9
    print(f"{int(size):,} units: {taken.seconds:.0f} s, {cpu:.0f} CPU s, {peak:.2f} GB at the peak")


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (accuracy, speed, scale)}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        tasks[sys.argv[1]](Path(temporary), *sys.argv[2:])
