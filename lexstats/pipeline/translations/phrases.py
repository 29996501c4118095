"""Finds the uses of very many phrases at once, by a hash of the letters of their keys.

As for the matcher, it makes no difference where a tokeniser has cut a phrase.
"""

from typing import NamedTuple

import numpy as np

from lexstats.model.compiling import compiled
from lexstats.pipeline.translations.sides import Array, Kind, Spelt

# In place of a phrase's number: letters that merely begin a phrase, and letters that begin none.
_BEGINNING, _UNKNOWN = -1, -2


class Uses(NamedTuple):
    """Phrase p has those from `bounds[p]` up to `bounds[p + 1]`, in reading order."""

    bounds: Array
    starts: Array
    lengths: Array

    def of(self, phrases: range) -> "Uses":
        """Those of a run of phrases, which are numbered from 0 again."""
        bounds = self.bounds[phrases.start : phrases.stop + 1]
        own = slice(bounds[0], bounds[-1])
        return Uses(bounds - bounds[0], self.starts[own], self.lengths[own])


@compiled
def find(side: Spelt, starts: Array, stops: Array) -> tuple[Array, Uses]:
    """All uses of phrases that are each given by one. Those spelt alike get one number."""
    known = {0: _BEGINNING}
    numbers = np.empty(len(starts), np.int32)
    for phrase, start in enumerate(starts):
        value = 0
        for token in side.tokens[start : stops[phrase]]:
            value = value * side.scales[token] + side.hashes[token]
            numbers[phrase] = known.setdefault(value, _BEGINNING)
        if numbers[phrase] < 0:
            numbers[phrase] = known[value] = phrase
    # Counting them first takes a fraction of the memory of sorting them afterwards.
    bounds = np.zeros(len(starts) + 2, np.int64)
    found, lengths = np.empty(0, np.int32), np.empty(0, np.int16)
    for is_counting in True, False:
        for unit in range(len(side.bounds) - 1):
            for start in range(side.bounds[unit], side.bounds[unit + 1]):
                value = 0
                for last in range(start, side.bounds[unit + 1]):
                    value = value * side.scales[side.tokens[last]] + side.hashes[side.tokens[last]]
                    number = known.get(value, _UNKNOWN)
                    if side.kinds[start] == Kind.JOINT or number == _UNKNOWN:
                        break
                    if number < 0 or side.kinds[last] == Kind.JOINT:
                        continue
                    if not is_counting:
                        found[bounds[number + 1]] = start
                        lengths[bounds[number + 1]] = last + 1 - start
                    bounds[number + 1 + is_counting] += 1
        if is_counting:
            bounds = np.cumsum(bounds)
            found, lengths = np.empty(bounds[-1], np.int32), np.empty(bounds[-1], np.int16)
    return numbers, Uses(bounds[:-1], found, lengths)


@compiled
def units_having(unit_bounds: Array, uses: Uses) -> tuple[Array, Array]:
    """For each phrase, its distinct units: their bounds, and the units."""
    bounds, units = np.zeros_like(uses.bounds), np.empty(len(uses.starts), np.int32)
    size = 0
    for phrase in range(len(bounds) - 1):
        end = 0
        for start in uses.starts[uses.bounds[phrase] : uses.bounds[phrase + 1]]:
            if start >= end:
                units[size] = np.searchsorted(unit_bounds, start, "right") - 1
                end = unit_bounds[units[size] + 1]
                size += 1
        bounds[phrase + 1] = size
    return bounds, units
