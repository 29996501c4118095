"""The commands that make decisions, and show the glossary."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from lexstats.api import Database
from lexstats.cli.app import Target, command, command_group
from lexstats.cli.output import Format, Output, print_table, say
from lexstats.glossary.listing import in_columns
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests import Option
from lexstats.model.requests.glossary import (
    Edit,
    Forbid,
    Glossary,
    History,
    Judge,
    OnTerm,
    OnTerms,
    Queue,
    Undo,
)

PANEL = "Glossary"
review = command_group("review", "Decide on terms and synonyms, and edit entries.", PANEL)

File = Annotated[Path | None, Option(help="A list or table of terms or pairs, in place of TERMS.")]
_ROWS_SHOWN = 20


@command(
    'review accept "wind farm" nacelle',
    'review accept "wind farm" --synonym "wind park"',
    "review accept nacelle --translation ja=ナセル",
    "review accept --file good.txt",
    group=review,
)
def accept(request: Judge, target: Target, output: Output, file: File = None) -> None:
    """Accept terms, a pair of synonyms, or a term with its translation."""
    decide(target, output, lambda db: _judge(db, db.review_accept, "accepted", request, file))


@command("review reject figure", "review reject upwind --synonym downwind", group=review)
def reject(request: Judge, target: Target, output: Output, file: File = None) -> None:
    """Reject terms, a pair of synonyms, or a translation. They leave reports and exports."""
    decide(target, output, lambda db: _judge(db, db.review_reject, "rejected", request, file))


@command('review add "cut-in speed"', group=review)
def add(request: OnTerms, target: Target, output: Output) -> None:
    """Add terms that the ranking missed, or start a glossary with no documents."""
    decide(target, output, lambda db: db.review_add(**vars(request)))


@command('review join "wind farm" "wind park"', group=review)
def join(request: OnTerms, target: Target, output: Output) -> None:
    """Join terms into one concept, the preferred one first."""
    decide(target, output, lambda db: db.review_join(**vars(request)))


@command('review split "wind park"', group=review)
def split(request: OnTerm, target: Target, output: Output) -> None:
    """Take a term out of its concept."""
    decide(target, output, lambda db: db.review_split(**vars(request)))


@command('review prefer "wind farm"', group=review)
def prefer(request: OnTerm, target: Target, output: Output) -> None:
    """Choose the preferred term or spelling of a concept."""
    decide(target, output, lambda db: db.review_prefer(**vars(request)))


@command('review forbid windmill --use "wind turbine"', group=review)
def forbid(request: Forbid, target: Target, output: Output) -> None:
    """Forbid a form, so that `check` reports it."""
    decide(target, output, lambda db: db.review_forbid(**vars(request)))


@command(
    'review edit nacelle --definition "The housing on the tower." --translation de=Gondel',
    'review edit Gondel --definition "Das Gehäuse auf dem Turm." --part-of-speech noun',
    group=review,
)
def edit(request: Edit, target: Target, output: Output) -> None:
    """Record a definition, note, example or translation. An empty one clears it."""
    decide(target, output, lambda db: db.review_edit(**vars(request)))


@command("review reset nacelle", "review reset upwind --synonym downwind", group=review)
def reset(request: Judge, target: Target, output: Output) -> None:
    """Make terms, or a pair, undecided again. Accepting them later restores their entries."""
    decide(target, output, lambda db: db.review_reset(**vars(request)))


@command("review undo", "review undo 12", group=review)
def undo(request: Undo, target: Target, output: Output) -> None:
    """Take back the last decision, or an earlier one."""
    decide(target, output, lambda db: db.review_undo(**vars(request)))


@command("review history", 'review history "wind farm"', group=review)
def history(request: History, target: Target, output: Output) -> None:
    """List the decisions, latest first."""
    with target.open() as db:
        report = db.review_history(**vars(request))
    output.show(report, brief=_telling(report))


@command("review queue", "review queue --kind acronym --all", group=review)
def queue(request: Queue, target: Target, output: Output) -> None:
    """List the undecided synonym candidates, likeliest first, with their evidence."""
    with target.open() as db:
        report = db.review_queue(**vars(request))
    output.show(report, brief=("rank", "term", "synonym", "kind", "chance", "relation", "evidence"))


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
def glossary(request: Glossary, target: Target, output: Output) -> None:
    """Show the glossary as it stands."""
    with target.open() as db:
        report = db.glossary(**vars(request))
    is_flat = output.saved_as or output.format not in (Format.table, Format.json)
    output.show(in_columns(report) if is_flat else report, page=_entries)


def decide(target: Target, output: Output, make: Callable[[Database[Report]], Report]) -> None:
    """Make a decision, publish it, and show its rows of the history."""
    with target.open() as db:
        report = make(db)
        report = report.noting(*(note for note in db.publish().notes if note not in report.notes))
    output.show(report, page=_changes)


def _judge(
    db: Database[Report],
    judge: Callable[..., Report],
    status: str,
    request: Judge,
    file: Path | None,
) -> Report:
    if file is None:
        try:
            return judge(**vars(request))
        except NotFoundError as error:
            if os.path.isfile(request.terms[0]):  # noqa: PTH113 (Path.is_file fails on a long name.)
                error.add(Message("glossary.may_be_a_file"))
            raise
    if any(vars(request).values()):
        raise UsageError("glossary.file_or_terms")
    return db.review_import(file, status=status, overwrite=True)


def _telling(report: Report) -> list[str]:
    """The columns that have something to show. Ids are shown where they tell two terms apart."""
    values = {
        name: {str(row[i]) for row in report.rows if row[i]}
        for i, name in enumerate(report.columns)
    }
    homes = {(row["term"], row["id"]) for row in report.records() if row["id"]}
    if len(homes) == len(dict(homes)) or "review" in values:
        values["id"] = set()
    if len(values["language"]) == 1:
        values["language"] = set()
    return [name for name in report.columns if values[name] or not report.rows]


def _print_telling(report: Report, leaving: str) -> None:
    if report.rows:
        columns = [name for name in _telling(report) if name != leaving]
        print_table(columns, ([row[name] for name in columns] for row in report.records()))


def _changes(report: Report) -> None:
    _print_telling(Report(report.columns, report.rows[:_ROWS_SHOWN]), leaving="decided_at")
    if (more := len(report.rows) - _ROWS_SHOWN) > 0:
        say(Message("glossary.more_rows", rows=more))


def _entries(report: Report) -> None:
    records = report.records()
    for record in records:
        record["translations"] = [
            f"{t['language']}: {t['translation']}" + " (forbidden)" * (t["usage"] == "forbidden")
            for t in record["translations"]
        ]
    _print_telling(Report(report.columns, [(*r.values(),) for r in records]), leaving="example")
