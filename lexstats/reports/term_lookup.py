"""Finds the term that a user means, from any spelling of it, and the uses of that term."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from lexstats.matching.keys import possible_keys, tidy
from lexstats.matching.stored import occurrences
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.model.messages import Message
from lexstats.store.scripts import script
from lexstats.store.session import Session

_LAST_LETTER = "\U0010ffff"


@dataclass(frozen=True)
class FoundTerm:
    id: int
    term: str
    key: str
    freq: int


def require_term(session: Session, corpus: Corpus, text: str) -> FoundTerm:
    """The term that `text` spells, or an error that suggests some."""
    if not tidy(text):
        raise UsageError("terms.empty")
    if found := find_terms(session, corpus, [text]).get(text):
        return found
    if near := session.rows(
        script("reports/terms/near_terms"), corpus_id=corpus.id, text=tidy(text)
    ):
        raise NotFoundError(
            "terms.misspelt", text=text, corpus=corpus.name, near=[term for (term,) in near]
        )
    raise NotFoundError("terms.unknown", text=text, corpus=corpus.name)


def find_terms(session: Session, corpus: Corpus, texts: Iterable[str]) -> dict[str, FoundTerm]:
    """The term that is shown as each text, or else the likeliest that it can mean, if any."""
    tidied = {text: tidy(text) for text in texts}
    found: dict[str, list[FoundTerm]] = {}
    for search in (_shown_as, _meanings, _other_sides):
        if missing := sorted(set(tidied.values()) - found.keys() - {""}):
            found |= search(session, corpus, missing)
    return {text: found[clean][0] for text, clean in tidied.items() if clean in found}


def term_and_others(session: Session, corpus: Corpus, text: str) -> tuple[FoundTerm, list[Message]]:
    """As `require_term`, with a note that names the other terms that the text can mean."""
    clean = tidy(text)
    if not clean:
        raise UsageError("terms.empty")
    keys = possible_keys(session, corpus, [clean])
    meant = _shown_as(session, corpus, [clean]).get(clean, [])
    if [term.key for term in meant] != keys[clean]:
        meant += _by_keys(session, corpus, keys).get(clean, [])
    term, *others = dict.fromkeys(meant or [require_term(session, corpus, text)])
    named = [f"{other.term} ({other.freq:,})" for other in others]
    return term, [Message("terms.other_meanings", text=text, others=named)] if named else []


def find_uses(
    session: Session, corpus: Corpus, term: FoundTerm, form: str | None = None
) -> list[Message]:
    """Make the table `occurrences`, with the uses that a term's freq counts, or those in a form."""
    ids = {"corpus_id": corpus.id, "term_id": term.id}
    are_stored = (
        "SELECT count(token_id) FROM lexstats_built.term_uses "
        "WHERE corpus_id = $corpus_id AND term_id = $term_id"
    )
    if not corpus.is_stale and (
        session.value(script("reports/terms/uses"), form=form, **ids)
        or session.value(are_stored, **ids)
    ):
        return []
    # The tokens have changed since the build, or it is of format 5 and kept no positions.
    occurrences(session, corpus, [form or term.term], exact=bool(form))
    return [Message("concordance.uses_not_stored")]


def _shown_as(session: Session, corpus: Corpus, texts: list[str]) -> dict[str, list[FoundTerm]]:
    rows = session.rows(
        script("reports/terms/find_shown"),
        corpus_id=corpus.id,
        texts=json.dumps(texts),
        low=texts[0],
        high=texts[-1],
    )
    return {term.term: [term] for term in (FoundTerm(*row) for row in rows)}


def _meanings(session: Session, corpus: Corpus, texts: list[str]) -> dict[str, list[FoundTerm]]:
    return _by_keys(session, corpus, possible_keys(session, corpus, texts))


def _by_keys(
    session: Session, corpus: Corpus, keys: dict[str, list[str]]
) -> dict[str, list[FoundTerm]]:
    """The terms that each text can mean: those in its own case first, and then the commonest."""
    texts = list(keys)
    # A build under the recipe `paper` has keys that are only lower case.
    keys = {text: [*found, text.lower()] for text, found in keys.items()}
    wanted = sorted({key for found in keys.values() for key in found if key})
    initials = sorted(key[0].lower() for key in wanted)
    capitals = sorted(key[0].upper() for key in wanted)
    terms = defaultdict(set)
    for way, matched, *term in session.rows(
        script("reports/terms/find"),
        corpus_id=corpus.id,
        texts=json.dumps(texts),
        keys=json.dumps(wanted),
        low=initials[0],
        high=initials[-1] + _LAST_LETTER,
        upper_low=capitals[0],
        upper_high=capitals[-1] + _LAST_LETTER,
    ):
        terms[way, matched].add(FoundTerm(*term))

    def likeliest(text: str) -> list[FoundTerm]:
        meant = terms["form", text].union(*(terms["key", key] for key in keys[text]))
        return sorted(meant, key=lambda it: (-_agreement(text, it.key), -it.freq, it.term))

    return {text: found for text in texts if (found := likeliest(text))}


def _agreement(text: str, key: str) -> int:
    """A key has capitals only where they tell it from another: the text has them too, or not."""
    return sum(1 if word in text else -1 for word in key.split() if word != word.lower())


def _other_sides(session: Session, corpus: Corpus, texts: list[str]) -> dict[str, list[FoundTerm]]:
    rows = session.rows(
        script("reports/terms/find_by_acronym"), corpus_id=corpus.id, texts=json.dumps(texts)
    )
    return {text: [FoundTerm(*term)] for text, *term in rows}
