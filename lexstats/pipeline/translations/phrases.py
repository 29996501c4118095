"""Counts the units that have each of very many phrases, by a hash of the letters of their keys.

As for the matcher, it makes no difference where a tokeniser has cut a phrase.
"""

from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from lexstats.model.compiling import compiled
from lexstats.pipeline.translations.sides import Array, Kind, Side

MOST_TOKENS = 12
_BASE = 0x9E3779B97F4A7C15


class Spelt(NamedTuple):
    """A side, as the kernels take it. hash(a + b) = hash(a) × scale(b) + hash(b), in 64 bits."""

    bounds: Array
    tokens: Array
    kinds: Array
    # For each type.
    hashes: Array
    scales: Array


def spelt(side: Side) -> Spelt:
    keys = ["".join(key.split()).strip("-・") for key in side.words.to_pylist()]
    letters = {
        letter: int.from_bytes(blake2b(letter.encode(), digest_size=8).digest())
        for letter in set("".join(keys))
    }
    hashes = []
    for key in keys:
        value = 0
        for letter in key:
            value = (value * _BASE + letters[letter]) % 2**64
        hashes.append(value)
    scales = np.uint64(_BASE) ** np.array(list(map(len, keys)), np.uint64)
    of_types = (np.array(own, np.uint64).view(np.int64)[side.word_ids] for own in (hashes, scales))
    return Spelt(side.bounds, side.tokens, side.kinds, *of_types)


@compiled
def find(side: Spelt, starts: Array, stops: Array) -> tuple[Array, Array, Array, Array]:
    """All uses of the phrases that are each given by one use.

    Gives a number for each phrase, the same for those that are spelt alike, and then the number,
    start and stop of each use, in reading order.
    """
    # A phrase's number; or -1 for a mere beginning of one.
    known = {0: -1}
    numbers = np.empty(len(starts), np.int32)
    for phrase, start in enumerate(starts):
        value = 0
        for token in side.tokens[start : stops[phrase]]:
            value = value * side.scales[token] + side.hashes[token]
            numbers[phrase] = known.setdefault(value, -1)
        if numbers[phrase] < 0:
            numbers[phrase] = known[value] = phrase
    found, found_starts, found_stops = [], [], []
    for unit in range(len(side.bounds) - 1):
        for start in range(side.bounds[unit], side.bounds[unit + 1]):
            value = 0
            for last in range(start, min(start + MOST_TOKENS, side.bounds[unit + 1])):
                value = value * side.scales[side.tokens[last]] + side.hashes[side.tokens[last]]
                if side.kinds[start] == Kind.JOINT or value not in known:
                    break
                number = known[value]
                if number >= 0 and side.kinds[last] != Kind.JOINT:
                    found.append(np.int32(number))
                    found_starts.append(np.int32(start))
                    found_stops.append(np.int32(last + 1))
    return numbers, np.array(found), np.array(found_starts), np.array(found_stops)
