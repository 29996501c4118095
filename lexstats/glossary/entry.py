"""The whole entry of a term: its concepts, with every language and term that they have."""

from typing import NamedTuple

from lexstats.glossary.concepts import ACCEPTED, ADMITTED, PREFERRED, Concept, Example, Field
from lexstats.glossary.naming import Names
from lexstats.glossary.storage import load_part
from lexstats.glossary.termbase import Termbase, base
from lexstats.model.corpus import Corpus
from lexstats.model.report import Report
from lexstats.model.requests.glossary import Naming, OnTerm
from lexstats.pipeline.corpora import family
from lexstats.store.session import Session


class Row(NamedTuple):
    """The columns from `subject` to `do_not_translate` are those that `review_edit` takes."""

    language: str
    term: str
    corpus: str | None  # that of its language
    listed_as: str | None  # the term of that corpus which it stands for
    status: str | None
    id: str | None = None
    usage: str | None = None
    term_type: str | None = None
    subject: str | None = None
    concept_note: str | None = None
    definition: str | None = None
    note: str | None = None
    example: str | None = None
    source: str | None = None
    part_of_speech: str | None = None
    do_not_translate: bool = False
    # What else a client's file said of each level, as names and values.
    concept_fields: tuple[tuple[str, str], ...] = ()
    language_fields: tuple[tuple[str, str], ...] = ()
    term_fields: tuple[tuple[str, str], ...] = ()


def entry(session: Session, corpus: Corpus, request: OnTerm) -> Report:
    """The concept that is named comes first, even if the term has left it."""
    names = Names(session, corpus, Naming(lang=request.lang), [request.term])
    termbase, text = names.termbase, names.clean(request.term)
    term = names.find(code := names.code(text), text) or text
    if request.concept and not termbase.concept(request.concept):
        termbase = load_part(session, corpus, [term], [request.concept])
    named = termbase.concept(request.concept) if request.concept else None
    found = [*([named] if named and not named.is_shelved else []), *termbase.find(term, code)]
    corpora = {base(member.language): member.name for member in family(session, corpus.name)}
    rows = [row for it in dict.fromkeys(found) for row in _rows(termbase, corpora, it)]
    if not rows:
        ruling, listed = termbase.ruling(code, term), termbase.listed_as(term, code)
        rows = [Row(code, term, corpora.get(base(code)), listed, ruling.status, note=ruling.note)]
    return Report(Row._fields, rows)


def _rows(termbase: Termbase, corpora: dict[str, str], concept: Concept) -> list[Row]:
    rows = []
    for language in sorted(concept.languages, key=lambda it: base(it.code) != termbase.language):
        code, note = language.code, [Field("note", language.note)] if language.note else []
        for place, term in enumerate(language.ranked()):
            example = next(iter(term.examples), Example(""))
            row = Row(
                *(code, term.text, corpora.get(base(code)), termbase.listed_as(term.text, code)),
                *(ACCEPTED, concept.id, term.status or (ADMITTED if place else PREFERRED)),
                term_type=term.term_type,
                subject=concept.subject,
                concept_note=concept.note,
                definition=language.definition or concept.definition,
                note=term.note,
                example=example.text or None,
                source=example.source,
                part_of_speech=term.part_of_speech,
                do_not_translate=term.do_not_translate,
                concept_fields=_pairs(*concept.fields),
                language_fields=_pairs(*note, *language.fields),
                term_fields=_pairs(*term.fields),
            )
            rows.append(row)
    return rows


def _pairs(*fields: Field) -> tuple[tuple[str, str], ...]:
    return tuple((field.name, field.value) for field in fields if field.value)
