"""Describes each distinct spelling of a candidate: its text, its words and what they add up to."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.packing import Ids, pack, unpack
from lexstats.pipeline.terms.phrases import Phrases

# Describing takes up to this much memory for each word of a spelling, with room to spare.
_BYTES_A_WORD = 1000

# How a spelling gets each trait from those of its words, in sql/extraction/terms/traits.sql.
_REDUCED: dict[str, np.ufunc] = {
    "surprisal": np.add,
    "connectivity": np.add,
    "content_words": np.add,
    "compounding": np.add,
    "contrast": np.add,
    "prose": np.add,
    "names": np.add,
    "general_words": np.add,
    "least_contrast": np.minimum,
    "is_vague": np.logical_or,
    "is_odd": np.logical_or,
    "has_noun": np.logical_or,
    "is_inflected": np.logical_or,
}
_OF_FIRST = ("cannot_begin", "is_relational")
_OF_LAST = ("cannot_end", "ends_in_modifier", "ends_in_name", "ends_inflected")


def describe_spellings(job: Job, known: Phrases) -> None:
    """Make the temporary table `spellings` from `occurrences`."""
    session = job.session
    job.progress.step("Counting candidates")
    traits = session.table(
        "extraction/terms/traits", corpus_id=job.corpus.id, language=job.corpus.language
    )
    describer = _Describer(traits, known, "" if job.corpus.language == "ja" else " ")
    for number, counted in enumerate(_counted_spellings(job)):
        with session.lending(described=describer.describe(counted)):
            session.run(
                "INSERT INTO spellings FROM described"
                if number
                else "CREATE TEMP TABLE spellings AS FROM described"
            )
    session.run("DROP TABLE counted_spellings")


def _counted_spellings(job: Job) -> Iterator[pa.Table]:
    """The spellings with their counts, in one batch or more."""
    count, words = job.session.rows("extraction/terms/counted_spellings")[0]
    size = count // (1 + words * _BYTES_A_WORD // job.limits.memory_bytes()) + 1
    for start in range(0, max(count, 1), size):
        yield job.session.table(
            "FROM counted_spellings WHERE rowid >= $start AND rowid < $stop",
            start=start,
            stop=start + size,
        )


class _Describer:
    def __init__(self, traits: pa.Table, known: Phrases, separator: str) -> None:
        self._keys, forms = traits["key"].combine_chunks(), traits["form"].combine_chunks()
        self._forms = pa.concat_arrays([forms, pc.binary_join_element_wise("", forms, " ")])
        self._traits = {name: traits[name].to_numpy() for name in traits.column_names[2:]}
        self._known = known
        self._separator = separator

    def describe(self, counted: pa.Table) -> pa.Table:
        pieces, bounds = unpack(counted["spelling"].combine_chunks())
        entries, spaced = np.divmod(pieces, 2)
        word_ids = self._traits["word_id"][entries]
        packed = pack(word_ids, bounds)
        columns = {
            "word_ids": packed,
            "words": np.diff(bounds),
            "form": _joined(self._forms.take(entries + spaced * len(self._keys)), bounds, ""),
            "key": _joined(self._keys.take(entries), bounds, self._separator),
            "is_known": pc.is_in(packed, self._known.packed),
            "repeats_word": _repeats(word_ids, bounds),
        }
        counts = dict(zip(counted.column_names, counted.columns, strict=True))
        return pa.table(counts | columns | self._combined(entries.astype(np.intp), bounds))

    def _combined(self, entries: NDArray[np.intp], bounds: Ids) -> dict[str, NDArray[Any]]:
        traits, starts = self._traits, bounds[:-1].astype(np.intp)
        firsts, lasts = entries[starts], entries[bounds[1:] - 1]
        return {
            **{
                name: combine.reduceat(traits[name][entries], starts, dtype=traits[name].dtype)
                for name, combine in _REDUCED.items()
            },
            **{name: traits[name][firsts] for name in _OF_FIRST},
            **{name: traits[name][lasts] for name in _OF_LAST},
        }


def _joined(texts: pa.Array, bounds: Ids, separator: str) -> pa.Array:
    return pc.binary_join(pa.ListArray.from_arrays(bounds, texts), separator)


def _repeats(word_ids: Ids, bounds: Ids) -> NDArray[np.bool_]:
    """Whether each sequence has some word twice."""
    owners = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
    pairs = np.sort(owners << 32 | word_ids, kind="stable")
    repeats = np.zeros(len(bounds) - 1, np.bool_)
    repeats[owners[1:][pairs[1:] == pairs[:-1]]] = True
    return repeats
