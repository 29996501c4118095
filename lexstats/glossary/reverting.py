"""Takes one change out of a concept or a ruling, and keeps what has been done to it since."""

from dataclasses import fields, replace
from typing import Any

from lexstats.glossary.concepts import Concept, Language, Term

# Of each level, the field that lists its parts, and the field that tells those apart.
_PARTS = {Concept: ("languages", "code"), Language: ("terms", "text")}


class Reverting:
    """A three-way merge. Where a later change builds on the one taken out, the later one stays."""

    def __init__(self, language: str) -> None:
        self._language = language
        self.clashes = 0

    def of(self, before: Any, after: Any, now: Any) -> Any:
        """`now`, less the change from `before` to `after`. None is a thing that does not exist."""
        if before == after:
            return now
        if now == after:
            return before
        if after is None or not isinstance(now, Concept | Language | Term):
            self.clashes += 1
            return now
        if before is not None:
            return self._fields(before, after, now)
        if isinstance(now, Language):
            return self._added_language(after, now)
        self.clashes += 1
        return self._fields(self._bare(after), after, now)

    def _fields(self, before: Any, after: Any, now: Any) -> Any:
        parts, key = _PARTS.get(type(now), (None, ""))
        values = {}
        for name in (field.name for field in fields(now)):
            states = [getattr(state, name) for state in (before, after, now)]
            values[name] = self._parts(key, *states) if name == parts else self.of(*states)
        state = replace(now, **values)
        if isinstance(now, Language):
            most = max(1, len(before.preferred()), len(now.preferred()))
            if len(state.preferred()) > most:  # Another term has been preferred since.
                self.clashes += 1
                return state.preferring(now.preferred())
        return state

    def _parts(self, key: str, *states: tuple[Any, ...]) -> tuple[Any, ...]:
        before, after, now = ({getattr(part, key): part for part in state} for state in states)
        names = list(now)
        for place, name in enumerate(before):
            if name not in now:
                names.insert(place, name)
        self.clashes += len(after.keys() - before.keys() - now.keys())
        parts = (self.of(before.get(name), after.get(name), now.get(name)) for name in names)
        return tuple(filter(None, parts))

    def _added_language(self, after: Language, now: Language) -> Language | None:
        """What was added to a language does not depend on who named the language first."""
        empty = Language(now.code)
        left = self._fields(empty, after, now)
        if left == empty:
            return None
        if now.terms and not left.terms:  # A definition that was written since needs its term.
            self.clashes += 1
            return left.with_term(self._bare(now.ranked()[0]))
        return left

    def _bare(self, added: Any) -> Any:
        """The least that must stay of a term or concept on which later work rests."""
        if isinstance(added, Term):
            return Term(added.text, added.status)
        if added.is_shelved:
            return Concept(added.id, is_shelved=True)
        language, term = added.head(self._language)
        return Concept(added.id, (Language(language.code, (self._bare(term),)),))
