"""Repeats the two experiments of Hagiwara, Ogawa and Toyama, and sets their claims beside ours.

    python benchmarks/context_selection.py --db wiki.duckdb --plots docs/images

If the database does not exist, it is made by parsing the English Wikipedia sample with spaCy: all
of it, or the first --articles.
The tables go to standard output, as Markdown.
"""

import argparse
import gzip
import json
import shutil
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import lexstats
from lexstats import Database, Report
from lexstats.evaluation.categories import correlate
from lexstats.evaluation.gold import read_words
from lexstats.model.requests.thesaurus import SCORES

PROTOCOLS = ("paper", "held-out")
KINDS = ("dependency", "path", "window", "pattern", "dependency,path,window,pattern")
# The labels of spaCy's English models that RASP writes as ncmod, a non-clausal modifier.
NCMOD = {"amod", "compound", "nmod", "nummod", "advmod", "npadvmod", "poss", "appos", "prep"}
CLAIMS = (
    "80% of contexts can go with no loss of AP",
    "80% of contexts can go with no loss of CC",
    "TS and IG do best",
    "MI falls fast",
    "Importance predicts a category's AP (r = 0.766)",
    "Importance predicts a category's CC (r = 0.766)",
    "`ncmod` is the best category and the largest",
    "Open: does size explain that?",
)


def verdict(holds: bool, evidence: str) -> str:
    return f"**{'Yes' if holds else 'No'}.** {evidence}"


def sweep_findings(sweep: Report) -> list[str]:
    """No loss is at most 1% lost by some score. Scores are compared by their mean over shares."""
    rows = sweep.records()
    findings = []
    for figure in ("ap", "cc"):
        whole = rows[0][figure]
        fifths = (row for row in rows if row["share"] == 0.2 and row["score"] in SCORES)
        best = max(fifths, key=lambda row, figure=figure: row[figure])
        evidence = f"{whole:.3f} with all, {best[figure]:.3f} with 20% by {best['score'].upper()}"
        findings.append(verdict(best[figure] >= 0.99 * whole, evidence))
    means = {
        score: fmean(row["ap"] for row in rows if row["score"] == score and row["share"] < 1)
        for score in (*SCORES, "random")
    }
    order = sorted(SCORES, key=means.__getitem__, reverse=True)
    listed = ", ".join(f"{score.upper()} {means[score]:.3f}" for score in order)
    findings.append(verdict(set(order[:2]) == {"ts", "ig"}, f"Mean AP: {listed}"))
    evidence = f"Mean AP {means['mi']:.3f}; random {means['random']:.3f}"
    return [*findings, verdict(order[-1] == "mi", evidence)]


def category_findings(categories: Report) -> list[str]:
    """A correlation of 0.5 or more counts as a prediction."""
    rows = categories.records()
    findings = []
    for figure in ("ap", "cc"):
        r = correlate(categories, "importance", figure) or 0
        findings.append(verdict(r >= 0.5, f"r = {r:.2f} over {len(rows)} categories"))
    best, largest, equal = (
        max(rows, key=lambda row, column=column: row[column] or 0)["category"]
        for column in ("ap", "elite_contexts", "equal_ap")
    )
    findings.append(verdict({best, largest} <= NCMOD, f"Best `{best}`, largest `{largest}`"))
    by_size = correlate(categories, "elite_contexts", "ap") or 0
    at_equal_size = correlate(categories, "importance", "equal_ap") or 0
    size = max(row["equal_contexts"] or 0 for row in rows)
    return [
        *findings,
        f"AP against size r = {by_size:.2f}. With {size} contexts each, AP against importance "
        f"r = {at_equal_size:.2f}, and `{equal}` is best",
    ]


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for cells in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(cells)} |")
    print(flush=True)


def print_size(db: Database[Report], *reports: Report) -> None:
    ((articles, tokens, nouns, contexts),) = db.sql(
        "SELECT documents, tokens, (SELECT count(DISTINCT word) FROM word_contexts), "
        "(SELECT count(*) FROM context_scores) FROM corpora"
    ).rows
    print(f"{articles:,} articles, {tokens:,} tokens, {nouns:,} nouns, {contexts:,} contexts.")
    notes = dict.fromkeys(note for report in reports for note in report.notes)
    print(*notes, sep="\n", end="\n\n")


def parse(db: Database[Report], corpus: Path, articles: int | None, model: str) -> None:
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        texts = (json.loads(line)["text"] for line in islice(lines, articles))
        db.ingest(texts, analyzer=f"spacy:{model}", no_build=True)


def kind_rows(path: Path, task: dict[str, Any], folder: Path) -> Iterable[list[str]]:
    """Each kind of context on the same task: among the nouns that pass the threshold in all."""
    built = {kinds: lexstats.open_rows(shutil.copy(path, folder / kinds)) for kinds in KINDS}
    for kinds in KINDS[1:]:
        built[kinds].build(contexts=kinds)
    nouns = set.intersection(
        *({word for (word,) in db.sql("SELECT word FROM words").rows} for db in built.values())
    )
    task = task | {"within": nouns, "queries": nouns.intersection(read_words(task["queries"]))}
    for kinds, db in built.items():
        (row,) = db.evaluate_thesaurus(protocol="paper", store=False, **task).records()
        figures = (
            f"{row[name]:.3f} ({row[f'{name}_low']:.3f} to {row[f'{name}_high']:.3f})"
            for name in ("ap", "cc")
        )
        yield [f"`{kinds}`", f"{row['contexts']:,}", f"{row['queries']:,}", *figures]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--db", type=Path, required=True, help="it is built again")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--plots", type=Path, default=Path(), help="the folder for the plots")
    parser.add_argument("--articles", type=int, help="parse only this many")
    parser.add_argument("--model", default="en_core_web_sm")
    parser.add_argument("--kinds", action="store_true", help="also compare the kinds of context")
    arguments = parser.parse_args()

    db = lexstats.open_rows(arguments.db, progress=True)
    if not arguments.db.exists():
        corpus = arguments.data / "en" / "wikipedia-16m.jsonl.gz"
        parse(db, corpus, arguments.articles, arguments.model)
    db.build(recipe="paper", contexts=KINDS[0])
    references = arguments.data / "thesaurus"
    task = {
        "gold": ["wordnet", references / "roget1911-noun-pairs.tsv"],
        "queries": references / "ngsl.tsv",
    }
    arguments.plots.mkdir(parents=True, exist_ok=True)
    findings = []
    for protocol in PROTOCOLS:
        plots = [arguments.plots / f"{name}-{protocol}.png" for name in ("sweep", "categories")]
        sweep = db.sweep(protocol=protocol, plot=plots[0], **task)
        categories = db.categories(protocol=protocol, plot=plots[1], **task)
        findings.append(sweep_findings(sweep) + category_findings(categories))
    print_size(db, sweep, categories)
    print_table(["The paper", *PROTOCOLS], zip(CLAIMS, *findings, strict=True))
    if arguments.kinds:
        with TemporaryDirectory() as folder:
            rows = kind_rows(arguments.db, task, Path(folder))
            print_table(["`--contexts`", "Contexts", "Queries", "AP", "CC"], rows)


if __name__ == "__main__":
    main()
