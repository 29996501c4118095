"""Has shards analysed, and holds their documents in the table `staged` until they are loaded."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter

import numpy as np
import pyarrow as pa

from lexstats.model import messages
from lexstats.model.messages import Message
from lexstats.pipeline.ingest import loading
from lexstats.pipeline.ingest.analyse import SCHEMAS, analyse_shard
from lexstats.pipeline.ingest.method import Method
from lexstats.pipeline.ingest.shards import Shard
from lexstats.pipeline.ingest.spool import Spool
from lexstats.pipeline.workers import Workers
from lexstats.store.session import Session


@dataclass
class Staging:
    spool: Spool
    method: Method
    shards: list[str] = field(default_factory=list)

    def analyse(self, shards: Iterable[Shard], workers: Workers, step: Callable[[], None]) -> int:
        """Have every shard in the spool. Gives how many were there already."""
        finished = []

        def unfinished() -> Iterator[Shard]:
            for shard in shards:
                self.shards.append(shard.name)
                if shard.name in self.spool:
                    finished.append(shard.name)
                else:
                    yield shard

        step()
        work = partial(analyse_shard, self.method)
        for _ in workers.run_python(work, unfinished(), self.spool.save, attrgetter("is_light")):
            step()
        return len(finished)

    def stage(self, session: Session) -> dict[str, Message]:
        """Make the table `staged`. Gives why each bad source could not be read."""
        failures: dict[str, Message] = {}
        for shard in self.shards:
            for row in self.spool.load(shard, "failures").to_pylist():
                failures.setdefault(row["source"], messages.loads(row["message"]))
        batches = (
            batch
            for number, shard in enumerate(self.shards)
            for batch in _numbered(self.spool.load(shard, "documents"), number).to_batches()
        )
        schema = _numbered(SCHEMAS["documents"].empty_table(), 0).schema
        with session.lending(shard_documents=pa.RecordBatchReader.from_batches(schema, batches)):
            session.run(
                "CREATE OR REPLACE TEMP TABLE staged AS "
                "SELECT *, false AS is_bad FROM shard_documents"
            )
        return failures

    def sentences(self) -> pa.RecordBatchReader:
        """The text of the sentences, each with the source and language of its document."""

        def batches() -> Iterator[pa.RecordBatch]:
            for shard in self.shards:
                documents = self.spool.load(shard, "documents")
                owners = np.repeat(np.arange(len(documents)), documents["sentences"].to_numpy())
                table = documents.select(["source", "language"]).take(owners)
                texts = self.spool.load(shard, "sentences")["text"]
                yield from table.append_column("text", texts).to_batches()

        schema = text_table([], "source", "language", "text").schema
        return pa.RecordBatchReader.from_batches(schema, batches())

    def load(self, session: Session, corpus_id: int) -> None:
        loading.load(session, self.spool, self.shards, corpus_id)


def text_table(rows: Sequence[Sequence[str]], *columns: str) -> pa.Table:
    values = zip(*rows, strict=True) if rows else [()] * len(columns)
    return pa.table([pa.array(column, pa.string()) for column in values], names=columns)


def _numbered(documents: pa.Table, shard: int) -> pa.Table:
    documents = documents.append_column("shard", pa.array(np.full(len(documents), shard)))
    return documents.append_column("position", pa.array(np.arange(len(documents))))
