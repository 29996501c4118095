"""Put tokens together as an `Annotation`, and annotations together as one."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.readers.document import Annotation

TYPE_SCHEMA = pa.schema([(name, pa.string()) for name in ("form", "lemma", "pos", "tag", "tagset")])


def type_table(rows: Sequence[tuple[str, ...]]) -> pa.Table:
    """A table of types from rows of form, lemma, pos, tag and tagset."""
    columns = list(zip(*rows, strict=True)) or [()] * len(TYPE_SCHEMA)
    return pa.table([pa.array(column, pa.string()) for column in columns], schema=TYPE_SCHEMA)


def assemble(
    types: pa.Table,
    type_ids: NDArray[np.integer],
    spaced: NDArray[np.bool_],
    starts: NDArray[np.integer],
    documents: NDArray[np.integer],
    relations: pa.Table | None = None,
) -> Annotation:
    """Make the annotation whose sentences begin at the tokens `starts`, in `documents`."""
    spaced[starts] = False
    bounds = np.append(starts, len(type_ids))
    sentences = pa.table(
        {
            "document": documents.astype(np.int32),
            "text": _sentence_texts(types["form"].combine_chunks(), type_ids, spaced, bounds),
            "tokens": np.diff(bounds).astype(np.int32),
        }
    )
    return Annotation(sentences, types, type_ids.astype(np.int32, copy=False), spaced, relations)


def _sentence_texts(
    forms: pa.Array,
    type_ids: NDArray[np.integer],
    spaced: NDArray[np.bool_],
    bounds: NDArray[np.integer],
) -> pa.Array:
    """Write all tokens into one buffer, which then only needs the sentences' offsets."""
    spellings = pa.concat_arrays([forms, pc.binary_join_element_wise("", forms, " ")])
    _, offsets, characters = spellings.take(type_ids + spaced * np.int32(len(forms))).buffers()
    sentence_offsets = np.frombuffer(offsets, np.int32)[bounds]
    return pa.StringArray.from_buffers(len(bounds) - 1, pa.py_buffer(sentence_offsets), characters)


def concatenate(parts: Sequence[Annotation]) -> Annotation:
    """Join annotations that number their documents alike, and merge their equal types."""
    types = pa.concat_tables(part.types for part in parts)
    keys = pc.binary_join_element_wise(*types.columns, "\t").combine_chunks().dictionary_encode()
    merged_ids = keys.indices.to_numpy()
    first_types = np.cumsum([0, *(part.types.num_rows for part in parts)])
    first_tokens = np.cumsum([0, *(len(part.type_ids) for part in parts)])
    relations = [
        _shifted(part.relations, first)
        for part, first in zip(parts, first_tokens, strict=False)
        if part.relations is not None
    ]
    return Annotation(
        sentences=pa.concat_tables(part.sentences for part in parts).combine_chunks(),
        types=types.take(np.unique(merged_ids, return_index=True)[1]),
        type_ids=np.concatenate(
            [
                merged_ids[first:][part.type_ids]
                for part, first in zip(parts, first_types, strict=False)
            ]
        ),
        spaced=np.concatenate([part.spaced for part in parts]),
        relations=pa.concat_tables(relations) if relations else None,
    )


def _shifted(relations: pa.Table, first_token: int) -> pa.Table:
    for name in ("head", "dependent"):
        position = relations.column_names.index(name)
        relations = relations.set_column(position, name, pc.add(relations[name], first_token))
    return relations


def matches(
    texts: pa.Array, pattern: str, among: NDArray[np.bool_] | None = None
) -> NDArray[np.bool_]:
    """Which texts hold a match of an RE2 pattern. With `among`, only those are tried."""
    if among is None:
        return pc.match_substring_regex(texts, pattern).to_numpy(zero_copy_only=False)
    found = among.copy()
    found[among] = matches(texts.filter(among), pattern)
    return found


def compact(ids: NDArray[np.int32], size: int) -> tuple[NDArray[np.intp], NDArray[np.int32]]:
    """The numbers below `size` that occur in `ids`, and each id's position among those."""
    occurs = np.zeros(size, np.bool_)
    occurs[ids] = True
    return np.flatnonzero(occurs), (np.cumsum(occurs, dtype=np.int32) - 1)[ids]
