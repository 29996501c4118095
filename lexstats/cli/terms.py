"""The commands for terms."""

from typing import Annotated

from lexstats.cli.app import Target, command
from lexstats.cli.output import Format, Output
from lexstats.cli.term_page import draw_term
from lexstats.model.requests import Argument, Option
from lexstats.reports.term_ranking import CONTRASTS, MEASURES

PANEL = "Terms"
Top = Annotated[int, Option(help="How many rows to show.")]
All = Annotated[bool, Option("--all", help="Show every row.")]
Offset = Annotated[int, Option(help="Rows to skip first.")]


@command(
    "terms --top 20",
    "terms --by c_value --min-words 2",
    "terms --against news --corpus manuals",
    "terms --all --format csv > terms.csv",
    panel=PANEL,
)
def terms(
    target: Target,
    output: Output,
    by: Annotated[
        str | None,
        Option(
            help=f"The measure to rank by: {', '.join(MEASURES)} or documents; with --against "
            f"also {' or '.join(CONTRASTS)}. The first is the default."
        ),
    ] = None,
    top: Top = 50,
    all: All = False,
    offset: Offset = 0,
    min_freq: Annotated[int, Option(help="Only terms that occur this often.")] = 1,
    min_words: Annotated[int, Option(help="Only terms of this many words or more.")] = 1,
    search: Annotated[str | None, Option(help="Only terms that contain this text.")] = None,
    new: Annotated[
        bool, Option("--new", help="Only terms that are not in the glossary, nor rejected.")
    ] = False,
    status: Annotated[
        str | None, Option(help="Only the accepted, forbidden or rejected terms.")
    ] = None,
    against: Annotated[
        str | None, Option(metavar="CORPUS", help="Rank by contrast with another corpus.")
    ] = None,
    unfiltered: Annotated[
        bool, Option("--unfiltered", help="Show the unlisted candidates too.")
    ] = False,
    prune: Annotated[
        bool,
        Option("--prune", help="Find the top of an FQ measure without counting every node."),
    ] = False,
) -> None:
    """List the corpus's terms, best first."""
    with target.open() as db:
        report = db.terms(
            by=by,
            top=top,
            all=all,
            offset=offset,
            min_freq=min_freq,
            min_words=min_words,
            search=search,
            new=new,
            status=status,
            against=against,
            unfiltered=unfiltered,
            prune=prune,
        )
    shown = ["rank", "term", "freq", "against_freq", "documents", by or "termhood", *CONTRASTS]
    status_at = report.columns.index("status")
    if output.format is Format.table and any(row[status_at] for row in report.rows):
        shown.append("status")
    output.show(report, brief=[*dict.fromkeys(shown), "forms"])


@command('term "wind turbine"', "term 言語モデル --format json", panel=PANEL)
def term(
    text: Annotated[str, Argument(help="The term, in any of its spellings.")],
    target: Target,
    output: Output,
    top: Annotated[int, Option(help="How many longer terms to show.")] = 10,
) -> None:
    """Show one term: why it ranks where it does, its forms, its relatives and examples."""
    with target.open() as db:
        output.show(db.term(text, top=top), page=draw_term)


@command("key-terms report.pdf", "key-terms --top 5 --format csv", name="key-terms", panel=PANEL)
def key_terms(
    target: Target,
    output: Output,
    document: Annotated[
        str | None, Argument(help="A document's name or file; every document if left out.")
    ] = None,
    top: Annotated[int, Option(help="How many terms to show for a document.")] = 10,
) -> None:
    """List the terms that best stand for a document."""
    with target.open() as db:
        output.show(db.key_terms(document, top=top))
