"""What a glossary holds: concepts, each with languages, each with terms, as in TBX."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lexstats.languages.codes import is_same

ACCEPTED, REJECTED = "accepted", "rejected"
PREFERRED, ADMITTED, FORBIDDEN = "preferred", "admitted", "forbidden"
USAGES = (PREFERRED, ADMITTED, FORBIDDEN)
ACRONYM, VARIANT = "acronym", "variant"
SHORT_FORMS = (ACRONYM, "abbreviation", "shortForm")


@dataclass(frozen=True)
class Field:
    """Something that a client's file said and lexstats does not know, kept to be written again."""

    name: str
    value: str
    xml: str = ""  # the element as the client wrote it, if the file was XML


@dataclass(frozen=True)
class Example:
    text: str
    source: str | None = None


@dataclass(frozen=True)
class Term:
    text: str
    status: str | None = None  # one of USAGES; None if it was accepted and no more was said
    part_of_speech: str | None = None
    term_type: str | None = None
    note: str | None = None
    examples: tuple[Example, ...] = ()
    do_not_translate: bool = False
    fields: tuple[Field, ...] = ()

    @property
    def standing(self) -> int:
        """Sorts the preferred term first and the forbidden ones last."""
        return (PREFERRED, None, ADMITTED, FORBIDDEN).index(self.status)


@dataclass(frozen=True)
class Language:
    """One language of a concept. It has no terms once they have all been taken back."""

    code: str  # with its region, if it has one: en, en-GB
    terms: tuple[Term, ...] = ()
    definition: str | None = None
    note: str | None = None
    fields: tuple[Field, ...] = ()

    def term(self, text: str) -> Term | None:
        return next((term for term in self.terms if term.text == text), None)

    def ranked(self) -> list[Term]:
        """The term to use first, and the forbidden ones last."""
        return sorted(self.terms, key=lambda term: term.standing)

    def preferred(self) -> set[str]:
        return {term.text for term in self.terms if term.status == PREFERRED}

    def preferring(self, texts: set[str]) -> Language:
        """With no preferred term but these. The others are admitted."""
        demoted = self.preferred() - texts
        terms = (replace(t, status=ADMITTED) if t.text in demoted else t for t in self.terms)
        return replace(self, terms=tuple(terms))

    def with_term(self, term: Term) -> Language:
        """With this term in place of the one that is spelt so, or else added last."""
        terms = [term if old.text == term.text else old for old in self.terms]
        return replace(self, terms=(*terms,) if self.term(term.text) else (*terms, term))


@dataclass(frozen=True)
class Concept:
    id: str
    languages: tuple[Language, ...] = ()
    subject: str | None = None
    definition: str | None = None  # for all languages; each may have its own too
    note: str | None = None
    fields: tuple[Field, ...] = ()
    # Its terms were taken back. It is out of the glossary until one is accepted again.
    is_shelved: bool = False

    def language(self, code: str) -> Language | None:
        """The language with just this code."""
        return next((language for language in self.languages if language.code == code), None)

    def regions(self, code: str) -> list[Language]:
        """The languages that are this one, whatever their region: en-US and en-GB for en."""
        return [language for language in self.languages if is_same(language.code, code)]

    def terms(self, code: str) -> list[Term]:
        """The terms of a language in all its regions, the one to use first."""
        terms = (term for language in self.regions(code) for term in language.terms)
        return sorted(terms, key=lambda term: term.standing)

    def head(self, code: str) -> tuple[Language, Term]:
        """The term that names it: the best in this language, or else in its first."""
        code = code if self.terms(code) else next(self.all_terms())[0].code
        named = (pair for pair in self.all_terms() if is_same(pair[0].code, code))
        return min(named, key=lambda pair: pair[1].standing)

    def all_terms(self) -> Iterator[tuple[Language, Term]]:
        return ((language, term) for language in self.languages for term in language.terms)

    def with_language(self, language: Language) -> Concept:
        """With this language in place of the one that has its code, or else added last."""
        languages = [language if old.code == language.code else old for old in self.languages]
        is_new = self.language(language.code) is None
        return replace(self, languages=(*languages, language) if is_new else (*languages,))


@dataclass(frozen=True)
class Ruling:
    """What was decided of a term that is in no concept, or of a pair of terms."""

    language: str  # without a region; of a term and its translation, both, as in en+ja
    term: str
    synonym: str | None = None  # of a pair, the later in the order of the code points
    status: str | None = None  # rejected; accepted, for a pair; None if undecided again
    note: str | None = None
    # What is needed to change the decision back. For a term, each concept as the term left it.
    # For a pair, the two concepts before they were joined, and then what they became.
    memory: tuple[Concept, ...] = ()
