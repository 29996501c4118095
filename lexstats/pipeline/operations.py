"""The three writes to a corpus, each whole: ingest, rebuild and remove."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lexstats.glossary.log import require_pairs
from lexstats.model.corpus import Corpus
from lexstats.model.errors import UsageError
from lexstats.model.limits import Limits
from lexstats.model.progress import Progress
from lexstats.pipeline import documents
from lexstats.pipeline.build import build
from lexstats.pipeline.corpora import configure, family
from lexstats.pipeline.ingest import summary
from lexstats.pipeline.ingest.changes import Changes, compare
from lexstats.pipeline.ingest.method import AnalysisOptions, Method
from lexstats.pipeline.ingest.run import Ingest
from lexstats.pipeline.ingest.sources import gather
from lexstats.pipeline.ingest.spool import Spool
from lexstats.pipeline.job import Job
from lexstats.pipeline.options import REVIEWED
from lexstats.pipeline.workers import Workers
from lexstats.store.scripts import script
from lexstats.store.writing import Write


@dataclass(frozen=True)
class Operation:
    """Each method appends to `notes` what the summary should say."""

    write: Write
    limits: Limits
    progress: Progress
    workers: Workers
    notes: list[str]

    def ingest(
        self,
        inputs: Any,
        texts: Any,
        name: str,
        analysis: AnalysisOptions,
        options: Mapping[str, Any],
        *,
        skip_bad: bool,
        then_build: bool,
    ) -> dict[str, tuple[int, int]]:
        """Gives the documents added and removed, for each corpus that the name stands for."""
        if not name.strip():
            raise UsageError("--corpus needs a name.")
        self.progress.step("Finding files")
        found = gather(inputs, texts, analysis.reading, self.write.path, self.write.workspace)
        corpora, method = [], Method.choose(None, analysis)
        changes = Changes(found.sources)
        if self.write.path.exists():
            with self.write.looking() as session:
                corpora = family(session, name)
                method = Method.choose(next((c for c in corpora if c.name == name), None), analysis)
                changes = compare(session, corpora, found.sources, method)
        self.notes.extend(summary.of_files(changes, found.passed_over))

        counts = {corpus.name: (0, 0) for corpus in corpora}
        if changes.to_read or changes.moved or found.unreadable:
            ingest = Ingest(
                self.write,
                name,
                method,
                changes,
                self.progress,
                found.unreadable,
                skip_bad,
                self.notes,
            )
            self.write.enclose(ingest.spool.in_use())
            ingest.analyse(self.workers)
            with self.write.begin().scratch():
                counts = ingest.store()
        elif not options and not (then_build and any(corpus.is_stale for corpus in corpora)):
            return counts
        for corpus in family(self.write.begin(), name):
            configured = self.configure(corpus, options)
            if then_build and configured.is_stale:
                self.build(configured)
        return counts

    def configure(self, corpus: Corpus, options: Mapping[str, Any]) -> Corpus:
        """Reviewed pairs are remembered as they stand now, like those of a file."""
        session = self.write.begin()
        if options.get("pairs") == REVIEWED:
            options = {**options, "pairs": require_pairs(session, corpus)}
        return configure(session, corpus, options)

    def build(self, corpus: Corpus) -> None:
        build(Job(self.write.begin(), corpus, self.limits, self.progress, self.workers, self.notes))

    def remove(self, corpora: list[Corpus], named: list[str], *, then_build: bool) -> None:
        """Remove the documents that are named, or with no names the corpora themselves."""
        session = self.write.begin()
        Spool(self.write.path).clear()  # An interrupted ingest may have left the same text there.
        if not named:
            for corpus in corpora:
                documents.drop_corpus(self.write, corpus)
            return
        self.progress.step("Removing documents")
        with session.scratch():
            documents.choose_documents(session, corpora, named)
            removed = documents.drop_documents(self.write)
            session.run(script("extraction/corpus/forget_sources"), ids=list(removed))
        for corpus in corpora:
            if corpus.id in removed:
                documents.name_documents(session, corpus.id)
                if then_build:
                    self.build(corpus)
