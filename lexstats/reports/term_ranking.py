"""The ranked list of terms, which is the view `terms` in order."""

import re
from dataclasses import asdict, replace

from lexstats.languages import language
from lexstats.matching.keys import possible_keys, tidy
from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests import listed
from lexstats.model.requests.terms import FQ_MEASURES, Terms
from lexstats.reports.parts import part_terms
from lexstats.reports.term_contrast import contrast, mend_zeros
from lexstats.reports.term_pruning import prune
from lexstats.store.scripts import script
from lexstats.store.session import Session

_LONG, _MARGIN = 10_000, 5000
_NOT_STORED = ("cxt", "imp", "imp_star")


def ranking(session: Session, corpus: Corpus, request: Terms) -> Report:
    """The terms with their measures and forms, best first."""
    if request.is_of_other_class:
        return _class_ranking(session, corpus, request)
    source, notes = part_terms(session, corpus, request) if request.where else ("terms", [])
    against = corpus
    if request.against is not None:
        against = contrast(session, corpus, request.against, request.min_freq)
        source = "contrasted_terms"
    if text := tidy(request.search or ""):
        _search(session, corpus, against, text)
        source = _narrowed(session, source, "found")
    if request.prune:
        source, note = _pruned(session, corpus, request, source)
        notes.append(note)
    report = _rank(session, corpus, request, source)
    # A term that falls lets another into the rows, unless they are all there.
    while against is not corpus and mend_zeros(session, corpus, against, report):
        report = _rank(session, corpus, request, source)
        if request.all:
            break
    report = _with_added(session, corpus, request, source, report).noting(*notes)
    return report if report.rows else report.noting(_why_empty(session, corpus, request))


def _rank(session: Session, corpus: Corpus, request: Terms, source: str) -> Report:
    is_long = request.all or request.top > _LONG
    kinds = None if request.kind is None else ",".join(listed("kind", request.kind))
    values = _values(corpus, request) | {"source": source, "kinds": kinds}
    run = session.long_report if is_long else session.report
    query = script("reports/terms/ranking")
    if source == "terms" and request.measure not in _NOT_STORED and not is_long:
        # Most pages lie among the best terms, and then only those need be matched with decisions.
        floor = session.value(script("reports/terms/floor"), margin=_MARGIN, **values)
        if len((report := run(query, floor=floor, **values)).rows) == request.top or floor is None:
            return report
    return run(query, floor=None, **values)


def _class_ranking(session: Session, corpus: Corpus, request: Terms) -> Report:
    values = _values(corpus, request) | {"search": tidy(request.search or "").lower()}
    report = session.report(script("reports/terms/class_ranking"), **values)
    return report if report.rows else report.noting(Message("terms.none_match"))


def _values(corpus: Corpus, request: Terms) -> dict[str, object]:
    names = {"corpus": corpus.name, "corpus_id": corpus.id}
    return asdict(request) | names | {"by": request.measure, "top": request.limit}


def _narrowed(session: Session, source: str, table: str) -> str:
    """A view of those terms of another that a table has."""
    session.run(
        f"CREATE OR REPLACE TEMP VIEW {table}_terms AS FROM {source} SEMI JOIN {table} USING (term)"
    )
    return f"{table}_terms"


def _search(session: Session, corpus: Corpus, against: Corpus, text: str) -> None:
    keys = possible_keys(session, corpus, [text])[text] if text == text.strip("-") else []
    start, end = ("(^| )", "( |$)") if language(corpus.language).separator else ("", "")
    patterns = {key: start + re.escape(key) + end for key in keys}
    written = "[ -]".join(map(re.escape, re.split("[ -]", text)))
    session.run(
        script("reports/terms/search"),
        corpus_id=corpus.id,
        against_id=against.id,
        written="|".join([written, *(patterns[key] for key in keys if key == key.lower())]),
        keys="|".join(patterns.values()) or None,
    )


def _pruned(session: Session, corpus: Corpus, request: Terms, source: str) -> tuple[str, Message]:
    """A view of the terms that can be in the ranking, and a note."""
    if request.all:
        return source, Message("terms.unpruned_all")
    if request.measure not in FQ_MEASURES:
        return source, Message("terms.unpruned_measure", measures=FQ_MEASURES)
    if corpus.settings.smoothing != "none":
        return source, Message("terms.unpruned_smoothed")
    last_row = replace(request, top=1, offset=request.offset + request.top - 1)

    def last_score() -> float | None:
        rows = _rank(session, corpus, last_row, _narrowed(session, source, "reached")).records()
        return rows[0][request.measure] if rows else None

    note = prune(session, corpus, request.measure, last_score)
    return _narrowed(session, source, "reached"), note


def _with_added(
    session: Session, corpus: Corpus, request: Terms, source: str, report: Report
) -> Report:
    """The glossary's terms that are no candidates have no measures, and come last."""
    room = None if request.all else request.top - len(report.rows)
    if room == 0 or request.new or request.kind or request.where or request.min_freq > 1:
        return report
    absent = session.rows(
        "SELECT term, status FROM lexstats_formula.term_statuses "
        "WHERE corpus_id = $id AND NOT is_candidate AND status = $status ORDER BY term",
        id=corpus.id,
        status=request.status or "accepted",
    )
    search = tidy(request.search or "").lower().replace("-", " ")
    added = [
        {"term": term, "status": status, "words": len(term.split()), "is_listed": True, "forms": []}
        for term, status in absent
        if search in term.lower().replace("-", " ") and len(term.split()) >= request.min_words
    ]
    if not added:
        return report
    ranked = request.offset + len(report.rows)
    if request.offset and not report.rows:
        ranked = len(_rank(session, corpus, replace(request, top=ranked, offset=0), source).rows)
    records = [record | {"rank": place} for place, record in enumerate(added, ranked + 1)]
    shown = records[max(request.offset - ranked, 0) :][:room]
    return report.extended([tuple(map(record.get, report.columns)) for record in shown])


def _why_empty(session: Session, corpus: Corpus, request: Terms) -> Message:
    if not session.value(
        "SELECT segment_words FROM lexstats_built.segment_totals WHERE corpus_id = $id",
        id=corpus.id,
    ):
        return Message("terms.no_nouns", corpus=corpus.name)
    return Message("terms.none_match") if request.unfiltered else Message("terms.none_listed")
