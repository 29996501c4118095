"""Scores term_acronyms against the gold pairs of 625 MEDLINE abstracts, beside Ab3P.

python -m benchmarks.acronyms
"""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory

import lexstats
from benchmarks.term_quality import SHARED

DATA = SHARED / "data/acronyms"


def main() -> None:
    scorer = runpy.run_path(str(SHARED / "score/acronyms.py"))
    read_pairs, score = scorer["read_pairs"], scorer["score"]
    with TemporaryDirectory() as folder, lexstats.open_rows(Path(folder) / "a.duckdb") as db:
        db.ingest([DATA / "documents.jsonl.gz"])
        rows = db.sql("SELECT acronym, term FROM term_acronyms").rows
    gold = read_pairs((DATA / "pairs.tsv").read_text(encoding="utf-8"))
    finders = {
        "lexstats": "\n".join(map("\t".join, rows)),
        "Ab3P": (DATA / "found_by_ab3p.tsv").read_text(encoding="utf-8"),
    }
    for name, pairs in finders.items():
        print(
            name, *(f"{key} {value:.3f}" for key, value in score(read_pairs(pairs), gold).items())
        )


if __name__ == "__main__":
    main()
