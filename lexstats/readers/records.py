"""Rows to documents, for every kind of table: find the text and the id, and keep the rest."""

import datetime
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice

from lexstats.model.errors import InputError
from lexstats.readers import limits, tags
from lexstats.readers.decoding import without_controls
from lexstats.readers.document import Document, ReadOptions, Span

# Where a row lies ("row 3"), and its cells by column name.
Record = tuple[str, Mapping[str, object]]

TEXT_NAMES = ("text", "body", "content", "contents", "abstract", "sentence", "本文", "テキスト")
ID_NAMES = ("id", "docid", "documentid", "uid", "uuid", "identifier", "文書id")
_SAMPLE_ROWS = 200
# A column is plainly the text when it has this many times the words of any other.
_CLEAR_LEAD = 3
# A word of prose has a space after it. Japanese has about a word to each hiragana.
_PROSE_WORD = re.compile(r"[^\W\d_][,.;:]?\s|[ぁ-ゖ]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class NoTextColumnError(InputError):
    """A table lacks the column that was asked for, or has no prose in any."""


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """A column's name without its case, width and spacing, which users do not keep to."""
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", name).casefold())


def count_words(text: str) -> int:
    """Roughly how much prose a cell holds. Ids, numbers and addresses hold none."""
    return len(_PROSE_WORD.findall(text, 0, 20_000))


def as_text(value: object) -> str:
    """A cell as a person would write it: 2020, not 2020.0; dates in ISO form."""
    if isinstance(value, str):
        return value
    if value is None or value != value:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime):
        is_date = value.tzinfo is None and value.time() == datetime.time.min
        return (value.date() if is_date else value).isoformat()
    if isinstance(value, bytes):
        return value.decode("utf-8", "backslashreplace")
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=as_text) if value else ""
    return str(value)


def flattened(cells: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """The cells of a nested record, under names such as `meta.year`."""
    for column, cell in cells.items():
        if isinstance(cell, dict):
            yield from flattened(cell, f"{prefix}{column}.")
        else:
            yield f"{prefix}{column}", cell


def documents(
    name: str, records: Iterable[Record], options: ReadOptions, encoding: str | None = None
) -> Iterator[Document]:
    """One document for each row that has text. The first rows decide which column holds it."""
    records = iter(records)
    sample = list(islice(records, _SAMPLE_ROWS))
    if not sample:
        return
    from lexstats.readers.bilingual import columns, units

    if languages := columns.language_columns([cells for _, cells in sample], options.text_columns):
        rows = columns.units(chain(sample, records), languages)
        yield from units.documents(name, rows, options, encoding)
        return
    text_keys = _text_keys(name, [cells for _, cells in sample], options.text_columns)
    for part, cells in chain(sample, records):
        by_key = {column_key(column): column for column in cells}
        if by_key and not any(key in by_key for key in text_keys):
            _check_no_text_is_lost(f"{name}, {part}", cells, text_keys)
        text_columns = [by_key[key] for key in text_keys if key in by_key]
        text = "\n\n".join(filter(None, (_prose(cells[column]) for column in text_columns)))
        if not text or text.isspace():
            continue
        limits.check_document(f"{name}, {part}", len(text))
        metadata = {
            clean(column): clean(value)
            for column, cell in cells.items()
            if column not in text_columns and (value := as_text(cell).strip())
        }
        id_column = next((by_key[key] for key in ID_NAMES if key in by_key), "")
        given_id = metadata.pop(id_column, None) if id_column else None
        text, spans = _without_markup(f"{name}, {part}", clean(text), options)
        if text:
            yield Document(text, given_id, part, metadata, ((0, part),), encoding, spans)


def _without_markup(where: str, text: str, options: ReadOptions) -> tuple[str, tuple[Span, ...]]:
    """Exports from a help desk or a CMS leave HTML in their cells."""
    if not tags.has_markup(text):
        return text, ()
    from lexstats.readers import html

    cell = html.fragment(where, text, without_code=options.without_code)
    return cell.text, cell.spans


def _prose(cell: object) -> str:
    """A list of strings is a list of paragraphs."""
    if isinstance(cell, list) and _is_strings(cell):
        return "\n\n".join(cell)
    return as_text(cell)


def clean(text: str) -> str:
    """Give a cell the line ends of a text file, and mend emoji that JSON escapes cut in half."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        try:
            text.encode("utf-16")
        except UnicodeEncodeError:
            text = _LONE_SURROGATE.sub("\ufffd", text)
    return without_controls(text)


def _check_no_text_is_lost(where: str, cells: Mapping[str, object], keys: Sequence[str]) -> None:
    """A JSON record may lack the text field, but not hold its text under another name."""
    for column in cells:
        if column_key(column) in TEXT_NAMES and _prose(cells[column]):
            raise InputError("readers.other_text_field", where=where, column=column, usual=keys[0])


def _text_keys(name: str, rows: list[Mapping[str, object]], asked: Sequence[str]) -> list[str]:
    columns = {column_key(column): column for row in rows for column in row}
    listing = [clean(column) for column in islice(columns.values(), 50)]
    for column in asked:
        if column_key(column) not in columns:
            raise NoTextColumnError(
                "readers.no_such_column", name=name, column=column, columns=listing
            )
    if asked:
        return list(dict.fromkeys(map(column_key, asked)))
    rivals = ["text"] if "text" in columns else _prose_keys(rows, list(columns))
    if len(rivals) == 1:
        return rivals
    failure = InputError if rivals else NoTextColumnError
    raise failure("readers.which_column", name=name, columns=listing)


def _prose_keys(rows: list[Mapping[str, object]], keys: list[str]) -> list[str]:
    """The columns that could be the text. Among those of like size, a usual name decides."""
    words: Counter[str] = Counter()
    for row in rows:
        for column, cell in row.items():
            if isinstance(cell, str) or (isinstance(cell, list) and _is_strings(cell)):
                words[column_key(column)] += count_words(_prose(cell))
    most = max(words.values(), default=0)
    rivals = [key for key in keys if words[key] * _CLEAR_LEAD >= most]
    named = [key for key in rivals if key in TEXT_NAMES]
    return named or (rivals if most >= len(rows) else [])


def _is_strings(cells: list[object]) -> bool:
    return all(isinstance(cell, str) for cell in cells)
