"""The words that occur near a word, phrase or pattern more than chance would have it."""

from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests import listed
from lexstats.model.requests.asking import Collocations
from lexstats.reports.searching import search, tags_note
from lexstats.store.scripts import script
from lexstats.store.session import Session

# MI is highest for words that occur once, so of a word this common it asks for more.
_COMMON, _LEAST_FOR_MI = 100, 3


def collocations(session: Session, corpus: Corpus, request: Collocations) -> Report:
    notes = search(session, corpus, request)
    uses = session.value("SELECT count(*) FROM occurrences")
    if request.where:
        session.run(script("reports/asking/part_types"), corpus_id=corpus.id)
    least = _LEAST_FOR_MI if request.by == "mi" and uses >= _COMMON else 1
    report = session.report(
        script("reports/asking/collocations"),
        corpus_id=corpus.id,
        types="part_types" if request.where else "lexstats_formula.lemma_types",
        tags=",".join(listed("tag", request.tag)).upper() if request.tag else None,
        left=0 if request.side == "right" else request.span,
        right=0 if request.side == "left" else request.span,
        by=request.by,
        min_freq=least if request.min_freq is None else request.min_freq,
        top=None if request.all else request.top,
        offset=request.offset,
    )
    if not uses and not request.where:
        return report.noting(
            Message("concordance.absent", text=request.sought, corpus=corpus.name), *notes
        )
    if request.tag and not report.rows:
        notes.append(tags_note(session, corpus))
    return report.noting(Message("asking.around", uses=uses, span=request.span), *notes)
