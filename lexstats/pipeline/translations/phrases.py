"""Counts the units that have each of very many phrases, by a hash of the letters of their keys.

As for the matcher, it makes no difference where a tokeniser has cut a phrase.
"""

import numpy as np

from lexstats.model.compiling import compiled
from lexstats.pipeline.translations.sides import Array, Kind, Spelt

MOST_TOKENS = 12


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
