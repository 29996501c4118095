"""The glossary and its history, as reports."""

from lexstats.glossary import log
from lexstats.glossary.entries import Entry
from lexstats.glossary.naming import Names
from lexstats.model.corpus import Corpus
from lexstats.model.report import Report
from lexstats.store.session import Session

COLUMNS = (
    *("concept", "term", "status", "usage", "term_type", "definition", "note", "example"),
    "translations",
)


def concept_of(session: Session, corpus: Corpus, text: str) -> Report:
    """The entries of a term's concept; none if nothing has been decided of the term."""
    names = Names(session, corpus, [text])
    entry = names.glossary.entry(names.find(text) or text)
    if not entry.status:
        return Report(COLUMNS, [], (f"{text!r} is not in the glossary.",))
    return _report(names.glossary.members(entry.term) or [entry])


def entries(
    session: Session, corpus: Corpus, status: str | None, search: str, top: int | None, offset: int
) -> Report:
    """The glossary by concept, or the terms that have one status."""
    report = log.query(
        session, corpus, "listing", status=status, search=search.lower(), top=top, offset=offset
    )
    if report.rows or status or search or offset:
        return report
    return report.noting("The glossary is empty. Start it with `lexstats review accept TERM`.")


def history(
    session: Session, corpus: Corpus, text: str | None, top: int | None, offset: int
) -> Report:
    about = None
    if text is not None:
        names = Names(session, corpus, [text])
        about = [text, names.find(text) or text, names.glossary.entry(text).shown]
    return log.query(session, corpus, "history", about=about, top=top, offset=offset)


def _report(members: list[Entry]) -> Report:
    records = (entry.record() for entry in members)
    return Report(COLUMNS, [tuple(record[column] for column in COLUMNS) for record in records])
