"""What the readers of analysed text share: batches of lines, and building their result."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.model.errors import InputError
from lexstats.model.messages import Message
from lexstats.readers import limits
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import AnalysedDocuments, Annotation, Document

UNIVERSAL_TAGS = frozenset(
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()  # noqa: SIM905
)
_BATCH_LINES = 1_000_000
_BATCH_CHARACTERS = 48_000_000

Indices = NDArray[np.integer[Any]]
_Parsed = TypeVar("_Parsed")
Mask = NDArray[np.bool_]


class TokenType(NamedTuple):
    """A row of `Annotation.types`."""

    form: str
    lemma: str
    pos: str
    tag: str
    tagset: str


class DocumentStart(NamedTuple):
    """A line that opens a document, by its index in the batch."""

    line: int
    id: str | None = None
    metadata: Mapping[str, str] = {}


@dataclass(frozen=True)
class Batch:
    """Consecutive lines of a file that hold whole sentences."""

    file: TextFile
    first_line: int
    lines: pa.Array

    def error(self, line: int, cause: Message) -> InputError:
        """The error for a line, given by its index in the batch."""
        number = int(self.first_line + line)
        return InputError("readers.bad_line", name=self.file.name, line=number, cause=cause)


@dataclass(frozen=True)
class Tokens:
    """The tokens of a batch, in columns."""

    types: Sequence[TokenType]
    type_ids: Indices
    # For each token: the index of its line, whether it opens a sentence, and has a space before.
    lines: Indices
    opens_sentence: Mask
    spaced: Mask


def batches(
    file: TextFile, sentence_end: re.Pattern[str], document_start: re.Pattern[str] | None = None
) -> Iterator[Batch]:
    """Cut a file between documents. One that outgrows a batch is cut between sentences."""
    held: list[str] = []
    first_line, size = 1, 0
    for line, block in file.blocks():
        if line - first_line >= _BATCH_LINES or size >= _BATCH_CHARACTERS:
            limits.check_document(f"{file.name}, line {first_line}", size)
            if cut := _last_cut(held, document_start) or _last_cut(held, sentence_end):
                index, offset = cut
                batch = Batch(file, first_line, _lines([*held[:index], held[index][:offset]]))
                held = [held[index][offset:], *held[index + 1 :]]
                first_line, size = first_line + len(batch.lines), sum(map(len, held))
                yield batch
        held.append(block)
        size += len(block)
    yield Batch(file, first_line, _lines(held))


def _last_cut(blocks: list[str], pattern: re.Pattern[str] | None) -> tuple[int, int] | None:
    """The block and offset where the last match ends, unless that is the very start."""
    if pattern is None:
        return None
    for index in reversed(range(len(blocks))):
        ends = [match.end() for match in pattern.finditer(blocks[index])]
        if ends and (index or ends[-1]):
            return index, ends[-1]
    return None


def _lines(blocks: list[str]) -> pa.Array:
    whole = pa.array([block[:-1] for block in blocks if block], pa.string())
    return pc.split_pattern(whole, "\n").flatten()


def to_numpy(values: pa.Array) -> NDArray[Any]:
    """Copy an Arrow array that has no nulls."""
    return values.to_numpy(zero_copy_only=False)


def parse_distinct(
    batch: Batch, lines: Indices, parse: Callable[[str], _Parsed | None], expected: Message
) -> tuple[list[_Parsed], Indices]:
    """Parse each distinct line once. Gives the results, and the index of each line's own."""
    encoded = batch.lines.take(lines).dictionary_encode()
    indices = to_numpy(encoded.indices)
    results = []
    for index, line in enumerate(encoded.dictionary.to_pylist()):
        if len(line) > limits.MAX_TOKEN_LINE_CHARACTERS or (parsed := parse(line)) is None:
            raise batch.error(lines[np.argmax(indices == index)], expected)
        results.append(parsed)
    return results, indices


def relation_table(
    heads: Indices,
    dependents: Indices,
    labels: pa.Array | Sequence[str],
    before: Sequence[str | None] | None = None,
    after: Sequence[str | None] | None = None,
) -> pa.Table:
    """The table of `Annotation.relations`."""
    no_slots = pa.nulls(len(heads), pa.string())
    return pa.table(
        {
            "head": pa.array(heads, pa.int64()),
            "dependent": pa.array(dependents, pa.int64()),
            "label": pa.array(labels, pa.string()),
            "before": no_slots if before is None else pa.array(before, pa.string()),
            "after": no_slots if after is None else pa.array(after, pa.string()),
        }
    )


def assemble(
    batch: Batch,
    analyzer: str,
    tokens: Tokens,
    *,
    starts: Sequence[DocumentStart] = (),
    texts: pa.Array | None = None,
    relations: pa.Table | None = None,
) -> AnalysedDocuments:
    """Group tokens into sentences and documents. A null in `texts` is written from its tokens."""
    distinct: dict[TokenType, int] = {}
    rows = np.array([distinct.setdefault(kind, len(distinct)) for kind in tokens.types], np.int32)
    types = pa.table(dict(zip(TokenType._fields, zip(*distinct, strict=True), strict=True)))
    type_ids = rows[tokens.type_ids]
    spaced = tokens.spaced & ~tokens.opens_sentence
    firsts = np.flatnonzero(tokens.opens_sentence)
    bounds = np.append(firsts, len(type_ids)).astype(np.int32)
    if texts is None or texts.null_count:
        written = _write_sentences(types["form"].combine_chunks().take(type_ids), spaced, bounds)
        texts = written if texts is None else pc.coalesce(texts, written)
    documents, document_ids = _documents(batch, starts, tokens.lines[firsts])
    sentences = pa.table({"document": document_ids, "text": texts, "tokens": np.diff(bounds)})
    annotation = Annotation(sentences, types, type_ids, spaced, relations)
    return AnalysedDocuments(documents, annotation, analyzer)


def _write_sentences(forms: pa.Array, spaced: Mask, bounds: Indices) -> pa.Array:
    words = pc.binary_join_element_wise(pc.if_else(spaced, " ", ""), forms, "")
    return pc.binary_join(pa.ListArray.from_arrays(bounds, words), "")


def _documents(
    batch: Batch, starts: Sequence[DocumentStart], sentence_lines: Indices
) -> tuple[list[Document], Indices]:
    """The documents that have a sentence, and the index among them of each sentence's own."""
    preceding = np.searchsorted([start.line for start in starts], sentence_lines, side="right")
    used, document_ids = np.unique(preceding, return_inverse=True)
    documents = []
    for count in used:
        start = starts[count - 1] if count else DocumentStart(0)
        line = batch.first_line + start.line
        part = f"line {line}" if count or line > 1 else ""
        documents.append(Document("", start.id, part, start.metadata, (), batch.file.encoding))
    return documents, document_ids.astype(np.int32)
