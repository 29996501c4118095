"""Numbers 64-bit keys with a hash table, which unlike Arrow's is kept between look-ups."""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from lexstats.model.compiling import lean

Keys = NDArray[np.int64]
Numbers = NDArray[np.int32]
# 2**64 over the golden ratio spreads keys evenly in the high bits of their products.
_SPREAD = np.uint64(0x9E3779B97F4A7C15)


class Numbering(NamedTuple):
    keys: Keys  # by their numbers
    slots: Numbers  # a key's number plus 1, at the first free place from its hash on
    shift: np.uint64

    @classmethod
    def with_room(cls, size: int) -> Self:
        bits = size.bit_length() + 1
        return cls(np.empty(size, np.int64), np.zeros(1 << bits, np.int32), np.uint64(64 - bits))

    @classmethod
    def of(cls, keys: NDArray[Any]) -> tuple[Self, Numbers]:
        """Number the distinct keys as they first occur. Also gives the number of each key."""
        empty, numbers = cls.with_room(len(keys)), np.empty(len(keys), np.int32)
        count = _look_up(empty, np.require(keys, np.int64, "W"), numbers, True)
        return empty._replace(keys=empty.keys[:count].copy()), numbers

    def numbers(self, keys: NDArray[Any]) -> Numbers:
        """The number of each key, or -1."""
        numbers = np.empty(len(keys), np.int32)
        _look_up(self, np.require(keys, np.int64, "W"), numbers, False)
        return numbers


def number_sequences(lengths: NDArray[np.int8], last_items: Numbers) -> tuple[Numbers, Keys]:
    """A number for each sequence, the same for equal ones; and the first row with each number.

    A row is a sequence of one item, or else the row before it and one more item.
    """
    size = len(lengths)
    numbers, firsts = np.empty(size, np.int32), np.empty(size, np.int64)
    count = _number_rows(Numbering.with_room(size), lengths, last_items, numbers, firsts)
    return numbers, firsts[:count]


@lean
def _number(table: Numbering, key: int, free_number: int) -> int:
    """The number of a key. One that is new gets the free number, unless that is -1."""
    at, last = np.uint64(key) * _SPREAD >> table.shift, np.uint64(len(table.slots) - 1)
    while table.slots[at] and table.keys[table.slots[at] - 1] != key:
        at = (at + np.uint64(1)) & last
    if free_number >= 0 and not table.slots[at]:
        table.keys[free_number], table.slots[at] = key, free_number + 1
    return table.slots[at] - 1


@lean
def _look_up(table: Numbering, keys: Keys, numbers: Numbers, adding: bool) -> int:
    count = 0
    for row in range(len(keys)):
        numbers[row] = _number(table, keys[row], count if adding else -1)
        count += numbers[row] == count
    return count


@lean
def _number_rows(table: Numbering, lengths: Any, items: Any, numbers: Any, firsts: Any) -> int:
    count = 0
    for row in range(len(lengths)):
        start = numbers[row - 1] + 1 if lengths[row] > 1 else 0
        numbers[row] = _number(table, start << 32 | items[row], count)
        if numbers[row] == count:
            firsts[count] = row
            count += 1
    return count
