"""Carry a document's places and spans over from its text to its sentences and tokens."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.analysis.offsets import document_bounds, ink_before, token_ink
from lexstats.readers.document import Annotation, Document

PLACES = pa.schema({"place": pa.string(), "line": pa.int32()})
# Sentences and tokens count from 0 in their document.
_RANGES = ("first_sentence", "last_sentence", "first_token", "last_token")
SPANS = pa.list_(pa.struct({"role": pa.string()} | dict.fromkeys(_RANGES, pa.int64())))
_LINE_END = re.compile("\n")


def own_places(document: Document) -> tuple[tuple[int, str], ...] | None:
    """The places within a document: none if its `part` says all, and None if they are lines."""
    if not document.text or (len(document.places) == 1 and _is_named_by_part(document)):
        return ()
    return document.places or None


def _is_named_by_part(document: Document) -> bool:
    return document.part.endswith(document.places[0][1])


def place(documents: Sequence[Document], annotation: Annotation) -> tuple[pa.Table, pa.Array]:
    """The PLACES of each sentence, and the SPANS of each document."""
    lengths = annotation.sentences["tokens"].to_numpy()
    labels: list[str] = []
    label_ids, lines = np.full((2, len(lengths)), -1, np.int32)
    spans: list[list[tuple[str | int, ...]]] = [[]] * len(documents)
    wanted = [i for i, one in enumerate(documents) if one.spans or own_places(one) != ()]
    inks = token_ink(annotation) if wanted else np.empty(0, np.int32)
    sentences, tokens = document_bounds(annotation, len(documents))
    for index in wanted:
        document, own = documents[index], slice(*sentences[index : index + 2])
        if len(document.places) == 1 and not document.spans:  # A memory has a million of these.
            label_ids[own] = len(labels)
            labels.append(document.places[0][1])
            continue
        token_starts = np.append(0, np.cumsum(inks[tokens[index] : tokens[index + 1]]))
        first_tokens = np.cumsum(lengths[own]) - lengths[own]
        starts = token_starts[first_tokens]
        places = own_places(document)
        if places is None:
            ends = [found.end() for found in _LINE_END.finditer(document.text)]
            lines[own] = _passed(document.text, ends, starts) + 1
        elif places:
            offsets, names = zip(*places, strict=True)
            label_ids[own] = len(labels) + _passed(document.text, offsets[1:], starts)
            labels += names
        if document.spans:
            spans[index] = _spans(document, token_starts, first_tokens)
    names = pa.array(labels, pa.string()).take(pa.array(label_ids, mask=label_ids < 0))
    return pa.table([names, pa.array(lines, mask=lines < 0)], schema=PLACES), pa.array(spans, SPANS)


def _passed(text: str, offsets: Sequence[int], inks: NDArray[np.int64]) -> NDArray[np.intp]:
    """How many of the offsets lie at or before each unit of ink."""
    return np.searchsorted(ink_before(text, np.array(offsets, np.int64)), inks, "right")


def _spans(
    document: Document, token_starts: NDArray[np.int64], first_tokens: NDArray[np.int64]
) -> list[tuple[str | int, ...]]:
    """A span takes each token that it touches, and is left out if it has no ink."""
    roles, *bounds = zip(*document.spans, strict=True)
    offsets, order = np.unique(np.ravel(bounds), return_inverse=True)
    starts, ends = ink_before(document.text, offsets)[order].reshape(2, -1)
    tokens = np.searchsorted(token_starts, [starts, ends - 1], "right") - 1
    ranges = np.vstack([np.searchsorted(first_tokens, tokens, "right") - 1, tokens]).T.tolist()
    return [
        (role.value, *own)
        for role, own, has_ink in zip(roles, ranges, starts < ends, strict=True)
        if has_ink
    ]
