"""The commands for the thesaurus."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import Any

from lexstats.cli.app import Target, command
from lexstats.cli.output import Output, readable
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.thesaurus import Contexts, Explain, Similar

PANEL = "Thesaurus"
_RELATIONS_ON_A_PAGE = 14


@command(
    "similar turbine",
    'similar "wind farm" blade --top 20',
    "similar build --word-class verb",
    "similar turbine --within parts.txt",
    panel=PANEL,
)
def similar(request: Similar, target: Target, output: Output) -> None:
    """List the words and terms that are used most like a word."""
    with target.open() as db:
        output.show(db.similar(**vars(request)))


@command("explain turbine generator", "explain build install --word-class verb", panel=PANEL)
def explain(request: Explain, target: Target, output: Output) -> None:
    """Show the contexts that make two words similar, and those that set them apart."""
    with target.open() as db:
        output.show(db.explain(**vars(request)), page=_explanation_page)


@command(
    "contexts --word turbine", "contexts --by ig", "contexts --elite --category dobj", panel=PANEL
)
def contexts(request: Contexts, target: Target, output: Output) -> None:
    """Rank the contexts of nouns by a score, or show the contexts of one word."""
    with target.open() as db:
        report = db.contexts(**vars(request))
    output.show(report, page=None if request.word is None else _profile_page)


def _profile_page(report: Report) -> None:
    """Draw a word's profile: a line for each relation, with an example of its first context."""
    records = report.records()
    if not records:
        return
    word = records[0]["word"]
    groups = [list(rows) for _, rows in groupby(records, itemgetter("relation"))]
    print(readable(f"{word} ({records[0]['word_class']})"))
    for rows in groups[:_RELATIONS_ON_A_PAGE]:
        fillers = ", ".join(f"{row['filler']} ({row['freq']:,})" for row in rows)
        print("\n" + readable(f"{rows[0]['relation'].replace('*', word)}: {fillers}"))
        _print_examples(rows[0]["example"])
    if rest := groups[_RELATIONS_ON_A_PAGE:]:
        print("\n" + Message("thesaurus.rarer_relations", relations=len(rest)))


def _explanation_page(report: Report) -> None:
    records = report.records()
    if not records:
        return
    score = records[0]
    first, second = score["first"], score["second"]
    print(readable(f"{first} and {second} ({score['word_class']}s)"))
    print(_arithmetic(score))
    headings = {"shared": "Shared", "first only": f"Only {first}", "second only": f"Only {second}"}
    for section, rows in groupby(records, itemgetter("section")):
        if section in headings:
            print("\n" + readable(headings[section]))
        for row in _merged(rows):
            print(_context_line(row))
            _print_examples(row["example"], row["second_example"], indent=17 if row["share"] else 4)


def _merged(rows: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """A parse and a pattern may find the same thing: that is one line, with both their parts."""
    lines: dict[tuple[str, str], dict[str, Any]] = {}
    for row in rows:
        if (line := lines.setdefault((row["relation"], row["filler"]), row)) is not row:
            line["share"] += row["share"]
            line["contribution"] += row["contribution"]
    return sorted(lines.values(), key=itemgetter("share"), reverse=True)


def _arithmetic(score: dict[str, Any]) -> str:
    result, measure = f"similarity {score['similarity']:.3f}", score["measure"]
    if score["first_scale"] is None:
        return f"{result} ({measure})"
    bonus = f" × {score['stem_bonus']} for a shared stem or head" if score["stem_bonus"] > 1 else ""
    return (
        f"{result} = x / (1 + x), where x = {measure} {score['unscaled']:.3f} "
        f"× the words' scales {score['first_scale']:.2f} and {score['second_scale']:.2f}{bonus}"
    )


def _context_line(row: dict[str, Any]) -> str:
    part = f"{row['share']:6.1%} {row['contribution']:.4f}  " if row["share"] else "  "
    if row["section"] == "rest":
        return part + Message("thesaurus.other_contexts", contexts=row["contexts"])
    words = "/".join(row[which] for which in ("first", "second") if row[f"{which}_freq"])
    relation, filler = row["relation"].replace("*", words), row["filler"]
    phrase = relation.replace("…", filler) if "…" in relation else f"{relation} {filler}"
    freqs = " and ".join(f"{n:,}" for n in (row["first_freq"], row["second_freq"]) if n)
    return part + readable(f"{phrase} ({freqs})")


def _print_examples(*examples: str | None, indent: int = 4) -> None:
    for example in filter(None, examples):
        print(f"{' ' * indent}“{readable(example)}”")
