"""Changes to single terms of a glossary, each of which can be changed back.

A term is named by its language and its very spelling. Where that stands in several concepts,
`only` is the id of the one that is meant.
"""

from collections.abc import Sequence
from dataclasses import replace

from lexstats.glossary.concepts import (
    ADMITTED,
    FORBIDDEN,
    PREFERRED,
    REJECTED,
    Concept,
    Language,
    Ruling,
    Term,
)
from lexstats.glossary.termbase import Termbase, base
from lexstats.languages.codes import is_same
from lexstats.model.errors import StateError


def homes(termbase: Termbase, code: str, text: str, only: str | None = None) -> list[Concept]:
    """The concepts that have a term."""
    found = termbase.find(text, code)
    return [concept for concept in found if concept.id == only] or found


def accept(termbase: Termbase, code: str, text: str, only: str | None = None) -> Concept:
    """The concept of a term. One that was taken back returns to its own; a new one gets one."""
    _admit(termbase, code, text, only)
    found = homes(termbase, code, text, only)
    # A term that heads one concept and translates others means the one that it heads.
    found = [concept for concept in found if _is_source(concept, code)] or found
    if len(found) > 1:
        names = [f"{c.id} ({', '.join(t.text for _, t in c.all_terms())})" for c in found]
        raise StateError("glossary.several_concepts", text=text, concepts=names)
    return found[0]


def start(termbase: Termbase, code: str, term: Term) -> Concept:
    """Make a new concept of one term."""
    concept = Concept(termbase.new_id(term.text, code), (Language(code, (term,)),))
    termbase.put(concept)
    return concept


def reject(termbase: Termbase, code: str, text: str, only: str | None = None) -> None:
    _take_back(termbase, code, text, only, REJECTED)


def reset(termbase: Termbase, code: str, text: str, only: str | None = None) -> None:
    """Make a term undecided again."""
    _take_back(termbase, code, text, only, None)


def set_status(
    termbase: Termbase, code: str, text: str, status: str, only: str | None = None
) -> None:
    """Each region has one preferred term. When that is forbidden, the next takes its place."""
    concept = accept(termbase, code, text, only)
    for language, term in places(concept, code, text):
        changed = language.with_term(replace(term, status=status))
        if status == PREFERRED:
            changed = changed.preferring({text})
        elif status == FORBIDDEN:
            changed = succeeded(language, changed.terms)
        concept = concept.with_language(changed)
    termbase.put(concept)


def allow(termbase: Termbase, code: str, text: str, only: str | None = None) -> None:
    """Accept a term, and lift its ban if it is forbidden wherever it stands."""
    found = homes(termbase, code, text, only)
    _admit(termbase, code, text, only)
    for other in (term.text for concept in found for term in concept.terms(code)):
        pair = termbase.ruling(code, text, other)  # It no longer rests on a pair alone.
        own = (replace(c, is_shelved=False) if places(c, code, text) else c for c in pair.memory)
        termbase.rule(replace(pair, memory=tuple(own)))
    if found and all(term.status == FORBIDDEN for c in found for _, term in places(c, code, text)):
        best = accept(termbase, code, text, only).terms(code)[0]
        set_status(termbase, code, text, PREFERRED if best.status == FORBIDDEN else ADMITTED, only)


def places(concept: Concept, code: str, text: str) -> list[tuple[Language, Term]]:
    """Where a concept has a term: in the region that is named, or else in any."""
    found = [(region, term) for region in concept.regions(code) if (term := region.term(text))]
    return [place for place in found if place[0].code == code != base(code)] or found


def region(concept: Concept, code: str) -> Language:
    """Where a new term goes. A code with no region means the concept's first of that language."""
    others = concept.regions(code) if code == base(code) else []
    return concept.language(code) or next(iter(others), Language(code))


def without(concept: Concept, code: str, texts: Sequence[str]) -> Concept:
    """The concept less some terms, with a successor if one of them was preferred."""
    for language in concept.regions(code):
        terms = [term for term in language.terms if term.text not in texts]
        concept = concept.with_language(succeeded(language, terms))
    return concept


def succeeded(language: Language, terms: Sequence[Term]) -> Language:
    """The language with other terms. If it loses its preferred one, an admitted one follows."""
    changed = replace(language, terms=tuple(terms))
    best = next(iter(changed.ranked()), None)
    if best and best.status == ADMITTED and language.preferred():
        return changed.with_term(replace(best, status=PREFERRED))
    return changed


def _admit(termbase: Termbase, code: str, text: str, only: str | None) -> None:
    ruling = termbase.ruling(code, text)
    named = [left for left in ruling.memory if left.id == only]
    for left in named or (() if termbase.find(text, code) else ruling.memory):
        _restore(termbase, ruling, left)
    if named:
        others = tuple(left for left in ruling.memory if left.id != only)
        termbase.rule(Ruling(ruling.language, text, memory=others))
    if not termbase.find(text, code):
        start(termbase, code, Term(text, PREFERRED, note=ruling.note))
    elif ruling.status == REJECTED:
        termbase.rule(Ruling(ruling.language, text))


def _take_back(
    termbase: Termbase, code: str, text: str, only: str | None, status: str | None
) -> None:
    """A term leaves its concepts, which are remembered. With the best spelling go the others."""
    leaving: dict[str, list[Concept]] = {text: []}
    for concept in homes(termbase, code, text, only):
        listed = termbase.listed_as(text, code)
        alike = [t.text for t in concept.terms(code) if termbase.listed_as(t.text, code) == listed]
        texts = alike if listed and text in (listed, alike[0]) else [text]
        left = without(concept, code, texts)
        termbase.put(replace(left, is_shelved=_is_spent(termbase, left, code)))
        for spelling in dict.fromkeys(texts):
            leaving.setdefault(spelling, []).append(concept)
    for spelling, concepts in leaving.items():
        ruling = termbase.ruling(code, spelling)
        if concepts:
            note = places(concepts[0], code, spelling)[0][1].note
            ruling = replace(
                ruling, note=note, memory=(*concepts, *(ruling.memory if only else ()))
            )
        termbase.rule(replace(ruling, status=None if termbase.find(spelling, code) else status))


def _is_source(concept: Concept, code: str) -> bool:
    """Whether the concept began in this language, and its other terms are translations."""
    return is_same(concept.languages[0].code, code)


def _is_spent(termbase: Termbase, concept: Concept, code: str) -> bool:
    """Whether only the translations of terms that were taken back are left."""
    if concept.terms(code):
        return False
    return _is_source(concept, code) or not any(map(concept.terms, termbase.corpus_languages))


def _restore(termbase: Termbase, ruling: Ruling, left: Concept) -> None:
    """Put a term back where it stood, with the spellings that left with it."""
    concept = termbase.concept(left.id)
    for old in left.regions(ruling.language):
        back = {
            place: replace(term, note=ruling.note or term.note)
            if term.text == ruling.term and left is ruling.memory[0]
            else term
            for place, term in enumerate(old.terms)
            if term.text == ruling.term or left in termbase.ruling(old.code, term.text).memory
        }
        if concept is None:  # It has been joined to another since, or undone.
            concept = Concept(termbase.new_id(ruling.term, old.code))
        language = concept.language(old.code) or Language(old.code)
        terms = list(language.terms)
        for place, term in back.items():
            if not language.term(term.text):
                terms.insert(place, term)
        language = replace(language, terms=succeeded(old, terms).terms)
        if any(term.status == PREFERRED for term in back.values()):
            language = language.preferring(old.preferred())
        concept = concept.with_language(language)
    if concept:
        termbase.put(replace(concept, is_shelved=False))
