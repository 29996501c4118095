"""A synonym file for Solr, Elasticsearch and OpenSearch."""

import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from lexstats.glossary import queue
from lexstats.glossary.concepts import FORBIDDEN
from lexstats.glossary.delivery import Delivery, Item

_SYNTAX = re.compile(r"[\\,]|=(?=>)|^#")
# Lucene's English stop words. In lower case, the acronym BE would match nearly every document.
_STOP_WORDS = frozenset(
    "a an and are as at be but by for if in into is it no not of on or such that the their then "  # noqa: SIM905
    "there these they this to was will with".split()
)


def write(file: BinaryIO, delivery: Delivery) -> int:
    items, one_way = delivery.items(linked_only=True), delivery.request.one_way
    rules = [rule for item in items if (rule := _concept_rule(item, delivery.language, one_way))]
    for pair in alike_pairs(delivery, items):
        if len(words := _escaped(pair)) > 1:
            # Such a word may be an opposite, so it is never replaced by the other.
            rules.append(f"{words[1]} => {words[1]}, {words[0]}" if one_way else ", ".join(words))
    file.write("".join(f"{rule}\n" for rule in rules).encode())
    return len(rules)


def alike_pairs(delivery: Delivery, items: list[Item]) -> Iterator[tuple[str, str]]:
    """The mutual neighbours, if they are asked for. They stay pairs: likeness does not chain."""
    if not delivery.request.alike:
        return
    chosen = {delivery.listed_as(text) for item in items for text in item.texts(delivery.language)}
    for pair in queue.candidates(delivery.session, delivery.corpus, queue.NEIGHBOURS):
        if delivery.request.top is None or chosen & {pair.term, pair.synonym}:
            yield pair.term, pair.synonym


def _concept_rule(item: Item, language: str, one_way: bool) -> str | None:
    own = item.concept.terms(language)
    decided = {term.text for term in own if item.is_decided}
    terms = _escaped(
        t for t in item.texts(language) if t in decided or t.lower() not in _STOP_WORDS
    )
    if len(terms) < 2:
        return None
    if not one_way or own[0].status == FORBIDDEN:
        return ", ".join(terms)
    return f"{', '.join(terms[1:])} => {terms[0]}"


def _escaped(terms: Iterable[str]) -> list[str]:
    """Lucene refuses a whole file over a term of which its analyzer leaves nothing."""
    searchable = (term for term in dict.fromkeys(terms) if any(map(str.isalnum, term)))
    return [_SYNTAX.sub(r"\\\g<0>", term) for term in searchable]
