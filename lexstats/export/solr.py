"""A synonym file for Solr, Elasticsearch and OpenSearch."""

import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from lexstats.export.entries import EntryOptions, chosen_concepts
from lexstats.glossary import queue
from lexstats.glossary.delivery import Concept
from lexstats.glossary.entries import FORBIDDEN
from lexstats.model.corpus import Corpus
from lexstats.store.session import Session

_SYNTAX = re.compile(r"[\\,]|=(?=>)|^#")
# Lucene's English stop words. In lower case, the acronym BE would match nearly every document.
_STOP_WORDS = frozenset(
    "a an and are as at be but by for if in into is it no not of on or such that the their then "  # noqa: SIM905
    "there these they this to was will with".split()
)


def write(file: BinaryIO, session: Session, corpus: Corpus, options: EntryOptions) -> int:
    concepts = chosen_concepts(session, corpus, options, linked_only=True)
    one_way = options.get("one_way", False)
    rules = [rule for concept in concepts if (rule := _concept_rule(concept, one_way))]
    for pair in alike_pairs(session, corpus, options, concepts):
        if len(words := _escaped(pair)) > 1:
            # Such a word may be an opposite, so it is never replaced by the other.
            rules.append(f"{words[1]} => {words[1]}, {words[0]}" if one_way else ", ".join(words))
    file.write("".join(f"{rule}\n" for rule in rules).encode())
    return len(rules)


def alike_pairs(
    session: Session, corpus: Corpus, options: EntryOptions, concepts: list[Concept]
) -> Iterator[tuple[str, str]]:
    """The mutual neighbours, if they are asked for. They stay pairs: likeness does not chain."""
    if not options.get("alike"):
        return
    chosen = {entry.shown for concept in concepts for entry in concept.terms}
    for pair in queue.candidates(session, corpus, queue.NEIGHBOURS):
        if options.get("top") is None or chosen & {pair.term, pair.synonym}:
            yield pair.term, pair.synonym


def _concept_rule(concept: Concept, one_way: bool) -> str | None:
    reviewed = {entry.term for entry in concept.terms if entry.status}
    terms = _escaped(t for t in concept.texts if t in reviewed or t.lower() not in _STOP_WORDS)
    if len(terms) < 2:
        return None
    if not one_way or concept.head.usage == FORBIDDEN:
        return ", ".join(terms)
    return f"{', '.join(terms[1:])} => {terms[0]}"


def _escaped(terms: Iterable[str]) -> list[str]:
    """Lucene refuses a whole file over a term of which its analyzer leaves nothing."""
    searchable = (term for term in dict.fromkeys(terms) if any(map(str.isalnum, term)))
    return [_SYNTAX.sub(r"\\\g<0>", term) for term in searchable]
