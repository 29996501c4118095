"""Loads the analysed documents that belong to one corpus, giving them their ids."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.pipeline.ingest.spool import Spool
from lexstats.pipeline.spill import ROW_GROUP, stream
from lexstats.store.keys import with_keys
from lexstats.store.scripts import script
from lexstats.store.session import Session


@dataclass(frozen=True)
class _Placed:
    """A shard's documents: which of them the corpus takes, and under which ids."""

    number: int
    name: str
    is_taken: NDArray[np.bool_]
    document_ids: NDArray[np.int64]
    sentences: NDArray[np.int64]
    tokens: NDArray[np.int64]
    first_sentence_id: int
    first_token_id: int

    def taken(self, table: pa.Table, rows_a_document: NDArray[np.int64]) -> pa.Table:
        if self.is_taken.all():
            return table
        return table.filter(np.repeat(self.is_taken, rows_a_document))


def load(session: Session, spool: Spool, shards: list[str], corpus_id: int) -> None:
    """Insert the staged documents that were routed to the corpus, with all that they hold."""
    session.run(script("extraction/corpus/add_documents"), corpus_id=corpus_id)
    placed = list(_place(session, shards))
    if not placed:
        return
    pa.default_memory_pool().release_unused()  # DuckDB cannot use what the analysis left to Arrow.

    def insert(into: Session, table: str, rows_of: Callable[[Spool, _Placed], pa.Table]) -> None:
        with into.lending(**{f"new_{table}": stream(rows_of(spool, it) for it in placed)}):
            into.run(
                f"INSERT INTO lexstats_data.{table} BY NAME "
                f"SELECT $id AS corpus_id, * FROM new_{table}",
                id=corpus_id,
            )

    is_alone = session.value("SELECT current_setting('threads')") == 1
    # DuckDB leaves a core idle for much of each load, so two go side by side.
    branch = session.branch()
    with branch.connection, ThreadPoolExecutor(1) as beside:
        sentences = beside.submit(insert, branch, "sentences", _sentences)
        if is_alone:
            sentences.result()
        new_ids = _merge_types(session, spool, placed, corpus_id)
        tokens = beside.submit(insert, branch, "tokens", _tokens)
        if is_alone:
            tokens.result()
        _insert_types(session, new_ids, corpus_id)
        insert(session, "relations", _relations)
        sentences.result()
        tokens.result()


def _place(session: Session, shards: list[str]) -> Iterator[_Placed]:
    for row in session.table(script("extraction/corpus/placed_documents")).to_batches(1):
        number = row["shard"][0].as_py()
        lists = ("is_taken", "document_ids", "sentences", "tokens")
        yield _Placed(
            number,
            shards[number],
            **{name: row[name].flatten().to_numpy(zero_copy_only=False) for name in lists},
            first_sentence_id=row["first_sentence_id"][0].as_py(),
            first_token_id=row["first_token_id"][0].as_py(),
        )


def _merge_types(session: Session, spool: Spool, placed: list[_Placed], corpus_id: int) -> range:
    """Leave with each shard the corpus's ids for its types. Gives the ids that are new."""
    counted = stream(_counted_types(spool, it) for it in placed)
    numbered = stream(_numbered_types(spool, it) for it in placed)
    with session.lending(counted_types=counted, numbered_types=numbered):
        (bounds,) = session.rows(script("extraction/corpus/add_types"), corpus_id=corpus_id)
    for shard in placed:
        pairs = session.table("SELECT type, type_id FROM type_ids WHERE shard = $n", n=shard.number)
        own, shared = (column.to_numpy() for column in pairs.columns)
        ids = np.zeros(own.max(initial=0) + 1, np.int32)
        ids[own] = shared
        spool.add(shard.name, "type_ids", pa.table({"type_id": ids}))
    return range(*bounds)


def _counted_types(spool: Spool, shard: _Placed) -> pa.Table:
    types = spool.load(shard.name, "types")
    tokens = shard.taken(spool.load(shard.name, "tokens"), shard.tokens)
    freq = np.bincount(tokens["type"].to_numpy(), minlength=len(types))
    return types.append_column("freq", [freq]).filter(freq > 0)


def _numbered_types(spool: Spool, shard: _Placed) -> pa.Table:
    types = spool.load(shard.name, "types")
    types = types.append_column("shard", [np.full(len(types), shard.number, np.int32)])
    return types.append_column("type", [np.arange(len(types), dtype=np.int32)])


def _insert_types(session: Session, ids: range, corpus_id: int) -> None:
    code = session.value(
        "SELECT language FROM lexstats_data.corpora WHERE corpus_id = $id", id=corpus_id
    )
    for start in ids[::ROW_GROUP]:
        types = session.table(
            "SELECT $id AS corpus_id, * FROM new_types "
            "WHERE type_id >= $start AND type_id < $stop ORDER BY type_id",
            id=corpus_id,
            start=start,
            stop=start + ROW_GROUP,
        )
        session.insert("lexstats_data.types", with_keys(types, code))
    session.run("DROP TABLE known_types; DROP TABLE new_types; DROP TABLE type_ids")


def _sentences(spool: Spool, shard: _Placed) -> pa.Table:
    sentences = shard.taken(spool.load(shard.name, "sentences"), shard.sentences)
    return pa.table(
        {
            "sentence_id": shard.first_sentence_id + np.arange(len(sentences)),
            "document_id": np.repeat(shard.document_ids, shard.sentences * shard.is_taken),
        }
        | {name: sentences[name] for name in ("text", "place", "line")}
    )


def _tokens(spool: Spool, shard: _Placed) -> pa.Table:
    type_ids = spool.load(shard.name, "type_ids")["type_id"].to_numpy()
    tokens = shard.taken(spool.load(shard.name, "tokens"), shard.tokens)
    lengths = shard.taken(spool.load(shard.name, "sentences"), shard.sentences)["tokens"].to_numpy()
    return pa.table(
        {
            "token_id": np.arange(shard.first_token_id, shard.first_token_id + len(tokens)),
            "sentence_id": np.repeat(shard.first_sentence_id + np.arange(len(lengths)), lengths),
            "type_id": type_ids.take(tokens["type"].to_numpy()),
            "spaced": tokens["spaced"],
        }
    )


def _relations(spool: Spool, shard: _Placed) -> pa.Table:
    relations = spool.load(shard.name, "relations")
    dependents = relations["dependent"].to_numpy()
    owners = np.searchsorted(np.cumsum(shard.tokens), dependents, side="right")
    tokens_left_out = np.cumsum(shard.tokens * ~shard.is_taken)
    ids = shard.first_token_id + dependents - tokens_left_out[owners]
    return relations.set_column(0, "dependent_id", pa.array(ids)).filter(shard.is_taken[owners])
