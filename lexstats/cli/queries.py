"""The commands for SQL."""

from lexstats.cli.app import Target, command
from lexstats.cli.output import Output


@command('sql "SELECT * FROM corpora"', panel="Share")
def sql(query: str, target: Target, output: Output) -> None:
    """Run a read-only SQL query."""
    with target.open() as db:
        output.show(db.sql(query))
