"""The commands for SQL."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

from lexstats.cli.app import Target, command
from lexstats.cli.output import Output, print_table
from lexstats.model.errors import InputError, UsageError
from lexstats.model.report import Report
from lexstats.model.requests import Argument, Option


@command(
    'sql "SELECT term, freq FROM terms WHERE words > 1 ORDER BY freq DESC LIMIT 10"',
    "sql question.sql --format json",
    "sql --output answer.xlsx < question.sql",
    panel="Share",
    dashed_arguments=True,  # A query may open with a comment.
)
def sql(
    target: Target,
    output: Output,
    query: Annotated[
        str | None, Argument(help="The query, a file that holds it, or - for standard input.")
    ] = None,
    file: Annotated[
        Path | None, Option("--file", "-f", help="Read the query from this file.")
    ] = None,
) -> None:
    """Run a read-only SQL query. The views show every corpus, unless --corpus names one."""
    if query is not None and file is not None:
        raise UsageError("queries.given_twice")
    if query is not None and query.startswith("--") and "\n" not in query:
        raise UsageError("queries.no_option", name=query)
    text = _read(file) if file else query_text(query)
    if output.saved_as is not None:
        output.save(sql=text)
        return
    with target.open() as db, db.stream_sql(text) as (columns, rows):
        output.stream(columns, rows)


@command("views", "views terms", panel="Share")
def views(
    target: Target,
    output: Output,
    view: Annotated[str | None, Argument(help="Show the columns of this view.")] = None,
) -> None:
    """List the views that SQL can query, or the columns of one."""
    with target.open() as db:
        if view is None:
            output.show(db.views(), page=_views_page)
        else:
            output.show(db.views(view), brief=("column", "type", "meaning"))


def query_text(given: str | None) -> str:
    """The query that an argument stands for: itself, that in a file, or standard input."""
    if given is None and sys.stdin.isatty():
        raise UsageError("queries.not_given")
    if given is None or given == "-":
        return _decoded("<stdin>", sys.stdin.buffer.read())
    # Path.is_file fails on a name as long as some queries are.
    if os.path.isfile(given) or (given.lower().endswith(".sql") and " " not in given):  # noqa: PTH113
        return _read(Path(given))
    return given


def _read(path: Path) -> str:
    try:
        return _decoded(str(path), path.read_bytes())
    except OSError as error:
        raise InputError("queries.no_file", path=path, cause=error.strerror) from None


def _decoded(name: str, data: bytes) -> str:
    from lexstats.readers.decoding import TextFile

    return "".join(block for _, block in TextFile(name, io.BytesIO(data)).blocks())


def _views_page(report: Report) -> None:
    print_table(report.columns[:2], dict.fromkeys(row[:2] for row in report.rows))
