"""What a glossary was: when an export was made of it, and before each decision."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from itertools import pairwise
from pathlib import PurePath
from typing import Any

from lexstats.glossary import storage
from lexstats.glossary.concepts import Concept
from lexstats.glossary.exchange.facts import Key, facts_of
from lexstats.glossary.storage import Version
from lexstats.model.corpus import Corpus
from lexstats.store.session import Session

_DIGITS = 12
_EXPORT = ", exported from "


def stamp_of(concepts: Iterable[Concept]) -> str:
    """Names a state of a glossary by its content, so that equal glossaries export equal files."""
    return _stamp(sum(map(_digest, concepts)))


def mark_of(text: str) -> str:
    """Tells a proposal that comes back untouched from one that was edited."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:6]


def source_name(path: str, stamp: str | None) -> str:
    """How the history names an imported file."""
    return path + _EXPORT + stamp if stamp else path


def is_clients(source: str | None) -> bool:
    return source is not None and _EXPORT not in source


def are_editions(first: str | None, second: str | None) -> bool:
    """Whether two files are a client's and of one kind, as the versions of a termbase are."""
    kinds = [PurePath(name).suffix.lower() for name in (first, second) if name and is_clients(name)]
    return len(kinds) == 2 and kinds[0] == kinds[1]


def history_of(session: Session, corpus: Corpus, now: list[Concept]) -> "History":
    def rejected(source: str | None) -> set[str]:
        return {
            term for (term,) in storage.query(session, corpus, "rejected_by", source=source).rows
        }

    return History(now, lambda: storage.versions(session, corpus), rejected)


class History:
    """The versions are read only if they are needed."""

    def __init__(
        self,
        now: list[Concept],
        versions: Callable[[], list[Version]] = list,
        rejected: Callable[[str | None], set[str]] = lambda _: set(),
    ) -> None:
        self.rejected = cache(rejected)  # the terms whose last decision was that file's rejection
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
        """The file that last changed a fact; None if another decision did."""
        source, value = None, None
        for version in self._by_id[id]:
            new: Any = facts_of(version.concept).get(key) if version.concept else None
            if new != value:
                source, value = version.source, new
        return (
            self._users_own.get((key.term, key.name, value), source)
            if is_clients(source)
            else source
        )

    @cached_property
    def _users_own(self) -> dict[tuple[str, str, Any], str | None]:
        """What the user recorded. An import may since have moved it to another concept."""
        found: dict[tuple[str, str, Any], str | None] = {}
        for versions in self._by_id.values():
            for old, new in pairwise([None, *versions]):
                if new and new.concept and not is_clients(new.source) and new.action != "undo":
                    before = facts_of(old.concept) if old and old.concept else {}
                    own = facts_of(new.concept).items() - before.items()
                    found |= {(key.term, key.name, value): new.source for key, value in own}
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
