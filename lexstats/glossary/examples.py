"""Finds a sentence of the corpus for each of many terms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lexstats.glossary.delivery import Concept
from lexstats.model.corpus import Corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session

MOST_UNREVIEWED = 20_000
# Of a term's first uses in the document that uses it most, the best is taken.
_USES_COMPARED = 25
_IDEAL_LENGTH = {"ja": 55}
_IDEAL_LENGTH_ELSEWHERE = 130
_LONGEST = 1000
_LATIN_LETTER = re.compile("[A-Za-z0-9À-ÖØ-öø-ɏ]")
_SENTENCE_END = (".", "。", "!", "?")


class Example(NamedTuple):
    text: str
    document: str


def examples_for(session: Session, corpus: Corpus, concepts: list[Concept]) -> dict[str, Example]:
    """By head, a sentence for each reviewed concept and for the first of the others."""
    heads = [
        concept.head
        for index, concept in enumerate(concepts)
        if concept.head.listed_as and (concept.is_reviewed or index < MOST_UNREVIEWED)
    ]
    found = _find(session, corpus, [head.shown for head in heads])
    return {head.term: found[head.shown] for head in heads if head.shown in found}


def _find(session: Session, corpus: Corpus, terms: Sequence[str]) -> dict[str, Example]:
    by_document = defaultdict(list)
    for term, document in session.rows(
        script("reports/glossary/richest_documents"), corpus_id=corpus.id, terms=list(terms)
    ):
        by_document[document].append(term)
    examples = {}
    ideal = _IDEAL_LENGTH.get(corpus.language, _IDEAL_LENGTH_ELSEWHERE)
    for document, name, text in session.rows(
        script("reports/glossary/document_texts"), corpus_id=corpus.id, ids=list(by_document)
    ):
        for term in by_document[document]:
            uses = islice(_sentences_with(text, term), _USES_COMPARED)
            if best := min(uses, key=lambda use: _faults(use, ideal), default=None):
                examples[term] = Example(best, name)
    return examples


def _sentences_with(text: str, term: str) -> Iterator[str]:
    """`text` has a sentence a line."""
    place = text.find(term)
    while place >= 0:
        end = place + len(term)
        if not (_LATIN_LETTER.match(text[place - 1 : place]) and _LATIN_LETTER.match(term)):
            start = text.rfind("\n", max(place - _LONGEST, 0), place) + 1
            stop = text.find("\n", end, end + _LONGEST)
            if start and stop > 0:
                yield text[start:stop]
                end = stop
        place = text.find(term, end)


def _faults(sentence: str, ideal: int) -> tuple[bool, int, int]:
    """A whole sentence is better than a heading, and prose than a formula."""
    is_whole = sentence.endswith(_SENTENCE_END) and not sentence[0].islower()
    signs = len(re.findall(r"[^\w\s,.、。'-]|\d| \.", sentence))
    return not is_whole, signs // 3, abs(len(sentence) - ideal)
