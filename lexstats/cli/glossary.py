"""The commands for reviews, the glossary and the consistency check."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from lexstats.api import Database
from lexstats.cli.app import Target, command, command_group
from lexstats.cli.output import Output, print_table, say
from lexstats.cli.terms import All, Offset, Top
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.model.report import Report, counted
from lexstats.model.requests import Argument, Option

PANEL = "Glossary"
review = command_group("review", "Decide on terms and synonyms, and edit entries.", PANEL)

Term = Annotated[str, Argument(help="A term.")]
Terms = Annotated[list[str], Argument(help="One or more terms.")]
OptionalTerms = Annotated[list[str] | None, Argument(help="One or more terms.")]
Synonym = Annotated[
    str | None, Option(metavar="TERM", help="Decide on the pair with this term instead.")
]
File = Annotated[Path | None, Option(help="A list or table of terms or pairs, in place of TERMS.")]
_ROWS_SHOWN = 20


@command(
    'review accept "wind farm" nacelle',
    'review accept "wind farm" --synonym "wind park"',
    "review accept --file good.txt",
    group=review,
)
def accept(
    target: Target,
    output: Output,
    terms: OptionalTerms = None,
    synonym: Synonym = None,
    file: File = None,
) -> None:
    """Accept terms, or a pair of synonyms."""
    _decide(target, output, lambda db: _judge(db, "accepted", terms or [], synonym, file))


@command("review reject figure", "review reject upwind --synonym downwind", group=review)
def reject(
    target: Target,
    output: Output,
    terms: OptionalTerms = None,
    synonym: Synonym = None,
    file: File = None,
) -> None:
    """Reject terms, or a pair of synonyms. They leave reports and exports."""
    _decide(target, output, lambda db: _judge(db, "rejected", terms or [], synonym, file))


@command('review add "cut-in speed"', group=review)
def add(terms: Terms, target: Target, output: Output) -> None:
    """Add terms that the ranking missed."""
    _decide(target, output, lambda db: db.review_add(*terms))


@command('review join "wind farm" "wind park"', group=review)
def join(terms: Terms, target: Target, output: Output) -> None:
    """Join terms into one concept, the preferred one first."""
    _decide(target, output, lambda db: db.review_join(*terms))


@command('review split "wind park"', group=review)
def split(term: Term, target: Target, output: Output) -> None:
    """Take a term out of its concept."""
    _decide(target, output, lambda db: db.review_split(term))


@command('review prefer "wind farm"', group=review)
def prefer(term: Term, target: Target, output: Output) -> None:
    """Choose the preferred term or spelling of a concept."""
    _decide(target, output, lambda db: db.review_prefer(term))


@command('review forbid windmill --use "wind turbine"', group=review)
def forbid(
    term: Term,
    target: Target,
    output: Output,
    use: Annotated[str | None, Option(metavar="TERM", help="What to write instead.")] = None,
) -> None:
    """Forbid a form, so that `check` reports it."""
    _decide(target, output, lambda db: db.review_forbid(term, use=use))


@command(
    'review edit nacelle --definition "The housing on the tower." --translation de=Gondel',
    group=review,
)
def edit(
    term: Term,
    target: Target,
    output: Output,
    definition: Annotated[str | None, Option(help="The concept's definition.")] = None,
    note: Annotated[str | None, Option(help="A note on this term.")] = None,
    example: Annotated[str | None, Option(help="A sentence that uses it.")] = None,
    translation: Annotated[
        list[str] | None,
        Option(metavar="LANGUAGE=TEXT", help="Such as de=Gondel. Repeat it for more."),
    ] = None,
) -> None:
    """Record a definition, note, example or translation. An empty one clears it."""
    translations: dict[str, list[str]] = {}
    for given in translation or ():
        language, sign, text = given.partition("=")
        if not sign:
            raise UsageError(f"--translation needs its language, as in de={given}.")
        translations.setdefault(language, []).append(text)
    _decide(
        target,
        output,
        lambda db: db.review_edit(
            term, definition=definition, note=note, example=example, translations=translations
        ),
    )


@command("review import terms.xlsx", "review import client.tbx", name="import", group=review)
def import_file(
    file: Annotated[Path, Argument(help="A TBX file, a spreadsheet or a list of terms.")],
    target: Target,
    output: Output,
    status: Annotated[
        str | None, Option(help="For rows with no status: accepted, rejected or forbidden.")
    ] = None,
) -> None:
    """Read a reviewed spreadsheet, or load a glossary. On any fault nothing is applied."""
    _decide(target, output, lambda db: db.review_import(file, status=status))


@command("review reset nacelle", "review reset upwind --synonym downwind", group=review)
def reset(terms: Terms, target: Target, output: Output, synonym: Synonym = None) -> None:
    """Make terms, or a rejected pair, undecided again."""
    _decide(target, output, lambda db: db.review_reset(*terms, synonym=synonym))


@command("review undo", "review undo 12", group=review)
def undo(
    target: Target,
    output: Output,
    number: Annotated[int | None, Argument(help="A number from the history.")] = None,
) -> None:
    """Take back the last decision, or an earlier one."""
    _decide(target, output, lambda db: db.review_undo(number))


@command("review history", 'review history "wind farm"', group=review)
def history(
    target: Target,
    output: Output,
    term: Annotated[str | None, Argument(help="Only decisions on this term.")] = None,
    top: Top = 50,
    all: All = False,
    offset: Offset = 0,
) -> None:
    """List the decisions, latest first."""
    with target.open() as db:
        report = db.review_history(term, top=top, all=all, offset=offset)
    output.show(report, brief=_filled(report))


@command("review queue", "review queue --kind acronym --all", group=review)
def queue(
    target: Target,
    output: Output,
    kind: Annotated[str | None, Option(help="variant, acronym or neighbours.")] = None,
    top: Top = 25,
    all: All = False,
    offset: Offset = 0,
) -> None:
    """List the undecided synonym candidates, likeliest first, with their evidence."""
    with target.open() as db:
        report = db.review_queue(kind=kind, top=top, all=all, offset=offset)
    output.show(report, brief=("rank", "term", "synonym", "kind", "evidence"))


@command("review pairs --output pairs.csv", group=review)
def pairs(target: Target, output: Output) -> None:
    """List the reviewed pairs as labelled pairs. `build --pairs reviewed` uses the same."""
    with target.open() as db:
        output.show(db.review_pairs())


@command("publish", panel=PANEL)
def publish(target: Target, output: Output) -> None:
    """Write the decisions that wait into the file, for other programs to see."""
    with target.open() as db:
        output.show(db.publish(wait=True))


@command("glossary", 'glossary "wind farm"', "glossary --status rejected", panel=PANEL)
def glossary(
    target: Target,
    output: Output,
    term: Annotated[str | None, Argument(help="Only this term's concept.")] = None,
    status: Annotated[str | None, Option(help="accepted, forbidden or rejected.")] = None,
    search: Annotated[str | None, Option(help="Only entries that contain this.")] = None,
    top: Annotated[int | None, Option(help="How many rows to show; all by default.")] = None,
    offset: Offset = 0,
) -> None:
    """Show the glossary as it stands."""
    with target.open() as db:
        report = db.glossary(term, status=status, search=search, top=top, offset=offset)
    output.show(report, page=_entries)


def _decide(target: Target, output: Output, decide: Callable[[Database[Report]], Report]) -> None:
    with target.open() as db:
        report = decide(db)
        report = report.noting(*db.publish().notes)
    output.show(report, page=_changes)


def _judge(
    db: Database[Report], status: str, terms: list[str], synonym: str | None, file: Path | None
) -> Report:
    if file is None:
        judge = db.review_accept if status == "accepted" else db.review_reject
        try:
            return judge(*terms, synonym=synonym)
        except NotFoundError as error:
            if os.path.isfile(terms[0]):  # noqa: PTH113 (Path.is_file fails on a long name.)
                raise NotFoundError(f"{error}\nTo read that file, write --file first.") from None
            raise
    if terms or synonym:
        raise UsageError("--file takes the place of the terms.\nGive the one or the other.")
    return db.review_import(file, status=status)


def _filled(report: Report) -> list[str]:
    """The columns that have something to show."""
    filled = [name for i, name in enumerate(report.columns) if any(row[i] for row in report.rows)]
    return filled or list(report.columns)


def _print_filled(report: Report, leaving: tuple[str, ...] = ()) -> None:
    if report.rows:
        columns = [name for name in _filled(report) if name not in leaving]
        print_table(columns, ([row[name] for name in columns] for row in report.records()))


def _changes(report: Report) -> None:
    _print_filled(Report(report.columns, report.rows[:_ROWS_SHOWN]), leaving=("decided_at",))
    if (more := len(report.rows) - _ROWS_SHOWN) > 0:
        say(f"And {counted(more, 'more row')}: `lexstats review history --all` has them.")


def _entries(report: Report) -> None:
    rows = [
        (*row[:-1], [f"{t['language']}: {t['translation']}" for t in row[-1]])
        for row in report.rows
    ]
    _print_filled(Report(report.columns, rows), leaving=("example",))
