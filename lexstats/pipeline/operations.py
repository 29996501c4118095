"""The three writes to a corpus, each whole: ingest, rebuild and remove."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lexstats.model.corpus import Corpus
from lexstats.model.limits import Limits
from lexstats.model.messages import Message
from lexstats.model.progress import Progress
from lexstats.model.report import Report
from lexstats.model.requests.corpora import Build, Ingest
from lexstats.pipeline import documents, removal
from lexstats.pipeline.build import build
from lexstats.pipeline.corpora import all_corpora, configure, family
from lexstats.pipeline.history import erase_changes, recording_changes
from lexstats.pipeline.ingest.held import Held, held_by
from lexstats.pipeline.ingest.method import Method, Reading
from lexstats.pipeline.ingest.reanalysis import outdated, reanalyse
from lexstats.pipeline.ingest.run import Run
from lexstats.pipeline.ingest.sources import gather
from lexstats.pipeline.ingest.spool import Spool
from lexstats.pipeline.ingest.summary import Tally
from lexstats.pipeline.job import Job
from lexstats.pipeline.options import REVIEWED, stored_form, user_dictionary
from lexstats.pipeline.pairs import require_pairs
from lexstats.pipeline.workers import Workers
from lexstats.store.schema import clear_corpus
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

    def ingest(self, name: str, request: Ingest) -> dict[str, Tally]:
        """Gives a tally for the named corpus, and for each part of it that is concerned."""
        options, dictionary = stored_form(request), user_dictionary(request)
        code, held = Reading.asked(request).language, Held()
        if self.write.path.exists():
            with self.write.looking() as session:
                held = held_by(session, family(session, name))
        method = Method.choose(held.corpora, dictionary, request.analyzer, code)
        self.progress.step("Finding files")
        found = gather(request, held, self.write.path, self.write.workspace)
        tallies = Run(
            self.write, name, request, held, found, method, self.progress, self.workers, self.notes
        ).go()
        self.notes.extend(tally.note(corpus) for corpus, tally in tallies.items())

        concerned = list(tallies) or [name]
        is_behind = any(it.is_stale and it.name in (name, *concerned) for it in held.corpora)
        tallies.setdefault(name, Tally())
        is_given = bool(options) or dictionary is not None
        if self.write.has_begun or is_given or (is_behind and not request.no_build):
            for other in self._remember(name, method, is_given=dictionary is not None):
                tallies.setdefault(other, Tally())
            for corpus in family(self.write.begin(), name):
                configured = self._configure(corpus, options if corpus.name in concerned else {})
                if corpus.name in tallies and configured.is_stale and not request.no_build:
                    self._build(configured)
        return tallies

    def rebuild(self, corpus: Corpus, request: Build) -> list[str]:
        """Gives the names of the corpus and of its parts that a new dictionary changed."""
        session, names = self.write.begin(), [corpus.name]
        self._configure(corpus, stored_form(request))
        if (dictionary := user_dictionary(request)) is not None:
            method = Method.choose(family(session, corpus.name), dictionary)
            names += self._remember(corpus.name, method, is_given=True)
        for name in dict.fromkeys(names):
            self._build(all_corpora(session)[name])
        return names

    def remove(self, corpus: Corpus, named: list[str], *, then_build: bool) -> Report:
        """Remove the documents that are named, or with no names the corpus itself."""
        session = self.write.begin()
        Spool(self.write.path).clear()  # An interrupted ingest may have left the same text there.
        self.progress.step("Removing documents")
        with session.scratch():
            report = removal.choose(session, corpus, named)
            if named:
                emptied = session.rows(
                    script("extraction/corpus/record_removals"), family=corpus.family
                )
                documents.drop_documents(self.write)
                documents.forget(session, corpus.family, [key for (key,) in emptied])
            else:
                documents.drop_corpus(self.write, corpus)
        erase_changes(session, corpus.family)
        self.write.purge = True
        for name, count in report.rows:
            self.notes.append(Message("corpus.removed", corpus=name, documents=count))
            if smaller := all_corpora(session).get(name):
                documents.drop_results(session, smaller.id)
                documents.name_documents(session, smaller.id)
        for name, _ in report.rows if then_build else ():
            if smaller := all_corpora(session).get(name):
                self._build(smaller)
        if not named and (parts := [it.name for it in family(session, corpus.family)]):
            self.notes.append(Message("corpus.parts_stay", names=parts))
        return report

    def _remember(self, name: str, method: Method, *, is_given: bool) -> list[str]:
        """Have a family keep to the method. Gives the corpora that a new dictionary changes."""
        session = self.write.begin()
        corpora = family(session, name)
        names = [
            it.name for it in corpora if is_given and "mecab" in outdated(session, it.id, method)
        ]
        session.run(
            "UPDATE lexstats_data.corpora SET analysis = $analysis, "
            "is_stale = is_stale OR list_contains($names::VARCHAR[], corpus) WHERE family = $of",
            analysis=json.dumps(method.remembered),
            names=names,
            of=corpora[0].family,
        )
        return names

    def _configure(self, corpus: Corpus, options: Mapping[str, Any]) -> Corpus:
        """Reviewed pairs are remembered as they stand now, like those of a file."""
        session = self.write.begin()
        if options.get("pairs") == REVIEWED:
            options = {**options, "pairs": require_pairs(session, corpus)}
        return configure(session, corpus, options)

    def _build(self, corpus: Corpus) -> None:
        job = Job(self.write.begin(), corpus, self.limits, self.progress, self.workers, self.notes)
        with recording_changes(job):
            reanalyse(job, self.write)
            clear_corpus(job.session, corpus.id, "lexstats_built")
            # Before the results are written, there is less to copy. But those of a corpus that is
            # still to be built may hold deleted text, and then it must wait.
            others = [it for it in all_corpora(job.session).values() if it.id != corpus.id]
            must_wait = self.write.purge and any(it.is_built and it.is_stale for it in others)
            if (corpus.is_built or self.write.purge) and not must_wait:
                self.write.settle()
            build(job)
