"""Concordance lines for any word or phrase, and for the uses of a term."""

import re

from lexstats.matching.keys import Sense, tidy
from lexstats.matching.stored import occurrences
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.concordance import Kwic, TermUses
from lexstats.reports.term_lookup import find_terms, find_uses
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = ("document", "sentence", "left", "match", "right", "place")
LONGEST_PHRASE = 1000


def concordance(session: Session, corpus: Corpus, request: Kwic) -> Report:
    """The uses of a text, in the order of the documents' names."""
    text = tidy(request.text)
    if not 0 < len(text) <= LONGEST_PHRASE:
        raise UsageError("concordance.bad_phrase", most=LONGEST_PHRASE)
    if request.as_term:
        notes = _find_term(session, corpus, text, text if request.exact else None)
    else:
        senses = occurrences(session, corpus, [text], exact=request.exact)
        notes = _other_words(text, senses.get(text, []))
    top = None if request.all else request.top
    return lines(session, corpus, text, top, request.offset, request.width).noting(*notes)


def term_uses(session: Session, corpus: Corpus, request: TermUses) -> Report:
    """The uses of a term, from the document that has it most often on."""
    notes = _find_term(session, corpus, request.term, request.form)
    page = request.top, request.offset, request.width
    report = lines(
        session, corpus, request.term, *page, by_uses=True, per_document=request.per_document
    )
    return report.noting(*notes)


def lines(
    session: Session,
    corpus: Corpus,
    text: str,
    top: int | None,
    offset: int,
    width: int,
    *,
    by_uses: bool = False,
    per_document: int | None = None,
) -> Report:
    """A page of the table `occurrences`, with a note of their total."""
    ((uses, documents),) = session.rows(
        script("reports/concordance/page"),
        by_uses=by_uses,
        per_document=per_document,
        top=top,
        offset=offset,
    )
    if not uses:
        return Report(COLUMNS, [], (Message("concordance.absent", text=text, corpus=corpus.name),))
    sentences = {id: rest for id, *rest in session.rows(script("reports/concordance/sentences"))}
    rows = []
    for id, start, match in session.rows(script("reports/concordance/lines"), corpus_id=corpus.id):
        document, number, sentence, place = sentences[id]
        start, end = _span(sentence, start, match)
        left, right = sentence[max(0, start - width) : start], sentence[end : end + width]
        rows.append((document, number, left, sentence[start:end], right, place))
    total = (
        Message("concordance.total", uses=uses, documents=documents)
        if len(rows) == uses
        else Message("concordance.partial_total", uses=uses, documents=documents, shown=len(rows))
    )
    return Report(COLUMNS, rows, (total,))


def _span(sentence: str, start: int, match: str) -> tuple[int, int]:
    """A parser's tokens may not add up to its text, as "de le" for "du": the nearest is taken."""
    if sentence.startswith(match, start):
        return start, start + len(match)
    written = r"\s*".join(map(re.escape, match.replace(" ", "")))
    searches = (rf"(?<!\w){written}(?!\w)", written, r"\S+")
    spans = next(filter(None, ([m.span() for m in re.finditer(s, sentence)] for s in searches)), [])
    return min(spans, key=lambda span: abs(span[0] - start), default=(0, 0))


def _find_term(session: Session, corpus: Corpus, text: str, form: str | None) -> list[Message]:
    """Fill `occurrences` with a term's uses, or with those in one form."""
    # Unlike `require_term` this suggests no other term, which takes a search through all.
    term = find_terms(session, corpus, [text]).get(text)
    if not term:
        raise NotFoundError("concordance.not_a_term", text=text, corpus=corpus.name)
    return find_uses(session, corpus, term, form)


def _other_words(text: str, senses: list[Sense]) -> list[Message]:
    """A note if the text is also a form of words whose other forms were not sought."""
    lemmas = [sense.lemma for sense in senses]
    others = [lemma for lemma in lemmas[1:] if lemma not in (text, text.lower())]
    if not others:
        return []
    return [Message("concordance.other_words", text=text, taken=lemmas[0], others=others)]
