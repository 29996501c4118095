"""The glossary in memory, and the rules that keep its concepts whole.

A concept is one or more accepted terms. At most one is preferred, and that one heads it. All share
its definition and translations.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from lexstats.model.errors import StateError

LARGEST_CONCEPT = 100
ACCEPTED, REJECTED = "accepted", "rejected"
PREFERRED, ADMITTED, FORBIDDEN = "preferred", "admitted", "forbidden"
USAGES = (PREFERRED, ADMITTED, FORBIDDEN)
# What the reports on terms say of one.
STATUSES = (ACCEPTED, FORBIDDEN, REJECTED)
ACRONYM, VARIANT = "acronym", "variant"
SHORT_FORMS = (ACRONYM, "abbreviation", "shortForm")


class Translation(NamedTuple):
    language: str
    translation: str
    usage: str | None = None


class Entry(NamedTuple):
    """What has been decided of a term, or of a pair. The fields are those of the table."""

    term: str
    synonym: str | None = None
    status: str | None = None
    usage: str | None = None
    concept: str | None = None
    term_type: str | None = None
    part_of_speech: str | None = None
    definition: str | None = None
    note: str | None = None
    example: str | None = None
    translations: tuple[Translation, ...] = ()
    listed_as: str | None = None
    synonym_listed_as: str | None = None

    @property
    def shown(self) -> str:
        """The term as the corpus's reports show it."""
        return self.listed_as or self.term

    @property
    def synonym_shown(self) -> str:
        return self.synonym_listed_as or self.synonym or ""

    def cell(self, language: str) -> str:
        """The translations to use in one language, as a spreadsheet holds them."""
        usable = (t for t in self.translations if t.language == language and t.usage != FORBIDDEN)
        return "; ".join(t.translation for t in usable)

    def record(self) -> dict[str, Any]:
        return self._asdict() | {"translations": [t._asdict() for t in self.translations]}


def looks_like_acronym(text: str) -> bool:
    """LLM, CO2 and mRNA do; Wi-Fi and JavaScript do not."""
    capitals = sum(map(str.isupper, text))
    return bool(re.fullmatch(r"[A-Za-z0-9&./-]{2,10}", text)) and capitals > max(1, len(text) / 2)


class Glossary:
    """Entries that can be changed, and that remember what they were.

    `links` says how the corpus shows the texts that may be added.
    """

    def __init__(self, entries: Iterable[Entry], links: Mapping[str, str] | None = None) -> None:
        self.links = dict(links or {})
        self._entries: dict[tuple[str, str | None], Entry] = {}
        self._members: dict[str | None, dict[str, None]] = defaultdict(dict)
        self._spellings: dict[str, dict[str, None]] = defaultdict(dict)
        for entry in entries:
            self._put(entry)
        self._original = dict(self._entries)

    def entry(self, term: str) -> Entry:
        """The term's entry. That of an undecided term has no status."""
        return self._entries.get((term, None)) or Entry(term, listed_as=self.links.get(term))

    def members(self, term: str) -> list[Entry]:
        """The terms of the term's concept, the head first and the forbidden last."""
        head = self.entry(term).concept
        members = [self.entry(member) for member in self._members[head]] if head else []
        return sorted(members, key=lambda e: (e.term != head, e.usage == FORBIDDEN, e.term))

    def concepts(self) -> list[list[Entry]]:
        return [
            self.members(head) for head in sorted(h for h, m in self._members.items() if h and m)
        ]

    def terms(self) -> list[Entry]:
        return [e for e in self._entries.values() if e.status and e.synonym is None]

    def rejected_pairs(self) -> list[Entry]:
        return [e for e in self._entries.values() if e.status == REJECTED and e.synonym]

    def spellings(self, shown: str) -> list[Entry]:
        """The decided entries that stand for a term of the corpus, heads of concepts first."""
        if shown not in self._spellings:
            return []
        entries = [e for term in self._spellings[shown] if (e := self.entry(term)).status]
        return sorted(entries, key=lambda e: (e.term != e.concept, e.usage == FORBIDDEN, e.term))

    def are_apart(self, first: str, second: str) -> bool:
        """Whether the two have been rejected as a pair."""
        return self._pair(first, second).status == REJECTED

    def changes(self) -> list[Entry]:
        """The entries that differ from what they were."""
        return [
            entry
            for key, entry in self._entries.items()
            if entry != self._original.get(key) and (entry.status or key in self._original)
        ]

    def accept(self, term: str) -> None:
        """Make an undecided or rejected term a concept of its own."""
        if self.entry(term).status != ACCEPTED:
            self._change(term, status=ACCEPTED, usage=PREFERRED, concept=term)

    def reject(self, term: str) -> None:
        """Reject a term, with those of its concept that only spell it differently."""
        shown = self.entry(term).shown
        for spelling in [e.term for e in self.members(term) if e.shown == shown] or [term]:
            self._leave(spelling)
            self._change(spelling, status=REJECTED, usage=None, concept=None)

    def reset(self, term: str) -> None:
        """Forget all that was decided of a term."""
        self._leave(term)
        self._put(Entry(term, listed_as=self.entry(term).listed_as))

    def reset_pair(self, first: str, second: str) -> None:
        """Forget that two terms were rejected as a pair."""
        if self.are_apart(first, second):
            self._put(self._pair(first, second)._replace(status=None))

    def join(self, terms: Sequence[str]) -> None:
        """Make one concept of the concepts of the terms, under the earliest preferred term."""
        for term in terms:
            self.accept(term)
        heads = dict.fromkeys(self.entry(term).concept or term for term in terms)
        if len(heads) > 1:
            members = [member for head in heads for member in self.members(head)]
            if len(members) > LARGEST_CONCEPT:
                raise StateError(
                    f"The concept {members[0].term!r} would have more than {LARGEST_CONCEPT} terms."
                    "\nJoin only names for one thing."
                )
            self._arrange(_with_acronyms(members))
            for first, second in combinations(members, 2):
                self.reset_pair(first.term, second.term)

    def split(self, term: str) -> None:
        """Make a term a concept of its own, and no synonym of those that it leaves."""
        others = [entry.term for entry in self.members(term) if entry.term != term]
        self._leave(term)
        for other in others:
            self._put(self._pair(term, other)._replace(status=REJECTED))

    def move(self, term: str, into: str) -> None:
        """Put a term in the concept of another. A head brings its own concept along."""
        if self.entry(term).concept not in (term, self.entry(into).concept):
            self._leave(term)
        self.join([into, term])

    def accept_pair(self, first: str, second: str) -> None:
        self.join([first, second])
        self._put(self._pair(first, second)._replace(status=ACCEPTED))

    def reject_pair(self, first: str, second: str) -> None:
        """If the two are in one concept, the second leaves it, unless that is the head."""
        head = self.entry(first).concept
        if head and head == self.entry(second).concept:
            self._leave(first if second == head else second)
        self._put(self._pair(first, second)._replace(status=REJECTED))

    def set_usage(self, term: str, usage: str) -> None:
        """When the preferred term is forbidden, the next of its concept takes its place."""
        self.accept(term)
        changed = self.entry(term)._replace(usage=usage)
        others = [entry for entry in self.members(term) if entry.term != term]
        if usage == FORBIDDEN and self.entry(term).usage == PREFERRED:
            others = _with_successor(others)
        leads = changed.concept == term or usage == PREFERRED
        self._arrange([changed, *others] if leads else [*others, changed])

    def describe(self, term: str, **fields: Any) -> None:
        """Set fields of a term. A definition and translations go to its whole concept."""
        shared = {
            name: fields.pop(name) for name in ("definition", "translations") if name in fields
        }
        for entry in self.members(term) or [self.entry(term)]:
            self._change(entry.term, **shared)
        self._change(term, **fields)

    def _leave(self, term: str) -> None:
        """The definition and translations stay with the rest of the concept, if there is any."""
        entry = self.entry(term)
        if others := [other for other in self.members(term) if other.term != term]:
            self._arrange(_with_successor(others) if entry.usage == PREFERRED else others)
            usage = FORBIDDEN if entry.usage == FORBIDDEN else PREFERRED
            self._change(term, concept=term, usage=usage, definition=None, translations=())

    def _arrange(self, members: list[Entry]) -> None:
        """Make these one concept. It keeps every definition and translation that they have."""
        head = min(members, key=lambda entry: USAGES.index(entry.usage or ADMITTED))
        definitions = dict.fromkeys(entry.definition for entry in members if entry.definition)
        translations = merged(t for entry in members for t in entry.translations)
        for entry in members:
            self._put(
                entry._replace(
                    concept=head.term,
                    usage=ADMITTED
                    if entry.usage == PREFERRED and entry is not head
                    else entry.usage,
                    definition="\n".join(definitions) or None,
                    translations=translations,
                )
            )

    def _pair(self, first: str, second: str) -> Entry:
        first, second = sorted([first, second])
        return self._entries.get((first, second)) or Entry(
            first,
            second,
            listed_as=self.entry(first).listed_as,
            synonym_listed_as=self.entry(second).listed_as,
        )

    def _change(self, term: str, **fields: Any) -> None:
        self._put(self.entry(term)._replace(**fields))

    def _put(self, entry: Entry) -> None:
        if entry.synonym is None:
            self._members[self.entry(entry.term).concept].pop(entry.term, None)
            self._members[entry.concept][entry.term] = None
            self._spellings[entry.shown][entry.term] = None
        self._entries[entry.term, entry.synonym] = entry


def merged(translations: Iterable[Translation]) -> tuple[Translation, ...]:
    """Each translation once, by language and then in the order given."""
    distinct: dict[tuple[str, str], Translation] = {}
    for translation in translations:
        distinct.setdefault((translation.language, translation.translation), translation)
    return tuple(sorted(distinct.values(), key=lambda translation: translation.language))


def translated(
    old: Sequence[Translation], given: Mapping[str, Sequence[Translation]]
) -> tuple[Translation, ...]:
    """The translations, with those of some languages replaced. Forbidden ones stay on record."""
    usages = {(t.language, t.translation): t.usage for t in old if t.usage != FORBIDDEN}
    new = [
        t._replace(usage=t.usage or usages.get((t.language, t.translation)))
        for translations in given.values()
        for t in translations
    ]
    return merged([*new, *(t for t in old if t.language not in given or t.usage == FORBIDDEN)])


def _with_acronyms(members: list[Entry]) -> list[Entry]:
    """The terms of a concept, with those marked that are acronyms of a longer one."""
    longest = max(len(entry.term.encode()) for entry in members)
    return [
        entry._replace(term_type=entry.term_type or ACRONYM)
        if looks_like_acronym(entry.term) and 2 * len(entry.term) <= longest
        else entry
        for entry in members
    ]


def _with_successor(entries: list[Entry]) -> list[Entry]:
    """The entries, with the first admitted one preferred."""
    successor = next((entry for entry in entries if entry.usage == ADMITTED), None)
    return [e._replace(usage=PREFERRED) if e is successor else e for e in entries]
