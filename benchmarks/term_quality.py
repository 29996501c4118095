"""Scores every ranking of the terms against three gold lists, and counts what pruning saves.

    python -m benchmarks.term_quality

The tables go to standard output, as Markdown.
"""

import re
import runpy
from collections.abc import Callable
from operator import itemgetter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import lexstats
from lexstats import Database, Report
from lexstats.cli.output import Format, Output
from lexstats.model.requests.terms import FQ_MEASURES, MEASURES
from lexstats.reports.term_page import PARTS

SHARED = Path(__file__).parent.parent.parent / "shared"
FIELDS = SHARED / "data/terms"
SETS = ("acl", "corp", "wind")
TREEBANK = SHARED / "data/conllu/en_craft.conllu.gz"

Row = dict[str, Any]
Ranker = Callable[[Row], float]


class Field:
    """One gold set, and the terms that its texts give with some settings."""

    def __init__(self, gold: Path, db: Database[Report], **settings: Any) -> None:
        db.build(**settings)
        self.scorer = runpy.run_path(str(SHARED / "score/terms.py"))
        self.gold = self.scorer["read_gold"](gold)
        parts = {row["term"]: row for row in db.sql("FROM termhood_parts").records()}
        rows = [row | parts[row["term"]] for row in db.terms(all=True).records()]
        self.rows = sorted(rows, key=itemgetter("term"))

    def ap(self, ranker: Ranker, *, multi_word: bool = False) -> float:
        rows = [row for row in self.rows if not multi_word or " " in row["term"]]
        gold = {term for term in self.gold if not multi_word or " " in term}
        return float(self.scorer["score"](sorted(rows, key=ranker, reverse=True), gold)["ap"])


def aps(fields: list[Field], ranker: Ranker, *, multi_word: bool = False) -> list[str]:
    scores = [field.ap(ranker, multi_word=multi_word) for field in fields]
    return [f"{score:.3f}" for score in (*scores, mean(scores))]


def show(title: str, columns: list[str], rows: list[list[str]]) -> None:
    print(f"\n{title}\n")
    Output(Format.markdown).show(Report(tuple(columns), [tuple(row) for row in rows]))


def without(part: str) -> Ranker:
    return lambda row: round(row["termhood"] - row[part], 3)


def short_documents(folder: Path) -> list[Field]:
    """Four pieces of about 3,000 words from each set, each a corpus of its own."""
    cut, fields = runpy.run_path(str(SHARED / "score/pieces.py"))["pieces"], []
    for number, (text, terms) in enumerate(piece for name in SETS for piece in cut(FIELDS / name)):
        path, gold = folder / f"{number}.txt", folder / f"{number}.gold"
        path.write_text(text, encoding="utf-8")
        gold.write_text("\n".join(terms), encoding="utf-8")
        db = lexstats.open_rows(folder / f"{number}.duckdb")
        db.ingest([path], no_build=True)
        fields.append(Field(gold, db))
    return fields


def rankings(folder: Path) -> None:
    databases = {name: lexstats.open_rows(folder / f"{name}.duckdb") for name in SETS}
    for name, db in databases.items():
        db.ingest([FIELDS / name / "texts"], no_build=True)

    def fields(**settings: Any) -> list[Field]:
        return [
            Field(FIELDS / name / "terms.txt", db, **settings) for name, db in databases.items()
        ]

    default, paper, scores = fields(recipe="default"), fields(recipe="paper"), [*SETS, "mean"]
    rows = [[by, *aps(default, itemgetter(by)), aps(paper, itemgetter(by))[-1]] for by in MEASURES]
    show("All terms", ["measure", *scores, "mean under paper"], rows)
    rows = [[by, *aps(paper, itemgetter(by), multi_word=True)] for by in MEASURES[1:]]
    show("Terms of several words, under paper", ["measure", *scores], rows)
    short = short_documents(folder)
    rows = [
        ["nothing", *aps(default, itemgetter("termhood")), aps(short, itemgetter("termhood"))[-1]]
    ]
    rows += [[part, *aps(default, without(part)), aps(short, without(part))[-1]] for part in PARTS]
    show("Termhood without each part", ["without", *scores, "short documents"], rows)
    rows = [
        [name, *aps(fields(recipe="paper", smoothing=name), itemgetter("con"), multi_word=True)]
        for name in ("witten-bell", "absolute")
    ]
    show("Con with a smoothed P, for terms of several words", ["smoothing", *scores], rows)


def pruning(folder: Path) -> None:
    db = lexstats.open_rows(folder / "treebank.duckdb")
    db.ingest([TREEBANK], recipe="paper")

    def saved(by: str, top: int) -> str:
        pruned = db.terms(by=by, top=top, prune=True)
        if pruned.rows != db.terms(by=by, top=top).rows:
            raise SystemExit(f"Pruning changed the top {top} by {by}.")
        return re.findall(r"saved (.*)\.", pruned.notes[0])[0]

    tops = (10, 100, 1000)
    rows = [[by, *(saved(by, top) for top in tops)] for by in FQ_MEASURES]
    nodes = db.sql("SELECT count(term_id) FROM lexstats_built.candidates").rows[0][0]
    show(f"Nodes saved, of {nodes:,}", ["measure", *(f"top {top:,}" for top in tops)], rows)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        rankings(Path(scratch))
        pruning(Path(scratch))
