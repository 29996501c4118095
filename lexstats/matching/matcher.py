"""The one rule for whether tokens are a phrase.

A phrase has readings, which are keys with spaces between them. A token has names: its key, its base
and its form. Tokens are the phrase if their names spell a reading, letter for letter, so it does
not matter where a tokeniser has cut: wind farm, wind-farm and windfarm are found alike.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from lexstats.languages import Language

JOINTS = ("-", "・")
_LAST_LETTER = "\U0010ffff"
_INNER_DOT = re.compile(r"(?<=[^\W\d]{2})\.(?=[^\W\d]{2})")


class Liberty(IntEnum):
    """How far the spaces of tokens may differ from those of a reading."""

    NONE = 0
    # Content words may leave one out: login, but "maybe" is not "may be".
    CLOSE = 1
    # Nouns and adjectives may add one too: data base, but "set up" is no setup.
    OPEN = 2


_LIBERTIES = dict.fromkeys(("NOUN", "PROPN", "ADJ"), Liberty.OPEN) | dict.fromkeys(
    ("VERB", "X"), Liberty.CLOSE
)


class Word(NamedTuple):
    """A type of token. Each of its names is one part, or the parts of a compound."""

    names: frozenset[tuple[str, ...]]
    liberty: Liberty = Liberty.NONE
    is_joint: bool = False


class State(NamedTuple):
    """The start of a reading that the tokens so far have spelt."""

    spelt: str = ""
    allowed: Liberty = Liberty.OPEN
    taken: Liberty = Liberty.NONE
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
        return Word(frozenset({(key,), (own,)}), is_joint=form in JOINTS)
    names = {tuple(rules.parts(name)) for name in (key, base) if name}
    names.add((own,))
    if pos != "X":
        names.add((_INNER_DOT.sub("", key),))
    return Word(
        frozenset(name for name in names if name and all(name)), _LIBERTIES.get(pos, Liberty.NONE)
    )


def exact_word(form: str) -> Word:
    return Word(frozenset({(form,)}))


class Matcher:
    """The readings of any number of phrases."""

    def __init__(self, phrases: Sequence[Sequence[str]]) -> None:
        self._phrases: dict[str, list[int]] = defaultdict(list)
        for phrase, readings in enumerate(phrases):
            for reading in {" ".join(reading.split()) for reading in readings} - {""}:
                self._phrases[reading].append(phrase)
        self._readings = sorted(self._phrases)
        self._letters = sorted(reading.replace(" ", "") for reading in self._readings)

    def moves(self, state: State, token: Word, is_spaced: bool) -> set[Move]:
        """All that a token can do after a state."""
        if is_spaced and state.follows_joint:
            return set()
        moves = set()
        if token.is_joint and state.spelt and not (is_spaced or state.follows_joint):
            moves.add(Move(state._replace(follows_joint=True), None))
        entered = State(state.spelt, min(state.allowed, token.liberty), state.taken)
        for parts in token.names:
            for first in range(1 if state.spelt else len(parts)):
                states = [entered]
                for number, part in enumerate(parts[first:], first):
                    has_space = is_spaced and number == first
                    states = [new for old in states for new in self._spell(old, part, has_space)]
                    for after in states:
                        moves.update(self._ways_on(after, part, first, len(parts) - 1 - number))
        return moves

    def continuations(self, state: State) -> set[str]:
        """What the first part of the next token may be."""
        found = set()
        for index in range(bisect_left(self._readings, state.spelt), len(self._readings)):
            if not (reading := self._readings[index]).startswith(state.spelt):
                break
            rest = reading[len(state.spelt) :].replace(" ", "")
            found |= {rest[:end] for end in range(1, len(rest) + 1)}
        return found

    def _spell(self, state: State, part: str, has_space: bool) -> list[State]:
        """The states after one more part, wherever the reading has its spaces."""
        if not _begins(self._letters, state.spelt.replace(" ", "") + part):
            return []
        ways = [(state.spelt, state.taken)]
        for index, letter in enumerate(part):
            opened = Liberty.OPEN if has_space and state.spelt and not index else Liberty.NONE
            closed = Liberty.CLOSE if index else Liberty.NONE
            ways = [
                (spelt + piece, max(taken, needed))
                for spelt, taken in ways
                for piece, needed in ((letter, opened), (" " + letter, closed))
                if max(taken, needed) <= state.allowed and _begins(self._readings, spelt + piece)
            ]
        return [State(spelt, state.allowed, taken) for spelt, taken in ways]

    def _ways_on(self, state: State, part: str, before: int, after: int) -> Iterator[Move]:
        # A single letter is no word within a compound: the C of Objective-C.
        if len(state.spelt) > 1 or not (before or after):
            for phrase in self._phrases.get(state.spelt, ()):
                yield Move(None, phrase, before, after)
        index = bisect_left(self._readings, state.spelt + "\0")
        rest = self._readings[index : index + 1]
        if after or not rest or not rest[0].startswith(state.spelt):
            return
        # Only a content word of some length can stop within a run of Latin letters.
        is_free = not "a" <= part[-1].lower() <= "z" or (state.allowed and len(part) > 1)
        last = self._readings[bisect_left(self._readings, state.spelt + _LAST_LETTER) - 1]
        first_next, last_next = rest[0][len(state.spelt)], last[len(state.spelt)]
        if (
            is_free
            or first_next < "a"
            or last_next > "z"
            or _begins(self._readings, state.spelt + "n't")
        ):
            yield Move(state, None, before)


def _begins(texts: list[str], start: str) -> bool:
    """Whether any of some sorted texts starts so."""
    index = bisect_left(texts, start)
    return index < len(texts) and texts[index].startswith(start)
