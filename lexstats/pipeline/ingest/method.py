"""How an ingest reads and analyses: the user's options over what is remembered."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from lexstats.analysis.analyzers import VERSION, analyzer_language
from lexstats.languages import DEFAULT, known_languages, language
from lexstats.languages.codes import code_of
from lexstats.model.corpus import Corpus
from lexstats.model.errors import UsageError
from lexstats.model.requests.corpora import Ingest
from lexstats.readers.document import ReadOptions
from lexstats.readers.formats import check_options


@dataclass(frozen=True)
class Reading:
    """What the user has said about a source, which it remembers."""

    input_format: str | None = None
    encoding: str | None = None
    text_columns: tuple[str, ...] = ()
    language: str | None = None

    @classmethod
    def asked(cls, request: Ingest) -> Reading:
        given = request.text_column
        columns = (given,) if isinstance(given, str) else tuple(given or ())
        options = check_options(ReadOptions(request.input_format, request.encoding, columns))
        code = _language_code(request.lang) if request.lang else None
        return cls(options.input_format, options.encoding, columns, code)

    @classmethod
    def loads(cls, text: str) -> Reading:
        values = json.loads(text)
        return cls(**values | {"text_columns": tuple(values["text_columns"])})

    @cached_property
    def json(self) -> str:
        return json.dumps(asdict(self))

    @property
    def options(self) -> ReadOptions:
        return ReadOptions(self.input_format, self.encoding, self.text_columns)

    def over(self, remembered: Reading) -> Reading:
        if self == Reading():
            return remembered
        return replace(remembered, **{name: said for name, said in asdict(self).items() if said})


@dataclass(frozen=True)
class Method:
    """How the raw text of a corpus and its other-language parts is analysed."""

    expected: str  # the language of text that gives too little sign of its own
    analyzers: dict[str, str]  # by language
    user_dictionary: str | None

    @classmethod
    def choose(
        cls,
        corpora: Sequence[Corpus],
        user_dictionary: str | None = None,
        analyzer: str | None = None,
        code: str | None = None,
    ) -> Method:
        """What is given, over what the family remembers. The named corpus comes first."""
        remembered = next((corpus.analysis for corpus in corpora if corpus.analysis), {})
        analyzers = built_in_analyzers() | remembered.get("analyzers", {})
        expected = corpora[0].language if corpora else DEFAULT
        if analyzer:
            expected = analyzer_language(analyzer)
            if code not in (None, expected) and expected != "xx":
                raise UsageError("corpus.wrong_analyzer", name=analyzer, own=expected, code=code)
            analyzers[code or expected] = analyzer
        if expected not in analyzers or language(expected).script != language(DEFAULT).script:
            expected = DEFAULT  # A script of its own is sign enough.
        if user_dictionary is None:
            user_dictionary = remembered.get("user_dictionary")
        return cls(expected, analyzers, user_dictionary or None)

    @property
    def remembered(self) -> dict[str, Any]:
        return {"analyzers": self.analyzers, "user_dictionary": self.user_dictionary}

    def choice(self, reading: Reading) -> str:
        """Stands for all that decides which analyzer a source's text gets."""
        return digest(reading.language, sorted(self.analyzers.items()))

    def stamp(self, analyzer: str) -> str | None:
        """Stands for all else that decides an analyzer's tokens. The user's own model has none."""
        if analyzer.startswith("spacy:"):
            return None
        return digest(VERSION, self.user_dictionary if analyzer == "mecab" else None)


def built_in_analyzers() -> dict[str, str]:
    return {code: it.analyzer for code, it in known_languages().items() if it.analyzer}


def _language_code(given: str) -> str:
    if not (code := code_of(given.partition(".")[0])):  # A locale ends in its encoding.
        raise UsageError("corpus.not_a_language", given=given)
    return language(code).code


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:32]
