"""Finds the entry of the thesaurus that a user means, from any form of it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import starmap

from lexstats.matching.keys import Sense, keys_and_senses, senses, tidy
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StateError, UsageError
from lexstats.model.messages import Message
from lexstats.reports.term_lookup import find_terms
from lexstats.store.scripts import script
from lexstats.store.session import Session

# A word is taken as a noun if it is one in this share of its uses. Rarer readings go unnamed.
_NOTABLE_SHARE = 0.1


@dataclass(frozen=True)
class Entry:
    id: int
    key: str
    word: str
    word_class: str
    is_term: bool
    stem: str
    freq: int
    scale: float | None


# The entries that a text can mean, the likeliest first, each with its share of the text's uses.
Readings = dict[Entry, float]


def find_entries(
    session: Session, corpus: Corpus, texts: Iterable[str], word_class: str | None = None
) -> dict[str, Readings]:
    """The readings of each text that has any, whatever its case, spelling or inflection."""
    tidied = {text: tidy(text) for text in texts if tidy(text)}
    possible, known = keys_and_senses(session, corpus, tidied.values())
    # Under the recipe paper, and in a build of format 5, an entry's key is its lower-case lemma.
    keys = {
        text: [*found, text.lower(), *(sense.lemma.lower() for sense in known[text])]
        for text, found in possible.items()
    }
    found = _entries(session, corpus, keys)
    if missing := keys.keys() - found.keys():
        terms = find_terms(session, corpus, missing).items()
        found |= _entries(session, corpus, {text: [t.key, t.term.lower()] for text, t in terms})
    readings = {
        text: _readings(found.get(clean, []), clean, known[clean], word_class)
        for text, clean in tidied.items()
    }
    return {text: options for text, options in readings.items() if options}


def _entries(
    session: Session, corpus: Corpus, keys: dict[str, list[str]]
) -> dict[str, list[Entry]]:
    wanted = json.dumps([key for options in keys.values() for key in options])
    rows = session.rows(script("reports/thesaurus/find_words"), corpus_id=corpus.id, keys=wanted)
    by_key = defaultdict(list)
    for entry in starmap(Entry, rows):
        by_key[entry.key].append(entry)
    found = {
        text: [entry for key in dict.fromkeys(options) for entry in by_key[key]]
        for text, options in keys.items()
    }
    return {text: entries for text, entries in found.items() if entries}


def _readings(
    entries: list[Entry], text: str, known: list[Sense], word_class: str | None
) -> Readings:
    """The first key's commonest entry leads, unless a noun in the text's own case is notable."""
    uses = {sense.key: sense.uses for sense in known}

    def weight(entry: Entry) -> float:
        of_key = sum(other.freq for other in entries if other.key == entry.key)
        return entry.freq / of_key * uses.get(entry.key, entry.key == entries[0].key)

    def is_preferred(entry: Entry) -> bool:
        has_own_case = entry.key in (entry.key.lower(), text) and (
            entries[0].key == entries[0].key.lower() or entry.key == entries[0].key
        )
        return entry.word_class == "noun" and has_own_case and shares[entry] >= _NOTABLE_SHARE

    total = sum(map(weight, entries))
    shares = {entry: weight(entry) / total for entry in entries}
    ordered = sorted(entries, key=lambda entry: not is_preferred(entry))
    return {entry: shares[entry] for entry in ordered if word_class in (None, entry.word_class)}


def require_entries(
    session: Session, corpus: Corpus, texts: Sequence[str], word_class: str | None
) -> list[Readings]:
    """The readings of each text, or an error that says why one has none."""
    found = find_entries(session, corpus, texts, word_class)
    if missing := [text for text in texts if text not in found]:
        raise NotFoundError(why_unknown(session, corpus, missing[0], word_class))
    return [found[text] for text in texts]


def why_unknown(session: Session, corpus: Corpus, text: str, word_class: str | None) -> Message:
    """A message for a text that has no entry. An empty text or thesaurus is an error."""
    if not (clean := tidy(text)):
        raise UsageError("thesaurus.empty_word")
    require_thesaurus(session, corpus)
    if word_class and (others := find_entries(session, corpus, [text]).get(text)):
        classes = list(dict.fromkeys(entry.word_class for entry in others))
        return Message("thesaurus.other_class", word_class=word_class, text=text, classes=classes)
    rows = session.rows(
        script("reports/thesaurus/near_words"),
        corpus_id=corpus.id,
        text=clean.lower(),
        word_class=word_class,
    )
    near = [word for (word,) in rows]
    hints = [Message("options.near", names=near) if near else Message("thesaurus.see_words")]
    if senses(session, corpus, [clean])[clean] or find_terms(session, corpus, [clean]):
        hints.insert(0, Message("thesaurus.too_rare"))
    return Message("thesaurus.unknown", text=text, hints=hints, near=near)


def require_thesaurus(session: Session, corpus: Corpus) -> None:
    where = "WHERE corpus_id = $id LIMIT 1"
    if session.value(f"SELECT 1 FROM lexstats_built.words {where}", id=corpus.id):
        return
    if session.value(f"SELECT kinds FROM lexstats_built.thesauri {where}", id=corpus.id):
        raise StateError("thesaurus.empty", corpus=corpus.name)
    raise StateError("thesaurus.empty_without_parse", corpus=corpus.name)


def other_readings(text: str, readings: Readings) -> list[Message]:
    """A note that names the other entries that the text often means, or means in another case."""
    first, *rest = readings
    others = [
        _described(entry)
        for entry in rest
        if readings[entry] >= _NOTABLE_SHARE
        or (entry.key + first.key).lower() != entry.key + first.key
    ]
    if not others:
        return []
    return [Message("thesaurus.taken_as", text=text, entry=_described(first), others=others)]


def _described(entry: Entry) -> Message:
    word_class = Message(f"thesaurus.class_{entry.word_class}")
    return Message("thesaurus.entry", word=entry.word, word_class=word_class, uses=entry.freq)
