"""Finds what a request seeks: a phrase, a term's uses or a pattern, in a part of the corpus."""

import re

from lexstats.matching import wildcards
from lexstats.matching.keys import Sense, tidy
from lexstats.matching.patterns import pattern_occurrences
from lexstats.matching.stored import occurrences
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.model.messages import Message
from lexstats.model.requests.concordance import Search
from lexstats.reports.parts import choose_part
from lexstats.reports.term_lookup import find_terms, find_uses
from lexstats.store.scripts import script
from lexstats.store.session import Session

LONGEST_PHRASE = 1000


def search(session: Session, corpus: Corpus, request: Search) -> list[Message]:
    """Make the table `occurrences`, and with `where` the table `part`. Gives notes."""
    notes = choose_part(session, corpus, request.where) if request.where else []
    if not 0 < len(request.cql or tidy(request.text or "")) <= LONGEST_PHRASE:
        raise UsageError("concordance.bad_phrase", most=LONGEST_PHRASE)
    text = tidy(request.text or "")
    if request.cql:
        notes += _find_pattern(session, corpus, request.cql)
    elif request.as_term:
        notes += find_term(session, corpus, text, text if request.exact else None)
    else:
        notes += _find_phrase(session, corpus, text, request.exact)
    if request.where:
        session.run(script("reports/asking/keep_part"))
    return notes


def find_term(session: Session, corpus: Corpus, text: str, form: str | None) -> list[Message]:
    """Fill `occurrences` with a term's uses, or with those in one form."""
    # Unlike `require_term` this suggests no other term, which takes a search through all.
    term = find_terms(session, corpus, [text]).get(text)
    if not term:
        raise NotFoundError("concordance.not_a_term", text=text, corpus=corpus.name)
    return find_uses(session, corpus, term, form)


def tags_note(session: Session, corpus: Corpus) -> Message:
    tags = "SELECT list(DISTINCT pos ORDER BY pos) FROM lexstats_data.types WHERE corpus_id = $id"
    return Message("patterns.tags", tags=session.value(tags, id=corpus.id) or [])


def _find_pattern(session: Session, corpus: Corpus, query: str) -> list[Message]:
    from lexstats.matching.cql import parse

    pattern_occurrences(session, corpus, parse(session, query))
    return [tags_note(session, corpus)] if "tag" in query and not _has_any(session) else []


def _find_phrase(session: Session, corpus: Corpus, text: str, exact: bool) -> list[Message]:
    """* and ? are wildcards, unless that finds nothing; in an exact text, the other way round."""

    def as_pattern() -> None:
        pattern_occurrences(session, corpus, wildcards.parse(session, corpus, text, exact=exact))

    is_wild = wildcards.has_wildcards(text)
    if is_wild and not exact:
        as_pattern()
        if _has_any(session):
            return []
    senses = occurrences(session, corpus, [text], exact=exact)
    if is_wild and exact and not _has_any(session):
        as_pattern()
    if re.search(r"\[\w+ ?!?=", text) and not _has_any(session):
        return [Message("patterns.needs_cql")]
    return _other_words(text, senses.get(text, []))


def _has_any(session: Session) -> bool:
    return session.value("SELECT count(*) > 0 FROM occurrences")


def _other_words(text: str, senses: list[Sense]) -> list[Message]:
    """A note if the text is also a form of words whose other forms were not sought."""
    lemmas = [sense.lemma for sense in senses]
    others = [lemma for lemma in lemmas[1:] if lemma not in (text, text.lower())]
    if not others:
        return []
    return [Message("concordance.other_words", text=text, taken=lemmas[0], others=others)]
