"""The command for exports."""

import codecs
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from tempfile import TemporaryFile
from typing import BinaryIO

from lexstats.cli.app import Target, command
from lexstats.cli.output import print_table, say
from lexstats.cli.queries import query_text
from lexstats.export.formats import choose_format
from lexstats.model.errors import UsageError
from lexstats.model.requests.export import Export


@command(
    "export --top 200 --output terms.xlsx",
    "export --accepted --output glossary.tbx",
    "export --accepted --to omegat --languages en,ja --output glossary.txt",
    "export --view similar_words --output neighbours.parquet",
    "export --to postgresql --output postgresql://analyst@localhost/reports",
    panel="Share",
)
def export(request: Export, target: Target) -> None:
    """Write the ranked terms, a view or the glossary to a file, or the views to PostgreSQL.

    To save another report, give its own command --output: `lexstats kwic rotor -o rotor.xlsx`.
    """
    output = "-" if request.output is None else request.output
    format = choose_format(request.to, output)
    if output == "-" and not format.is_text:
        raise UsageError("exchange.no_output")
    with target.open() as db, _printed() if output == "-" else nullcontext(output) as destination:
        sql = request.sql and query_text(request.sql)
        report = db.export(**vars(replace(request, to=format.name, output=destination, sql=sql)))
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
