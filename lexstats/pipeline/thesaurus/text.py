"""A batch of tokens as the kinds of context see it, and the links that they find in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.languages import Language
from lexstats.pipeline.tokens import TokenBatch

Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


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

    @cached_property
    def star_id(self) -> int:
        return self.fillers.index("*").as_py()

    def among(self, lemmas: Sequence[str]) -> Mask:
        """Whether each filler is one of the lemmas."""
        wanted = np.zeros(len(self.fillers), bool)
        wanted[[self._ids[lemma] for lemma in lemmas if lemma in self._ids]] = True
        return wanted

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {filler: id for id, filler in enumerate(self.fillers.to_pylist())}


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


@dataclass(frozen=True)
class Links:
    """Tokens in contexts: each of `targets` has a frame, which one of `others` fills."""

    frames: Sequence[Frame]
    frame_ids: Indices
    targets: Indices
    others: Indices

    def take(self, rows: Indices) -> "Links":
        columns = (self.frame_ids, self.targets, self.others)
        return Links(self.frames, *(column.take(rows) for column in columns))


def links(frame: Frame, targets: Indices, others: Indices) -> Links:
    """Links that all have one frame."""
    return Links([frame], np.zeros(len(targets), np.int32), targets, others)


def both_ways(
    text: "Text", frames: Sequence[Frame], frame_ids: Indices, heads: Indices, dependents: Indices
) -> list[Links]:
    """The links of heads to their dependents, whose frames are given, and the reverse ones."""
    reverse = [frame._replace(is_head=False) for frame in frames]
    # With a literal * for the filler, the two contexts read the same, and so are the same.
    differs = text.filler_ids[heads] != text.lexicon.star_id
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
        self.filler_ids = lexicon.filler_ids.take(batch.type_ids).astype(np.intp)
        self._tag_ids = lexicon.tag_ids.take(batch.type_ids).astype(np.intp)
        self._last = len(batch.type_ids) - 1

    def tagged(self, pattern: str) -> Mask:
        """Whether each token's tags, written as "NOUN NNS", begin with a match."""
        matches = pc.match_substring_regex(self.lexicon.tags, f"^(?:{pattern})")
        return matches.to_numpy(zero_copy_only=False).take(self._tag_ids)

    def spelt(self, *lemmas: str) -> Mask:
        """Whether each token has one of the lemmas."""
        return self.lexicon.among(lemmas).take(self.filler_ids)

    def lemma(self, filler_id: int) -> str:
        return self.lexicon.fillers[filler_id].as_py()

    def step(self, tokens: Indices, by: int | Indices) -> Indices:
        return np.clip(tokens + by, 0, self._last)

    def precedes(self, wanted: Mask) -> Mask:
        """Whether each token has a wanted one next in its sentence."""
        return np.append(wanted[1:] & (self.sentence_ids[1:] == self.sentence_ids[:-1]), False)

    def previous(self, wanted: Mask, tokens: Indices) -> Indices:
        """The nearest wanted token before each of `tokens`, or else the first token."""
        places = np.arange(len(wanted), dtype=np.int32) * wanted
        return np.maximum.accumulate(places).take(self.step(tokens, -1))

    def following(self, wanted: Mask, tokens: Indices) -> Indices:
        """The nearest wanted token after each of `tokens`, or else the last token."""
        return self._last - self.previous(wanted[::-1], self._last - tokens)
