"""Concordance lines for any word or phrase, and for the uses of a term."""

import json
import re

from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.concordance import LINES, Kwic, TermUses
from lexstats.reports.metadata import with_metadata
from lexstats.reports.searching import find_term, search
from lexstats.store.scripts import script
from lexstats.store.session import Session

_LONG = 10_000


def concordance(session: Session, corpus: Corpus, request: Kwic) -> Report:
    """The uses of a text or pattern. Unless sorted, in the order of the documents' names."""
    notes = search(session, corpus, request)
    ((uses, documents),) = session.rows(script("reports/concordance/placed"))
    if request.sample:
        session.run(script("reports/concordance/sample"), sample=request.sample, seed=request.seed)
    if request.sort:
        session.run(script("reports/concordance/sort_keys"), sort=request.sort, corpus_id=corpus.id)
    top = None if request.all else request.top or request.sample or LINES
    report = _lines(session, corpus, top, request.offset, request.width)
    report = with_metadata(session, corpus, report, request.metadata)
    if request.sample and request.sample < uses:
        drawn = {"sample": request.sample, "seed": request.seed}
        total = Message("concordance.sampled", uses=uses, documents=documents, **drawn)
    else:
        total = _total(corpus, request.sought, report, uses, documents, bool(request.where))
    return report.noting(total, *notes)


def term_uses(session: Session, corpus: Corpus, request: TermUses) -> Report:
    """The uses of a term, from the document that has it most often on."""
    notes = find_term(session, corpus, request.term, request.form)
    (total,) = session.rows(script("reports/concordance/placed"))
    page = request.top, request.offset, request.width
    report = _lines(session, corpus, *page, by_uses=True, per_document=request.per_document)
    return report.noting(_total(corpus, request.term, report, *total), *notes)


def _lines(
    session: Session,
    corpus: Corpus,
    top: int | None,
    offset: int,
    width: int,
    *,
    by_uses: bool = False,
    per_document: int | None = None,
) -> Report:
    """A page of the table `placed`."""
    lines = session.value(
        script("reports/concordance/page"),
        by_uses=by_uses,
        per_document=per_document,
        top=top,
        offset=offset,
    )
    astray = session.rows(script("reports/concordance/lines"), corpus_id=corpus.id)
    moved = json.dumps([(line, *_span(*match)) for line, *match in astray])
    run = session.long_report if lines > _LONG else session.report
    return run(script("reports/concordance/cut"), moved=moved, width=width)


def _total(
    corpus: Corpus, text: str, page: Report, uses: int, documents: int, is_part: bool = False
) -> Message:
    if not uses and not is_part:
        return Message("concordance.absent", text=text, corpus=corpus.name)
    if (shown := len(page.rows)) == uses:
        return Message("concordance.total", uses=uses, documents=documents)
    return Message("concordance.partial_total", uses=uses, documents=documents, shown=shown)


def _span(sentence: str, start: int, match: str) -> tuple[int, int]:
    """A parser's tokens may not add up to its text, as "de le" for "du": the nearest is taken."""
    written = r"\s*".join(map(re.escape, match.replace(" ", "")))
    searches = (rf"(?<!\w){written}(?!\w)", written, r"\S+")
    spans = next(filter(None, ([m.span() for m in re.finditer(s, sentence)] for s in searches)), [])
    return min(spans, key=lambda span: abs(span[0] - start), default=(0, 0))
