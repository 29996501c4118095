"""The commands for adding, building, removing and describing corpora."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, cast

import typer

from lexstats.api import Database
from lexstats.cli.app import Target, command
from lexstats.cli.output import Output, print_table, readable, say
from lexstats.cli.wildcards import matches
from lexstats.model.errors import NotFoundError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests import Option
from lexstats.model.requests.corpora import Build, Ingest, Remove
from lexstats.pipeline.paths import key_of


@command(
    "ingest texts/",
    "ingest papers.csv --text-column title --text-column abstract --corpus papers",
    "ingest news/ --analyzer spacy:en_core_web_sm --recipe paper",
    panel="Corpus",
)
def ingest(request: Ingest, target: Target, output: Output) -> None:
    """Add documents, and build their terms and thesaurus."""
    with target.open() as db:
        output.show(db.ingest(**vars(request)), page=_corpus_page)


@command("build", "build --recipe paper", "build --select ig --keep 10%", panel="Corpus")
def build(request: Build, target: Target, output: Output) -> None:
    """Recompute the terms and thesaurus from the stored text."""
    with target.open() as db:
        output.show(db.build(**vars(request)), page=_corpus_page)


@command("remove texts/draft.docx", "remove --corpus old --yes", panel="Corpus")
def remove(
    request: Remove,
    target: Target,
    output: Output,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Take out the documents of some files, or a whole corpus."""
    with target.open() as db:
        paths = [
            path for typed in cast(list[str], request.paths or []) for path in _meant(db, typed)
        ]
        request = replace(request, paths=paths)
        if not (yes or request.dry_run):
            rows = db.remove(request.paths, dry_run=True).rows
            what = [Message("corpus.documents_of", documents=n, corpus=name) for name, n in rows]
            if request.paths:
                _confirm(Message("corpus.confirm_documents", what=what))
            else:
                _confirm(Message("corpus.confirm_corpus", what=what))
        output.show(db.remove(**vars(request)))


@command("info", "info --format json", panel="Corpus")
def info(target: Target, output: Output) -> None:
    """Show what the database holds."""
    with target.open() as db:
        output.show(db.info(), page=_corpus_page)


def _meant(db: Database[Report], typed: str) -> list[str]:
    """A name that the corpus has is no pattern, even if no file has it.

    Of the files that a pattern matches, it means those that the corpus has.
    """
    if (found := matches(typed)) == [typed]:
        return found
    with suppress(NotFoundError):
        db.remove(typed, dry_run=True)
        return [typed]
    try:
        db.remove(found, dry_run=True)
    except NotFoundError as error:
        lacking = set(error.message.values.get("names", ()))
        return [path for path in found if key_of(path) not in lacking] or found
    return found


def _confirm(question: str) -> None:
    try:
        typer.confirm(question, abort=True, err=True)
    except typer.Abort:
        say(Message("corpus.not_confirmed"))
        raise SystemExit(1) from None


def _corpus_page(report: Report) -> None:
    """A column for each corpus."""
    print_table(
        ["corpus", *(row[0] for row in report.rows)],
        [
            [name.replace("_", " "), *(f"{v:,}" if type(v) is int else readable(v) for v in values)]
            for name, *values in list(zip(report.columns, *report.rows, strict=True))[1:]
            if any(value != "" for value in values)
        ],
    )
