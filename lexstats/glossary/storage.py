"""Reads a glossary from the file and the inbox: all, or the part that some texts are about."""

import json
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from lexstats.glossary.concepts import Concept, Example, Field, Language, Ruling, Term
from lexstats.glossary.links import links
from lexstats.glossary.termbase import OWN_ID, Termbase, base
from lexstats.model.corpus import Corpus
from lexstats.model.report import Report
from lexstats.pipeline.corpora import family
from lexstats.store.scripts import script
from lexstats.store.session import Session


class Version(NamedTuple):
    """What a decision made of a concept. `concept` is None if it removed it."""

    review: int
    action: str
    source: str | None
    is_undone: bool
    id: str
    concept: Concept | None


def query(session: Session, corpus: Corpus, name: str, /, **parameters: Any) -> Report:
    """Run a script of sql/reports/glossary. Lists go as JSON, which is far quicker to pass."""
    values = {k: json.dumps(v) if isinstance(v, list) else v for k, v in parameters.items()}
    text = script(f"reports/glossary/{name}")
    return session.report(text, corpus_id=corpus.id, family=corpus.family, **values)


def load(session: Session, corpus: Corpus) -> Termbase:
    """The whole glossary of a corpus."""
    termbase = _empty(session, corpus)
    _add_links(session, corpus, termbase, None)
    _add_concepts(session, corpus, termbase, None, ())
    termbase.include([], map(ruling_of, query(session, corpus, "rulings", texts=None).rows))
    return termbase


def load_part(
    session: Session, corpus: Corpus, texts: Collection[str], ids: Collection[str] = ()
) -> Termbase:
    """All that a decision on some texts or concepts can read or change."""
    termbase = _empty(session, corpus)
    for member in family(session, corpus.name):
        for text, term in links(session, member, texts).items():
            termbase.links |= {(base(member.language), name): term for name in (term, text)}
    _add_links(session, corpus, termbase, [*texts, *termbase.links.values()])
    asked = {*texts, *(text for _, text in termbase.links)}
    rulings = _rulings(session, corpus, asked)
    remembered = {concept.id: concept for ruling in rulings for concept in ruling.memory}
    _add_concepts(session, corpus, termbase, asked, [*ids, *remembered])
    concepts = [*termbase.old_concepts.values(), *remembered.values()]
    if others := {term.text for concept in concepts for _, term in concept.all_terms()} - asked:
        _add_links(session, corpus, termbase, others)
        rulings += _rulings(session, corpus, others)
    termbase.include([], rulings)
    termbase.other_ids = set(query(session, corpus, "own_ids", prefix=OWN_ID).rows[0][0].split())
    return termbase


def versions(session: Session, corpus: Corpus) -> list[Version]:
    """Every state that the concepts have had, oldest first."""
    rows = query(session, corpus, "versions").rows
    return [Version._make([*row, concept_of(text)]) for *row, text in rows]


def concept_of(text: str | None) -> Concept | None:
    data = json.loads(text or "null")
    return data and _concept(data)


def ruling_of(row: Iterable[Any]) -> Ruling:
    language, term, synonym, status, note, memory = row
    return Ruling(language, term, synonym, status, note, tuple(map(_concept, json.loads(memory))))


def _empty(session: Session, corpus: Corpus) -> Termbase:
    termbase = Termbase(base(corpus.language))
    termbase.corpus_languages = {base(member.language) for member in family(session, corpus.name)}
    return termbase


def _add_links(
    session: Session, corpus: Corpus, termbase: Termbase, texts: Iterable[str] | None
) -> None:
    rows = query(session, corpus, "listings", texts=None if texts is None else [*texts]).rows
    termbase.links |= {(language, text): term for language, text, term in rows}


def _add_concepts(
    session: Session,
    corpus: Corpus,
    termbase: Termbase,
    texts: Iterable[str] | None,
    ids: Iterable[str],
) -> None:
    asked = None if texts is None else [*texts]
    for text, is_edited in query(session, corpus, "concepts", texts=asked, ids=[*ids]).rows:
        termbase.include([concept := _concept(json.loads(text))], [])
        if is_edited:
            termbase.edited.add(concept.id)


def _rulings(session: Session, corpus: Corpus, texts: Iterable[str]) -> list[Ruling]:
    return [ruling_of(row) for row in query(session, corpus, "rulings", texts=[*texts]).rows]


def _concept(data: dict[str, Any]) -> Concept:
    return _part(Concept, data, languages=tuple(map(_language, data["languages"])))


def _language(data: dict[str, Any]) -> Language:
    return _part(Language, data, terms=tuple(map(_term, data["terms"])))


def _term(data: dict[str, Any]) -> Term:
    return _part(Term, data, examples=tuple(Example(**example) for example in data["examples"]))


def _part(kind: type, data: dict[str, Any], **parts: Any) -> Any:
    return kind(**data | parts | {"fields": tuple(Field(**field) for field in data["fields"])})
