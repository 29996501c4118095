"""Saves what has changed in a glossary as one decision, and tells it as rows of the history."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from lexstats.glossary.concepts import ACCEPTED, ADMITTED, PREFERRED, Concept, Ruling, Term
from lexstats.glossary.links import links
from lexstats.glossary.storage import query
from lexstats.glossary.termbase import RulingKey, Termbase, base
from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.pipeline.corpora import family
from lexstats.store import inbox
from lexstats.store.session import Session

HISTORY_COLUMNS = (
    *("review", "decided_at", "action", "term", "synonym", "status", "usage", "concept"),
    *("definition", "note", "undoes", "is_undone", "id", "language", "source"),
)


class Line(NamedTuple):
    """A term or a pair as a decision left it."""

    language: str
    term: str
    synonym: str | None = None
    status: str | None = None
    usage: str | None = None
    concept: str | None = None
    concept_id: str | None = None
    definition: str | None = None
    note: str | None = None


def record(
    session: Session,
    corpus: Corpus,
    database: Path,
    termbase: Termbase,
    action: str,
    *,
    source: str | None = None,
    undoes: int | None = None,
) -> Report:
    """Put the changes in the inbox. Gives their rows of the history."""
    concepts, rulings = termbase.changed_concepts(), termbase.changed_rulings()
    if not concepts and not rulings and undoes is None:
        return Report(HISTORY_COLUMNS, [], (Message("glossary.unchanged"),))
    ((follows, review),) = query(session, corpus, "next_review").rows
    heading = {
        "review": review,
        "decided_at": datetime.now(UTC).replace(tzinfo=None, microsecond=0),
        "action": action,
        "source": source,
        "undoes": undoes,
    }
    lines = [line._asdict() for line in _lines(termbase, concepts, rulings)]
    decision = heading | {
        "decided_at": str(heading["decided_at"]),
        "family": corpus.family,
        "concept_ids": list(concepts),
        "concepts": list(concepts.values()),
        "rulings": [vars(ruling) | {"memory": _json(ruling.memory)} for ruling in rulings],
        "lines": lines,
        "links": list(_links(session, corpus, termbase, concepts, rulings)),
        "salt": uuid4().hex,  # No two decisions have one id.
    }
    inbox.save(database, follows, _json(decision))
    records = (line | heading | {"is_undone": False, "id": line["concept_id"]} for line in lines)
    return Report(HISTORY_COLUMNS, [tuple(r[name] for name in HISTORY_COLUMNS) for r in records])


def _json(value: Any) -> str:
    return json.dumps(value, default=vars, ensure_ascii=False, separators=(",", ":"))


def _lines(
    termbase: Termbase, concepts: dict[str, Concept | None], rulings: list[Ruling]
) -> list[Line]:
    lines: list[Line] = []
    gone: dict[RulingKey, str] = {}
    for id, concept in concepts.items():
        old, new = (_terms(termbase, c) for c in (termbase.old_concepts.get(id), concept))
        lines += [line for key, (line, _) in new.items() if new[key] != old.get(key)]
        gone |= {(base(code), text, None): code for code, text in old.keys() - new.keys()}
        if new and (not lines or lines[-1].concept_id != id) and old.keys() == new.keys():
            lines.append(next(line for line, _ in new.values() if line.term == line.concept))
    for ruling in rulings:
        key = ruling.language, ruling.term, ruling.synonym
        before = termbase.old_rulings.get(key) or Ruling(*key)
        if not concepts or (before.status, before.note) != (ruling.status, ruling.note):
            gone[key] = ruling.language
    for (language, term, synonym), code in gone.items():
        if synonym or not termbase.find(term, language):
            ruling = termbase.ruling(language, term, synonym)
            lines.append(Line(code, term, synonym, ruling.status, note=ruling.note))
    return sorted(lines, key=lambda line: (line.term, line.synonym or ""))


def _terms(termbase: Termbase, concept: Concept | None) -> dict[tuple[str, str], tuple[Line, Term]]:
    """The terms of a concept that the history names: all but those that only translate it."""
    if concept is None or concept.is_shelved or not any(concept.all_terms()):
        return {}
    told = {*termbase.corpus_languages, base(concept.head(termbase.language)[0].code)}
    terms = {}
    for language, term in concept.all_terms():
        if base(language.code) in told:
            head = concept.terms(language.code)[0]
            usage = term.status or (PREFERRED if term is head else ADMITTED)
            line = Line(
                *(language.code, term.text, None, ACCEPTED, usage, head.text, concept.id),
                *(language.definition or concept.definition, term.note),
            )
            terms[language.code, term.text] = line, term
    return terms


def _links(
    session: Session,
    corpus: Corpus,
    termbase: Termbase,
    concepts: dict[str, Concept | None],
    rulings: list[Ruling],
) -> Iterator[dict[str, Any]]:
    for member in (member for member in family(session, corpus.name) if member.is_built):
        code = base(member.language)
        texts = {term.text for c in concepts.values() if c for term in c.terms(code)}
        texts |= {t for r in rulings if r.language == code for t in (r.term, r.synonym) if t}
        found = links(session, member, (t for t in texts if not termbase.listed_as(t, code)))
        for text in texts:
            term = termbase.listed_as(text, code) or found.get(text)
            yield {"corpus_id": member.id, "text": text, "term": term}
