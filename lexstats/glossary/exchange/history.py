"""What a glossary was: when an export was made of it, and before each decision."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise
from typing import Any

from lexstats.glossary.concepts import Concept
from lexstats.glossary.exchange.facts import Key, facts_of
from lexstats.glossary.storage import Version

_DIGITS = 12


def stamp_of(concepts: Iterable[Concept]) -> str:
    """Names a state of a glossary by its content, so that equal glossaries export equal files."""
    return _stamp(sum(map(_digest, concepts)))


def mark_of(text: str) -> str:
    """Tells a proposal that comes back untouched from one that was edited."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:6]


class History:
    """The versions are read only if they are needed."""

    def __init__(self, now: list[Concept], versions: Callable[[], list[Version]]) -> None:
        self._now = now
        self._load = versions
        self._states: dict[str, dict[str, Concept]] = {}

    def exported(self, stamp: str | None, id: str | None) -> Concept | None:
        """A concept as it was exported; None if the export is not of this glossary."""
        if stamp is None or id is None:
            return None
        if stamp not in self._states:
            is_now = stamp == stamp_of(self._now)
            self._states[stamp] = {c.id: c for c in self._now} if is_now else self._replay(stamp)
        return self._states[stamp].get(id)

    def source_of(self, id: str, key: Key) -> str | None:
        """The client's file that last changed a fact; None if the user did."""
        source, value = None, None
        for version in self._by_id[id]:
            new: Any = facts_of(version.concept).get(key) if version.concept else None
            if new != value:
                source, value = version.source, new
        return None if (key.term, key.name, value) in self._users_own else source

    @cached_property
    def _users_own(self) -> set[tuple[str, str, Any]]:
        """What the user recorded. An import may since have moved it to another concept."""
        found = set()
        for versions in self._by_id.values():
            for old, new in pairwise([None, *versions]):
                if new and new.concept and not new.source and new.action != "undo":
                    before = facts_of(old.concept) if old and old.concept else {}
                    own = facts_of(new.concept).items() - before.items()
                    found |= {(key.term, key.name, value) for key, value in own}
        return found

    @cached_property
    def _versions(self) -> list[Version]:
        return self._load()

    @cached_property
    def _by_id(self) -> dict[str, list[Version]]:
        found = defaultdict(list)
        for version in self._versions:
            found[version.id].append(version)
        return found

    def _replay(self, stamp: str) -> dict[str, Concept]:
        concepts: dict[str, Concept] = {}
        digests: dict[str, int] = {}
        total = 0
        for *_, id, concept in self._versions:
            concepts.pop(id, None)
            total -= digests.pop(id, 0)
            if concept and not concept.is_shelved:
                concepts[id], digests[id] = concept, _digest(concept)
                total += digests[id]
            if _stamp(total) == stamp:
                return concepts
        return {}


def _digest(concept: Concept) -> int:
    facts = repr((concept.id, sorted(facts_of(concept).items())))
    return int.from_bytes(hashlib.sha256(facts.encode()).digest()[:8])


def _stamp(total: int) -> str:
    return f"{total % 16**_DIGITS:0{_DIGITS}x}"
