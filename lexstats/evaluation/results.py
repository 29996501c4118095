"""Stores the result of an evaluation with its settings, and reads it back."""

import json
from dataclasses import dataclass
from typing import Any

from lexstats.model import messages
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.version import __version__
from lexstats.store.scripts import script
from lexstats.store.session import Session


@dataclass(frozen=True)
class Result:
    kind: str
    report: Report
    settings: dict[str, Any]
    data_hash: str


def signed(
    session: Session, corpus: Corpus, kind: str, report: Report, settings: dict[str, Any]
) -> Result:
    """The result, with a last note that says how it was made."""
    # The user's long lists are covered by the data hash.
    build = {
        name: len(value) if name in ("pairs", "stop_words", "known_terms") else value
        for name, value in corpus.overrides.items()
    }
    settings = settings | {
        "build": {"recipe": corpus.settings.recipe} | build,
        "version": __version__,
    }
    data_hash = _data_hash(session, corpus)
    signature = json.dumps(settings | {"data_hash": data_hash}, ensure_ascii=False)
    return Result(
        kind,
        report.noting(Message("evaluation.signature", signature=signature)),
        settings,
        data_hash,
    )


def store(session: Session, corpus: Corpus, result: Result) -> None:
    session.run(
        script("extraction/evaluation/store_result"),
        corpus_id=corpus.id,
        kind=result.kind,
        data_hash=result.data_hash,
        settings=json.dumps(result.settings, ensure_ascii=False),
        notes=[messages.dumps(note) for note in result.report.notes],
        results=[json.dumps(row, ensure_ascii=False) for row in result.report.records()],
    )


def latest(session: Session, corpus: Corpus, kind: str) -> Report:
    """The last stored report of a kind, with a note if the corpus has changed since."""
    found = session.rows(script("reports/evaluation/latest_result"), corpus_id=corpus.id, kind=kind)
    if not found:
        command = f"evaluate {kind}" if kind in ("thesaurus", "terms") else kind
        raise NotFoundError("evaluation.no_result", corpus=corpus.name, command=command)
    results, notes, data_hash = found[0]
    # Format 5 has each note as its English text.
    notes = [messages.loads(note) if note.startswith(('{"kind"', '"')) else note for note in notes]
    records = [json.loads(result) for result in results]
    report = Report(tuple(records[0]), [tuple(row.values()) for row in records], tuple(notes))
    if data_hash != _data_hash(session, corpus):
        return report.noting(Message("evaluation.stale"))
    return report


def _data_hash(session: Session, corpus: Corpus) -> str:
    return session.value(
        "SELECT data_hash FROM lexstats_formula.data_hashes WHERE corpus_id = $id", id=corpus.id
    )
