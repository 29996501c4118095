"""What an entry of a file asks of a concept: the facts to set, and those to clear with None."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from lexstats.glossary.concepts import ADMITTED, FORBIDDEN, PREFERRED, Field
from lexstats.glossary.exchange.facts import EXAMPLE, STATUS, Facts, Key, terms_of
from lexstats.glossary.exchange.pairing import usable
from lexstats.glossary.exchange.reading import Entry
from lexstats.languages.codes import is_same


def edits(entry: Entry, exported: Facts) -> Facts:
    """How an entry differs from the concept that it was exported from."""
    claims = {key: v for key, v in entry.facts.items() if not is_alike(v, exported.get(key))}
    for key in (key for key, value in exported.items() if value and key not in entry.facts):
        is_listed = key.language in entry.listed and key.term in usable(exported, key.language)
        if entry.is_whole or (key.is_term and is_listed):
            claims[key] = None
    for key in entry.plain:
        if exported.get(status := key._replace(name=STATUS)) == FORBIDDEN:
            claims.setdefault(status, None)
    return claims


def additions(entry: Entry, mine: Facts, source: str) -> Facts:
    """What a client's entry says. Its examples come beside the glossary's."""
    claims: Facts = {}
    examples = {(key[:2], value.text) for key, value in mine.items() if _is_example(key)}
    defined = [key for key in mine if _defines(key, source) and key not in entry.facts]
    for key, value in entry.facts.items():
        if _is_example(key) and value:
            if (key[:2], value.text) in examples:
                continue
            while key in mine or key in claims:
                key = key._replace(number=key.number + 1)
        # One would hide the other: the definition of the concept, and that of its source language.
        if _defines(key, source) and key not in mine:
            key = next((own for own in defined if bool(own.language) != bool(key.language)), key)
        if not (key in entry.if_new and Key(key.language, key.term) in mine):
            claims[key] = value
    for code, text in terms_of(claims):
        if mine.get(status := Key(code, text, STATUS)) == FORBIDDEN:
            claims.setdefault(status, None)
    return claims


def demotions(entry: Entry, claims: Facts, mine: Facts) -> Facts:
    """To prefer one term is to admit the one that was preferred, unless a termbase prefers both."""
    codes = {key.language for key, v in claims.items() if key.name == STATUS and v == PREFERRED}
    return {
        key: ADMITTED
        for key, value in mine.items()
        if key.name == STATUS and value == PREFERRED and key.language in codes
        if entry.facts.get(key) != PREFERRED or (entry.stamp and entry.named)
    }


def set_statuses(facts: Facts, mine: Facts, entry: Entry) -> None:
    """A term that stays preferred stays the only one, and a plain term takes the place left."""
    statuses = [key for key, value in facts.items() if key.name == STATUS and value == PREFERRED]
    for key in statuses:
        if mine.get(key) != PREFERRED and any(
            mine.get(other) == PREFERRED
            and other.language == key.language
            and entry.facts.get(other) != PREFERRED
            for other in statuses
        ):
            facts[key] = ADMITTED
    for code, text in terms_of(facts):
        key, status = Key(code, text), Key(code, text, STATUS)
        is_new = key not in mine or mine.get(status) == FORBIDDEN
        if key in entry.plain and is_new and not facts.get(status):
            others = (t for c, t in terms_of(facts) if c == code and t != text)
            is_second = any(
                facts.get(Key(code, t, STATUS)) == PREFERRED
                or (Key(code, t) in mine and not facts.get(Key(code, t, STATUS)))
                for t in others
            )
            facts[status] = ADMITTED if is_second else PREFERRED


def _defines(key: Key, source: str) -> bool:
    is_definition = key.name == "definition" and not key.is_field
    return is_definition and (not key.language or is_same(key.language, source))


def _is_example(key: Key) -> bool:
    return key.name == EXAMPLE and not key.is_field


def is_alike(new: Any, old: Any) -> bool:
    """A sheet's column says nothing of the XML that a field came in."""
    if isinstance(new, Field) and isinstance(old, Field) and not new.xml:
        return new.value == old.value
    return (new or None) == (old or None)


def keeping_xml(new: Any, old: Any) -> Any:
    is_cell = isinstance(new, Field) and isinstance(old, Field) and not new.xml
    return replace(new, xml=old.xml) if is_cell else new


def moved(facts: Facts, old: Key, new: Key) -> Facts:
    return {
        k._replace(language=new.language, term=new.term) if k[:2] == old[:2] else k: v
        for k, v in facts.items()
    }


def rename(entry: Entry, new: Callable[[Key], Key]) -> None:
    def renamed(keys: Iterable[Key]) -> set[Key]:
        return set(map(new, keys))

    entry.facts = {new(key): value for key, value in entry.facts.items()}
    entry.plain, entry.if_new = renamed(entry.plain), renamed(entry.if_new)
    entry.listed = {new(Key(code, "")).language for code in entry.listed}
