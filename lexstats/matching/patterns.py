"""Finds a pattern of tokens among those of a corpus, by running its automaton in SQL."""

import json
from dataclasses import dataclass, field
from itertools import product
from math import inf
from typing import NamedTuple

from lexstats.model.corpus import Corpus
from lexstats.model.errors import UsageError
from lexstats.store.patience import limited
from lexstats.store.scripts import script
from lexstats.store.session import Session

SECONDS = 20
MOST_STATES, _MOST_TESTS = 200, 60
# For a pattern of more tokens than this, it is quicker to take whole sentences.
_WIDEST_WINDOW = 10


class Test(NamedTuple):
    """One token: a condition in SQL on a row of `types`, and the values of its question marks."""

    condition: str = "TRUE"
    values: tuple[str, ...] = ()


class Repeat(NamedTuple):
    """Any of some sequences, from `least` to `most` times."""

    choices: tuple[tuple["Pattern", ...], ...]
    least: int = 1
    most: float = 1


Pattern = Test | Repeat


@dataclass
class _Automaton:
    """Glushkov's: each state but 0, the start, is a token of the pattern."""

    tests: list[Test] = field(default_factory=list)
    moves: set[tuple[int, int]] = field(default_factory=set)

    def add(self, pattern: Pattern, ends: set[int]) -> set[int]:
        """Let the pattern follow some states. Gives those in which it may end."""
        if isinstance(pattern, Test):
            self.tests.append(pattern)
            if len(self.tests) > MOST_STATES:
                raise UsageError("patterns.too_long", states=MOST_STATES, tests=_MOST_TESTS)
            self.moves |= set(product(ends, [len(self.tests)]))
            return {len(self.tests)}
        done = set() if pattern.least else set(ends)
        for times in range(
            1, int(max(pattern.least, 1) if pattern.most == inf else pattern.most) + 1
        ):
            before, known = ends, len(self.tests)
            ends = set().union(*(self.add_all(choice, before) for choice in pattern.choices))
            done |= ends if times >= pattern.least else set()
        if pattern.most == inf:
            firsts = {to for state, to in self.moves if state in before and to > known}
            self.moves |= set(product(ends - before, firsts))
        return done

    def add_all(self, sequence: tuple[Pattern, ...], ends: set[int]) -> set[int]:
        for pattern in sequence:
            ends = self.add(pattern, ends)
        return ends


def pattern_occurrences(session: Session, corpus: Corpus, sequence: tuple[Pattern, ...]) -> None:
    """Make the table `occurrences`: the longest match from each token, unless another holds it."""
    automaton = _Automaton()
    ends = automaton.add_all(sequence, {0})
    if 0 in ends:
        raise UsageError("patterns.may_be_empty")
    bits = {test: 1 << number for number, test in enumerate(dict.fromkeys(automaton.tests))}
    if len(bits) > _MOST_TESTS:
        raise UsageError("patterns.too_long", states=MOST_STATES, tests=_MOST_TESTS)
    moves = [
        [state, bits[automaton.tests[to - 1]], to, int(to in ends)] for state, to in automaton.moves
    ]
    with limited(session, SECONDS):
        uses = _test_types(session, corpus, bits)
        if (
            all(isinstance(pattern, Test) for pattern in sequence)
            and len(sequence) <= _WIDEST_WINDOW
        ):
            _join(session, corpus, automaton.tests, bits, uses)
            return
        # Only the tokens around the rarest thing that a match must have are looked at.
        place, anchors = min(
            (
                (place, _required(it, uses))
                for place, it in enumerate(sequence)
                if _required(it, uses)
            ),
            key=lambda found: sum(uses[test] for test in found[1]),
        )
        width = sum(map(_longest, sequence))
        before = sum(map(_longest, sequence[:place])) + _longest(sequence[place]) - 1
        after = sum(map(_longest, sequence[place:]))
        session.run(
            script("matching/pattern_occurrences"),
            corpus_id=corpus.id,
            anchors=sum(bits[test] for test in anchors),
            by_sentence=width > _WIDEST_WINDOW,
            before=int(min(before, _WIDEST_WINDOW)),
            after=int(min(after, _WIDEST_WINDOW)),
            moves=json.dumps(moves),
        )


def _test_types(session: Session, corpus: Corpus, bits: dict[Test, int]) -> dict[Test, int]:
    """Make the table tested_types, with a bit for each test passed. Gives the tokens that pass."""
    values = {f"v{n}": value for n, value in enumerate(v for test in bits for v in test.values)}
    passed = " + ".join(f"if({test.condition}, {bit}, 0)::BIGINT" for test, bit in bits.items())
    passed = passed.replace("?", "${}").format(*values)
    sums = ", ".join(f"coalesce(sum(freq) FILTER (tests & {bit} > 0), 0)" for bit in bits.values())
    (uses,) = session.rows(
        f"CREATE OR REPLACE TEMP TABLE tested_types AS SELECT type_id, freq, {passed} AS tests "
        f"FROM lexstats_data.types WHERE corpus_id = $id AND tests > 0;"
        f"SELECT {sums} FROM tested_types",
        id=corpus.id,
        **values,
    )
    return dict(zip(bits, uses, strict=True))


def _join(
    session: Session,
    corpus: Corpus,
    tests: list[Test],
    bits: dict[Test, int],
    uses: dict[Test, int],
) -> None:
    """With no choice or repetition, the rarest token's uses need only be sifted by each other."""
    first, *others = sorted(range(len(tests)), key=lambda place: uses[tests[place]])
    values = {"corpus_id": corpus.id, "tokens": len(tests)}
    session.run(script("matching/pattern_start"), place=first, bit=bits[tests[first]], **values)
    for place in others:
        if tests[place] != Test() or place in (0, len(tests) - 1):
            session.run(script("matching/pattern_sift"), place=place, bit=bits[tests[place]])


def _required(pattern: Pattern, uses: dict[Test, int]) -> set[Test]:
    """Some rare tests, one of which every match passes. None if it may be empty."""
    if isinstance(pattern, Test):
        return {pattern}
    options = [
        [tests for it in choice if (tests := _required(it, uses))] for choice in pattern.choices
    ]
    if not (pattern.least and all(options)):
        return set()
    return set().union(*(min(it, key=lambda tests: sum(uses[t] for t in tests)) for it in options))


def _longest(pattern: Pattern) -> float:
    if isinstance(pattern, Test):
        return 1
    return pattern.most * max(sum(map(_longest, choice)) for choice in pattern.choices)
