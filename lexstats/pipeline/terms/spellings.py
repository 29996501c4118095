"""Describes each distinct spelling of a candidate: its text, its words and what they add up to."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.packing import Ids, pack, unpack
from lexstats.pipeline.terms.vocabulary import Vocabulary

_ROWS_AT_ONCE = 500_000
# Columns of sql/extraction/terms/type_traits.sql, by how a spelling gets them from its words.
_SUMS = ("surprisal", "connectivity", "capitals", "nouns", "links", "inflected_nouns")
_LEAST = ("contrast",)


def describe_spellings(job: Job, vocabulary: Vocabulary) -> None:
    """Make the temporary table `spellings` from `occurrences`."""
    session = job.session
    job.progress.step("Counting candidates")
    traits = session.table("extraction/terms/type_traits", corpus_id=job.corpus.id)
    describer = _Describer(traits, vocabulary, "" if job.corpus.language == "ja" else " ")
    count = session.value("extraction/terms/spellings")

    def batches() -> Iterator[pa.Table]:
        for start in range(0, count, _ROWS_AT_ONCE):
            yield session.table(
                "SELECT * FROM counted_spellings WHERE rowid >= $start AND rowid < $stop",
                start=start,
                stop=start + _ROWS_AT_ONCE,
            )

    for described in map(describer.describe, batches()):
        session.insert("spellings", described)
    session.run("DROP TABLE counted_spellings")


class _Describer:
    def __init__(self, traits: pa.Table, vocabulary: Vocabulary, separator: str) -> None:
        self._traits = {name: traits[name].to_numpy() for name in traits.column_names[2:]}
        self._keys = traits["key"].combine_chunks()
        forms = traits["form"].combine_chunks()
        self._forms = pa.concat_arrays([forms, pc.binary_join_element_wise("", forms, " ")])
        self._word_ids = vocabulary.word_ids
        self._separator = separator

    def describe(self, counted: pa.Table) -> pa.Table:
        pieces, bounds = unpack(counted["spelling"].combine_chunks())
        types, starts = pieces >> 1, bounds[:-1]
        word_ids = self._word_ids[types]
        forms = self._forms.take(types + (pieces & 1) * len(self._keys))
        columns = {
            "word_ids": pack(word_ids, bounds),
            "words": np.diff(bounds),
            "form": _joined(forms, bounds, ""),
            "key": _joined(self._keys.take(types), bounds, self._separator),
            "repeats_word": _repeats(word_ids, bounds),
            "first_type_id": types[starts],
            "last_type_id": types[bounds[1:] - 1],
            **{name: np.add.reduceat(self._traits[name][types], starts) for name in _SUMS},
            **{name: np.minimum.reduceat(self._traits[name][types], starts) for name in _LEAST},
        }
        return pa.table(dict(zip(counted.column_names, counted.columns, strict=True)) | columns)


def _joined(texts: pa.Array, bounds: Ids, separator: str) -> pa.Array:
    return pc.binary_join(pa.ListArray.from_arrays(bounds, texts), separator)


def _repeats(word_ids: Ids, bounds: Ids) -> pa.Array:
    """Whether each sequence has some word twice."""
    owners = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
    pairs = np.sort(owners << 32 | word_ids)
    repeats = np.zeros(len(bounds) - 1, np.bool_)
    repeats[owners[1:][pairs[1:] == pairs[:-1]]] = True
    return pa.array(repeats)
