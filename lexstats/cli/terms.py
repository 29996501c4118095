"""The commands for terms."""

from lexstats.cli.app import Target, command
from lexstats.cli.output import Format, Output
from lexstats.cli.term_page import draw_term
from lexstats.model.requests.terms import CONTRASTS, KeyTerms, Term, Terms

PANEL = "Terms"


@command(
    "terms --top 20",
    "terms --by c_value --min-words 2",
    "terms --against news --corpus manuals",
    "terms --kind common",
    "terms --word-class verb",
    "terms --where party=Whig --against-rest",
    "terms --all --format csv > terms.csv",
    panel=PANEL,
)
def terms(request: Terms, target: Target, output: Output) -> None:
    """List the corpus's terms, best first."""
    with target.open() as db:
        report = db.terms(**vars(request))
    by = request.by or "termhood"
    shown = ["rank", "term", "freq", "against_freq", "documents", by, *CONTRASTS]
    if request.against_rest:
        shown.insert(2, "word_class")
    if output.format is Format.table and "status" in report.columns:
        shown += ["status"] * any(status for (status,) in report.only("status"))
    output.show(report, brief=[*dict.fromkeys(shown), "forms"])


@command('term "wind turbine"', "term 言語モデル --format json", panel=PANEL)
def term(request: Term, target: Target, output: Output) -> None:
    """Show one term: why it ranks where it does, its forms, its relatives and examples."""
    with target.open() as db:
        output.show(db.term(**vars(request)), page=draw_term)


@command("key-terms report.pdf", "key-terms --top 5 --format csv", name="key-terms", panel=PANEL)
def key_terms(request: KeyTerms, target: Target, output: Output) -> None:
    """List the terms that best stand for a document."""
    with target.open() as db:
        output.show(db.key_terms(**vars(request)))
