"""Joins concepts, as synonyms or as translations, and parts them again as they were."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from lexstats.glossary.concepts import (
    ACCEPTED,
    ACRONYM,
    ADMITTED,
    FORBIDDEN,
    PREFERRED,
    REJECTED,
    Concept,
    Language,
    Ruling,
    Term,
)
from lexstats.glossary.editing import (
    accept,
    homes,
    places,
    region,
    reset,
    start,
    succeeded,
    without,
)
from lexstats.glossary.reverting import Reverting
from lexstats.glossary.termbase import Termbase, ruling_key, translation_key
from lexstats.languages.codes import is_same
from lexstats.model.errors import StateError

LARGEST_CONCEPT = 100  # terms in one language


class Join(NamedTuple):
    """The memory of a pair: two concepts as they were, and what they became."""

    kept: Concept
    joined: Concept
    merged: Concept


def join(termbase: Termbase, code: str, texts: Sequence[str], only: str | None = None) -> None:
    """Make one concept of those of the terms, with the id and the preferred term of the first."""
    first, *others = texts
    for second in others:
        if _shared(termbase, code, first, second) is None:
            kept, joined = (accept(termbase, code, text, only) for text in (first, second))
            if kept.id != joined.id:
                memory = Join(kept, joined, merge(termbase, kept, joined))
                termbase.rule(Ruling(*ruling_key(code, first, second), memory=memory))


def accept_pair(
    termbase: Termbase, code: str, first: str, second: str, only: str | None = None
) -> None:
    """Join two terms. In the memory of the pair, a concept that it accepted is shelved."""
    are_new = [not termbase.find(text, code) for text in (first, second)]
    join(termbase, code, [first, second], only)
    pair = termbase.ruling(code, first, second)
    memory = [
        replace(concept, is_shelved=True) if is_new else concept
        for concept, is_new in zip(pair.memory, [*are_new, False], strict=False)
    ]
    termbase.rule(replace(pair, status=ACCEPTED, memory=tuple(memory)))


def reject_pair(termbase: Termbase, code: str, first: str, second: str) -> None:
    reset_pair(termbase, code, first, second)
    termbase.rule(Ruling(*ruling_key(code, first, second), REJECTED))


def reset_pair(termbase: Termbase, code: str, first: str, second: str) -> None:
    """Part two terms. One that only the pair accepted, with no work on it since, is undecided."""
    pair = termbase.ruling(code, first, second)
    if concept := _shared(termbase, code, first, second):
        if made := _join_of(pair, concept):
            for old, new in zip(
                (made.kept, made.joined), _part(termbase, pair, concept), strict=True
            ):
                if old == replace(new, is_shelved=True):
                    reset(termbase, code, first if places(old, code, first) else second)
        elif concept.terms(code)[0].text == second:
            _leave(termbase, concept, code, first)
        else:
            _leave(termbase, concept, code, second)
    termbase.rule(Ruling(*ruling_key(code, first, second)))


def split(termbase: Termbase, code: str, text: str, only: str | None = None) -> None:
    """Make a term a concept of its own, and no synonym of those that it leaves.

    It gets back what it brought to the concept. All else stays behind.
    """
    concept = accept(termbase, code, text, only)
    others = [term.text for term in concept.terms(code) if term.text != text]
    if not others:
        return
    for other in others:
        pair = termbase.ruling(code, text, other)
        if made := _join_of(pair, concept):
            came_alone = [term.text for term in made.joined.terms(code)] == [text]
            if came_alone or len(others) == 1:
                _part(termbase, pair, concept)
                break
    else:
        _leave(termbase, concept, code, text)
    for other in others:
        termbase.rule(Ruling(*ruling_key(code, text, other), REJECTED))


def translate(termbase: Termbase, concept: Concept, code: str, text: str) -> Concept:
    """Give a concept a term in another language.

    If that term has a concept with no other term in the remaining languages, the two are one.
    """
    others = [(own.code, t.text) for own, t in concept.all_terms() if not is_same(own.code, code)]
    for other in others:
        termbase.rule(Ruling(*translation_key(other, (code, text))))
    if any(left.id == concept.id for left in termbase.ruling(code, text).memory):
        concept = accept(termbase, code, text, concept.id)
    found = [home for home in homes(termbase, code, text) if home.id != concept.id]
    if len(found) == 1 and all(
        places(concept, own, term.text) for own, _ in others for term in found[0].terms(own)
    ):
        concept = merge(termbase, concept, found[0])
    elif not places(concept, code, text):
        note = termbase.ruling(code, text).note
        concept = concept.with_language(region(concept, code).with_term(Term(text, note=note)))
    for language, term in places(concept, code, text):
        if term.status == FORBIDDEN:
            concept = concept.with_language(language.with_term(replace(term, status=None)))
    termbase.put(concept)
    return concept


def untranslate(
    termbase: Termbase,
    term: tuple[str, str],
    translation: tuple[str, str],
    status: str | None,
    only: str | None = None,
) -> None:
    """Take a translation from a term's concepts. Each is given with its language."""
    for concept in homes(termbase, *term, only):
        if places(concept, *translation):
            reset(termbase, *translation, concept.id)
    termbase.rule(Ruling(*translation_key(term, translation), status))


def merge(termbase: Termbase, kept: Concept, joined: Concept) -> Concept:
    """Put all that one concept has into another."""
    merged = replace(
        kept,
        subject=_both(kept.subject, joined.subject, "; "),
        definition=_both(kept.definition, joined.definition),
        note=_both(kept.note, joined.note),
        fields=kept.fields + tuple(field for field in joined.fields if field not in kept.fields),
    )
    for language in joined.languages:
        merged = merged.with_language(_merged(region(kept, language.code), language, merged))
        if len(merged.terms(language.code)) > LARGEST_CONCEPT:
            head = kept.head(termbase.language)[1].text
            raise StateError("glossary.too_many_terms", concept=head, most=LARGEST_CONCEPT)
        for first, second in product(kept.terms(language.code), language.terms):
            if termbase.is_rejected(language.code, first.text, second.text):
                termbase.rule(Ruling(*ruling_key(language.code, first.text, second.text)))
    termbase.remove(joined.id)
    termbase.put(merged)
    return merged


def looks_like_acronym(text: str) -> bool:
    """LLM, CO2 and mRNA do; Wi-Fi and JavaScript do not."""
    capitals = sum(map(str.isupper, text))
    return bool(re.fullmatch(r"[A-Za-z0-9&./-]{2,10}", text)) and capitals > max(1, len(text) / 2)


def _merged(into: Language, joined: Language, concept: Concept) -> Language:
    kept = concept.language(into.code) or into
    has_head = any(term.status != FORBIDDEN for term in kept.terms)
    terms = {term.text: term for term in kept.terms}
    for term in joined.terms:
        if own := terms.get(term.text):
            terms[term.text] = replace(
                own,
                part_of_speech=own.part_of_speech or term.part_of_speech,
                term_type=own.term_type or term.term_type,
                note=_both(own.note, term.note),
                examples=tuple(dict.fromkeys(own.examples + term.examples)),
                do_not_translate=own.do_not_translate or term.do_not_translate,
                fields=tuple(dict.fromkeys(own.fields + term.fields)),
            )
        else:
            is_second = has_head and term.status == PREFERRED
            terms[term.text] = replace(term, status=ADMITTED) if is_second else term
    longest = max((len(text.encode()) for text in terms), default=0)
    for text, term in terms.items() if kept.terms else ():
        if looks_like_acronym(text) and 2 * len(text) <= longest:
            terms[text] = replace(term, term_type=term.term_type or ACRONYM)
    return Language(
        kept.code,
        tuple(terms.values()),
        _both(kept.definition, joined.definition),
        _both(kept.note, joined.note),
        kept.fields + tuple(field for field in joined.fields if field not in kept.fields),
    )


def _both(first: str | None, second: str | None, between: str = "\n") -> str | None:
    return between.join(dict.fromkeys(filter(None, [first, second]))) or None


def _shared(termbase: Termbase, code: str, first: str, second: str) -> Concept | None:
    return next((c for c in termbase.find(first, code) if places(c, code, second)), None)


def _join_of(pair: Ruling, concept: Concept) -> Join | None:
    """The pair's join, if it made this concept."""
    return made if pair.memory and (made := Join(*pair.memory)).merged.id == concept.id else None


def _part(termbase: Termbase, pair: Ruling, concept: Concept) -> tuple[Concept, Concept]:
    """Take a join out of a concept. The terms that came with it go as they are now."""
    kept, joined, merged = (replace(old, is_shelved=False) for old in pair.memory)
    reverting = Reverting(termbase.language)
    rest = reverting.of(kept, merged, concept)
    for old in joined.languages:
        terms = []
        for term in old.terms:
            if now := places(concept, old.code, term.text):
                ((_, then), *_), changed = places(merged, old.code, term.text), now[0][1]
                terms.append(reverting.of(term, then, changed))
        joined = joined.with_language(succeeded(old, terms))
        brought = [term.text for term in old.terms if not places(kept, old.code, term.text)]
        rest = without(rest, old.code, brought)
    if termbase.concept(joined.id):
        joined = replace(joined, id=termbase.new_id(pair.term, pair.language))
    termbase.put(rest)
    termbase.put(joined)
    return rest, joined


def _leave(termbase: Termbase, concept: Concept, code: str, text: str) -> None:
    language, term = places(concept, code, text)[0]
    termbase.put(without(concept, code, [text]))
    status = FORBIDDEN if term.status == FORBIDDEN else PREFERRED
    start(termbase, language.code, replace(term, status=status))
