"""Which terms an export holds, and the sheet on which they are reviewed."""

from collections.abc import Mapping
from typing import Any, TypedDict

from lexstats.glossary import delivery, log
from lexstats.glossary.entries import ACCEPTED, PREFERRED, Entry, Glossary
from lexstats.model.corpus import Corpus
from lexstats.model.errors import StateError, UsageError
from lexstats.model.report import Report
from lexstats.reports.term_ranking import Selection, check_page, ranking
from lexstats.store.session import Session


class EntryOptions(TypedDict, total=False):
    """Each is as on the command line."""

    top: int | None
    all: bool
    accepted: bool
    new: bool
    one_way: bool
    alike: bool
    base: str | None


# The options that only some formats take.
_TAKEN_BY = {
    "new": ("csv", "xlsx", "parquet"),
    "one_way": ("solr",),
    "alike": ("solr", "kuromoji"),
    "base": ("skos",),
}
_CLASHES = (("top", "all"), ("new", "accepted"), ("alike", "accepted"))
_REVIEW_COLUMNS = ("status", "merge_into", "definition", "note")


def check_options(format: str, options: Mapping[str, Any]) -> None:
    """Refuse options that the format has no use for, or that contradict each other."""
    check_page(options.get("top"))
    for name, formats in _TAKEN_BY.items():
        if options.get(name) and format not in formats:
            flag = name.replace("_", "-")
            raise UsageError(f"--{flag} is for --to {' or '.join(formats)}.\nLeave it out.")
    for first, second in _CLASHES:
        if options.get(first) and options.get(second):
            raise UsageError(f"--{first} does not go with --{second}.\nLeave one out.")


def chosen_concepts(
    session: Session, corpus: Corpus, options: EntryOptions, *, linked_only: bool = False
) -> list[delivery.Concept]:
    accepted = options.get("accepted", False)
    found = delivery.concepts(
        session, corpus, options.get("top"), accepted, linked_only=linked_only
    )
    if accepted and not found:
        raise StateError(
            f"No term of the corpus {corpus.name!r} has been accepted.\n"
            "Accept some with `lexstats review`, or leave out --accepted."
        )
    return found


def term_sheet(session: Session, corpus: Corpus, options: EntryOptions) -> Report:
    """The ranked terms, with columns to fill in. `review import` reads it back."""
    top, accepted, new = options.get("top"), options.get("accepted"), options.get("new", False)
    ranked = ranking(
        session, corpus, Selection("termhood", top, new=new, status=ACCEPTED if accepted else None)
    )
    glossary = log.load(session, corpus)
    languages = sorted({t.language for entry in glossary.terms() for t in entry.translations})
    translation_columns = [f"translation_{language}" for language in languages] or ["translation"]
    blank = (None,) * (len(_REVIEW_COLUMNS) + len(translation_columns))
    rows: list[tuple[Any, ...]] = []
    for rank, term, _, *measures in ranked.rows:
        decided = [(e.term, *_cells(glossary, e, languages)) for e in glossary.spellings(term)]
        rows += [(rank, *cells, *measures) for cells in decided or [(term, *blank)]]
    if top is None and not new:  # Forbidden terms that the ranking leaves out.
        listed, empty = {row[1] for row in rows}, (None,) * len(ranked.columns[3:])
        rest = (e for members in glossary.concepts() for e in members if e.term not in listed)
        rows += [(None, e.term, *_cells(glossary, e, languages), *empty) for e in rest]
    columns = ("rank", "term", *_REVIEW_COLUMNS, *translation_columns, *ranked.columns[3:])
    return Report(columns, rows, ranked.notes)


def _cells(glossary: Glossary, entry: Entry, languages: list[str]) -> list[str | None]:
    """A term alone is just accepted, so that merging two makes no two preferred forms."""
    is_plain = entry.usage in (None, PREFERRED) and len(glossary.members(entry.term)) < 2
    return [
        entry.status if is_plain else entry.usage,
        None if entry.concept == entry.term else entry.concept,
        entry.definition,
        entry.note,
        *([entry.cell(language) or None for language in languages] or [None]),
    ]
