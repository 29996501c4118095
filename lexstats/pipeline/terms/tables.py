"""Fills the lasting tables from the shelved nodes, in the order of the temporary table `splits`."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.evidence import Arrays, evidence
from lexstats.pipeline.terms.inserting import ROW_GROUP, Inserter, into
from lexstats.pipeline.terms.packing import Ids, pack
from lexstats.pipeline.terms.segments import Indices
from lexstats.pipeline.terms.shelf import Shelf
from lexstats.pipeline.terms.spellings import Traits
from lexstats.pipeline.terms.stretches import stretch_size, stretches
from lexstats.pipeline.terms.tree import COUNTS
from lexstats.pipeline.workers import Workers

_BYTES_A_CANDIDATE = 5000
_BYTES_A_PLACE = 800
# What the table of terms takes from the traits of a candidate's words.
_KEPT_TRAITS = ("connectivity", "content_words", "has_noun", "cannot_begin", "cannot_end")
_KEPT_COUNTS = ("freq", "segment_freq", "containers", "containers_freq")


class _Described(NamedTuple):
    candidates: pa.Table
    segments: pa.Table
    commonest_splits: pa.Table
    kept_traits: Arrays


class Tables:
    """Numbers the nodes as candidates and as terms, and stores what is known of them."""

    def __init__(self, job: Job, shelf: Shelf, word_ids: Ids) -> None:
        self._job, self._shelf, self._word_ids = job, shelf, word_ids
        self._threads = Workers(job.limits.thread_count())
        self._nodes = job.session.table("SELECT node FROM splits")["node"].to_numpy()
        # By node. The last item is for the node −1, which stands for none.
        self._ids = np.full(len(self._nodes) + 1, -1, np.int32)
        self._ids[self._nodes] = np.arange(len(self._nodes))
        self._term_ids = self._ids.copy()
        self._term_ids[:-1][shelf["length"] > job.settings.max_words] = -1
        later = job.session.table("SELECT node, term_id FROM later_splits")
        self._term_ids[later["node"].to_numpy()] = later["term_id"].to_numpy()
        self._split_terms = np.unique(later["term_id"].to_numpy())
        # By term id.
        self._freqs, self._documents = np.zeros((2, len(self._nodes)), np.int32)

    def terms_of(self, nodes: list[int]) -> list[int]:
        """The terms of those nodes that have one."""
        return [int(self._term_ids[node]) for node in nodes if self._term_ids[max(node, -1)] >= 0]

    def store_documents(self) -> None:
        places = self._shelf["places"]
        size = stretch_size(self._job, len(places), _BYTES_A_PLACE)
        for block in stretches(len(places), size):
            term_ids = self._term_ids[places[block] >> 32].astype(np.int64)
            places[block] = term_ids << 32 | places[block] & 0xFFFFFFFF
        places.sort()
        # No stretch ends within a term, and those that are too long to be one are left out.
        firsts = np.maximum(places[::size] >> 32 << 32, 0)
        cuts = np.unique([*np.searchsorted(places, firsts), len(places)]).astype(np.intp)
        blocks = [places[start:stop] for start, stop in pairwise(cuts)]
        with Inserter(self._job, into("term_documents")) as documents:
            for rows in self._threads.map_arrays(self._count_documents, blocks):
                documents.add(rows)
        del places, blocks
        self._shelf.remove("places")

    def _count_documents(self, places: Indices) -> pa.Table:
        firsts, freqs = _runs(places)
        term_ids, document_ids = (places[firsts] >> 32).astype(np.int32), places[firsts]
        firsts, documents = _runs(term_ids)
        self._documents[term_ids[firsts]] = documents
        self._freqs[term_ids[firsts]] = np.add.reduceat(freqs, firsts)
        columns = {"document_id": document_ids.astype(np.int32), "freq": freqs}
        return pa.table({"term_id": term_ids} | columns)

    def store_spans(self) -> None:
        """Fill the temporary table term_spans. Needs the counts that `store_documents` makes."""
        nodes, token_ids = self._shelf["span_nodes"], self._shelf["span_tokens"]
        lengths = self._shelf["length"]
        for block in stretches(len(nodes), stretch_size(self._job, len(nodes), _BYTES_A_PLACE)):
            term_ids = self._term_ids[nodes[block]]
            kept = np.flatnonzero((term_ids >= 0) & (self._freqs[term_ids] > 1))
            spans = {"term_id": term_ids[kept], "tokens": lengths[nodes[block][kept]]}
            spans["token_id"] = token_ids[block][kept]
            self._job.session.insert("term_spans", pa.table(spans))
        del nodes, token_ids
        self._shelf.remove("span_nodes", "span_tokens")

    def store_candidates(self, traits: Traits, known: list[int], defined: list[int]) -> None:
        """Store the candidates and segments. The lists have term ids."""
        shelf = self._shelf
        pieces = shelf["pieces"]

        def describe(splits: pa.Table) -> _Described:
            found = {name: splits[name].to_numpy() for name in splits.column_names}
            ids, nodes = found["candidate_id"], found["node"].astype(np.intp)
            positions, bounds = _positions(found["start"], found["words"])
            entries = (pieces[positions] >> 1).astype(np.intp)
            found |= {name: shelf[name][nodes] for name in ("freq", "prefix", "suffix", *COUNTS)}
            found |= {"documents": self._documents[ids], **traits.of(entries, bounds)}
            links = {
                f"{name}_id": _or_null(self._ids[found[name]]) for name in ("prefix", "suffix")
            }
            links |= {"candidate_id": ids, "term_id": _or_null(self._term_ids[nodes])}
            listed = {"is_known": np.isin(ids, known), "has_acronym": np.isin(ids, defined)}

            word_ids = pa.ListArray.from_arrays(bounds.astype(np.int32), self._word_ids[entries])
            is_segment, is_split = found["segment_freq"] > 0, np.isin(ids, self._split_terms)
            split = word_ids.filter(is_split)
            packed = pack(split.flatten().to_numpy(), split.offsets.to_numpy())
            return _Described(
                pa.table(links | evidence(found) | listed),
                _end_to_end(word_ids.filter(is_segment), found["segment_freq"][is_segment]),
                pa.table({"term_id": ids[is_split], "word_ids": packed}),
                {name: found[name] for name in _KEPT_TRAITS},
            )

        wanted = "rowid::INTEGER AS candidate_id, node, start, words, name_freq, in_dictionary"
        splits = (self._splits(wanted, part) for part in self._parts())
        with (
            Inserter(self._job, into("candidates"), by="freq") as candidates,
            Inserter(self._job, into("segments")) as segments,
            Inserter(self._job, into("commonest_splits")) as commonest_splits,
        ):
            for described in self._threads.map_arrays(describe, splits):
                candidates.add(described.candidates)
                segments.add(described.segments)
                commonest_splits.add(described.commonest_splits)
                shelf.extend(**described.kept_traits)
            segments.add(self._long_segments())

    def _long_segments(self) -> pa.Table:
        """Those that are longer than any candidate."""
        bounds = np.append(0, np.cumsum(self._shelf["long_lengths"])).astype(np.int32)
        segments = pa.ListArray.from_arrays(bounds, self._shelf["long_words"])
        return _end_to_end(segments, np.ones(len(segments), np.int32))

    def store_terms(self) -> None:
        """Store each term with the measures that the formula views give it."""
        shelf, scores = self._shelf, self._shelve_scores()
        with Inserter(self._job, "terms", by="freq") as terms:
            for part in self._parts():
                is_term = self._term_ids[self._nodes[part]] == np.arange(part.start, part.stop)
                rows = self._splits("term, key, words", part).filter(is_term)
                ids = np.flatnonzero(is_term) + part.start
                nodes = self._nodes[ids].astype(np.intp)
                columns = {name: rows[name] for name in rows.column_names}
                columns |= {name: shelf[name][nodes] for name in _KEPT_COUNTS}
                columns |= {name: shelf[name][ids] for name in (*_KEPT_TRAITS, *scores)}
                columns |= {"term_freq": self._freqs[ids], "documents": self._documents[ids]}
                terms.add(pa.table(columns | {"term_id": ids}))

    def _shelve_scores(self) -> list[str]:
        """Shelve the columns of term_scores by term id, and give their names."""
        query = (
            "SELECT * EXCLUDE (corpus_id) FROM lexstats_formula.term_scores WHERE corpus_id = $id"
        )
        names: list[str] = []
        for rows in self._job.session.batches(query, 4 * ROW_GROUP, id=self._job.corpus.id):
            ids, *columns = (column.to_numpy(zero_copy_only=False) for column in rows.columns)
            for name, column in zip(rows.column_names[1:], columns, strict=True):
                if name not in names:
                    names.append(name)
                    self._shelf.extend(**{name: np.zeros(len(self._nodes), column.dtype)})
                self._shelf[name][ids] = column
        return names

    def _parts(self) -> list[slice]:
        size = stretch_size(self._job, len(self._nodes), _BYTES_A_CANDIDATE)
        return stretches(len(self._nodes), size)

    def _splits(self, columns: str, part: slice) -> pa.Table:
        self._job.progress.step("Ranking terms")
        query = f"SELECT {columns} FROM splits WHERE rowid >= $start AND rowid < $stop"
        return self._job.session.table(query, start=part.start, stop=part.stop)


def _end_to_end(segments: pa.ListArray, freqs: Ids) -> pa.Table:
    order = np.argsort(freqs, kind="stable")
    segments = segments.take(order)
    owners = segments.value_parent_indices().to_numpy()
    opens = np.diff(owners, prepend=-1) != 0
    return pa.table(
        {"word_id": segments.flatten(), "opens_segment": opens, "freq": freqs[order][owners]}
    )


def _runs(values: NDArray[Any]) -> tuple[Indices, Ids]:
    """Where each run of equal values starts, and its length."""
    firsts = np.flatnonzero(np.diff(values, prepend=-1))
    return firsts, np.diff(firsts, append=len(values)).astype(np.int32)


def _positions(starts: Indices, lengths: NDArray[Any]) -> tuple[Indices, Indices]:
    """The positions of these stretches laid end to end, and the bounds of each among them."""
    bounds = np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])
    return np.repeat(starts - bounds[:-1], lengths) + np.arange(bounds[-1]), bounds


def _or_null(ids: Ids) -> pa.Array:
    return pa.array(ids, mask=ids < 0)
