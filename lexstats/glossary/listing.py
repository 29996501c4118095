"""The glossary and its history, as reports."""

from collections import defaultdict

from lexstats.glossary.concepts import FORBIDDEN
from lexstats.glossary.exchange.cells import joined
from lexstats.glossary.naming import Names
from lexstats.glossary.storage import query
from lexstats.matching.keys import tidy
from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.glossary import Glossary, History, Naming
from lexstats.store.session import Session


def entries(session: Session, corpus: Corpus, request: Glossary) -> Report:
    """The glossary by concept, the terms that have one status, or the concepts of one term."""
    ids, text, status = None, None, request.status or "accepted"
    if request.term is not None:
        (text, *_), ids = _meant(session, corpus, request.term)
        status = request.status or ("accepted" if ids else "rejected")
    asked = vars(request) | {"status": status, "search": tidy(request.search or "")}
    del asked["corpus"]
    report = query(session, corpus, "listing", ids=ids, text=text, **asked)
    if report.rows or request.status or request.search or request.offset:
        return report
    if request.term is None:
        return report.noting(Message("glossary.empty"))
    return report.noting(Message("glossary.absent", text=request.term))


def in_columns(report: Report) -> Report:
    """The glossary with its translations in a column for each language, as a sheet has them."""
    records = report.records()
    names: set[str] = set()
    for record in records:
        cells = defaultdict(list)
        for other in record["translations"]:
            kind = FORBIDDEN if other["usage"] == FORBIDDEN else "translation"
            cells[f"{kind}_{other['language']}"].append(other["translation"])
        record |= {name: joined(texts) for name, texts in cells.items()}
        names |= cells.keys()
    place = report.columns.index("translations")
    added = sorted(names, key=lambda name: (name.startswith(FORBIDDEN), name))
    columns = (*report.columns[:place], *added, *report.columns[place + 1 :])
    return Report(columns, [tuple(map(record.get, columns)) for record in records], report.notes)


def history(session: Session, corpus: Corpus, request: History) -> Report:
    about = None
    if request.term is not None:
        texts, ids = _meant(session, corpus, request.term)
        about = texts + ids
    top = None if request.all else request.top
    return query(session, corpus, "history", about=about, top=top, offset=request.offset)


def _meant(session: Session, corpus: Corpus, typed: str) -> tuple[list[str], list[str]]:
    """The spellings of the term that a text means, its own first, and the ids of its concepts."""
    names = Names(session, corpus, Naming(), [typed])
    termbase, text = names.termbase, names.clean(typed)
    term = names.find(code := names.code(text), text) or text
    listed = termbase.listed_as(term, code)
    others = [other for (_, other), shown in termbase.links.items() if shown == listed]
    return [term, text, *others], [concept.id for concept in termbase.find(term, code)]
