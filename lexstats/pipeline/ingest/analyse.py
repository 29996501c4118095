"""The shard function: reads, analyses and counts one shard, here or on a cluster."""

from collections import defaultdict
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

import numpy as np
import pyarrow as pa

from lexstats.analysis.analyzers import analyse, complete
from lexstats.analysis.annotations import TYPE_SCHEMA
from lexstats.analysis.placing import PLACES, SPANS, place
from lexstats.languages import known_languages
from lexstats.languages.detection import detect
from lexstats.model import messages
from lexstats.model.errors import InputError
from lexstats.pipeline.ingest.method import Method
from lexstats.pipeline.ingest.shards import Marked, Part, Shard, mark
from lexstats.pipeline.workers import Workers
from lexstats.readers import formats
from lexstats.readers.document import AnalysedDocuments, Annotation, Document

_TEXT, _COUNT = pa.string(), pa.int64()
SCHEMAS = {
    "failures": pa.schema({"source": _TEXT, "message": _TEXT}),
    # Documents with no analyzer have no sentences: they are known, or in a language with none.
    # `foreign_language` marks a document that was analysed as another language than it seems.
    "documents": pa.schema(
        dict.fromkeys(("source", "part", "given_id", "digest", "encoding"), _TEXT)
        | {"metadata": pa.map_(_TEXT, _TEXT), "characters": _COUNT, "is_known": pa.bool_()}
        | dict.fromkeys(("language", "analyzer", "analysis", "foreign_language"), _TEXT)
        | {"is_declared": pa.bool_()}
        | dict.fromkeys(("sentences", "tokens"), _COUNT)
        | {"spans": SPANS}
    ),
    "sentences": pa.schema([("text", _TEXT), ("tokens", pa.int32()), *PLACES]),
    "types": TYPE_SCHEMA.append(pa.field("given_pos", _TEXT)),
    "tokens": pa.schema({"type": pa.int32(), "spaced": pa.bool_()}),
    "relations": pa.schema(
        {"dependent": _COUNT, "head_offset": pa.int32()}
        | dict.fromkeys(("label", "slot_before", "slot_after"), _TEXT)
    ),
}
# Analysed text is never refused for its language, so that a smaller sign of another will do.
_ANALYSED_MARGIN = 15
_WORTH_SHARING = 2_000_000  # characters
Tables = dict[str, pa.Table]


@dataclass(frozen=True)
class _Entry:
    source: str
    document: Document
    marked: Marked
    foreign_language: str | None = None


def analyse_shard(method: Method, shard: Shard) -> tuple[str, Tables]:
    """The shard's name, and its tables. Their rows are in the same order of documents."""
    tables = _Builder()
    raw: dict[tuple[str | None, str | None], list[_Entry]] = defaultdict(list)
    for part in shard.parts:
        try:
            marks = _read(part)
        except InputError as error:
            failure = {"source": [part.key], "message": [messages.dumps(error.message)]}
            tables.append("failures", failure)
            continue
        told = part.reading.language
        for marked in marks:
            item = marked.item
            if isinstance(item, AnalysedDocuments):
                entries = [_Entry(part.key, document, marked) for document in item.documents]
                annotation = complete(item.annotation)
                tables.add(
                    entries, told or _language_of(annotation, method), item.analyzer, annotation
                )
            elif marked.is_known:
                raw[None, None].append(_Entry(part.key, item, marked))
            elif item.language:
                analyzer = method.analyzers.get(item.language, f"plain:{item.language}")
                raw[item.language, analyzer].append(_Entry(part.key, item, marked))
            else:
                language = told or detect(item.text, method.expected)
                foreign = None if language in method.analyzers else language
                language = method.expected if foreign and not told else language
                entry = _Entry(part.key, item, marked, foreign)
                raw[language, method.analyzers.get(language)].append(entry)
    for (code, name), entries in raw.items():
        if name:
            texts = [entry.document.text for entry in entries]
            annotation = _analysed(texts, name, method, max(it.processes for it in shard.parts))
            tables.add(entries, code, name, annotation, method.stamp(name))
        else:
            tables.add(entries, code, None, None)
    return shard.name, tables.finish()


def _analysed(texts: list[str], analyzer: str, method: Method, cores: int) -> Annotation:
    """A document that is most of its ingest has several cores, since no other shard needs them."""
    words = method.user_dictionary
    if cores == 1 or sum(map(len, texts)) < _WORTH_SHARING:
        return analyse(texts, analyzer, user_dictionary=words)
    workers = Workers(cores)
    spread = workers.map_arrays if analyzer == "builtin" else workers.map_python
    return analyse(texts, analyzer, user_dictionary=words, cores=cores, spread=spread)


def _read(part: Part) -> list[Marked]:
    if isinstance(part.content, InputError):
        raise part.content
    if isinstance(part.content, list):
        return part.content
    options = replace(part.reading.options, processes=lambda: part.processes)
    items = formats.read(part.name, BytesIO(part.content), options)
    return list(mark(items, part.digest, part.known))


def _language_of(annotation: Annotation, method: Method) -> str:
    tagsets = annotation.types["tagset"].unique().to_pylist()
    for code, language in known_languages().items():
        if language.tagset and language.tagset in tagsets:
            return code
    texts = annotation.sentences["text"]
    spread = texts.take(np.arange(0, len(texts), len(texts) // 50 + 1))
    return detect(" ".join(spread.to_pylist()), method.expected, _ANALYSED_MARGIN)


class _Builder:
    """Joins several annotations into one set of tables."""

    def __init__(self) -> None:
        self._pieces = {name: [schema.empty_table()] for name, schema in SCHEMAS.items()}
        self._types = self._tokens = 0

    def append(self, name: str, columns: dict[str, Any]) -> None:
        self._pieces[name].append(pa.table(columns, schema=SCHEMAS[name]))

    def add(
        self,
        entries: list[_Entry],
        language: str | None,
        analyzer: str | None,
        annotation: Annotation | None,
        stamp: str | None = None,
    ) -> None:
        sentences = tokens = np.zeros(len(entries), np.int64)
        documents = [entry.document for entry in entries]
        spans = pa.nulls(len(entries), SPANS)
        if annotation is not None:
            owners = annotation.sentences["document"].to_numpy()
            lengths = annotation.sentences["tokens"].to_numpy()
            sentences = np.bincount(owners, minlength=len(entries))
            tokens = np.bincount(owners, lengths, minlength=len(entries)).astype(np.int64)
            places, spans = place(documents, annotation)
            self._add_tokens(annotation, places)
        self.append(
            "documents",
            {
                "source": [entry.source for entry in entries],
                "part": [document.part for document in documents],
                "given_id": [document.id for document in documents],
                "digest": [entry.marked.digest for entry in entries],
                "encoding": [document.encoding for document in documents],
                "metadata": [list(document.metadata.items()) for document in documents],
                "characters": [len(document.text) for document in documents],
                "is_known": [entry.marked.is_known for entry in entries],
                "language": [language] * len(entries),
                "analyzer": [analyzer] * len(entries),
                "analysis": [stamp] * len(entries),
                "is_declared": [bool(document.language) for document in documents],
                "foreign_language": [entry.foreign_language for entry in entries],
                "sentences": sentences,
                "tokens": tokens,
                "spans": spans,
            },
        )

    def _add_tokens(self, annotation: Annotation, places: pa.Table) -> None:
        kinds = annotation.types
        if "given_pos" not in kinds.column_names:
            kinds = kinds.append_column("given_pos", kinds["pos"])
        sentences = annotation.sentences
        for name in places.column_names:
            sentences = sentences.append_column(name, places[name])
        for name, table in (("sentences", sentences), ("types", kinds)):
            self._pieces[name].append(table.select(SCHEMAS[name].names).cast(SCHEMAS[name]))
        types = annotation.type_ids + self._types
        self.append("tokens", {"type": types, "spaced": annotation.spaced})
        if (relations := annotation.relations) is not None:
            dependents = relations["dependent"].to_numpy()
            self.append(
                "relations",
                {
                    "dependent": dependents + self._tokens,
                    "head_offset": relations["head"].to_numpy() - dependents,
                    "label": relations["label"],
                    "slot_before": relations["before"],
                    "slot_after": relations["after"],
                },
            )
        self._types += len(annotation.types)
        self._tokens += len(annotation.type_ids)

    def finish(self) -> Tables:
        return {
            name: pa.concat_tables(pieces).combine_chunks() for name, pieces in self._pieces.items()
        }
