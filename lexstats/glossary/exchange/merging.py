"""Puts the entries of a file into a glossary, without overruling what the user has decided.

An entry that lexstats exported is compared with the concept as it was then, so that only what was
edited since counts. Any other fills what is empty, and conflicts with what differs.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from lexstats.glossary import editing, joining
from lexstats.glossary.concepts import (
    ACCEPTED,
    ADMITTED,
    FORBIDDEN,
    REJECTED,
    Concept,
    Language,
)
from lexstats.glossary.exchange.claims import (
    additions,
    demotions,
    edits,
    is_alike,
    keeping_xml,
    moved,
    rename,
    set_statuses,
)
from lexstats.glossary.exchange.facts import (
    STATUS,
    Facts,
    Key,
    concept_of,
    facts_of,
    shown,
    terms_of,
)
from lexstats.glossary.exchange.history import History, are_editions, is_clients
from lexstats.glossary.exchange.pairing import (
    Spellings,
    are_rivals,
    in_regions,
    paired,
    source_of,
    usable,
)
from lexstats.glossary.exchange.reading import Entry, at
from lexstats.glossary.exchange.tbx_fields import AS_WRITTEN
from lexstats.glossary.termbase import OWN_ID, Termbase
from lexstats.languages.codes import is_same
from lexstats.model.errors import StateError

ADDED, CHANGED, CONFLICT = "added", "changed", "conflict"


class Outcome(NamedTuple):
    """What became of something that the file says. A concept that is added is one outcome."""

    outcome: str
    term: str
    language: str | None
    field: str | None
    glossary: str | None  # what the glossary had
    file: str | None
    place: str


class Merger:
    def __init__(
        self,
        termbase: Termbase,
        history: History,
        spellings: Spellings,
        source: str | None,
        overwrite: bool,
    ) -> None:
        self.termbase, self.history, self.spellings = termbase, history, spellings
        self.source, self.overwrite = source, overwrite
        self.outcomes: list[Outcome] = []
        self._taken: set[str] = set()  # the concepts that entries of the file are about

    def merge(self, entries: list[Entry], refused: set[str]) -> None:
        """`refused` are the terms that other rows of the file take back."""
        edited: list[tuple[Entry, Concept, str]] = []
        others: dict[int, Entry] = {}
        for index, entry in enumerate(entries):
            old = self.history.exported(entry.stamp, entry.id)
            if old and (now := self._home(old)):
                edited.append((entry, old, now.id))
                self._taken.add(now.id)
            elif self._admit(entry, facts_of(old) if old else {}):
                others[index] = entry
        ids = paired(self.termbase, others, self.spellings, self._taken)
        for entry, old, id in edited:
            with at(entry.place):
                self._apply_edits(entry, old, id, refused)
        for index, entry in others.items():
            with at(entry.place):
                self._apply(entry, ids.get(index))

    def may_replace(self, id: str, key: Key, *, by_id: bool = False) -> bool:
        """A file may correct what it brought itself, and a client's entry its earlier version."""
        if self.overwrite:
            return True
        source = self.history.source_of(id, key)
        return source is not None and (source == self.source or (by_id and is_clients(source)))

    def note(self, outcome: str, place: str, name: str, key: Key, old: Any, new: Any) -> None:
        if not key.name.endswith(AS_WRITTEN):
            term, field = (name, "term") if key.is_term else (key.term or name, key.name)
            old, new = (key.term if key.is_term and v is True else shown(v) for v in (old, new))
            self.outcomes.append(
                Outcome(outcome, term, key.language or None, field, old or None, new or None, place)
            )

    def _home(self, old: Concept) -> Concept | None:
        """Where the terms of an exported concept are now."""
        if (now := self.termbase.concept(old.id)) and not now.is_shelved:
            return now
        language, term = old.head(self.termbase.language)
        return None if now else next(iter(self.termbase.find(term.text, language.code)), None)

    def _admit(self, entry: Entry, old: Facts) -> bool:
        """Take out the terms that the user has taken back. Tells whether an entry is left."""
        code, new = source_of(entry.facts, self.termbase.language), {}
        for own, text in terms_of(entry.facts):
            known = self.spellings.as_known(own, text)
            if Key(own, text) in entry.plain and Key(own, known) not in entry.facts:
                new[own, text] = known
        rename(entry, lambda key: key._replace(term=new.get(key[:2], key.term)))
        wanted = usable(entry.facts, code)
        for own, text in terms_of(entry.facts):
            key, ruling = Key(own, text), self.termbase.ruling(own, text)
            is_taken_back = key in old and ruling.memory and not self.termbase.find(text, own)
            if self._is_refused(entry, key, is_taken_back=bool(is_taken_back)):
                del entry.facts[key]
            elif ruling.memory and text in wanted and not self.termbase.find(text, own):
                editing.allow(self.termbase, own, text)
                self.note(CHANGED, entry.place, text, key._replace(name=STATUS), None, ACCEPTED)
        left = [text for own, text in terms_of(entry.facts) if is_same(own, code)]
        return bool(usable(entry.facts, code) if wanted else left)

    def _is_refused(self, entry: Entry, key: Key, *, is_taken_back: bool = False) -> bool:
        forms = self.spellings.of(key.language, key.term)
        rejected = [form for form in forms if self.termbase.is_rejected(key.language, form)]
        if self.overwrite or (rejected and self.history.rejected(self.source) >= set(rejected)):
            for form in set(rejected) - {key.term}:
                editing.reset(self.termbase, key.language, form)
        elif rejected or is_taken_back:
            status = key._replace(name=STATUS)
            mine, theirs = REJECTED if rejected else "undecided", entry.facts.get(status)
            self.note(CONFLICT, entry.place, key.term, status, mine, theirs or ACCEPTED)
            return True
        return False

    def _apply_edits(self, entry: Entry, exported: Concept, id: str, refused: set[str]) -> None:
        old, concept = facts_of(exported), self.termbase.concept(id)
        if concept is None:  # Two exported concepts are one now, and the other has been joined.
            return
        mine, code = facts_of(concept), exported.head(self.termbase.language)[0].code
        new = [key for key in entry.named if key not in old]
        gone = [Key(c, t) for c, t in terms_of(old) if is_same(c, code) and t not in refused]
        gone = [key for key in gone if key not in entry.facts]
        if len(new) == len(gone) == 1 and gone[0] in mine and new[0] not in mine:
            old, mine = (moved(facts, gone[0], new[0]) for facts in (old, mine))
            self.termbase.put(concept := concept_of(id, mine))
            self.note(CHANGED, entry.place, new[0].term, new[0], gone[0].term, True)

        def may_replace(key: Key, value: Any) -> bool:
            return value == old.get(key) or self.may_replace(id, key)

        # What this very file changed the last time is no longer as it was exported.
        again = (key for key in {*mine, *old} if mine.get(key) != old.get(key))
        if self.source:
            old |= {k: mine.get(k) for k in again if self.history.source_of(id, k) == self.source}
        claims = edits(entry, old)
        for key in [key for key in claims if key.is_term and claims[key]]:
            if self._is_refused(entry, key):
                del claims[key]
        if claims:
            concept = self._absorb(entry, claims, concept, code)
            self._settle(entry, claims, concept, may_replace)

    def _apply(self, entry: Entry, id: str | None) -> None:
        code = source_of(entry.facts, self.termbase.language)
        known = self.termbase.concept(id) if id else None
        concept = known or Concept(self._new_id(entry, code), (Language(code),))
        self._taken.add(concept.id)
        concept = self._absorb(entry, entry.facts, concept, code)
        concept = self._absorb_translations(entry, concept, code)
        before = facts_of(concept)
        their_codes, my_codes = in_regions(entry.facts, before) if before else ({}, {})
        rename(entry, lambda k: k._replace(language=their_codes.get(k.language, k.language)))
        regions = (replace(it, code=my_codes.get(it.code, it.code)) for it in concept.languages)
        concept = replace(concept, languages=tuple(regions))
        old_codes = {new: old for old, new in my_codes.items()}
        stored, by_id = concept.id, concept.id == entry.id and not entry.stamp

        def may_replace(key: Key, _: Any) -> bool:
            key = key._replace(language=old_codes.get(key.language, key.language))
            return self.may_replace(stored, key, by_id=by_id and not stored.startswith(OWN_ID))

        is_named = entry.id and not entry.id.startswith(OWN_ID) and stored.startswith(OWN_ID)
        if is_named and entry.id and not self.termbase.is_taken(entry.id):
            self.termbase.remove(stored)
            concept = replace(concept, id=entry.id)
            self._taken.add(concept.id)
        claims = self._claims(entry, concept, code, may_replace) if before else entry.facts
        if before and by_id and entry.is_whole:
            claims = claims | dict.fromkeys(self._withdrawn(entry, before, stored))
        self._settle(entry, claims, concept, may_replace)

    def _withdrawn(self, entry: Entry, mine: Facts, id: str) -> Iterator[Key]:
        """The terms that an earlier version brought, and that an entry's languages now lack.

        One that the user or another file has worked on stays.
        """
        terms = terms_of(entry.facts)
        for code, text in terms_of(mine):
            if (code, text) not in terms and any(own == code for own, _ in terms):
                sources = (self.history.source_of(id, k) for k in mine if k[:2] == (code, text))
                if all(are_editions(source, self.source) for source in sources):
                    yield Key(code, text)

    def _new_id(self, entry: Entry, code: str) -> str:
        if not entry.id:
            text = next(text for own, text in terms_of(entry.facts) if own == code)
            return self.termbase.new_id(text, code)
        ids = (entry.id + (f"-{number}" if number > 1 else "") for number in count(1))
        return next(id for id in ids if not self.termbase.is_taken(id))

    def _absorb(self, entry: Entry, claims: Facts, concept: Concept, code: str) -> Concept:
        """Join the concepts of an entry's other terms, unless they stand for something else."""
        for own, text in terms_of(claims):
            if not is_same(own, code) or editing.places(concept, own, text):
                continue
            key, is_banned = Key(own, text), claims.get(Key(own, text, STATUS)) == FORBIDDEN
            fellows = [t.text for t in concept.terms(own)] or usable(claims, own)[:1]
            apart = [t for t in fellows if self.termbase.is_rejected(own, t, text)]
            if apart and not self.overwrite:
                pair = Key(own, apart[0], "synonym")
                self.note(CONFLICT, entry.place, text, pair, f"{REJECTED}: {text}", text)
                del claims[key]
                continue
            for other in self.termbase.find(text, own):
                theirs = facts_of(other)
                is_free = other.id not in self._taken and other.id.startswith(OWN_ID)
                is_free &= not are_rivals(entry.facts, theirs, code)
                was_usable = text in usable(theirs, own)
                if not (is_free or (entry.is_merge and other.id not in self._taken)):
                    continue
                are_defined = all(_is_defined(it, code) for it in (concept, other))
                overrules = was_usable and (is_banned or (are_defined and not entry.is_merge))
                if overrules and not (entry.stamp or self.may_replace(other.id, key)):
                    wanted = FORBIDDEN if is_banned else f"{ADMITTED}: {fellows[0]}"
                    status = key._replace(name=STATUS)
                    self.note(CONFLICT, entry.place, text, status, ACCEPTED, wanted)
                    del claims[key]
                elif was_usable or not usable(theirs, own):
                    if is_banned:
                        editing.set_status(self.termbase, own, text, FORBIDDEN, other.id)
                    other = editing.accept(self.termbase, own, text, other.id)
                    concept = joining.merge(self.termbase, concept, other)
                    self.note(
                        CHANGED, entry.place, fellows[0] if fellows else text, key, None, True
                    )
                break
        return concept

    def _absorb_translations(self, entry: Entry, concept: Concept, code: str) -> Concept:
        """Join the concept that the user made of a translation alone, in its own language."""
        for own, text in terms_of(entry.facts):
            found = (
                [] if concept.terms(own) or is_same(own, code) else self.termbase.find(text, own)
            )
            for other in found if len(found) == 1 else ():
                is_free = other.id not in self._taken and other.id.startswith(OWN_ID)
                agree = all(text in usable(facts, own) for facts in (entry.facts, facts_of(other)))
                if is_free and agree and not other.terms(code):
                    concept = joining.merge(self.termbase, concept, other)
        return concept

    def _claims(
        self, entry: Entry, concept: Concept, source: str, may_replace: Callable[[Key, Any], bool]
    ) -> Facts:
        """What an entry asks of a concept that exists. Its translations rival unlike ones."""
        mine = facts_of(concept)
        claims = additions(entry, mine, source)
        codes = entry.listed | {code for code, _ in terms_of(claims) if usable(claims, code)}
        for code in sorted(code for code in codes if not is_same(code, source)):
            theirs = [text for own, text in terms_of(claims) if own == code]
            rivals = [Key(code, t) for t in usable(mine, code) if Key(code, t) in mine]
            if rivals and not {key.term for key in rivals} & set(theirs):
                if all(may_replace(key, True) for key in rivals):
                    claims |= dict.fromkeys(rivals)
                    continue
                wanted = usable(claims, code)
                name = concept.head(source)[1].text
                old, new = "; ".join(key.term for key in rivals), "; ".join(wanted)
                self.note(CONFLICT, entry.place, name, Key(code, "", "translation"), old, new)
                claims = {
                    k: v for k, v in claims.items() if k.language != code or k.term not in wanted
                }
        return claims

    def _settle(
        self, entry: Entry, claims: Facts, concept: Concept, may_replace: Callable[[Key, Any], bool]
    ) -> None:
        """Record the claims that may be, and list the rest."""
        mine = facts_of(concept)
        added = {key: value for key, value in claims.items() if value}
        source = source_of(mine | added, self.termbase.language)
        name = concept.head(source)[1].text if mine else None
        facts = {Key(source, "", "note"): None} | mine
        claims = demotions(entry, claims, mine) | claims
        for key, value in claims.items():
            old, term = mine.get(key), Key(key.language, key.term)
            if is_alike(value, old) or (key.term and term not in mine and not claims.get(term)):
                continue
            bans = key.name == STATUS and value == FORBIDDEN and term in mine
            if (old is None and not bans) or may_replace(key if old else term, old or True):
                facts[key] = keeping_xml(value, old)
                if name and (key.is_term or term in mine or not key.term):
                    self.note(CHANGED, entry.place, name, key, old, value)
            else:
                said = (ACCEPTED, ACCEPTED) if key.name == STATUS else (None, None)
                self.note(CONFLICT, entry.place, name or "", key, old or said[0], value or said[1])
        set_statuses(facts, mine, entry)
        concept = concept_of(concept.id, facts)
        if not any(concept.all_terms()):
            return
        if len(concept.terms(source)) > (most := joining.LARGEST_CONCEPT):
            name = concept.head(source)[1].text
            raise StateError("glossary.too_many_terms", concept=name, most=most)
        self.termbase.put(concept)
        if name is None:
            language, head = concept.head(source)
            others = (t.text for own, t in concept.all_terms() if (own, t) != (language, head))
            said_too = "; ".join(others) or None
            self.outcomes.append(
                Outcome(ADDED, head.text, language.code, None, None, said_too, entry.place)
            )


def _is_defined(concept: Concept, code: str) -> bool:
    return bool(concept.definition or any(own.definition for own in concept.regions(code)))
