"""The command that shows lexstats at work on text that is already on the machine."""

import shlex
from pathlib import Path

from lexstats.api import DEFAULT_PATH
from lexstats.cli.app import Target, command
from lexstats.cli.output import Format, Output, print_table, say

_WORDS = ("array", "error", "matrix", "directory", "distribution")
_NEXT = (
    'term "normal distribution"',
    "similar matrix",
    "explain matrix array",
    'sql "SELECT term, freq FROM terms ORDER BY con DESC LIMIT 10"',
    "serve",
)


@command("demo", "demo --db playground.duckdb", panel="Corpus")
def demo(target: Target, output: Output) -> None:
    """Build a database from the docstrings of Python, NumPy, SciPy and pandas, and show it."""
    with target.open() as db:
        summary = db.demo().records()[0]
        corpus = summary["corpus"]
        say(f"{target.db} holds {summary['tokens']:,} tokens of Python's documentation.\n")
        output.show(db.terms(top=15, corpus=corpus), brief=("term", "freq", "documents"))
        if output.format is Format.table:
            found = db.similar(_WORDS, top=6, corpus=corpus).records()
            alike = {word: [r["neighbour"] for r in found if r["word"] == word] for word in _WORDS}
            print()
            print_table(("word", "used alike"), alike.items())
    option = "" if target.db == Path(DEFAULT_PATH) else f" --db {shlex.quote(str(target.db))}"
    say("\nTry next:" + "".join(f"\n  lexstats {example}{option}" for example in _NEXT))
    say("Then your own text:\n  lexstats ingest FOLDER --db mine.duckdb")
