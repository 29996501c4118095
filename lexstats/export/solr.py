"""A synonym file for Solr, Elasticsearch and OpenSearch."""

import re
from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import BinaryIO

from lexstats.glossary import queue
from lexstats.glossary.concepts import ACRONYM, FORBIDDEN, VARIANT
from lexstats.glossary.delivery import Delivery, Item
from lexstats.languages import Language, language
from lexstats.model.messages import Message

_SYNTAX = re.compile(r"[\\,]|=(?=>)|^#")
# Unicode's word boundaries, near enough: a stop or an apostrophe may stand within a word.
_TOKEN = re.compile(r"\w+(?:[.'’]\w+)*")
_PLURAL_ACRONYM = re.compile(r"\S*[A-Z0-9]s")
# Its ending only looks plural: Helicobacter pylori, Candida albicans.
_LATIN = re.compile(r"[A-Z].* [a-z]+(?:i|ae|[ae]ns)")


def write(file: BinaryIO, delivery: Delivery) -> int:
    rules, one_way = language(delivery.language), delivery.request.one_way
    items = delivery.items(linked_only=True)
    # By their terms, so that a rule comes once, and never in both directions.
    lines: dict[frozenset[str], str] = {}
    erased = []
    for item in items:
        names = list(_names(item, delivery))
        if not item.is_decided and {term.term_type for term in item.variants} == {VARIANT}:
            names = _spellings(names, delivery)
        if len(names) > 1:
            erased += [name for name in names if not _is_searchable(name)]
        if len(terms := _written(names, rules)) > 1:
            has_target = one_way and item.concept.terms(rules.code)[0].status != FORBIDDEN
            line = f"{', '.join(terms[1:])} => {terms[0]}" if has_target else ", ".join(terms)
            lines.setdefault(frozenset(_tokens(term, rules) for term in terms), line)
    for pair in alike_pairs(delivery, items):
        if len(terms := _written(pair, rules)) > 1:
            # Nobody has chosen between the two, so neither is replaced by the other.
            line = f"{terms[1]} => {terms[1]}, {terms[0]}" if one_way else ", ".join(terms)
            lines.setdefault(frozenset(_tokens(term, rules) for term in terms), line)
    if erased:
        delivery.notes.append(Message("thesaurus.unsearchable", terms=erased))
    file.write("".join(f"{line}\n" for line in lines.values()).encode())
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
        if is_wanted and not any(_has_capitals(it) and _is_everyday(it, rules) for it in words):
            yield _singular(pair.term, rules), _singular(pair.synonym, rules)


def _names(item: Item, delivery: Delivery) -> Iterator[str]:
    """What was decided, as it stands; and of the rest what can do no harm, in the singular."""
    rules = language(delivery.language)
    decided = {term.text for term in item.concept.terms(rules.code) if item.is_decided}
    acronyms = {term.text for term in item.variants if term.term_type == ACRONYM}
    texts = item.texts(rules.code)
    is_plural = any(map(_PLURAL_ACRONYM.fullmatch, texts))
    for text in texts:
        name = _singular(text, rules, names_too=is_plural)
        is_acronym = text in acronyms or _has_capitals(name)
        if text in decided:
            yield text
        elif not (is_acronym and _is_everyday(name, rules)) and not _is_taken(text, item, delivery):
            yield name


def _is_taken(text: str, item: Item, delivery: Delivery) -> bool:
    """Whether a review has said what an acronym stands for, and this is another of its senses."""
    owners = delivery.owners[text] if text in item.shared else []
    return any(it.is_decided and len(it.concept.terms(delivery.language)) > 1 for it in owners)


def _spellings(names: list[str], delivery: Delivery) -> list[str]:
    """The words in which they differ, unless a review has dealt with those words themselves."""
    rules, termbase = language(delivery.language), delivery.termbase
    words = _differing(names)
    is_common = any(word.islower() for word in words)
    words = [_singular(word, rules, names_too=is_common) for word in words]
    is_reviewed = any(
        termbase.find(word, rules.code)
        or termbase.is_rejected(rules.code, word)
        or termbase.is_rejected(rules.code, word, other)
        for word, other in permutations(words, 2)
    )
    return [] if is_reviewed else words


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
    is_latin = _LATIN.fullmatch(first) and not (head[-1] == "s" and rules.is_ordinary(head))
    if names_too or (head.islower() and not is_latin):
        head = rules.singular(head)
    return start + space + head + link + rest


def _has_capitals(text: str) -> bool:
    return any(map(str.isupper, text[1:])) or len(text) == 1 == len(text.encode())


def _is_everyday(acronym: str, rules: Language) -> bool:
    """In lower case, as the index has it, WHO matches nearly all English, in any corpus."""
    known = (rules, language("en"))
    return len(acronym) == 1 or any(it.is_ordinary(acronym) for it in known)


def _is_searchable(term: str) -> bool:
    """Lucene refuses a whole file over a term of which its tokenizer leaves nothing, such as ½."""
    return any(character.isalpha() or character.isdecimal() for character in term)


def _written(terms: Iterable[str], rules: Language) -> list[str]:
    """One of the terms that the tokenizer makes the same: two would only double its weight."""
    distinct: dict[str, str] = {}
    for term in filter(_is_searchable, terms):
        distinct.setdefault(_tokens(term, rules), term)
    return [_SYNTAX.sub(r"\\\g<0>", term) for term in distinct.values()]


def _tokens(term: str, rules: Language) -> str:
    return rules.separator.join(_TOKEN.findall(term.lower()))
