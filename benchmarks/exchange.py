"""CPU time to export and import glossaries of growing size, from one document that grows with them.

Usage: python benchmarks/exchange.py [TERMS...]
"""

import random
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import lexstats

WORDS_A_TERM = 125


def document(terms: list[str], chance: random.Random) -> str:
    """Sentences of ten words, each with two terms."""
    lines = (
        "The {} is placed on the first {}.".format(*chance.sample(terms, 2))
        + ("\n\n" if number % 10 == 0 else " ")
        for number in range(len(terms) * WORDS_A_TERM // 10)
    )
    return "".join(lines)


def measure(size: int, folder: Path) -> None:
    chance = random.Random(0)
    nouns = ["".join(chance.choices("bcdfgklmnprt", k=3)) + "ator" for _ in range(size // 10)]
    terms = sorted({" ".join(chance.sample(nouns, 2)) for _ in range(size)})
    (folder / "manual.txt").write_text(document(terms, chance), "utf-8")
    pairs = "".join(f"{term},訳{number}\n" for number, term in enumerate(terms))
    (folder / "client.csv").write_text(f"English,Japanese\n{pairs}", "utf-8")
    with lexstats.open_rows(folder / "db.duckdb") as db:
        db.ingest([folder / "manual.txt"])
        steps = {
            "draft TBX": lambda: db.export(output=folder / "draft.tbx", top=size),
            "import CSV": lambda: db.review_import(folder / "client.csv"),
            "TBX": lambda: db.export(output=folder / "a.tbx", accepted=True),
            "XLSX": lambda: db.export(output=folder / "a.xlsx", accepted=True),
            "TBX back": lambda: db.review_import(folder / "a.tbx"),
            "CSV again": lambda: db.review_import(folder / "client.csv"),
        }
        for name, step in steps.items():
            start = time.process_time()
            step()
            print(f"{size:>7,} terms  {name:<11}{time.process_time() - start:6.1f} s", flush=True)


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or ["5000", "20000"]):
        with TemporaryDirectory() as folder:
            measure(size, Path(folder))
