"""Where tokens lie in a text as it was typed.

On the way to an analyzer, characters are folded, and spaces, line ends, hyphens and cell borders
come and go. All else is ink: a text and its tokens have the same amount of it, in the same order.
"""

import unicodedata
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lexstats.analysis.normalise import normalise
from lexstats.readers.document import Annotation

_NO_INK = "-–|│"
_UNKNOWN = 255
# The ink of each code point, filled in as they are met.
_INK = np.full(0x110000, _UNKNOWN, np.uint8)
_STEP_CHARACTERS = 1 << 17


def token_offsets(
    texts: Sequence[str], annotation: Annotation
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """For each token of `analyse(texts)`, its start and its end in its own text.

    A token with no ink, such as a lone hyphen, is empty, at the end of the one before.
    """
    inks = token_ink(annotation)
    starts, ends = np.zeros((2, len(inks)), np.int32)
    _, firsts = document_bounds(annotation, len(texts))
    for text, first, last in zip(texts, firsts, firsts[1:], strict=False):
        # The offset of each unit of ink, and then the end of the text.
        units = np.repeat(np.arange(len(text) + 1, dtype=np.int32), np.append(_ink(text), 1))
        own = inks[first:last]
        through = np.cumsum(own, dtype=np.int32)
        stops = np.where(through > 0, units.take(through - 1, mode="clip") + 1, 0)
        starts[first:last] = np.where(own > 0, units.take(through - own, mode="clip"), stops)
        ends[first:last] = stops
    return starts, ends


def ink_before(text: str, offsets: NDArray[np.integer]) -> NDArray[np.int64]:
    """The ink that comes before each of these offsets, which ascend."""
    found = np.empty(len(offsets), np.int64)
    total = 0
    for start in range(0, len(text) + 1, _STEP_CHARACTERS):
        inks = _ink(text[start : start + _STEP_CHARACTERS])
        running = np.zeros(len(inks) + 1, np.int32)
        np.cumsum(inks, dtype=np.int32, out=running[1:])
        first, last = np.searchsorted(offsets, [start, start + _STEP_CHARACTERS])
        found[first:last] = total + running[offsets[first:last] - start]
        total += int(running[-1])
    return found


def token_ink(annotation: Annotation) -> NDArray[np.int32]:
    """The ink of each token."""
    forms = annotation.types["form"].to_pylist()
    bounds = ink_before("".join(forms), np.cumsum([0, *map(len, forms)]))
    return np.diff(bounds).astype(np.int32)[annotation.type_ids]


def document_bounds(annotation: Annotation, documents: int) -> tuple[list[int], list[int]]:
    """The first sentence and the first token of each document, and then the totals."""
    owners, lengths = (annotation.sentences[name].to_numpy() for name in ("document", "tokens"))
    sentences = np.searchsorted(owners, np.arange(documents + 1))
    return sentences.tolist(), np.append(0, np.cumsum(lengths))[sentences].tolist()


def _ink(text: str) -> NDArray[np.uint8]:
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    inks = _INK.take(codes)
    if inks.max(initial=0) < _UNKNOWN:
        return inks
    for character in set(text):
        parts = unicodedata.normalize("NFD", normalise(character))
        _INK[ord(character)] = sum(not (part.isspace() or part in _NO_INK) for part in parts)
    return _INK.take(codes)
