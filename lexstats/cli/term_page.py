"""Draws the page of one term in the terminal."""

from typing import Any

from lexstats.cli.output import print_table, readable
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.terms import MEASURES
from lexstats.reports.term_page import PARTS

_MEASURES = (*(name for name in MEASURES if name not in ("termhood", "freq")), "delta_p", "delta_s")
_FIELDS = ("forms", "acronyms", "long_forms", "definition")
_RELATIVE = ("term", "side", "freq", "con")


def draw_term(report: Report) -> None:
    (page,) = report.records()
    place = f"rank {page['rank']:,}" if page["rank"] else "not listed"
    uses = Message("terms.summary", uses=page["freq"], documents=page["documents"])
    print(readable(page["term"]))
    print(f"{place}; {uses}\n")
    for name in _FIELDS:
        if page[name]:
            print(f"{name.replace('_', ' ').capitalize()}: {readable(page[name])}")
    parts = [(name, f"{page[name]:+.2f}") for name in PARTS if round(page[name], 2)]
    total = f"{page['termhood']:.2f}"
    _section(["termhood", total], parts, right=[total])
    _section(["measure", "value"], [(name, page[name]) for name in _MEASURES])
    for name in ("longer", "shorter"):
        rows = [[relative[column] for column in _RELATIVE] for relative in page[name]]
        _section([f"{name} term", *_RELATIVE[1:]], rows)
    _section(["document", "sentence", "example"], [[*row.values()] for row in page["examples"]])


def _section(columns: list[str], rows: list[Any], right: list[str] | None = None) -> None:
    if rows:
        print()
        print_table(columns, rows, right=right or ())
