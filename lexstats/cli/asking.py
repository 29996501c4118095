"""The commands for metadata, collocations, trends, changes and the map."""

from itertools import groupby
from operator import itemgetter

from lexstats.cli.app import Target, command
from lexstats.cli.output import Output, readable
from lexstats.model.report import Report
from lexstats.model.requests.asking import Changes, Collocations, Map, Metadata, Trend

PANEL = "Questions"


@command("metadata", "metadata party", panel=PANEL)
def metadata(request: Metadata, target: Target, output: Output) -> None:
    """List the keys of the documents' metadata, or the values of one."""
    with target.open() as db:
        output.show(db.metadata(**vars(request)))


@command("collocations tax", "collocations tax --tag ADJ --side left --span 1", panel=PANEL)
def collocations(request: Collocations, target: Target, output: Output) -> None:
    """List the words that typically occur near a word or phrase."""
    with target.open() as db:
        output.show(db.collocations(**vars(request)))


@command(
    'trend tariff "income tax" --by year --per decade --plot taxes.png',
    "trend --by year",
    panel=PANEL,
)
def trend(request: Trend, target: Target, output: Output) -> None:
    """Show how often words are used by year or any other key, or what rises and falls."""
    with target.open() as db:
        output.show(db.trend(**vars(request)))


@command("changes", "changes --change dropped --all", panel=PANEL)
def changes(request: Changes, target: Target, output: Output) -> None:
    """List the terms that the last change of the documents added and dropped."""
    with target.open() as db:
        output.show(db.changes(**vars(request)))


@command("map", "map --top 120 --plot field.pdf", name="map", panel=PANEL)
def field_map(request: Map, target: Target, output: Output) -> None:
    """Group the best terms by what they occur with and are used like."""
    with target.open() as db:
        output.show(db.map(**vars(request)), page=_groups)


def _groups(report: Report) -> None:
    for (number, name), rows in groupby(report.records(), itemgetter("group", "name")):
        print(readable(f"{number}. {name}"))
        print("    " + readable([f"{row['term']} ({row['freq']:,})" for row in rows]))
