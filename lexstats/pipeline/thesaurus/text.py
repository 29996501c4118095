"""A batch of tokens as the kinds of context see it, and the links that they find in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.languages import Language
from lexstats.model.compiling import lean
from lexstats.pipeline.tokens import TokenBatch

Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
_ALL = slice(None)


@dataclass(frozen=True)
class Lexicon:
    """What is known of each type of token, by its id."""

    language: Language
    # The distinct pairs of a Universal tag and a fine one, as "NOUN NNS", and each type's pair.
    tags: pa.Array
    tag_ids: Indices
    # The distinct lower-cased lemmas, and each type's.
    fillers: pa.Array
    filler_ids: Indices
    # The entry that a type is a form of, or -1; and the index of each entry's class.
    entry_ids: Indices
    entry_classes: Indices
    _tagged: dict[str, Mask] = field(default_factory=dict)
    _places: dict[str, int] = field(default_factory=dict)

    def tagged(self, pattern: str) -> Mask:
        """Whether each pair of tags begins with a match."""
        if pattern not in self._tagged:
            matches = pc.match_substring_regex(self.tags, f"^(?:{pattern})")
            self._tagged[pattern] = matches.to_numpy(zero_copy_only=False)
        return self._tagged[pattern]

    def spelt(self, lemmas: str, filler_ids: Indices) -> Mask:
        """Whether each of the fillers is one of the lemmas."""
        return reduce(np.logical_or, (filler_ids == self.place(it) for it in lemmas.split("|")))

    def place(self, lemma: str) -> int:
        """The id of a filler, or -1."""
        if lemma not in self._places:
            self._places[lemma] = self.fillers.index(lemma).as_py()
        return self._places[lemma]


class Spans(NamedTuple):
    """Where the terms of several words are in a batch."""

    starts: Indices
    lengths: Indices
    entry_ids: Indices


class Frame(NamedTuple):
    """A context without its filler: `(category slot_before * filler slot_after)` for a head."""

    category: str
    is_head: bool
    slot_before: str | None = None
    slot_after: str | None = None


class Links(NamedTuple):
    """Tokens in contexts: each of `targets` has a frame, which one of `others` fills."""

    frames: Sequence[Frame]
    frame_ids: Indices
    targets: Indices
    others: Indices


def links(frame: Frame, targets: Indices, others: Indices) -> Links:
    """Links that all have one frame."""
    return Links([frame], np.zeros(len(targets), np.int32), targets, others)


def both_ways(
    text: "Text", frames: Sequence[Frame], frame_ids: Indices, heads: Indices, dependents: Indices
) -> list[Links]:
    """The links of heads to their dependents, whose frames are given, and the reverse ones."""
    reverse = [frame._replace(is_head=False) for frame in frames]
    # With a literal * for the filler, the two contexts read the same, and so are the same.
    differs = text.filler_ids[heads] != text.lexicon.place("*")
    return [
        Links(frames, frame_ids, heads, dependents),
        Links([*frames, *reverse], frame_ids + len(frames) * differs, dependents, heads),
    ]


def distinct(name: Callable[..., Frame], *codes: Indices) -> tuple[list[Frame], Indices]:
    """A frame for each distinct combination of codes, and the index of each row's frame."""
    shape = [int(column.max(initial=0)) + 1 for column in codes]
    encoded = pa.array(np.ravel_multi_index(codes, shape)).dictionary_encode()
    combinations = np.unravel_index(encoded.dictionary.to_numpy(), shape)
    return list(map(name, *combinations)), encoded.indices.to_numpy()


def ranges(starts: Indices, lengths: Indices) -> tuple[Indices, Indices]:
    """Every number in each of the ranges: the index of its range, and the number."""
    owners = np.repeat(np.arange(len(starts)), lengths)
    return owners, np.arange(len(owners)) + (starts + lengths - np.cumsum(lengths))[owners]


def matching(left: Indices, right: Indices) -> tuple[Indices, Indices]:
    """Every i and j with left[i] == right[j], where both hold indices of tokens."""
    counts = np.bincount(right, minlength=left.max(initial=0) + 1)
    found = np.flatnonzero((counts > 0).take(left))
    values = left[found]
    owners, places = ranges((np.cumsum(counts) - counts)[values], counts[values])
    return found[owners], np.argsort(right, kind="stable")[places]


class Text:
    """Arrays by token. Indices that methods return are always valid, but may cross a sentence."""

    def __init__(self, batch: TokenBatch, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.relations = batch.relations
        self.sentence_ids = batch.sentence_ids
        self.type_ids = batch.type_ids.astype(np.intp)
        self.filler_ids = lexicon.filler_ids.take(self.type_ids)
        self._tag_ids = lexicon.tag_ids.take(self.type_ids).astype(np.intp)
        self._last = len(batch.type_ids) - 1

    def tagged(self, pattern: str, tokens: Indices | slice = _ALL) -> Mask:
        """Whether each token's tags, written as "NOUN NNS", begin with a match."""
        return self.lexicon.tagged(pattern).take(self._tag_ids[tokens])

    def spelt(self, lemmas: str, tokens: Indices | slice = _ALL) -> Mask:
        """Whether each token has one of the lemmas, written as "this|that"."""
        return self.lexicon.spelt(lemmas, self.filler_ids[tokens])

    def lemma(self, filler_id: int) -> str:
        return self.lexicon.fillers[filler_id].as_py()

    def step(self, tokens: Indices, by: int | Indices) -> Indices:
        moved = tokens + by
        return np.minimum(np.maximum(moved, 0, out=moved), self._last, out=moved)

    def precedes(self, wanted: Mask) -> Mask:
        """Whether each token has a wanted one next in its sentence."""
        return np.append(wanted[1:] & (self.sentence_ids[1:] == self.sentence_ids[:-1]), False)

    def previous(self, wanted: Mask, tokens: Indices) -> Indices:
        """The nearest wanted token before each of `tokens`, or else the first token."""
        latest = np.empty(len(wanted), np.int32)
        _find_latest(np.ascontiguousarray(wanted), latest)
        return latest.take(self.step(tokens, -1)).astype(np.intp)

    def following(self, wanted: Mask, tokens: Indices) -> Indices:
        """The nearest wanted token after each of `tokens`, or else the last token."""
        return self._last - self.previous(wanted[::-1], self._last - tokens)


@lean
def _find_latest(wanted: Mask, latest: Indices) -> None:
    found = 0
    for token in range(len(wanted)):
        latest[token] = found = token if wanted[token] else found
