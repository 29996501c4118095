"""One ingest, from sources to changed corpora."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib import import_module

from lexstats.languages import DEFAULT, known_languages
from lexstats.languages.detection import load_model
from lexstats.model.corpus import Corpus
from lexstats.model.errors import InputError
from lexstats.model.messages import Message
from lexstats.model.progress import Progress
from lexstats.model.requests.corpora import Ingest
from lexstats.pipeline import documents
from lexstats.pipeline.corpora import family, open_corpus
from lexstats.pipeline.ingest import summary
from lexstats.pipeline.ingest.changes import (
    Changes,
    compare,
    known_documents,
    left_behind,
    missing,
    on_trial,
)
from lexstats.pipeline.ingest.held import Held
from lexstats.pipeline.ingest.identity import identify
from lexstats.pipeline.ingest.method import Method, Reading
from lexstats.pipeline.ingest.shards import Cutter
from lexstats.pipeline.ingest.sources import Gathered, Source
from lexstats.pipeline.ingest.spool import Spool
from lexstats.pipeline.ingest.staging import Staging, text_table
from lexstats.pipeline.ingest.successors import find_successors
from lexstats.pipeline.workers import Workers
from lexstats.readers.kinds import VERSION, is_bilingual
from lexstats.store.scripts import script
from lexstats.store.session import Session
from lexstats.store.writing import Write

# So many bytes nearly always have a document whose language is not plain to see.
_SURE_TO_NEED_MODEL = 1_000_000


@dataclass
class Run:
    """Each step adds to `notes` what the summary should say."""

    write: Write
    name: str
    request: Ingest
    held: Held
    found: Gathered
    method: Method
    progress: Progress
    workers: Workers
    notes: list[str]
    changes: Changes = field(init=False)
    failures: dict[str, Message] = field(default_factory=dict)  # by source

    def __post_init__(self) -> None:
        identities = identify(self.held, self.found.sources)
        self.changes = compare(self.held, identities, self.method, self.request)

    def go(self) -> dict[str, summary.Tally]:
        """Change the corpora, if need be. Gives a tally for each that the sources concern."""
        if self._is_needed():
            staging = self._read()
            with self.write.begin().scratch():
                tallies = self._store(staging)
        else:
            tallies = {}
        self.notes += summary.of_files(self.changes, self.found, self._missing(), self.request)
        with self.write.looking() as session:
            keys = [source.key for source in self.changes.identities.sources]
            return summary.completed(session, self._family, tallies, keys)

    @property
    def _family(self) -> str:
        return self.held.corpora[0].family if self.held.corpora else self.name

    def _missing(self) -> list[str]:
        carried = self._left_behind()
        gone = missing(self.held, self.found, self.changes.identities)
        return sorted({*gone, *carried.values()} - carried.keys())

    def _left_behind(self) -> dict[str, str]:
        return left_behind(self.held, self.found, self.changes.identities)

    def _is_needed(self) -> bool:
        named = {str(path.absolute()) for path in self.found.paths}
        return bool(
            self.changes.to_read
            or self.changes.identities.moved
            or self.found.unreadable
            or any(link not in named for link, _ in self.found.links - self.held.links)
            or (self.request.drop_missing and self._missing())
        )

    def _read(self) -> Staging:
        """Stage the new text. A source that turns out to be an old one is read as that one was."""
        spool = Spool(self.write.path)
        self.write.enclose(spool.in_use())
        tried = on_trial(self.held, self.changes, self.request)
        staging, finished = self._stage(spool, tried)
        if finished:
            self.notes.append(Message("corpus.went_on", shards=finished))
        if successors := find_successors(self.write.begin(), self._family, self.changes, staging):
            identities = self.changes.identities.with_successors(successors)
            self.changes = compare(self.held, identities, self.method, self.request)
        if successors or tried != self.changes.to_read:
            staging, _ = self._stage(spool, self.changes.to_read)
        return staging

    def _stage(self, spool: Spool, sources: list[Source]) -> tuple[Staging, int]:
        known: dict[str, Counter[str]] = {}
        if self.changes.reusable:
            known = known_documents(self.write.begin(), self._family, self.changes)
        staging = Staging(spool, self.method)
        cutter = Cutter(sources, known, self.method, self.workers)
        untold = (it for it in sources if not (it.reading.language or is_bilingual(it.name)))
        with ThreadPoolExecutor(1) as beside:
            if sum(source.size for source in untold) > _SURE_TO_NEED_MODEL:
                beside.submit(load_model)
            import_module("pandas")  # Arrow and DuckDB load it, and must not find it half loaded.
            begun = beside.submit(self.write.begin)  # The file is made or copied meanwhile.
            finished = staging.analyse(
                cutter,
                self.workers,
                lambda: self.progress.step("Reading and analysing", cutter.done, cutter.total),
            )
        self.failures = self.found.unreadable | staging.stage(begun.result())
        return staging, finished

    def _store(self, staging: Staging) -> dict[str, summary.Tally]:
        self.progress.step("Storing tokens")
        session = self.write.begin()
        self._leave_out_bad(session)
        self.notes += summary.of_staged(session, self.changes.to_read, self.failures)
        if kept := self.failures.keys() & self.held.sources.keys():
            self.notes.append(Message("corpus.old_text_stays", files=len(kept)))
        moved = self.changes.identities.moved
        for old in [old for old, new in moved.items() if new in self.failures]:
            del moved[old]
        read = [
            (source.key, source.digest, self.method.choice(source.reading), source.reading.json)
            for source in self.changes.to_read
            if source.key not in self.failures
        ]
        with session.lending(
            moved_sources=text_table(list((moved | self._left_behind()).items()), "old", "new"),
            read_sources=text_table(read, "source", "digest", "options", "reading"),
            followed_links=text_table(list(self.found.links), "link", "target"),
        ):
            left = self._missing() if self.request.drop_missing else []
            self._match(session, left)
            first_id = session.value("SELECT document_id FROM lexstats_data.next_ids")
            for corpus in self._open_corpora(session):
                staging.load(session, corpus.id)
            tallies = summary.tallies(session, first_id)
            emptied = self._emptied_parts(session)
            documents.drop_documents(self.write)
            session.run(
                script("extraction/corpus/record_sources"), family=self._family, readers=VERSION
            )
        for part in emptied:
            documents.drop_corpus(self.write, part)
            self.notes.append(
                Message(
                    "corpus.removed", corpus=part.name, documents=tallies.pop(part.name).dropped
                )
            )
        documents.forget(session, self._family, left)
        for corpus in family(session, self.name):
            documents.name_documents(session, corpus.id)
        return tallies

    def _match(self, session: Session, left: list[str]) -> None:
        """Pair the staged documents with the stored ones, and list those to be dropped."""
        session.run(script("extraction/corpus/move_sources"), family=self._family)
        session.run(script("extraction/corpus/adopt_rows"), family=self._family)
        barred = session.value(
            script("extraction/corpus/bar_removed"),
            family=self._family,
            restore=self.request.restore,
        )
        if barred:
            self.notes.append(Message("corpus.stay_removed", documents=barred))
        session.run(script("extraction/corpus/match_documents"), family=self._family, left=left)
        if session.value(script("extraction/corpus/replace_known")):
            self.write.purge = True
        for (corpus_id,) in session.rows("SELECT DISTINCT corpus_id FROM dropped WHERE is_missing"):
            documents.drop_results(session, corpus_id)

    def _leave_out_bad(self, session: Session) -> None:
        names = {source.key: source.name for source in self.changes.to_read}
        for key, code in session.rows(script("extraction/corpus/foreign_sources")):
            self.failures.setdefault(key, summary.foreign(names[key], code))
        if self.failures and not self.request.skip_bad:
            causes = [message for _, message in sorted(self.failures.items())]
            raise InputError("corpus.bad_files", causes=causes, files=len(causes))
        session.run(
            "UPDATE staged SET is_bad = true WHERE source IN (SELECT unnest($keys::VARCHAR[]))",
            keys=list(self.failures),
        )

    def _open_corpora(self, session: Session) -> list[Corpus]:
        """Have a corpus for each language of the new documents."""
        told = [source.key for source in self.changes.to_read if source.reading.language]
        by_script = [code for code, rules in known_languages().items() if rules.script]
        session.run(
            script("extraction/corpus/adopt_short_analyses"),
            name=self.name,
            told=told,
            by_script=by_script,
        )
        languages = session.rows(
            script("extraction/corpus/staged_languages"),
            asked=Reading.asked(self.request).language,
            usual=DEFAULT,
        )
        if not languages and not self.held.corpora:
            raise summary.no_text(self.changes.to_read, self.failures)
        codes = [code for code, _ in languages]
        session.run(script("extraction/corpus/adopt_language"), name=self.name, codes=codes)
        if self.request.detect or self.request.lang:
            self._correct_language(session, codes)
        corpora = [open_corpus(session, self.name, code) for code in codes]
        for corpus, (_, count) in zip(corpora, languages, strict=True):
            if corpus.name != self.name:
                self.notes.append(summary.beside(count, corpus, self.name))
        return corpora

    def _correct_language(self, session: Session, codes: list[str]) -> None:
        """If all the named corpus's text turns out to be in a new language, it takes that."""
        members = family(session, self.name)
        new = [code for code in codes if all(code != it.language for it in members)]
        if not (new and members) or (corpus := members[0]).language in codes:
            return
        if corpus.name == corpus.family == self.name and documents.loses_all(session, corpus):
            session.run(script("extraction/corpus/drop_documents"), corpus_id=corpus.id)
            documents.drop_results(session, corpus.id)
            session.run(
                "UPDATE lexstats_data.corpora SET language = $code WHERE corpus_id = $id",
                code=new[0],
                id=corpus.id,
            )

    def _emptied_parts(self, session: Session) -> list[Corpus]:
        """The other-language parts that only a wrong language had opened."""
        if not (self.request.detect or self.request.lang):
            return []
        parts = [it for it in family(session, self.name) if it.name not in (self.name, it.family)]
        return [it for it in parts if documents.loses_all(session, it)]
