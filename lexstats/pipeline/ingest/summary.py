"""What an ingest tells the user about the files that it read, left out or refused."""

from collections.abc import Sequence
from pathlib import Path

from lexstats.model.report import counted
from lexstats.pipeline.ingest.changes import Changes
from lexstats.pipeline.ingest.sources import Source
from lexstats.store.session import Session

_NAMES = {"en": "English", "ja": "Japanese", "fr": "French", "de": "German", "zh": "Chinese"}


def of_files(changes: Changes, passed_over: list[Path]) -> list[str]:
    notes = []
    if changes.unchanged:
        notes.append(f"Already in the corpus, unchanged: {counted(changes.unchanged, 'file')}.")
    if changes.moved:
        notes.append(f"Found under a new path: {counted(len(changes.moved), 'file')}.")
    if passed_over:
        some = _some([path.name for path in passed_over])
        notes.append(f"Passed over {counted(len(passed_over), 'item')} of clutter: {some}.")
    return notes


def of_staged(session: Session, sources: list[Source], failures: dict[str, str]) -> list[str]:
    notes = []
    encodings = session.rows(
        "SELECT encoding, count(DISTINCT source) AS files FROM staged "
        "WHERE encoding IS NOT NULL AND NOT is_bad GROUP BY encoding ORDER BY files DESC, encoding"
    )
    if encodings:
        found = (f"{encoding} ({counted(files, 'file')})" for encoding, files in encodings)
        notes.append(f"Encodings: {', '.join(found)}.")
    odd = session.rows(
        "SELECT concat_ws(', ', parse_filename(source), nullif(part, '')) AS place FROM staged "
        "WHERE foreign_language IS NOT NULL AND NOT is_bad ORDER BY place"
    )
    if odd:
        some = "; ".join(place for (place,) in odd[:3])
        notes.append(f"Seemingly in another language: {counted(len(odd), 'document')} ({some}).")
    with_text = {key for (key,) in session.rows("SELECT DISTINCT source FROM staged")}
    if empty := [s.name for s in sources if s.key not in with_text and s.key not in failures]:
        notes.append(f"No text in {counted(len(empty), 'file')}: {_some(empty)}.")
    if failures:
        left_out = "".join(f"\n  {message}" for _, message in sorted(failures.items()))
        notes.append(f"Left out {counted(len(failures), 'bad file')}:{left_out}")
    return notes


def refusal(failures: dict[str, str]) -> str:
    messages = "\n".join(message for _, message in sorted(failures.items()))
    files = "this file" if len(failures) == 1 else f"these {len(failures):,} files"
    return f"{messages}\nNothing was added. Fix {files}, or pass --skip-bad to go on without."


def no_text(sources: list[Source], failures: dict[str, str]) -> str:
    if failures:
        return "\n".join([*failures.values(), "Nothing was added: no other file has text."])
    names = _some([source.name for source in sources])
    return f"{names}: there is no text to read.\nNothing was added."


def foreign(name: str, language: str) -> str:
    return (
        f"{name}: the text is in {_language(language)}, and only English and Japanese are built "
        "in. Name a model for it with --analyzer spacy:MODEL, such as "
        "spacy:fr_core_news_sm for French; or, if it is English or Japanese, say so with --lang."
    )


def beside(documents: int, language: str, corpus: str, named: str) -> str:
    return (
        f"{counted(documents, 'document')} in {_language(language)} went into the corpus "
        f"{corpus!r}, beside {named!r}. Choose it with --corpus {corpus}."
    )


def _language(code: str) -> str:
    return f"{_NAMES[code]} ({code})" if code in _NAMES else f"the language {code!r}"


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (", …" if len(names) > 3 else "")
