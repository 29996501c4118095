"""How an ingest reads and analyses: the user's options over what the corpus remembers."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from lexstats.analysis.analyzers import analyzer_language
from lexstats.analysis.user_dictionary import read_entries
from lexstats.model.corpus import Corpus
from lexstats.model.errors import UsageError
from lexstats.readers.document import ReadOptions
from lexstats.readers.tables import read_lines

_BUILT_IN = {"en": "builtin", "ja": "mecab"}
_LANGUAGE_NAMES = {"english": "en", "japanese": "ja", "jp": "ja", "french": "fr", "german": "de"}


@dataclass(frozen=True)
class AnalysisOptions:
    """What the user says about how to read and analyse."""

    reading: ReadOptions = field(default_factory=ReadOptions)
    language: str | None = None
    analyzer: str | None = None
    user_dictionary: str | None = None


@dataclass(frozen=True)
class Method:
    reading: ReadOptions
    language: str | None  # of every document, if the user says so
    expected: str  # of text that is not Japanese and gives too little sign
    analyzers: dict[str, str]  # by language
    user_dictionary: str | None
    is_given: bool  # whether the user gave any option at all

    @classmethod
    def choose(cls, corpus: Corpus | None, given: AnalysisOptions) -> Method:
        remembered = corpus.analysis if corpus else {}
        analyzers = _BUILT_IN | remembered.get("analyzers", {})
        language = _language_code(given.language) if given.language else None
        expected = corpus.language if corpus else "en"
        if analyzer := given.analyzer:
            expected = analyzer_language(analyzer)
            if language not in (None, expected) and expected != "xx":
                raise UsageError(
                    f"The analyzer {analyzer} is for the language {expected!r}, not {language!r}.\n"
                    "Leave out --analyzer, or name a spaCy model for that language."
                )
            analyzers[language or expected] = analyzer
        return cls(
            given.reading,
            language,
            expected if expected in analyzers and expected != "ja" else "en",
            analyzers,
            given.user_dictionary or remembered.get("user_dictionary"),
            is_given=given != AnalysisOptions(),
        )

    @property
    def remembered(self) -> dict[str, Any]:
        """What the corpus keeps for later ingests."""
        return {"analyzers": self.analyzers, "user_dictionary": self.user_dictionary}

    @cached_property
    def analysis_digest(self) -> str:
        """Stands for all that decides the tokens of a given text."""
        return _digest(self.language, sorted(self.analyzers.items()), self.user_dictionary)

    @cached_property
    def digest(self) -> str:
        """Stands for all that decides the documents and tokens of a given file."""
        return _digest(self.reading, self.analysis_digest)


def read_user_dictionary(path: Path) -> str:
    """The text of a MeCab user dictionary, checked before any work starts."""
    text = "\n".join(read_lines(path))
    read_entries(text)
    return text


def _language_code(given: str) -> str:
    code = given.strip().lower().replace("_", "-").partition("-")[0]
    code = _LANGUAGE_NAMES.get(code, code)
    if not (code.isascii() and code.isalpha() and len(code) in (2, 3)):
        raise UsageError(f"--lang takes a language code such as en or ja, not {given!r}.")
    return code


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:32]
