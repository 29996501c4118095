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
from functools import lru_cache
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
        self._spelt = lru_cache(1 << 18)(self._spell)

    def moves(self, state: State, token: Word, is_spaced: bool) -> list[Move]:
        """All that a token can do after a state."""
        spelt, allowed, taken, follows_joint = state
        if is_spaced and follows_joint:
            return []
        moves = []
        if (
            token.is_joint
            and not (is_spaced or follows_joint)
            and _begins(self._readings, spelt + " ")
        ):
            moves.append(Move(State(spelt, allowed, taken, True), None))
        allowed = min(allowed, token.liberty)
        for parts in token.names:
            for first in range(1 if spelt else len(parts)):
                ways = [(spelt, taken)]
                for number in range(first, len(parts)):
                    part, has_space = parts[number], is_spaced and number == first
                    ways = [
                        (after, max(old, needed))
                        for before, old in ways
                        for after, needed in self._spelt(before, part, has_space)
                        if old <= allowed and needed <= allowed
                    ]
                    for after, new in ways:
                        rest = len(parts) - 1 - number
                        moves += self._ways_on(State(after, allowed, new), part, first, rest)
        return moves

    def rests(self, spelt: str) -> set[str]:
        """The letters with which the readings that start so go on."""
        start, stop = (bisect_left(self._readings, spelt + end) for end in ("", _LAST_LETTER))
        return {reading[len(spelt) :].replace(" ", "") for reading in self._readings[start:stop]}

    def _spell(self, spelt: str, part: str, has_space: bool) -> list[tuple[str, Liberty]]:
        """The starts of readings after one more part, wherever they have their spaces."""
        if not _begins(self._letters, spelt.replace(" ", "") + part):
            return []
        ways = [(spelt, Liberty.NONE)]
        for index, letter in enumerate(part):
            opened = Liberty.OPEN if has_space and spelt and not index else Liberty.NONE
            closed = Liberty.CLOSE if index else Liberty.NONE
            ways = [
                (before + piece, max(taken, needed))
                for before, taken in ways
                for piece, needed in ((letter, opened), (" " + letter, closed))
                if _begins(self._readings, before + piece)
            ]
        return ways

    def _ways_on(self, state: State, part: str, before: int, after: int) -> Iterator[Move]:
        spelt = state.spelt
        # A single letter is no word within a compound: the C of Objective-C.
        if len(spelt) > 1 or not (before or after):
            for phrase in self._phrases.get(spelt, ()):
                yield Move(None, phrase, before, after)
        # Within a run of Latin letters only a noun of some length can stop, and but once: Wi Fi.
        is_long = len(part) > 2 or (len(part) == 2 and part == spelt)
        may_open = is_long and state.allowed is Liberty.OPEN and not state.taken
        is_free = may_open or not "a" <= part[-1].lower() <= "z"
        if not after and (self._follower(spelt) if is_free else self._leaves_latin(spelt)):
            yield Move(state, None, before)

    def _follower(self, spelt: str, least: str = "\0") -> str:
        """The first character, from `least` on, that follows in some reading. Empty if none."""
        index = bisect_left(self._readings, spelt + least)
        reading = self._readings[index] if index < len(self._readings) else ""
        return reading[len(spelt)] if reading.startswith(spelt) and reading else ""

    def _leaves_latin(self, spelt: str) -> bool:
        """Whether a reading goes on with anything but a small Latin letter, or with "n't"."""
        is_before = "" < self._follower(spelt) < "a"
        return (
            is_before or bool(self._follower(spelt, "{")) or _begins(self._readings, spelt + "n't")
        )


def _begins(texts: list[str], start: str) -> bool:
    """Whether any of some sorted texts starts so."""
    index = bisect_left(texts, start)
    return index < len(texts) and texts[index].startswith(start)
