"""Numbers 64-bit keys with a hash table, which unlike Arrow's is kept between look-ups."""

from typing import NamedTuple, Self

import numpy as np

from lexstats.model.compiling import lean
from lexstats.pipeline.thesaurus.text import Indices

# 2**64 over the golden ratio spreads keys evenly in the high bits of their products.
_SPREAD = np.uint64(0x9E3779B97F4A7C15)


class Numbering(NamedTuple):
    keys: Indices  # by their numbers
    slots: Indices  # a key's number plus 1, at the first free place from its hash on
    shift: np.uint64

    @classmethod
    def of(cls, keys: Indices) -> tuple[Self, Indices]:
        """Number the distinct keys as they first occur. Also gives the number of each key."""
        bits = len(keys).bit_length() + 1
        empty = cls(np.empty_like(keys), np.zeros(1 << bits, np.int32), np.uint64(64 - bits))
        numbers = np.empty(len(keys), np.int32)
        count = _look_up(empty, np.require(keys, requirements="W"), numbers, True)
        return empty._replace(keys=empty.keys[:count].copy()), numbers

    def numbers(self, keys: Indices) -> Indices:
        """The number of each key, or -1."""
        numbers = np.empty(len(keys), np.int32)
        _look_up(self, np.require(keys, requirements="W"), numbers, False)
        return numbers


@lean
def _look_up(table: Numbering, keys: Indices, numbers: Indices, adding: bool) -> int:
    added, last = 0, np.uint64(len(table.slots) - 1)
    for i in range(len(keys)):
        key = keys[i]
        at = np.uint64(key) * _SPREAD >> table.shift
        while table.slots[at] and table.keys[table.slots[at] - 1] != key:
            at = (at + np.uint64(1)) & last
        if adding and not table.slots[at]:
            table.keys[added] = key
            added += 1
            table.slots[at] = added
        numbers[i] = table.slots[at] - 1
    return added
