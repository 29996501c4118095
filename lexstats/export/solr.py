"""A synonym file for Solr, Elasticsearch and OpenSearch."""

import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from lexstats.glossary import queue
from lexstats.glossary.concepts import FORBIDDEN, VARIANT
from lexstats.glossary.delivery import Delivery, Item
from lexstats.languages import Language, language
from lexstats.model.messages import Message

_SYNTAX = re.compile(r"[\\,]|=(?=>)|^#")
# Unicode's word boundaries, near enough: a stop or an apostrophe may stand within a word.
_TOKEN = re.compile(r"\w+(?:[.'’]\w+)*")
_PLURAL_ACRONYM = re.compile(r"\S*[A-Z0-9]s")


def write(file: BinaryIO, delivery: Delivery) -> int:
    rules, one_way = language(delivery.language), delivery.request.one_way
    items = delivery.items(linked_only=True)
    lines, erased = [], []
    for item in items:
        names = list(_names(item, rules))
        if not item.is_decided and {term.term_type for term in item.variants} == {VARIANT}:
            names = [_singular(name, rules) for name in _differing(names)]
        if len(names) > 1:
            erased += [name for name in names if not _is_searchable(name)]
        if len(terms := _written(names, rules)) > 1:
            has_target = one_way and item.concept.terms(rules.code)[0].status != FORBIDDEN
            lines.append(
                f"{', '.join(terms[1:])} => {terms[0]}" if has_target else ", ".join(terms)
            )
    for pair in alike_pairs(delivery, items):
        if len(words := _written(pair, rules)) > 1:
            # Nobody has chosen between the two, so neither is replaced by the other.
            lines.append(f"{words[1]} => {words[1]}, {words[0]}" if one_way else ", ".join(words))
    if erased:
        delivery.notes.append(Message("thesaurus.unsearchable", terms=erased))
    lines = list({frozenset(line.lower().split(", ")): line for line in reversed(lines)}.values())[
        ::-1
    ]
    file.write("".join(f"{line}\n" for line in lines).encode())
    return len(lines)


def alike_pairs(delivery: Delivery, items: list[Item]) -> Iterator[tuple[str, str]]:
    """The likely synonyms, if they are asked for. They stay pairs: likeness does not chain."""
    if not delivery.request.alike:
        return
    rules = language(delivery.language)
    chosen = {delivery.listed_as(text) for item in items for text in item.texts(rules.code)}
    for pair in queue.likely(delivery.session, delivery.corpus, queue.NEIGHBOURS):
        words = pair.term, pair.synonym
        is_wanted = delivery.request.top is None or chosen.intersection(words)
        if is_wanted and not any(_is_everyday_acronym(word, rules) for word in words):
            yield _singular(pair.term, rules), _singular(pair.synonym, rules)


def _names(item: Item, rules: Language) -> Iterator[str]:
    """What was decided, as it stands; and of the rest what can do no harm, in the singular."""
    decided = {term.text for term in item.concept.terms(rules.code) if item.is_decided}
    texts = item.texts(rules.code)
    is_plural = any(map(_PLURAL_ACRONYM.fullmatch, texts))
    for text in texts:
        if text in decided:
            yield text
        elif not _is_everyday_acronym(name := _singular(text, rules, names_too=is_plural), rules):
            yield name


def _differing(spellings: list[str]) -> list[str]:
    """Without the words that all begin or end with: one rule for aerofoil serves all its terms."""
    parts = [re.split(r"([ -])", spelling) for spelling in spellings]
    for end, kept in ((0, slice(2, None)), (-1, slice(-2))):
        while all(len(words) > 1 for words in parts) and len({w[end].lower() for w in parts}) == 1:
            parts = [words[kept] for words in parts]
    return ["".join(words) for words in parts]


def _singular(text: str, rules: Language, *, names_too: bool = False) -> str:
    """With its head in the singular, unless it is a name such as United States."""
    if _PLURAL_ACRONYM.fullmatch(text):
        return text[:-1]
    first, link, rest = text.partition(f" {rules.link} ")
    start, space, head = first.rpartition(" ")
    if names_too or head.islower():
        head = rules.singular(head)
    return start + space + head + link + rest


def _is_everyday_acronym(text: str, rules: Language) -> bool:
    """In lower case, as the index has it, WHO would match nearly every document."""
    is_acronym = any(map(str.isupper, text[1:]))
    return len(text) == 1 == len(text.encode()) or (is_acronym and rules.is_ordinary(text))


def _is_searchable(term: str) -> bool:
    """Lucene refuses a whole file over a term of which its tokenizer leaves nothing, such as ½."""
    return any(character.isalpha() or character.isdecimal() for character in term)


def _written(terms: Iterable[str], rules: Language) -> list[str]:
    """One of the terms that the tokenizer makes the same: two would only double its weight."""
    distinct: dict[str, str] = {}
    for term in filter(_is_searchable, terms):
        distinct.setdefault(rules.separator.join(_TOKEN.findall(term.lower())), term)
    return [_SYNTAX.sub(r"\\\g<0>", term) for term in distinct.values()]
