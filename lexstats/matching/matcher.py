"""The one rule for whether tokens are a phrase.

A phrase has readings, which are keys with spaces between them. A token has names: its key, its base
and its form. Tokens are the phrase if their names spell a reading, letter for letter, so it does
not matter where a tokeniser has cut: wind farm, wind-farm and windfarm are found alike.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from lexstats.languages import Language

JOINTS = ("-", "・")
_NOMINAL = ("NOUN", "PROPN", "ADJ")
_CONTENT = (*_NOMINAL, "VERB", "X")
_INNER_DOT = re.compile(r"(?<=[^\W\d]{2})\.(?=[^\W\d]{2})")


class Word(NamedTuple):
    """A type of token. Each of its names is one part, or the parts of a compound."""

    names: frozenset[tuple[str, ...]]
    pos: str = ""
    is_joint: bool = False


class State(NamedTuple):
    """What the tokens so far have spelt."""

    letters: str = ""
    # The offsets in `letters` of the spaces between tokens, and of the ends of all parts.
    spaces: frozenset[int] = frozenset()
    ends: frozenset[int] = frozenset()
    is_nominal: bool = True
    is_content: bool = True
    follows_joint: bool = False


class Move(NamedTuple):
    """A token leads to a state, or ends a phrase. It may do so with only some of its parts."""

    state: State | None
    phrase: int | None
    parts_before: int = 0
    parts_after: int = 0


START = State()


def word(rules: Language, form: str, key: str, base: str | None, pos: str) -> Word:
    """A type with all its names. A symbol, number, path, address or option has no parts."""
    own = form if key != key.lower() else form.lower()
    if pos in ("SYM", "PUNCT", "NUM"):
        return Word(frozenset({(key,), (own,)}), pos, form in JOINTS)
    names = {tuple(rules.parts(name)) for name in (key, base) if name}
    names.add((own,))
    if pos != "X":
        names.add((_INNER_DOT.sub("", key),))
    return Word(frozenset(name for name in names if name and all(name)), pos)


def exact_word(form: str) -> Word:
    return Word(frozenset({(form,)}))


class Matcher:
    """The readings of any number of phrases."""

    def __init__(self, phrases: Sequence[Sequence[str]]) -> None:
        self._phrases: dict[str, list[tuple[int, frozenset[int]]]] = defaultdict(list)
        for phrase, readings in enumerate(phrases):
            for words in filter(None, map(str.split, readings)):
                ends = frozenset(accumulate(map(len, words)))
                self._phrases["".join(words)].append((phrase, ends))
        self.spellings = sorted(self._phrases)

    def moves(self, state: State, token: Word, is_spaced: bool) -> set[Move]:
        """All that a token can do after a state."""
        if is_spaced and state.letters:
            if state.follows_joint:
                return set()
            state = state._replace(spaces=state.spaces | {len(state.letters)})
        moves = set(self._moves(state, token))
        if token.is_joint and state.letters and not (is_spaced or state.follows_joint):
            moves.add(Move(state._replace(follows_joint=True), None))
        return moves

    def continuations(self, state: State) -> set[str]:
        """What the first part of the next token may be."""
        found, size = set(), len(state.letters)
        for index in range(bisect_left(self.spellings, state.letters), len(self.spellings)):
            if not (spelling := self.spellings[index]).startswith(state.letters):
                break
            found |= {spelling[size:end] for end in range(size + 1, len(spelling) + 1)}
        return found

    def _moves(self, state: State, token: Word) -> Iterator[Move]:
        for parts in token.names:
            for first in range(1 if state.letters else len(parts)):
                letters, ends = state.letters, state.ends
                for last in range(first, len(parts)):
                    letters += parts[last]
                    if not self._next(letters).startswith(letters):
                        break
                    ends |= {len(letters)}
                    after = State(
                        letters,
                        state.spaces,
                        ends,
                        state.is_nominal and token.pos in _NOMINAL,
                        state.is_content and token.pos in _CONTENT,
                    )
                    rest = len(parts) - 1 - last
                    # A single letter is no word within a compound: the C of Objective-C.
                    if len(letters) > 1 or not (first or rest):
                        yield from (
                            Move(None, phrase, first, rest) for phrase in self._ended(after)
                        )
                    if not rest and self._next(letters + "\0").startswith(letters):
                        yield Move(after, None, first)

    def _next(self, letters: str) -> str:
        """The first spelling that does not sort before these letters."""
        index = bisect_left(self.spellings, letters)
        return self.spellings[index] if index < len(self.spellings) else ""

    def _ended(self, state: State) -> Iterator[int]:
        """A space may be added among nouns, so "set up" is no setup. "Maybe" is not "may be"."""
        for phrase, ends in self._phrases.get(state.letters, ()):
            if (state.is_nominal or state.spaces <= ends) and (
                state.is_content or ends <= state.ends
            ):
                yield phrase
