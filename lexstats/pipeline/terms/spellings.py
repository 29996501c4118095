"""Turns packed spellings into text, and into the traits that their words add up to."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.packing import Ids, pack, unpack
from lexstats.pipeline.workers import Workers

# Describing takes up to this much memory for each word of a spelling, with room to spare.
_BYTES_A_WORD = 2000

# How a spelling gets a trait from those of its words, which sql/extraction/terms/traits.sql gives.
_OF_SPELLINGS = {"names": "sum", "is_inflected": "any", "ends_inflected": "last", "is_name": "last"}
_OF_CANDIDATES = {
    "surprisal": "sum",
    "connectivity": "sum",
    "content_words": "sum",
    "compounding": "sum",
    "contrast": "sum",
    "prose": "sum",
    "general_words": "sum",
    "least_contrast": "least",
    "is_vague": "any",
    "is_odd": "any",
    "has_noun": "any",
    "word_id": "first",
    "cannot_begin": "first",
    "is_relational": "first",
    "cannot_end": "last",
    "ends_in_modifier": "last",
}
_REDUCERS: dict[str, np.ufunc] = {"sum": np.add, "least": np.minimum, "any": np.logical_or}

Columns = dict[str, Any]


class Describer:
    """Adds columns to temporary tables that have a `spelling`."""

    def __init__(self, job: Job) -> None:
        self._job = job
        traits = job.session.table(
            "extraction/terms/traits", corpus_id=job.corpus.id, language=job.corpus.language
        )
        self._keys, forms = traits["key"].combine_chunks(), traits["form"].combine_chunks()
        self._forms = pa.concat_arrays([forms, pc.binary_join_element_wise("", forms, " ")])
        self._traits = {name: traits[name].to_numpy() for name in traits.column_names[2:]}

    def add_text(self, source: str, target: str) -> None:
        """Add each spelling's words, form and key, and what choosing one to show needs."""
        self._extend(source, "*", target, self._text)

    def add_traits(self, source: str, target: str) -> None:
        """Add what the measures need, and number the rows as candidates and as terms."""
        ids = "rowid::INTEGER AS candidate_id, if(term IS null, null, candidate_id) AS term_id"
        self._extend(source, f"*, {ids}", target, self._measurable)

    def _extend(
        self, source: str, columns: str, target: str, describe: Callable[[Ids, Ids], Columns]
    ) -> None:
        def extended(rows: pa.Table) -> pa.Table:
            added = describe(*unpack(rows["spelling"].combine_chunks()))
            return pa.table(dict(zip(rows.column_names, rows.columns, strict=True)) | added)

        session, threads = self._job.session, Workers(self._job.limits.thread_count())
        for number, rows in enumerate(threads.map_arrays(extended, self._batches(source, columns))):
            with session.lending(described=rows):
                start = f"INSERT INTO {target}" if number else f"CREATE TEMP TABLE {target} AS"
                session.run(f"{start} FROM described")
        session.run(f"DROP TABLE {source}")

    def _batches(self, table: str, columns: str) -> Iterator[pa.Table]:
        """The rows of a table, in one batch or more."""
        session, limits = self._job.session, self._job.limits
        ((count, words),) = session.rows(
            f"SELECT count(*), coalesce(sum(octet_length(spelling)), 0) // 4 FROM {table}"
        )
        batches = 1 + words * _BYTES_A_WORD * limits.thread_count() // limits.memory_bytes()
        size = count // batches + 1
        for start in range(0, max(count, 1), size):
            query = f"SELECT {columns} FROM {table} WHERE rowid >= $start AND rowid < $stop"
            yield session.table(query, start=start, stop=start + size)

    def _text(self, pieces: Ids, bounds: Ids) -> Columns:
        entries = (pieces >> 1).astype(np.intp)
        forms = self._forms.take(entries + (pieces & 1) * len(self._keys))
        separator = "" if self._job.corpus.language == "ja" else " "
        return {
            "word_ids": pack(self._traits["word_id"][entries], bounds),
            "words": np.diff(bounds),
            "form": _joined(forms, bounds, ""),
            "key": _joined(self._keys.take(entries), bounds, separator),
            **self._combined(_OF_SPELLINGS, entries, bounds),
        }

    def _measurable(self, pieces: Ids, bounds: Ids) -> Columns:
        entries = (pieces >> 1).astype(np.intp)
        repeats = _repeats(self._traits["word_id"][entries], bounds)
        return {"repeats_word": repeats, **self._combined(_OF_CANDIDATES, entries, bounds)}

    def _combined(self, ways: dict[str, str], entries: NDArray[np.intp], bounds: Ids) -> Columns:
        starts = bounds[:-1].astype(np.intp)
        ends = {"first": entries[starts], "last": entries[bounds[1:] - 1]}

        def combined(trait: NDArray[Any], way: str) -> NDArray[Any]:
            if way in ends:
                return trait[ends[way]]
            return _REDUCERS[way].reduceat(trait[entries], starts, dtype=trait.dtype)

        return {name: combined(self._traits[name], way) for name, way in ways.items()}


def _joined(texts: pa.Array, bounds: Ids, separator: str) -> pa.Array:
    return pc.binary_join(pa.ListArray.from_arrays(bounds, texts), separator)


def _repeats(word_ids: Ids, bounds: Ids) -> NDArray[np.bool_]:
    """Whether each sequence has some word twice."""
    owners = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
    pairs = np.sort(owners << 32 | word_ids, kind="stable")
    repeats = np.zeros(len(bounds) - 1, np.bool_)
    repeats[owners[1:][pairs[1:] == pairs[:-1]]] = True
    return repeats
