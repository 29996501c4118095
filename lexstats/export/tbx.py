"""TBX-Basic, in the edition of 2008: the one that translation tools read."""

from collections.abc import Iterator
from itertools import groupby
from typing import BinaryIO
from xml.sax.saxutils import escape, quoteattr

from lexstats.export.entries import EntryOptions, chosen_concepts
from lexstats.glossary.delivery import Concept
from lexstats.glossary.entries import ADMITTED, FORBIDDEN, PREFERRED, VARIANT, Entry
from lexstats.glossary.examples import Example, examples_for
from lexstats.glossary.naming import without_controls
from lexstats.model.corpus import Corpus
from lexstats.model.version import __version__
from lexstats.store.session import Session

_STATUSES = {
    PREFERRED: "preferredTerm-admn-sts",
    ADMITTED: "admittedTerm-admn-sts",
    FORBIDDEN: "deprecatedTerm-admn-sts",
}
# The values that TBX-Basic allows.
_TERM_TYPES = ("fullForm", "acronym", "abbreviation", "shortForm", "variant", "phrase")
_PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb", "properNoun", "other")
_START = """\
<?xml version="1.0" encoding="UTF-8"?>
<martif type="TBX-Basic" xml:lang={language}>
  <martifHeader>
    <fileDesc>
      <titleStmt><title>{title}</title></titleStmt>
      <sourceDesc><p>Exported by lexstats {version}</p></sourceDesc>
    </fileDesc>
    <encodingDesc><p type="XCSURI">TBXBasicXCSV02.xcs</p></encodingDesc>
  </martifHeader>
  <text>
    <body>
"""
_END = "    </body>\n  </text>\n</martif>\n"


def write(file: BinaryIO, session: Session, corpus: Corpus, options: EntryOptions) -> int:
    concepts = chosen_concepts(session, corpus, options)
    examples = examples_for(session, corpus, concepts)
    language = quoteattr(corpus.language)
    file.write(
        _START.format(language=language, title=_text(corpus.name), version=__version__).encode()
    )
    for number, concept in enumerate(concepts, 1):
        lines = _concept(concept, number, corpus.language, examples.get(concept.head.term))
        file.write("".join(f"      {line}\n" for line in lines).encode())
    file.write(_END.encode())
    return len(concepts)


def _concept(
    concept: Concept, number: int, language: str, example: Example | None
) -> Iterator[str]:
    yield f'<termEntry id="c{number}">'
    if definition := concept.head.definition:
        yield f'  <descrip type="definition">{_text(definition)}</descrip>'
    yield f"  <langSet xml:lang={quoteattr(language)}>"
    for entry in concept.terms:
        # A spelling that only the corpus has is not offered to translators as admitted.
        if entry.status or entry.term_type != VARIANT or not concept.is_reviewed:
            yield from _term(entry, example if entry is concept.head else None)
    yield "  </langSet>"
    for code, translations in groupby(concept.head.translations, lambda t: t.language):
        yield f"  <langSet xml:lang={quoteattr(code)}>"
        for _, text, usage in translations:
            yield from _term(
                Entry(text, usage=usage, part_of_speech=concept.head.part_of_speech), None
            )
        yield "  </langSet>"
    yield "</termEntry>"


def _term(entry: Entry, example: Example | None) -> Iterator[str]:
    part_of_speech = (entry.part_of_speech or "noun").replace(" ", "").lower()
    notes = {
        "partOfSpeech": next((p for p in _PARTS_OF_SPEECH if p.lower() == part_of_speech), "other"),
        "termType": entry.term_type if entry.term_type in _TERM_TYPES else None,
        "administrativeStatus": _STATUSES.get(entry.usage or ""),
    }
    yield "    <tig>"
    yield f"      <term>{_text(entry.term)}</term>"
    yield from (f'      <termNote type="{kind}">{v}</termNote>' for kind, v in notes.items() if v)
    if entry.example:
        yield f'      <descrip type="context">{_text(entry.example)}</descrip>'
    elif example:
        yield "      <descripGrp>"
        yield f'        <descrip type="context">{_text(example.text)}</descrip>'
        yield f'        <admin type="source">{_text(example.document)}</admin>'
        yield "      </descripGrp>"
    if entry.note:
        yield f"      <note>{_text(entry.note)}</note>"
    yield "    </tig>"


def _text(text: str) -> str:
    return escape(without_controls(text))
