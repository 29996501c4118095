"""Adds up the rows that count one entry in one context."""

from typing import NamedTuple

import numpy as np

from lexstats.model.compiling import lean
from lexstats.pipeline.thesaurus.text import Indices

_NEVER = 2**63 - 1


class Cells(NamedTuple):
    """How often entries are in contexts, and where first."""

    entry_ids: Indices
    context_ids: Indices
    freqs: Indices
    first_positions: Indices


def tally(rows: Cells) -> Cells:
    """One row for each cell, in the order of entries and contexts. A context of -1 is left out."""
    context_bits = int(rows.context_ids.max(initial=0)).bit_length()
    keys: Indices = rows.entry_ids.astype(np.int64)
    keys <<= context_bits
    keys |= rows.context_ids
    keys, order = _sorted(keys)
    kept = slice(np.searchsorted(keys, 0), None)
    keys, order = keys[kept], order[kept]
    freqs, positions = rows.freqs.take(order), rows.first_positions.take(order)
    count = _add_up(keys, freqs, positions)
    keys = keys[:count]
    return Cells(
        (keys >> context_bits).astype(np.int32),
        (keys & (1 << context_bits) - 1).astype(np.int32),
        freqs[:count].copy(),
        positions[:count].copy(),
    )


def _sorted(keys: Indices) -> tuple[Indices, Indices]:
    """Sort the keys in place, and give their order. An argsort is several times slower."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 63:
        order = np.argsort(keys)
        return keys.take(order), order
    keys <<= bits
    keys |= np.arange(len(keys))
    keys.sort()
    order = keys & (1 << bits) - 1
    keys >>= bits
    return keys, order


@lean
def _add_up(keys: Indices, freqs: Indices, positions: Indices) -> int:
    """Fold each run of equal keys into one row, in place. Gives the number of rows left."""
    count, key, freq, position = 0, -1, 0, 0
    for row in range(len(keys)):
        is_new = keys[row] != key
        count, key = count + is_new, keys[row]
        freq = freqs[row] + (0 if is_new else freq)
        position = min(positions[row], _NEVER if is_new else position)
        keys[count - 1], freqs[count - 1], positions[count - 1] = key, freq, position
    return count
