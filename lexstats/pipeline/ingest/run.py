"""One ingest, from sources to changed corpora."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pyarrow as pa

from lexstats.model.errors import InputError
from lexstats.model.progress import Progress
from lexstats.model.report import counted
from lexstats.pipeline.corpora import family, open_corpus
from lexstats.pipeline.documents import drop_documents, name_documents
from lexstats.pipeline.ingest import loading, summary
from lexstats.pipeline.ingest.analyse import SCHEMAS, analyse_shard
from lexstats.pipeline.ingest.changes import Changes
from lexstats.pipeline.ingest.method import Method
from lexstats.pipeline.ingest.shards import Cutter, Shard
from lexstats.pipeline.ingest.spool import Spool
from lexstats.pipeline.workers import Workers
from lexstats.store.scripts import script
from lexstats.store.session import Session
from lexstats.store.writing import Write


@dataclass
class Ingest:
    """The steps are `analyse`, then `store`. Each adds to `notes` what the summary should say."""

    write: Write
    name: str
    method: Method
    changes: Changes
    progress: Progress
    failures: dict[str, str]  # messages by source
    skip_bad: bool
    notes: list[str]
    shards: list[str] = field(default_factory=list)

    @property
    def spool(self) -> Spool:
        return Spool(self.write.path)

    def analyse(self, workers: Workers) -> None:
        """Have every shard in the spool."""
        cutter = Cutter(self.changes, self.method, workers.processes)
        spool, finished = self.spool, []

        def unfinished() -> Iterator[Shard]:
            for shard in cutter:
                self.shards.append(shard.name)
                if shard.name in spool:
                    finished.append(shard.name)
                else:
                    yield shard

        self.progress.step("Reading and analysing", 0, cutter.total)
        for _ in workers.run_python(partial(analyse_shard, self.method), unfinished(), spool.save):
            self.progress.step("Reading and analysing", cutter.done, cutter.total)
        if finished:
            self.notes.append(f"Went on from {counted(len(finished), 'finished shard')}.")

    def store(self) -> dict[str, tuple[int, int]]:
        """Change the corpora. Gives the documents added and removed, by corpus."""
        self.progress.step("Storing tokens")
        session = self.write.begin()
        self._stage(session)
        self.notes += summary.of_staged(session, self.changes.to_read, self.failures)
        languages = self._open_corpora(session)
        corpora = family(session, self.name)
        ids = [corpus.id for corpus in corpora]
        sources = [source for source in self.changes.to_read if source.key not in self.failures]
        moved = self.changes.moved
        with session.lending(
            moved_sources=_text_table(old=list(moved), new=list(moved.values())),
            read_sources=_text_table(
                source=[source.key for source in sources],
                digest=[source.digest for source in sources],
            ),
        ):
            session.run(script("extraction/corpus/move_sources"), ids=ids)
            session.run(script("extraction/corpus/match_documents"), ids=ids)
            self.write.purge = session.value(script("extraction/corpus/replace_known"))
            removed = drop_documents(self.write)
            counts = {}
            for corpus in corpora:
                if corpus.language in languages:
                    loading.load(session, self.spool, self.shards, corpus.id)
                name_documents(session, corpus.id)
                counts[corpus.name] = languages.get(corpus.language, 0), removed.get(corpus.id, 0)
            session.run(
                script("extraction/corpus/record_sources"),
                ids=ids,
                name=self.name,
                options=self.method.digest,
                analysis=json.dumps(self.method.remembered),
            )
        return counts

    def _stage(self, session: Session) -> None:
        """Put the documents of the good sources in the table `staged`."""
        tables = []
        for number, shard in enumerate(self.shards):
            for row in self.spool.load(shard, "failures").to_pylist():
                self.failures.setdefault(row["source"], row["message"])
            documents = self.spool.load(shard, "documents")
            tables.append(_numbered(documents, number))
        empty = _numbered(SCHEMAS["documents"].empty_table(), 0)
        with session.lending(shard_documents=pa.concat_tables([empty, *tables])):
            session.run(
                "CREATE TEMP TABLE staged AS SELECT *, false AS is_bad FROM shard_documents"
            )
        names = {source.key: source.name for source in self.changes.to_read}
        for key, language in session.rows(script("extraction/corpus/foreign_sources")):
            self.failures.setdefault(key, summary.foreign(names[key], language))
        if self.failures and not self.skip_bad:
            raise InputError(summary.refusal(self.failures))
        session.run(
            "UPDATE staged SET is_bad = true WHERE source IN (SELECT unnest($keys::VARCHAR[]))",
            keys=list(self.failures),
        )

    def _open_corpora(self, session: Session) -> dict[str, int]:
        """Have a corpus for each language of the new documents. Gives how many each has."""
        if not self.method.language:
            session.run(script("extraction/corpus/adopt_short_analyses"), name=self.name)
        languages = dict(session.rows(script("extraction/corpus/staged_languages")))
        if not languages and not family(session, self.name):
            raise InputError(summary.no_text(self.changes.to_read, self.failures))
        for language, documents in languages.items():
            corpus = open_corpus(session, self.name, language)
            if corpus.name != self.name:
                self.notes.append(summary.beside(documents, language, corpus.name, self.name))
        return languages


def _numbered(documents: pa.Table, shard: int) -> pa.Table:
    documents = documents.append_column("shard", pa.array(np.full(len(documents), shard)))
    return documents.append_column("position", pa.array(np.arange(len(documents))))


def _text_table(**columns: list[str]) -> pa.Table:
    return pa.table({name: pa.array(values, pa.string()) for name, values in columns.items()})
