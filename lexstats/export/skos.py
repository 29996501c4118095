"""A SKOS concept scheme, in Turtle."""

import json
import re
from collections.abc import Container, Iterator
from typing import BinaryIO
from urllib.parse import quote

from lexstats.export.entries import EntryOptions, chosen_concepts
from lexstats.glossary.delivery import Concept
from lexstats.glossary.entries import ADMITTED, FORBIDDEN, PREFERRED
from lexstats.glossary.examples import Example, examples_for
from lexstats.model.corpus import Corpus
from lexstats.model.errors import UsageError
from lexstats.store.scripts import script
from lexstats.store.session import Session

_IRI = re.compile(r'[A-Za-z][A-Za-z0-9+.-]*:[^\s\x00-\x1f<>"{}|\\^`]+')


def write(file: BinaryIO, session: Session, corpus: Corpus, options: EntryOptions) -> int:
    base = _base(options.get("base") or f"urn:lexstats:{_encoded(corpus.name)}:")
    scheme = f"<{base.rstrip(':#/')}>"
    concepts = chosen_concepts(session, corpus, options)
    examples = examples_for(session, corpus, concepts)
    broader = _broader(session, corpus, concepts)
    file.write(b"@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n")
    title = _literal(corpus.name, corpus.language)
    file.write(f"\n{scheme} a skos:ConceptScheme ;\n    skos:prefLabel {title} .\n".encode())
    for concept in concepts:
        head = concept.head.term
        properties = [
            "a skos:Concept",
            f"skos:inScheme {scheme}",
            f"skos:broader <{base}{_encoded(broader[head])}>"
            if head in broader
            else f"skos:topConceptOf {scheme}",
            *_labels(concept, corpus.language),
            *_notes(concept, corpus.language, examples.get(head)),
        ]
        body = " ;\n    ".join(properties)
        file.write(f"\n<{base}{_encoded(head)}> {body} .\n".encode())
    return len(concepts)


def _base(base: str) -> str:
    if not _IRI.fullmatch(base):
        raise UsageError("--base takes the start of an IRI, such as https://example.org/terms/.")
    return base if base.endswith((":", "#", "/")) else f"{base}/"


def _broader(session: Session, corpus: Corpus, concepts: list[Concept]) -> dict[str, str]:
    """The head of each concept's broader concept. Joined terms could make a cycle: it is cut."""
    heads = {entry.shown: concept.head.term for concept in concepts for entry in concept.terms}
    above = dict(
        session.rows(
            script("reports/glossary/broader_terms"),
            corpus_id=corpus.id,
            terms=list(heads),
            modifier_side="left" if corpus.language in ("en", "ja") else "right",
            max_words=corpus.settings.max_words,
        )
    )
    above |= {t: parent for t in heads if " of " in t and (parent := _above_phrase(t, heads))}
    broader: dict[str, str] = {}
    for concept in concepts:
        parent = ancestor = heads.get(above.get(concept.head.shown, ""))
        while ancestor not in (None, concept.head.term):
            ancestor = broader.get(ancestor)
        if parent and ancestor is None:
            broader[concept.head.term] = parent
    return broader


def _above_phrase(term: str, known: Container[str]) -> str | None:
    """The head comes first: "high angle of attack" is an angle of attack, or else an angle."""
    head, _, complement = term.partition(" of ")
    words = head.split()
    heads = [" ".join(words[start:]) for start in range(len(words))]
    nearest_first = [*(f"{shorter} of {complement}" for shorter in heads[1:]), *heads]
    return next((other for other in nearest_first if other in known), None)


def _labels(concept: Concept, language: str) -> Iterator[str]:
    """SKOS allows one prefLabel in a language. A forbidden form is hidden: found, but not shown."""
    labels = [(language, entry.term, entry.usage) for entry in concept.terms]
    labels += sorted(concept.head.translations, key=lambda t: t.usage != PREFERRED)
    labels += [(language, text, ADMITTED) for text in concept.shared]
    labelled, seen = set(), set()
    for code, text, usage in labels:
        if (code, text) in seen:
            continue
        seen.add((code, text))
        if usage == FORBIDDEN:
            yield f"skos:hiddenLabel {_literal(text, code)}"
        else:
            yield f"skos:{'altLabel' if code in labelled else 'prefLabel'} {_literal(text, code)}"
            labelled.add(code)


def _notes(concept: Concept, language: str, example: Example | None) -> Iterator[str]:
    head = concept.head
    if head.definition:
        yield f"skos:definition {_literal(head.definition, language)}"
    for entry in concept.terms:
        if entry.note:
            note = entry.note if entry is head else f"{entry.term}: {entry.note}"
            yield f"skos:note {_literal(note, language)}"
    if text := head.example or (example and example.text):
        yield f"skos:example {_literal(text, language)}"


def _encoded(text: str) -> str:
    # A segment of dots alone would be taken for a step in a path.
    return quote(text, safe="") if text.strip(".") else text.replace(".", "%2E")


def _literal(text: str, language: str) -> str:
    """Every escape of JSON is one of Turtle too."""
    return f"{json.dumps(text, ensure_ascii=False)}@{language}"
