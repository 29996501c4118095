"""The command for exports."""

import codecs
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass
from tempfile import TemporaryFile
from typing import Annotated, BinaryIO

from lexstats.cli.app import Target, command
from lexstats.cli.output import print_table, say
from lexstats.cli.queries import query_text
from lexstats.export.formats import FORMATS, choose_format
from lexstats.model.errors import UsageError
from lexstats.model.requests import Option


@dataclass(frozen=True)
class Entries:
    """Which terms an export holds."""

    top: Annotated[int | None, Option(help="Only the best N terms.", metavar="N")] = None
    all: Annotated[
        bool, Option("--all", help="Every listed term: the default, except for kuromoji.")
    ] = False
    accepted: Annotated[bool, Option("--accepted", help="Only the glossary.")] = False
    new: Annotated[bool, Option("--new", help="Tables: only undecided terms.")] = False
    one_way: Annotated[
        bool, Option("--one-way", help="solr: rules that lead to the preferred term.")
    ] = False
    alike: Annotated[
        bool, Option("--alike", help="solr: words used alike too. Some are opposites.")
    ] = False
    base: Annotated[
        str | None, Option(help="skos: what each concept's IRI starts with.", metavar="IRI")
    ] = None


@command(
    "export --to xlsx --output terms.xlsx",
    "export --to tbx --accepted --output glossary.tbx",
    "export --to solr --one-way --output synonyms.txt",
    "export --view similar_words --output neighbours.parquet",
    "export --to postgresql --output postgresql://analyst@localhost/reports",
    panel="Share",
)
def export(
    entries: Entries,
    target: Target,
    to: Annotated[
        str | None,
        Option(
            help=f"{', '.join(FORMATS)}. By default, what the output's name says.", metavar="FORMAT"
        ),
    ] = None,
    output: Annotated[
        str,
        Option(
            "--output",
            "-o",
            help="The file, a PostgreSQL address, or - for standard output.",
            metavar="FILE",
        ),
    ] = "-",
    view: Annotated[
        str | None, Option(help="Export this view in place of the terms.", metavar="NAME")
    ] = None,
    sql: Annotated[
        str | None,
        Option(help="Export the result of a query, or of that in a file.", metavar="QUERY"),
    ] = None,
    schema: Annotated[
        str | None,
        Option(help="The PostgreSQL schema; `lexstats` by default.", metavar="NAME"),
    ] = None,
) -> None:
    """Write the ranked terms, a view or the glossary to a file, or the views to PostgreSQL.

    To save another report, give its own command --output: `lexstats kwic rotor -o rotor.xlsx`.
    """
    format = choose_format(to, output)
    if output == "-" and not format.is_text:
        raise UsageError(f"Say where the {format.name} export goes, with --output.")
    with target.open() as db, _printed() if output == "-" else nullcontext(output) as destination:
        report = db.export(
            format.name,
            destination,
            view=view,
            sql=sql and query_text(sql),
            schema=schema,
            **asdict(entries),
        )
    if format.holds == "views":
        print_table(report.columns, report.rows)
    say(*report.notes)


@contextmanager
def _printed() -> Iterator[BinaryIO]:
    """A file that goes to standard output once it is whole."""
    with TemporaryFile() as file:
        yield file
        file.seek(0)
        shutil.copyfileobj(codecs.getreader("utf-8")(file), sys.stdout)
