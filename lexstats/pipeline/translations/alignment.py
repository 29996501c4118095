"""Links the content words of each unit's two sides, by two hidden Markov models that must agree.

Each model explains one side by the other. Both learn from the geometric mean of their posteriors,
so that they share one sparse table: how often two words were linked.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from lexstats.model.compiling import compiled
from lexstats.pipeline.translations import sounds
from lexstats.pipeline.translations.sides import Array, Kind, Side

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

# The work on a unit grows with the square of its length. A longer one is counted, but not aligned.
MOST_TOKENS = 1000
_ROUNDS = 3
# The chance that the next word's link lies 3 words back, and so on up to 3 on; or else anywhere.
_JUMPS = np.array([0.02, 0.03, 0.07, 0.1, 0.25, 0.06, 0.03], np.float32)
_REACH = len(_JUMPS) // 2
_FAR_JUMP = 1 - _JUMPS.sum()
_UNLINKED = 0.05
# A count c is taken as c²/(c + this), or one unit could talk itself into any link.
_DISCOUNT = 0.5
# The links that two words are given for being spelt alike, and for sounding alike.
_SAME_SPELLING, _SAME_SOUND = 3.0, 1.0
_LEAST_WEIGHT = 0.02
_LEAST_DICE = 0.02


class Links(NamedTuple):
    """Unit u has those from `bounds[u]` up to `bounds[u + 1]`. Offsets are within the unit."""

    bounds: Array
    sources: Array
    targets: Array
    weights: Array

    def reversed(self) -> "Links":
        return Links(self.bounds, self.targets, self.sources, self.weights)


class _Words(NamedTuple):
    """A side, as the kernels take it."""

    bounds: Array
    tokens: Array
    # For each type: its word, or -1 if it is no content word.
    words: Array
    # For each word: its share of the content words, and ids that both sides give alike.
    shares: Array
    spellings: Array
    sounds: Array

    def at(self, units: Array, offsets: Array) -> Array:
        return self.words[self.tokens[self.bounds[units] + offsets]]


class Aligner:
    """A `lexicon` has a row for each word of the source, and a column for each of the target."""

    def __init__(self, source: Side, target: Side, mapper: Mapper = map) -> None:
        self._source, self._target = _words(source, target)
        self._shape = len(source.words), len(target.words)
        self._map = mapper

    def learn(self) -> sparse.csr_array:
        """Start from the words that share units, and count their links again a few times."""
        lexicon = self._first_lexicon()
        units = np.arange(len(self._source.bounds) - 1)
        for _ in range(_ROUNDS):
            counted: Any = sparse.csr_array(self._shape, dtype=np.float32)
            for own, sizes, sources, targets, weights in self._runs(lexicon, units):
                owners = np.repeat(own, sizes)
                cells = self._source.at(owners, sources), self._target.at(owners, targets)
                counted += sparse.csr_array((weights, cells), self._shape)
            lexicon = counted
        return lexicon

    def links(self, lexicon: sparse.csr_array, units: Array) -> Links:
        """The links of some units, which are given in ascending order."""
        every = np.zeros(len(self._source.bounds), np.int64)
        # These grow in place, whereas joining the runs at the end would hold each link twice.
        columns = [array(kind) for kind in "hhf"]
        for own, sizes, *links in self._runs(lexicon, units):
            every[own + 1] = sizes
            for column, values in zip(columns, links, strict=True):
                column.frombytes(values.tobytes())
        return Links(np.cumsum(every), *map(np.asarray, columns))

    def _first_lexicon(self) -> sparse.csr_array:
        source, target = _incidence(self._source).tocsc(), _incidence(self._target)
        cells = _associated(
            source.indptr, source.indices, target.indptr, target.indices, self._shape[1]
        )
        return sparse.csr_array(cells, self._shape, np.float32)

    def _runs(self, lexicon: sparse.csr_array, units: Array) -> Iterator[tuple[Array, ...]]:
        lexicon.sum_duplicates()
        table = lexicon.indptr.astype(np.int64), lexicon.indices.astype(np.int32), lexicon.data
        totals = lexicon.sum(1), lexicon.sum(0)
        runs = np.array_split(units.astype(np.int64), min(len(units) // 2000 + 1, 32))
        return self._map(partial(_align, self._source, self._target, table, totals), runs)


def _words(*sides: Side) -> Iterator[_Words]:
    keys = [side.words.to_pylist() for side in sides]
    has_loans = [any(map(sounds.is_katakana, own)) for own in keys]
    spellings: dict[str, int] = {}
    heard = {"": 0}
    for side, own, is_borrower in zip(sides, keys, has_loans, strict=True):
        words = np.where(side.types["kind"].to_numpy() >= Kind.WORD, side.word_ids, np.int32(-1))
        freqs = np.zeros(len(words), np.int64)
        np.add.at(freqs, side.tokens, 1)  # Unlike bincount, it makes no wider copy of the tokens.
        counts = np.bincount(side.word_ids, freqs * (words >= 0), len(own))
        said = [
            sounds.sound(key) if any(has_loans) and is_borrower != key.isascii() else ""
            for key in own
        ]
        yield _Words(
            side.bounds,
            side.tokens,
            words,
            (counts / max(counts.sum(), 1)).astype(np.float32),
            np.array([spellings.setdefault(key.lower(), len(spellings)) for key in own], np.int32),
            np.array([heard.setdefault(sound, len(heard)) for sound in said], np.int32),
        )


def _incidence(side: _Words) -> sparse.csr_array:
    """Which units have which words."""
    bounds, words = _distinct_words(side)
    shape = len(bounds) - 1, len(side.shares)
    return sparse.csr_array((np.ones(len(words), np.bool_), words, bounds), shape)


@compiled
def _distinct_words(side: _Words) -> tuple[Array, Array]:
    """The content words of each unit that is aligned: their bounds, and the words."""
    bounds, words = np.zeros(len(side.bounds), np.int32), np.empty(len(side.tokens), np.int32)
    last_units, size = np.full(len(side.shares), -1), 0
    for unit in range(len(bounds) - 1):
        tokens = side.tokens[side.bounds[unit] : side.bounds[unit + 1]]
        for token in tokens:
            word = side.words[token]
            if word >= 0 and last_units[word] != unit and len(tokens) <= MOST_TOKENS:
                words[size], last_units[word] = word, unit
                size += 1
        bounds[unit + 1] = size
    return bounds, words[:size]


@compiled
def _associated(
    unit_bounds: Array, units: Array, word_bounds: Array, words: Array, size: int
) -> tuple[Array, Array, Array]:
    """For pairs of words that share two units or more: those units, times their Dice, as CSR."""
    frequencies, together = np.zeros(size, np.int32), np.zeros(size, np.int32)
    for word in words:
        frequencies[word] += 1
    bounds = np.zeros_like(unit_bounds)
    columns, counts = [], []
    for row in range(len(unit_bounds) - 1):
        own = units[unit_bounds[row] : unit_bounds[row + 1]]
        met = []
        for unit in own:
            for word in words[word_bounds[unit] : word_bounds[unit + 1]]:
                together[word] += 1
                if together[word] == 1:
                    met.append(word)
        for word in met:
            dice = 2 * together[word] / (len(own) + frequencies[word])
            if together[word] > 1 and dice > _LEAST_DICE:
                columns.append(word)
                counts.append(np.float32(together[word] * dice))
            together[word] = 0
        bounds[row + 1] = len(columns)
    return np.array(counts), np.array(columns), bounds


@compiled
def _align(
    source: _Words,
    target: _Words,
    table: tuple[Array, Array, Array],
    totals: tuple[Array, Array],
    units: Array,
) -> tuple[Array, ...]:
    """The units, how many links each has, and the links."""
    sizes = np.zeros(len(units), np.int64)
    sources, targets, weights = [], [], []
    for number, unit in enumerate(units):
        first = source.words[source.tokens[source.bounds[unit] : source.bounds[unit + 1]]]
        second = target.words[target.tokens[target.bounds[unit] : target.bounds[unit + 1]]]
        rows, columns = np.flatnonzero(first >= 0), np.flatnonzero(second >= 0)
        if max(len(first), len(second)) > MOST_TOKENS or not (len(rows) and len(columns)):
            continue
        first, second = first[rows], second[columns]
        counts = _counts(source, target, table, first, second)
        forth = _posteriors(counts.T.copy(), totals[0][first], target.shares[second])
        back = _posteriors(counts, totals[1][second], source.shares[first])
        for i, row in enumerate(rows):
            for j, column in enumerate(columns):
                weight = np.sqrt(forth[j, i] * back[i, j])
                if weight > _LEAST_WEIGHT:
                    sources.append(np.int16(row))
                    targets.append(np.int16(column))
                    weights.append(np.float32(weight))
                    sizes[number] += 1
    return units, sizes, np.array(sources), np.array(targets), np.array(weights)


@compiled
def _counts(
    source: _Words, target: _Words, table: tuple[Array, Array, Array], first: Array, second: Array
) -> Array:
    """What speaks for a link between each two words of a unit."""
    row_bounds, columns, values = table
    counts = np.zeros((len(first), len(second)), np.float32)
    for i, word in enumerate(first):
        start, stop = row_bounds[word], row_bounds[word + 1]
        linked = columns[start:stop]
        for j, other in enumerate(second):
            found = start + np.searchsorted(linked, other)
            if found < stop and columns[found] == other:
                counts[i, j] = values[found] ** 2 / (values[found] + _DISCOUNT)
            if source.spellings[word] == target.spellings[other]:
                counts[i, j] += _SAME_SPELLING
            elif source.sounds[word] and source.sounds[word] == target.sounds[other]:
                counts[i, j] += _SAME_SOUND
    return counts


@compiled
def _posteriors(counts: Array, totals: Array, shares: Array) -> Array:
    """Forward–backward: the chance that word j of one side comes from word i of the other.

    P(j | i) = (counts[j, i] + shares[j]) / (totals[i] + 1). An unlinked word keeps the position.
    """
    steps, size = counts.shape
    far = _FAR_JUMP / size
    emitted, found = np.empty_like(counts), np.empty_like(counts)
    scales = np.empty(steps, np.float32)
    # Positions are padded on both sides, so that a jump needs no test.
    forward, padded = np.zeros(size + 2 * _REACH), np.zeros(size + 2 * _REACH)
    forward[_REACH:-_REACH] = 1 / size
    for j in range(steps):
        total = 0.0
        for i in range(size):
            arriving = far
            for jump in range(len(_JUMPS)):
                arriving += _JUMPS[jump] * forward[i + 2 * _REACH - jump]
            emitted[j, i] = (counts[j, i] + shares[j]) / (totals[i] + 1)
            found[j, i] = arriving * emitted[j, i]
            total += found[j, i]
        scales[j] = 1 / (total + _UNLINKED * shares[j])
        for i in range(size):
            staying = _UNLINKED * shares[j] * forward[i + _REACH]
            forward[i + _REACH] = (found[j, i] + staying) * scales[j]
    backward = np.ones(size)
    for j in range(steps - 1, -1, -1):
        total = 0.0
        for i in range(size):
            backward[i] *= scales[j]
            found[j, i] *= backward[i]
            padded[i + _REACH] = backward[i] * emitted[j, i]
            total += padded[i + _REACH]
        for i in range(size):
            backward[i] = far * total + _UNLINKED * shares[j] * backward[i]
            for jump in range(len(_JUMPS)):
                backward[i] += _JUMPS[jump] * padded[i + jump]
    return found
