"""The command for concordances."""

from typing import Any

from lexstats.cli.app import Target, command
from lexstats.cli.output import Output, print_table, readable
from lexstats.model.report import Report
from lexstats.model.requests.concordance import Kwic


@command(
    'kwic "wind turbine"',
    "kwic rotor --as-term",
    "kwic 'rot*' --sort right --sample 20",
    """kwic --cql '[tag="ADJ"] [lemma="tax"]' --where 'year>=2000' --metadata year""",
    "kwic rotate --all --format csv",
    panel="Terms",
)
def kwic(request: Kwic, target: Target, output: Output) -> None:
    """Show each use of a word or phrase in its context."""
    with target.open() as db:
        output.show(db.kwic(**vars(request)), page=_concordance)


def _concordance(report: Report) -> None:
    """The place stands for the sentence's number, where the files have places."""
    lines = report.records()
    where = "place" if all(line["place"] for line in lines) else "sentence"
    rest = [name for name in report.columns if name not in ("document", "sentence", "place")]
    if "target_text" in rest:
        _parallel(lines)
        return
    columns = ["document", where, *rest]
    print_table(columns, ([line[name] for name in columns] for line in lines), right=["left"])


def _parallel(lines: list[dict[str, Any]]) -> None:
    """Each use above the other side of its unit, with the two marked."""
    for line in lines:
        print(readable(line["document"]))
        print("    " + readable("{left}«{match}»{right}".format_map(line)))
        text, mark, start = line["target_text"], line["translation"], line["translation_start"]
        if mark:
            text = f"{text[:start]}«{mark}»{text[start + len(mark) :]}"
        if text:
            print("    " + readable(text))
