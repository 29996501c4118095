"""CoNLL-U, and CoNLL-X, which has the same ten columns without the universal tags."""

import re
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexstats.model.messages import Message
from lexstats.readers import analysed
from lexstats.readers.analysed import Batch, DocumentStart, Indices, Mask, TokenType, to_numpy
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import AnalysedDocuments, ReadOptions
from lexstats.readers.sniffing import JAPANESE_TAG

_ID, _FORM, _LEMMA, _UPOS, _XPOS, _FEATS, _HEAD, _DEPREL, _DEPS, _MISC = range(10)
_SENTENCE_END = re.compile(r"\n[ \t]*\n")
_DOCUMENT_START = re.compile(r"\n[ \t]*\n(?=(?:#.*\n){0,20}?# ?newdoc\b)")


class _Rows:
    """Lines of ten fields."""

    def __init__(self, batch: Batch, lines: Indices, fields: pa.Array, offsets: Indices) -> None:
        self.batch = batch
        self.lines = lines
        self._fields = fields
        self._offsets = offsets

    def column(self, index: int) -> pa.Array:
        return self._fields.take(self._offsets + index)

    def where(self, mask: Mask) -> "_Rows":
        return _Rows(self.batch, self.lines[mask], self._fields, self._offsets[mask])

    def require(self, is_valid: Mask, column: int, expected: Message) -> None:
        if not is_valid.all():
            row = int(is_valid.argmin())
            found = self.column(column)[row].as_py()[:40]
            cause = Message("readers.found_instead", expected=expected, found=found)
            raise self.batch.error(self.lines[row], cause)


def read(file: TextFile, options: ReadOptions) -> Iterator[AnalysedDocuments]:
    """A `newdoc` comment opens a document. Empty nodes and multiword ranges are not tokens."""
    for batch in analysed.batches(file, _SENTENCE_END, _DOCUMENT_START):
        lines = pc.ascii_trim_whitespace(batch.lines)
        is_comment = to_numpy(pc.starts_with(lines, "#"))
        rows = _split(batch, lines, ~is_comment & (to_numpy(pc.binary_length(lines)) > 0))
        words, ranges = _words_and_ranges(rows)
        if not len(words.lines):
            continue
        ids = _word_ids(words)
        types, type_ids = _types(words)
        tokens = analysed.Tokens(types, type_ids, words.lines, ids == 1, _spaced(words, ranges))
        comments, comment_lines = lines.filter(is_comment), np.flatnonzero(is_comment)
        yield analysed.assemble(
            batch,
            options.input_format or "conllu",
            tokens,
            starts=_document_starts(comments, comment_lines),
            texts=_sentence_texts(comments, comment_lines, words.lines[ids == 1]),
            relations=_relations(words, ids),
        )


def _split(batch: Batch, lines: pa.Array, is_row: Mask) -> _Rows:
    numbers = np.flatnonzero(is_row)
    fields = pc.split_pattern(lines.filter(is_row), "\t")
    counts = to_numpy(pc.list_value_length(fields))
    if len(wrong := np.flatnonzero(counts != 10)):
        cause = Message("readers.conllu_fields", fields=int(counts[wrong[0]]))
        raise batch.error(numbers[wrong[0]], cause)
    return _Rows(batch, numbers, fields.flatten(), np.arange(len(numbers)) * 10)


def _is_number(values: pa.Array) -> Mask:
    return to_numpy(pc.ascii_is_decimal(values)) & (to_numpy(pc.binary_length(values)) < 10)


def _words_and_ranges(rows: _Rows) -> tuple[_Rows, _Rows]:
    is_word = _is_number(rows.column(_ID))
    others = rows.where(~is_word)
    ids = others.column(_ID)
    is_valid = to_numpy(pc.match_substring_regex(ids, r"^\d{1,9}[-.]\d{1,9}$"))
    others.require(is_valid, _ID, Message("readers.conllu_number"))
    return rows.where(is_word), others.where(to_numpy(pc.match_substring(ids, "-")))


def _word_ids(words: _Rows) -> Indices:
    ids = to_numpy(words.column(_ID).cast(pa.int64()))
    follows = ids == np.append(0, ids[:-1]) + 1
    words.require(follows | (ids == 1), _ID, Message("readers.conllu_order"))
    return ids


def _types(words: _Rows) -> tuple[list[TokenType], Indices]:
    columns = [words.column(index) for index in (_FORM, _LEMMA, _UPOS, _XPOS)]
    words.require(to_numpy(pc.binary_length(columns[0])) > 0, _FORM, Message("readers.conllu_form"))
    encoded = pc.binary_join_element_wise(*columns, "\t").dictionary_encode()
    types = [_type(*fields.split("\t")) for fields in encoded.dictionary.to_pylist()]
    return types, to_numpy(encoded.indices)


def _type(form: str, lemma: str, coarse: str, fine: str) -> TokenType:
    pos = coarse if coarse in analysed.UNIVERSAL_TAGS else ""
    tag = fine if fine not in ("_", "") else "" if pos or coarse == "_" else coarse
    tagset = "unidic" if JAPANESE_TAG.match(tag) else "ud" if pos else "penn"
    return TokenType(form, form if lemma in ("_", "") else lemma, pos, tag, tagset)


def _has_space_after(rows: _Rows) -> Mask:
    return ~to_numpy(pc.match_substring(rows.column(_MISC), "SpaceAfter=No"))


def _spaced(words: _Rows, ranges: _Rows) -> Mask:
    """The words of a range touch if they spell it (do n't), and stand apart if not (de le)."""
    space_after = _has_space_after(words)
    bounds = to_numpy(pc.split_pattern(ranges.column(_ID), "-").flatten().cast(pa.int64()))
    firsts = np.searchsorted(words.lines, ranges.lines)
    lasts = firsts + bounds[1::2] - bounds[::2]
    ranges.require(
        (firsts <= lasts) & (lasts < len(space_after)), _ID, Message("readers.conllu_range")
    )
    letters = np.append(0, np.cumsum(to_numpy(pc.utf8_length(words.column(_FORM)))))
    touch = letters[lasts + 1] - letters[firsts] == to_numpy(pc.utf8_length(ranges.column(_FORM)))
    edges = np.zeros(len(space_after), np.int64)
    np.add.at(edges, firsts[touch], 1)
    np.add.at(edges, lasts[touch], -1)
    space_after &= np.cumsum(edges) == 0
    space_after[lasts] = _has_space_after(ranges)
    return np.roll(space_after, 1)


def _relations(words: _Rows, ids: Indices) -> pa.Table | None:
    has_head = to_numpy(pc.not_equal(words.column(_HEAD), "_"))
    if not has_head.any():
        return None
    parsed = words.where(has_head)
    expected = Message("readers.conllu_head")
    parsed.require(_is_number(parsed.column(_HEAD)), _HEAD, expected)
    head_ids = to_numpy(parsed.column(_HEAD).cast(pa.int64()))
    lengths = np.diff(np.append(np.flatnonzero(ids == 1), len(ids)))
    parsed.require(head_ids <= np.repeat(lengths, lengths)[has_head], _HEAD, expected)
    dependents = np.flatnonzero(has_head)
    heads = dependents + head_ids - ids[has_head]
    # spaCy makes the root its own head.
    is_kept = (head_ids > 0) & (heads != dependents)
    labels = parsed.where(is_kept).column(_DEPREL)
    return analysed.relation_table(heads[is_kept], dependents[is_kept], labels)


def _comment_values(comments: pa.Array, lines: Indices, prefix: str) -> tuple[pa.Array, Indices]:
    """What follows the prefix in the comments that have it, and their lines."""
    pattern = rf"^#\s*{prefix}\s*"
    matches = to_numpy(pc.match_substring_regex(comments, pattern))
    values = pc.replace_substring_regex(comments.filter(matches), pattern, "", max_replacements=1)
    return values, lines[matches]


def _document_starts(comments: pa.Array, lines: Indices) -> list[DocumentStart]:
    ids, id_lines = _comment_values(comments, lines, r"newdoc(?:[ _]id\s*=|\s*$|\s)")
    starts = [
        DocumentStart(int(line), given or None, {})
        for line, given in zip(id_lines, ids.to_pylist(), strict=True)
    ]
    entries, entry_lines = _comment_values(comments, lines, "meta::")
    owners = np.searchsorted(id_lines, entry_lines) - 1
    for owner, entry in zip(owners, entries.to_pylist(), strict=True):
        key, _, value = map(str.strip, entry.partition("="))
        if owner >= 0 and value:
            starts[owner] = starts[owner]._replace(metadata={**starts[owner].metadata, key: value})
    return starts


def _sentence_texts(comments: pa.Array, lines: Indices, sentence_lines: Indices) -> pa.Array:
    texts, text_lines = _comment_values(comments, lines, r"text\s*=")
    choice = np.full(len(sentence_lines) + 1, -1)
    choice[np.searchsorted(sentence_lines, text_lines)] = np.arange(len(texts))
    return texts.take(pa.array(choice[:-1], mask=choice[:-1] < 0))
