"""A SKOS concept scheme, in Turtle."""

import json
import re
from collections.abc import Container, Iterator
from typing import BinaryIO
from urllib.parse import quote

from lexstats.glossary import proposals
from lexstats.glossary.concepts import FORBIDDEN
from lexstats.glossary.delivery import Delivery, Item
from lexstats.glossary.exchange.tbx_fields import PROPOSED_NOTE
from lexstats.languages import Language, language
from lexstats.model.errors import UsageError
from lexstats.store.scripts import script

_IRI = re.compile(r'[A-Za-z][A-Za-z0-9+.-]*:[^\s\x00-\x1f<>"{}|\\^`]+')


def write(file: BinaryIO, delivery: Delivery) -> int:
    name, code = delivery.corpus.name, delivery.language
    base = _base(delivery.request.base or f"urn:lexstats:{_encoded(name)}:")
    scheme = f"<{base.rstrip(':#/')}>"
    items = delivery.items()
    proposals.add_sentences(delivery, items)
    iris = {item: f"<{base}{end}>" for end, item in _named(items, code).items()}
    broader = _broader(delivery, items)
    file.write(b"@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n")
    title = _literal(name, code)
    file.write(f"\n{scheme} a skos:ConceptScheme ;\n    skos:prefLabel {title} .\n".encode())
    for item in items:
        properties = [
            "a skos:Concept",
            f"skos:inScheme {scheme}",
            f"skos:broader {iris[broader[item]]}"
            if item in broader
            else f"skos:topConceptOf {scheme}",
            *_labels(item, code),
            *_notes(item, code),
        ]
        body = " ;\n    ".join(properties)
        file.write(f"\n{iris[item]} {body} .\n".encode())
    return len(items)


def _base(base: str) -> str:
    if not _IRI.fullmatch(base):
        raise UsageError("exchange.no_iri")
    return base if base.endswith((":", "#", "/")) else f"{base}/"


def _named(items: list[Item], code: str) -> dict[str, Item]:
    """The end of each IRI: the head, and for a second concept of that spelling its id too."""
    named: dict[str, Item] = {}
    for item in items:
        name = _encoded(item.concept.head(code)[1].text)
        named[f"{name}/{_encoded(item.concept.id)}" if name in named else name] = item
    return named


def _broader(delivery: Delivery, items: list[Item]) -> dict[Item, Item]:
    """Each concept's broader concept. Joined terms could make a cycle: it is cut."""
    corpus, rules = delivery.corpus, language(delivery.language)
    names = {item: [*map(delivery.listed_as, item.texts(corpus.language))] for item in items}
    owners = {name: item for item in reversed(items) for name in names[item]}
    link = f" {rules.link} " if rules.link else None
    above = dict(
        delivery.session.rows(
            script("reports/glossary/broader_terms"),
            corpus_id=corpus.id,
            terms=list(owners),
            modifier_side="left" if rules.is_head_final else "right",
            link=link,
            max_words=corpus.settings.max_words,
        )
    )
    for term in owners:
        if link and link in term and (nearest := _above_phrase(term, owners, rules)):
            above[term] = nearest
    broader: dict[Item, Item] = {}
    for item in items:
        parent = ancestor = owners.get(above.get(next(iter(names[item]), ""), ""))
        while ancestor is not None and ancestor is not item:
            ancestor = broader.get(ancestor)
        if parent and ancestor is None:
            broader[item] = parent
    return broader


def _above_phrase(term: str, known: Container[str], rules: Language) -> str | None:
    """The head is before the link: "high angle of attack" is an angle of attack, or an angle."""
    head, link, complement = term.partition(f" {rules.link} ")
    words = head.split()
    cuts = range(len(words))
    heads = [" ".join(words[n:] if rules.is_head_final else words[: len(words) - n]) for n in cuts]
    nearest_first = [*(shorter + link + complement for shorter in heads[1:]), *heads]
    return next((other for other in nearest_first if other in known), None)


def _labels(item: Item, code: str) -> Iterator[str]:
    """SKOS allows one prefLabel in a language. A forbidden form is hidden: found, but not shown."""
    for own in item.concept.languages:
        for index, term in enumerate(own.ranked()):
            kind = "hidden" if term.status == FORBIDDEN else "alt" if index else "pref"
            yield f"skos:{kind}Label {_literal(term.text, own.code)}"
    for text in dict.fromkeys(item.texts(code)[len(item.concept.terms(code)) :]):
        yield f"skos:altLabel {_literal(text, code)}"


def _notes(item: Item, code: str) -> Iterator[str]:
    concept = item.concept
    notes = [("definition", concept.definition, code), ("note", concept.note, code)]
    notes.append(("scopeNote", concept.subject, code))
    for own in concept.languages:
        notes += [("definition", own.definition, own.code), ("note", own.note, own.code)]
        for index, term in enumerate(own.ranked()):
            named = term.note and (f"{term.text}: {term.note}" if index else term.note)
            notes.append(("note", named, own.code))
            notes += [("example", example.text, own.code) for example in term.examples]
    if item.example:
        notes.append(("example", item.example.text, concept.head(code)[0].code))
    if proposed := item.texts(code)[len(concept.terms(code)) if item.is_decided else 0 :]:
        notes.append(("editorialNote", f"{', '.join(proposed)}: {PROPOSED_NOTE}", "en"))
    return (f"skos:{name} {_literal(text, own)}" for name, text, own in notes if text)


def _encoded(text: str) -> str:
    # A segment of dots alone would be taken for a step in a path.
    return quote(text, safe="") if text.strip(".") else text.replace(".", "%2E")


def _literal(text: str, code: str) -> str:
    """Every escape of JSON is one of Turtle too."""
    return f"{json.dumps(text, ensure_ascii=False)}@{code}"
