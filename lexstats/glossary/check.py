"""Holds documents to the glossary, or to themselves."""

import os
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, combinations, pairwise
from pathlib import Path

from lexstats.analysis import language as languages
from lexstats.analysis.normalise import normalise
from lexstats.glossary.entries import FORBIDDEN, REJECTED, Glossary
from lexstats.glossary.rules import Rules
from lexstats.glossary.sentences import Sentence, written
from lexstats.glossary.spellings import DIFFERENCES, Place, Spellings, difference
from lexstats.glossary.words import count_letters, sentences
from lexstats.model.errors import InputError, UsageError
from lexstats.model.report import Report, counted
from lexstats.readers import formats
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.files import find_files

FINDING_COLUMNS = ("file", "place", "form", "finding", "use", "note")
SPELLING_COLUMNS = ("term", "form", "freq", "difference", "file", "place")
# Documents are analysed together up to this size.
_BATCH_CHARACTERS = 4_000_000


@dataclass
class Text:
    """A document, and the file that it is from."""

    file: str
    document: Document

    def locate(self, letters: int) -> Place:
        """The place of the word that has so many letters and digits before it."""
        ends, places = self._places
        return places[min(bisect_right(ends, letters), len(places) - 1)]

    @cached_property
    def _places(self) -> tuple[list[int], list[Place]]:
        text, part, places = self.document.text, self.document.part, self.document.places
        if places:
            starts = [0, *(start for start, _ in places[1:]), len(text)]
            pieces = [text[start:end] for start, end in pairwise(starts)]
            names = [name for _, name in places]
        else:
            pieces = text.split("\n")
            names = [f"line {number}" for number in range(1, len(pieces) + 1)]
        if part:
            names = [part if part.endswith(name) else f"{part}, {name}" for name in names]
        ends = accumulate(count_letters(normalise(piece)) for piece in pieces)
        return list(ends), [(self.file, name) for name in names]


@dataclass
class Sources:
    """The files to check. Reading them counts them, and notes those that are left out."""

    paths: list[Path]
    options: ReadOptions
    skip_bad: bool
    database: Path
    notes: list[str] = field(default_factory=list)
    files: int = 0

    def sentences(self, language: str | None) -> Iterator[tuple[Text, Sentence]]:
        """With no language given, each document is taken for Japanese or else for English."""
        for batch in self._batches():
            by_language = defaultdict(list)
            for text in batch:
                by_language[language or _language_of(text.document.text)].append(text)
            for code, texts in by_language.items():
                for sentence in sentences([text.document.text for text in texts], code):
                    yield texts[sentence.document], sentence

    def _batches(self) -> Iterator[list[Text]]:
        if not self.paths:
            raise UsageError("Name the files or folders to check.")
        options = formats.check_options(self.options)
        batch, size = [], 0
        for path in find_files(self.paths, options, database=self.database).files:
            for text in self._read(path, options):
                batch.append(text)
                size += len(text.document.text)
                if size >= _BATCH_CHARACTERS:
                    yield batch
                    batch, size = [], 0
        yield batch

    def _read(self, path: Path, options: ReadOptions) -> Iterator[Text]:
        name = str(path)
        with suppress(ValueError):
            name = str(path.relative_to(os.path.realpath(os.curdir)))
        try:
            with path.open("rb") as stream:
                for item in formats.read(name, stream, options):
                    if not isinstance(item, Document):
                        raise InputError(f"{name} is a parser's output, not a document.")
                    yield Text(name, item)
            self.files += 1
        except (InputError, OSError) as error:
            cause = f"{name}: {error.strerror}." if isinstance(error, OSError) else str(error)
            if not self.skip_bad:
                raise InputError(f"{cause}\nMend it, or pass --skip-bad to leave it out.") from None
            self.notes.append(f"Left out: {cause}")


def against_glossary(
    sources: Sources, glossary: Glossary, language: str, forbidden_only: bool
) -> Report:
    """A row for each use of a forbidden or non-preferred form, in reading order."""
    rules = Rules(glossary, language)
    rows = [
        (
            *text.locate(sentence.position(finding.start)),
            written(sentence.words[finding.start : finding.end]),
            finding.kind,
            finding.use,
            finding.note,
        )
        for text, sentence in sources.sentences(language)
        for finding in rules.findings(sentence)
        if finding.kind == FORBIDDEN or not forbidden_only
    ]
    summary = (
        f"{counted(len(rows), 'finding') if rows else 'No findings'} in "
        f"{counted(sources.files, 'file')}, against {counted(len(glossary.concepts()), 'concept')}."
    )
    return Report(FINDING_COLUMNS, rows, (*sources.notes, summary))


def for_spellings(sources: Sources, glossary: Glossary) -> Report:
    """A row for each spelling of each term that has several, with its count and its first use."""
    spellings = Spellings()
    for text, sentence in sources.sentences(None):
        spellings.count(sentence, text.locate)
    groups = [g for g in spellings.inconsistent() if not _is_settled(glossary, [s.form for s in g])]
    groups.sort(
        key=lambda g: (DIFFERENCES.index(difference(g)), -sum(s.freq for s in g[1:]), g[0].form)
    )
    rows = [(g[0].form, s.form, s.freq, difference(g), *s.first[1]) for g in groups for s in g]
    summary = (
        f"{counted(len(groups), 'term') if groups else 'No term'} spelt in more than one way in "
        f"{counted(sources.files, 'file')}."
    )
    return Report(SPELLING_COLUMNS, rows, (*sources.notes, summary))


def _is_settled(glossary: Glossary, forms: list[str]) -> bool:
    """Whether the forms are a rejected term, or have all been declared different things."""
    return any(glossary.entry(form).status == REJECTED for form in forms) or all(
        glossary.are_apart(*pair) for pair in combinations(forms, 2)
    )


def _language_of(text: str) -> str:
    # Detection has to load a model, which a text without kana does not need.
    return "ja" if re.search("[ぁ-ヿｦ-ﾝ]", text) and languages.detect(text) == "ja" else "en"
