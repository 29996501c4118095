"""A concept as single facts, so that two versions of it can be compared fact by fact."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from lexstats.glossary.concepts import Concept, Field, Language, Term

TERM, STATUS, EXAMPLE = "term", "status", "example"
OF_CONCEPT = ("subject", "definition", "note")
OF_LANGUAGE = ("definition", "note")
OF_TERM = (STATUS, "part_of_speech", "term_type", "note", "do_not_translate")


class Key(NamedTuple):
    """What a fact is about: the concept; one of its languages; or a term of that language."""

    language: str
    term: str
    name: str = TERM  # that the concept has the term at all
    number: int = 1  # among examples, or fields of one name
    is_field: bool = False

    @property
    def is_term(self) -> bool:
        return self.name == TERM and not self.is_field


# A value is a text, True, an Example or a Field. In what a file says, None clears the fact.
Facts = dict[Key, Any]


def facts_of(concept: Concept) -> Facts:
    facts = _own(concept, "", "", OF_CONCEPT)
    for language in concept.languages:
        facts |= _own(language, language.code, "", OF_LANGUAGE)
        for term in language.terms:
            facts[Key(language.code, term.text)] = True
            facts |= _own(term, language.code, term.text, OF_TERM)
            for number, example in enumerate(term.examples, 1):
                facts[Key(language.code, term.text, EXAMPLE, number)] = example
    return facts


def concept_of(id: str, facts: Facts) -> Concept:
    """Facts about a term that the concept does not have are left out."""
    values: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict)
    for key, value in facts.items():
        if value and not key.is_term:
            own = values[key.language, key.term]
            name = "fields" if key.is_field else "examples" if key.name == EXAMPLE else None
            own[name or key.name] = (*own.get(name, ()), value) if name else value
    terms: dict[str, list[Term]] = {code: [] for code, _, *_ in facts if code}
    for code, text in terms_of(facts):
        terms[code].append(Term(text, **values[code, text]))
    languages = (
        Language(code, tuple(found), **values[code, ""])
        for code, found in terms.items()
        if found or values[code, ""]
    )
    return Concept(id, tuple(languages), **values["", ""])


def terms_of(facts: Facts) -> list[tuple[str, str]]:
    """The language and text of each term."""
    return [(key.language, key.term) for key, value in facts.items() if value and key.is_term]


def field_facts(language: str, term: str, fields: tuple[Field, ...]) -> Facts:
    facts, numbers = {}, Counter[str]()
    for field in fields:
        numbers[field.name] += 1
        facts[Key(language, term, field.name, numbers[field.name], is_field=True)] = field
    return facts


def shown(value: Any) -> str:
    """A fact's value as text."""
    return "yes" if value is True else getattr(value, "value", getattr(value, "text", value or ""))


def _own(
    owner: Concept | Language | Term, language: str, term: str, names: tuple[str, ...]
) -> Facts:
    facts = {Key(language, term, name): value for name in names if (value := getattr(owner, name))}
    return facts | field_facts(language, term, owner.fields) if owner.fields else facts
