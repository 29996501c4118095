"""One token a line, with a tag and a lemma: TreeTagger's output and CWB's vertical text."""

import html
import re
from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from lexstats.model.messages import Message
from lexstats.readers import analysed
from lexstats.readers.analysed import Batch, DocumentStart, Indices, Mask, TokenType, to_numpy
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import AnalysedDocuments, ReadOptions

_SENTENCE_END = re.compile(r"^(?:</s>|.*\tSENT\t.*|.*\t\$?\.\t.*|)\n", re.MULTILINE)
_DOCUMENT_START = re.compile(r"^(?=<(?:text|doc)[\s>])", re.MULTILINE)
_ATTRIBUTE = re.compile(r"""\s([\w:.-]+)=(?:"([^"]*)"|'([^']*)')""")
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|#\d{1,6});")
_BREAK = r"^\s*(?:</?(?:s|p|head|title|item|cell|div|text|doc)[\s>/]|$)"
_TAG = re.compile(r"[A-Z$][A-Z\d$+*]*(?:[/:.,(].*)?|[^\w\s]+|-[LR].B-")
_NO_LEMMA = {"", "_", "<unknown>", "@card@", "@ord@"}
_FULL_STOP_TAGS = {"SENT", ".", "$."}
# Sketch Engine writes a lemma with its class, as in turbine-n.
_LEMMA_CLASS = re.compile(r"(?<=.)-[nvjacidxm]$")


def read(file: TextFile, options: ReadOptions) -> Iterator[AnalysedDocuments]:
    """<text> or <doc> opens a document. Without <s>, the tag of a full stop ends a sentence."""
    for batch in analysed.batches(file, _SENTENCE_END, _DOCUMENT_START):
        is_break = _matches(batch, _BREAK)
        is_markup = _matches(batch, r"^\s*<[^\t]+>\s*$")
        lines = np.flatnonzero(~(is_break | is_markup))
        if not len(lines):
            continue
        types, type_ids = _types(batch, lines)
        opens = np.diff(np.cumsum(is_break)[lines], prepend=-1) > 0
        if not _matches(batch, r"^<s[\s>]").any():
            opens[1:] |= np.array([kind.tag in _FULL_STOP_TAGS for kind in types])[type_ids[:-1]]
        spaced = ~np.roll(_matches(batch, r"^<g ?/>"), 1)[lines]
        tokens = analysed.Tokens(types, type_ids, lines, opens, spaced)
        analyzer = "cwb" if is_markup.any() else "treetagger"
        yield analysed.assemble(batch, analyzer, tokens, starts=_document_starts(batch))


def _matches(batch: Batch, pattern: str) -> Mask:
    return to_numpy(pc.match_substring_regex(batch.lines, pattern))


def _types(batch: Batch, lines: Indices) -> tuple[list[TokenType], Indices]:
    rows, type_ids = analysed.parse_distinct(
        batch, lines, _fields, Message("readers.vertical_line")
    )
    width = max(map(len, rows[:1000]))
    columns = [[row[i] for row in rows[:1000] if len(row) > i] for i in range(min(width, 12))]
    # Corpora differ in the order of their columns, and some add universal tags.
    tag_at = max((1, 2)[: width - 1], key=lambda i: sum(map(bool, map(_TAG.fullmatch, columns[i]))))
    pos_at = next(
        (i for i in range(1, len(columns)) if analysed.UNIVERSAL_TAGS.issuperset(columns[i])), None
    )
    lemma_at = 3 - tag_at
    has_classes = width > 2 and all(map(_LEMMA_CLASS.search, columns[lemma_at]))
    types = []
    for row in rows:
        cells = dict(enumerate(row))
        lemma = cells.get(lemma_at, "")
        lemma = _LEMMA_CLASS.sub("", lemma) if has_classes else lemma
        lemma = row[0] if lemma in _NO_LEMMA else lemma.partition("|")[0] or lemma
        pos = cells.get(pos_at or -1, "")
        pos = pos if pos in analysed.UNIVERSAL_TAGS else ""
        types.append(TokenType(row[0], lemma, pos, cells.get(tag_at, ""), "ud" if pos else "penn"))
    return types, type_ids


def _fields(line: str) -> list[str] | None:
    line = _ENTITY.sub(lambda entity: html.unescape(entity[0]), line)
    fields = [field for field in map(str.strip, line.split("\t")) if field]
    return fields if len(fields) > 1 else None


def _document_starts(batch: Batch) -> list[DocumentStart]:
    starts = []
    for line in np.flatnonzero(_matches(batch, r"^<(?:text|doc)[\s>]")):
        attributes = {
            key: html.unescape(double or single)
            for key, double, single in _ATTRIBUTE.findall(batch.lines[line].as_py())
            if double or single
        }
        starts.append(DocumentStart(int(line), attributes.pop("id", None), attributes))
    return starts
