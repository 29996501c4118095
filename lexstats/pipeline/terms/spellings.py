"""Turns the pieces of a part of a segment into text, and into the traits that its words give it."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.packing import Ids
from lexstats.store.scripts import script

# How a candidate gets a trait from those of its words, which sql/extraction/terms/traits.sql gives.
_WAYS = {
    "surprisal": "sum",
    "connectivity": "sum",
    "content_words": "sum",
    "compounding": "sum",
    "contrast": "sum",
    "prose": "sum",
    "general_words": "sum",
    "rarity": "first",
    "least_contrast": "least",
    "is_vague": "any",
    "is_odd": "any",
    "has_noun": "any",
    "cannot_begin": "first",
    "is_relational": "first",
    "cannot_end": "last",
    "ends_in_modifier": "last",
}
_REDUCERS: dict[str, np.ufunc] = {"sum": np.add, "least": np.minimum, "any": np.logical_or}


class Speller:
    """The text of each entry of the temporary table `vocabulary`."""

    def __init__(self, job: Job) -> None:
        entries = job.session.table(script("extraction/terms/entries"))
        self._language = job.corpus.language
        self._keys, forms = entries["key"].combine_chunks(), entries["form"].combine_chunks()
        self._forms = pa.concat_arrays([forms, pc.binary_join_element_wise("", forms, " ")])
        self.word_ids, self._is_name, self._is_inflected = (
            entries[name].to_numpy() for name in ("word_id", "is_name", "is_inflected")
        )

    def text(self, pieces: Ids) -> dict[str, Any]:
        """Each row's form and key, and what choosing a spelling to show needs."""
        rows, length = pieces.shape
        entries, is_spaced = (pieces >> 1).astype(np.intp), pieces & 1
        is_spaced[:, 0] = 0
        bounds = np.arange(0, pieces.size + 1, length, dtype=np.int32)
        forms = self._forms.take((entries + is_spaced * len(self._keys)).ravel())
        keys, separator = self._keys.take(entries.ravel()), "" if self._language == "ja" else " "
        is_name, is_inflected = self._is_name[entries], self._is_inflected[entries]
        return {
            "words": np.full(rows, length, np.int8),
            "form": pc.binary_join(pa.ListArray.from_arrays(bounds, forms), ""),
            "key": pc.binary_join(pa.ListArray.from_arrays(bounds, keys), separator),
            "names": is_name.sum(axis=1, dtype=np.int8),
            "is_name": is_name[:, -1],
            # In English only the head is inflected for the term as a whole.
            "is_base": ~(is_inflected[:, -1] if self._language == "en" else is_inflected.any(1)),
        }


class Traits:
    """What each entry brings to a candidate. Needs the table segment_words."""

    def __init__(self, job: Job, is_head_final: bool) -> None:
        traits = job.session.table(
            script("extraction/terms/traits"), corpus_id=job.corpus.id, is_head_final=is_head_final
        )
        self._traits = {name: traits[name].to_numpy() for name in _WAYS}

    def of(self, entries: NDArray[np.intp], bounds: NDArray[np.intp]) -> dict[str, NDArray[Any]]:
        """The traits of each sequence entries[bounds[i]:bounds[i + 1]]."""
        ends = {"first": entries[bounds[:-1]], "last": entries[bounds[1:] - 1]}

        def combined(trait: NDArray[Any], way: str) -> NDArray[Any]:
            if way in ends:
                return trait[ends[way]]
            return _REDUCERS[way].reduceat(trait[entries], bounds[:-1], dtype=trait.dtype)

        return {name: combined(self._traits[name], way) for name, way in _WAYS.items()}
