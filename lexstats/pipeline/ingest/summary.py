"""What an ingest tells the user about the files that it read, left out or refused."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexstats.languages import language
from lexstats.languages.codes import name_of
from lexstats.model.corpus import Corpus
from lexstats.model.errors import InputError
from lexstats.model.messages import Message
from lexstats.model.requests.corpora import Ingest
from lexstats.pipeline.ingest.changes import Changes
from lexstats.pipeline.ingest.sources import Gathered, Source
from lexstats.pipeline.paths import key_of, shown
from lexstats.readers.archives import member_names
from lexstats.readers.files import is_unknown
from lexstats.store.scripts import script
from lexstats.store.session import Session

# A file that may hold text, or whose text may go, is named unless there are more than this.
_MOST_NAMED = 100


@dataclass
class Tally:
    """What became of a corpus's documents."""

    new: int = 0
    replaced: int = 0
    dropped: int = 0
    unchanged: int = 0  # of the sources that were named

    @property
    def added_and_removed(self) -> tuple[int, int]:
        return self.new + self.replaced, self.dropped + self.replaced

    def note(self, corpus: str) -> Message:
        return Message(
            "corpus.tally",
            corpus=corpus,
            new=self.new,
            replaced=self.replaced,
            dropped=self.dropped,
            unchanged=self.unchanged,
        )


def tallies(session: Session, first_id: int) -> dict[str, Tally]:
    """Count the documents from `first_id` on, and those in the table `dropped`."""
    rows = session.rows(script("extraction/corpus/tally"), first_id=first_id)
    return {corpus: Tally(*counts) for corpus, *counts in rows}


def completed(
    session: Session, family: str, changed: dict[str, Tally], keys: list[str]
) -> dict[str, Tally]:
    """The tallies with the unchanged documents of these sources."""
    for name, held in session.rows(
        script("extraction/corpus/count_held"), family=family, keys=keys
    ):
        tally = changed.setdefault(name, Tally())
        tally.unchanged = held - tally.new - tally.replaced
    return dict(sorted(changed.items()))


def of_files(changes: Changes, found: Gathered, missing: list[str], request: Ingest) -> list[str]:
    notes: list[str] = []
    if changes.unchanged:
        notes.append(Message("corpus.unchanged", files=len(changes.unchanged)))
    if changes.identities.moved:
        notes.append(Message("corpus.moved", files=len(changes.identities.moved)))
    if names := [it.name for it in changes.to_read if it.key in changes.identities.namesakes]:
        notes.append(Message("corpus.namesakes", names=_some(names, _MOST_NAMED)))
    if names := [source.name for source in changes.copies]:
        notes.append(Message("corpus.copies", files=len(names), names=_some(names)))
    if changes.outdated:
        notes.append(Message("corpus.read_again", files=changes.outdated))
    if names := [source.name for source in changes.unrenewed]:
        notes.append(Message("corpus.unrenewed", files=len(names), names=_some(names)))
    if names := [key_of(path.name) for path in found.clutter]:
        notes.append(Message("corpus.clutter", items=len(names), names=_some(names)))
    if names := [shown(key_of(path)) for path in found.exports]:
        notes.append(Message("corpus.exports", files=len(names), names=_some(names, _MOST_NAMED)))
    if names := [shown(key_of(path)) for path in found.broken]:
        notes.append(Message("corpus.broken", links=len(names), names=_some(names, _MOST_NAMED)))
    if names := [shown(key_of(path)) for path in found.unread] + _unread_members(changes.to_read):
        notes.append(Message("corpus.unread", files=len(names), names=_some(names, _MOST_NAMED)))
    names = _some(map(shown, missing), _MOST_NAMED)
    if missing and request.drop_missing:
        notes.append(Message("corpus.dropped_missing", files=len(missing), names=names))
    elif missing:
        notes.append(Message("corpus.missing", files=len(missing), names=names))
    return notes


def _unread_members(sources: list[Source]) -> list[str]:
    return [
        f"{source.name}/{member}"
        for source in sources
        if source.path and source.name.lower().endswith(".zip") and not source.reading.input_format
        for member in filter(is_unknown, member_names(source.path))
    ]


def of_staged(session: Session, sources: list[Source], failures: dict[str, Message]) -> list[str]:
    notes: list[str] = []
    if encodings := session.rows(
        "SELECT encoding, count(DISTINCT source) AS files FROM staged "
        "WHERE encoding IS NOT NULL AND NOT is_bad GROUP BY encoding ORDER BY files DESC, encoding"
    ):
        found = [Message("corpus.encoding", name=name, files=files) for name, files in encodings]
        notes.append(Message("corpus.encodings", encodings=found))
    if odd := session.rows(
        "SELECT concat_ws(', ', parse_filename(source), nullif(part, '')) AS place FROM staged "
        "WHERE foreign_language IS NOT NULL AND NOT is_bad ORDER BY place"
    ):
        places = "; ".join(place for (place,) in odd[:3])
        notes.append(Message("corpus.seemingly_foreign", documents=len(odd), places=places))
    with_text = {key for (key,) in session.rows("SELECT DISTINCT source FROM staged")}
    if empty := [s.name for s in sources if s.key not in with_text and s.key not in failures]:
        notes.append(Message("corpus.empty", files=len(empty), names=_some(empty, _MOST_NAMED)))
    if causes := [message for _, message in sorted(failures.items())]:
        notes.append(Message("corpus.left_out", files=len(causes), causes=causes))
    return notes


def no_text(sources: list[Source], failures: dict[str, Message]) -> InputError:
    if failures:
        return InputError("corpus.only_bad_files", causes=list(failures.values()))
    return InputError("corpus.no_text", names=_some(source.name for source in sources))


def foreign(name: str, code: str) -> Message:
    return Message("corpus.foreign", name=name, language=name_of(code), code=code)


def beside(documents: int, corpus: Corpus, named: str) -> Message:
    return Message(
        "corpus.beside",
        documents=documents,
        language=language(corpus.language).name,
        code=corpus.language,
        corpus=corpus.name,
        named=named,
    )


def _some(names: Iterable[str], most: int = 3) -> list[str]:
    names = list(names)
    return names[:most] + ["…"] * (len(names) > most)
