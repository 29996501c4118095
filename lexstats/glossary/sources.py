"""The files to check, read in batches, and the language of each of their sentences."""

import io
import os
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from lexstats.analysis.foreign import latin_sentences
from lexstats.languages import DEFAULT, known_languages, language
from lexstats.languages.detection import choose
from lexstats.matching.fresh import Tokens
from lexstats.model.errors import InputError, UsageError
from lexstats.model.messages import Message
from lexstats.readers import formats
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.files import find_files

# Documents are analysed together up to this size.
_BATCH_CHARACTERS = 4_000_000
# A file, and a place in it.
Place = tuple[str, str]


@dataclass
class Text:
    """A document, and the file that it is from."""

    file: str
    document: Document

    def locate(self, offset: int) -> Place:
        document = self.document
        name = (
            document.locate(offset)
            if document.places
            else f"line {bisect_right(self._line_starts, offset) + 1}"
        )
        if part := document.part:
            name = part if part.endswith(name) else f"{part}, {name}"
        return self.file, name

    def continues(self, last: "Text") -> bool:
        """Whether the two are sides of one translation unit."""
        is_same = (self.file, self.document.part) == (last.file, last.document.part)
        return is_same and self.document.language is not None

    @cached_property
    def _line_starts(self) -> list[int]:
        return [found.end() for found in re.finditer("\n", self.document.text)]


@dataclass
class Sources:
    """Reading the files counts them, and notes those that are left out."""

    inputs: list[Path | BinaryIO]
    options: ReadOptions
    skip_bad: bool
    database: Path
    notes: list[Message] = field(default_factory=list)
    files: int = 0

    def batches(self) -> Iterator[list[Text]]:
        if not self.inputs:
            raise UsageError("check.no_paths")
        options = formats.check_options(self.options)
        batch: list[Text] = []
        size = 0
        paths = [given for given in self.inputs if isinstance(given, Path)]
        files = find_files(paths, options, database=self.database).files if paths else []
        streams = [given for given in self.inputs if not isinstance(given, Path)]
        for file in list[Path | BinaryIO](files) + streams:
            for text in self._read(file, options):
                if size >= _BATCH_CHARACTERS and not text.continues(batch[-1]):
                    yield batch
                    batch, size = [], 0
                batch.append(text)
                size += len(text.document.text)
        yield batch

    def _read(self, file: Path | BinaryIO, options: ReadOptions) -> Iterator[Text]:
        name = str(file if isinstance(file, Path) else getattr(file, "name", "-"))
        with suppress(ValueError):
            name = str(Path(name).relative_to(os.path.realpath(os.curdir)))
        try:
            with file.open("rb") if isinstance(file, Path) else io.BytesIO(file.read()) as stream:
                for item in formats.read(name, stream, options):
                    if not isinstance(item, Document):
                        raise InputError("check.parsed", name=name)
                    yield Text(name, item)
            self.files += 1
        except (InputError, OSError) as error:
            cause = (
                Message("readers.system", name=name, cause=error.strerror)
                if isinstance(error, OSError)
                else error.message
            )
            if not self.skip_bad:
                raise InputError("check.unreadable", cause=cause) from None
            self.notes.append(Message("check.left_out", cause=cause))


@dataclass
class Passages:
    """The sentences of some texts that are in one language."""

    tokens: Tokens
    # For each text of `tokens`, its index in the batch.
    indices: list[int]
    # For each text: where each of its sentences starts, and the language of that.
    languages: list[tuple[list[int], list[str]]]

    def has(self, text: int, offset: int) -> bool:
        starts, codes = self.languages[text]
        return codes[max(bisect_right(starts, offset) - 1, 0)] == self.tokens.language.code


def passages(batch: list[Text], codes: Collection[str], expected: str) -> Iterator[Passages]:
    """The batch by language, among `codes` and those that have an analyzer.

    A text with sentences in two languages is analysed whole as each, since a sentence that is cut
    out loses what tells its wraps from its breaks.
    """
    among = {*codes, *(code for code, known in known_languages().items() if known.analyzer)}
    texts = [text.document.text for text in batch]
    by_main = defaultdict(list)
    for index, text in enumerate(batch):
        declared = text.document.language
        main = language(declared).code if declared else main_language(texts[index], among, expected)
        by_main[main].append(index)
    for main, indices in by_main.items():
        tokens = Tokens([texts[index] for index in indices], main)
        languages = _sentence_languages(tokens, among, expected)
        yield Passages(tokens, indices, languages)
        for code in sorted({code for _, found in languages for code in found} - {main}):
            own = [number for number, (_, found) in enumerate(languages) if code in found]
            others = Tokens([tokens.texts[number] for number in own], code)
            yield Passages(others, [indices[n] for n in own], [languages[n] for n in own])


def main_language(text: str, among: Collection[str], expected: str) -> str:
    """A language whose script the text has, since its analyzer can part the sentences of both."""
    scripts = {code: language(code).script for code in sorted(among)}
    seen = [code for code, script in scripts.items() if script and re.search(f"[{script}]", text)]
    return _choice(text, seen or [code for code in scripts if not scripts[code]], expected)


def _choice(text: str, among: list[str], expected: str) -> str:
    usual = next((code for code in (expected, DEFAULT, *among) if code in among), DEFAULT)
    return choose(text, among, usual)


def _sentence_languages(
    tokens: Tokens, among: Collection[str], expected: str
) -> list[tuple[list[int], list[str]]]:
    main = tokens.language
    latin = sorted(code for code in among if not language(code).script)
    found: list[tuple[list[int], list[str]]] = [([0], [main.code]) for _ in tokens.texts]
    if not tokens.owners or (not main.script and len(latin) < 2):
        return found
    sentences = tokens.annotation.sentences["text"].to_pylist()
    is_open = latin_sentences(tokens.annotation, main) if main.script else [True] * len(sentences)
    for number, (owner, sentence) in enumerate(zip(tokens.owners, sentences, strict=True)):
        starts, codes = found[owner]
        usual = expected if main.script else main.code
        is_own = not is_open[number] and re.search(f"[{main.script}]", sentence)
        code = main.code if is_own else _choice(sentence, latin, usual)
        if code != codes[-1]:
            starts.append(tokens.span(int(tokens.bounds[number]))[0])
            codes.append(code)
    return found
