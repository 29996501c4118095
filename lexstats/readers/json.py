"""JSON and JSON Lines. Each object or string is a row, whichever way the file is laid out."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from lexstats.model.errors import InputError
from lexstats.readers import records
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions

# Numbers stay as they are written, so that an id such as 1.10 is not changed.
_DECODER = json.JSONDecoder(strict=False, parse_float=str, parse_constant=lambda _: None)
_IDENTIFIER = re.compile(r"[\d_-]")
_LETTER = re.compile(r"[^\W\d_]")


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """Stream a file that has one value a line; load any other whole."""
    rows = _line_rows(file) if _has_a_value_a_line(file, options) else _whole_rows(file, options)
    return records.documents(file.name, rows, options, file.encoding)


def _has_a_value_a_line(file: TextFile, options: ReadOptions) -> bool:
    lines = list(islice(filter(None, map(str.strip, file.head.split("\n", 50))), 2))
    if not lines or lines[0] == "{" or lines[0].startswith("["):
        return False
    if options.input_format == "jsonl":
        return not lines[0].endswith(("[", ",")) or lines[0].endswith("},")
    return len(lines) == 2 and lines[0].endswith("}") and lines[1].startswith("{")


def _line_rows(file: TextFile) -> Iterator[records.Record]:
    for number, line in file.lines():
        try:
            value = _DECODER.decode(line)
        except ValueError as error:
            raise _invalid(file.name, number, error) from None
        yield _row(file.name, f"line {number}", value)


def _whole_rows(file: TextFile, options: ReadOptions) -> Iterator[records.Record]:
    values = list(_values(file))
    if (
        len(values) == 1
        and isinstance(values[0], dict)
        and _is_table_of_strings(values[0], options)
    ):
        for key, text in _strings(values[0]):
            yield f"key {key}", {"id": key, "text": text}
        return
    rows = (row for value in values for row in _rows_within(value, options))
    for number, value in enumerate(rows, 1):
        yield _row(file.name, f"record {number}", value)


def _values(file: TextFile) -> Iterator[object]:
    """One value, or several in a row as `jq` prints them."""
    text, position = file.read().rstrip(), 0
    while position < len(text):
        if text[position].isspace():
            position += 1
            continue
        try:
            value, position = _DECODER.raw_decode(text, position)
        except ValueError as error:
            raise _invalid(file.name, getattr(error, "lineno", 1), error) from None
        yield value


def _is_table_of_strings(value: dict[str, Any], options: ReadOptions) -> bool:
    """Whether an object is keyed by message, as a program's interface is, and not by field."""
    if options.text_columns:
        return False
    fields = {records.column_key(key): item for key, item in records.flattened(value)}
    words = {key: records.count_words(item) for key, item in fields.items() if type(item) is str}
    if (rows := _rows_within(value, options)) != [value]:
        # Messages may have a list of objects among them, but few stand beside a file's records.
        has_text = any(_is_text_name(key) for row in rows[:1] for key in row)
        return any(_tables(value)) and not has_text and sum(map(bool, words.values())) > 2
    if any(_IDENTIFIER.search(str(fields.get(name, ""))) for name in records.ID_NAMES):
        return False
    named = [records.count_words(str(fields[key])) for key in fields if _is_text_name(key)]
    others = [count for key, count in words.items() if not _is_text_name(key)]
    # A message may be called "text" or "body" too, but then others are as long.
    return not named or sum(count >= max(1, *named) for count in others) > 1


def _is_text_name(path: str) -> bool:
    return records.column_key(path).rpartition(".")[2] in records.TEXT_NAMES


def _strings(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Each with the path of its keys. Keys such as `@open` and `$schema` are about the strings."""
    if isinstance(value, str) and _LETTER.search(value):
        yield records.clean(path[1:]), value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
            if not str(key).startswith(("@", "$")):
                yield from _strings(item, f"{path}.{key}")


def _rows_within(value: Any, options: ReadOptions) -> list[Any]:
    """The rows of an array, or of an object that wraps some, is keyed by id, or holds columns."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    text_keys = {*records.TEXT_NAMES, *map(records.column_key, options.text_columns)}
    texts = [item for key, item in value.items() if records.column_key(key) in text_keys]
    items = list(value.values())
    if any(isinstance(text, str) for text in texts):
        return [value]
    if tables := list(_tables(value)):
        return [row for table in tables for row in table]
    if len(value) > 1 and all(isinstance(item, list) for item in items):
        if value.keys() >= {"columns", "data"} and all(type(row) is list for row in value["data"]):
            names = list(map(str, value["columns"]))
            return [dict(zip(names, row, strict=False)) for row in value["data"]]
        if texts and len(set(map(len, items))) == 1:
            return [dict(zip(value, row, strict=True)) for row in zip(*items, strict=True)]
    if len(value) > 1 and all(isinstance(item, dict) for item in items):
        if all(map(str.isdecimal, items[0])) or (texts and items[0].keys() == items[-1].keys()):
            # As pandas writes a frame.
            return [{key: cells.get(row) for key, cells in value.items()} for row in items[0]]
        fields = set(map(records.column_key, chain.from_iterable(items)))
        shared = set(map(records.column_key, set(items[0]).intersection(*items)))
        if shared & text_keys or (shared and len(fields) <= len(items)):
            return [{"id": key, **item} for key, item in value.items()]
    return [value]


def _tables(value: dict[str, object]) -> Iterator[list[object]]:
    for item in value.values():
        if isinstance(item, dict):
            yield from _tables(item)
        elif isinstance(item, list) and item and isinstance(item[0], dict):
            yield item


def _row(name: str, part: str, value: object) -> records.Record:
    if isinstance(value, dict):
        return part, dict(records.flattened(value))
    if value is None or isinstance(value, str):
        return part, {"text": value}
    raise InputError("readers.not_a_record", where=f"{name}, {part}")


def _invalid(name: str, line: int, error: ValueError) -> InputError:
    cause = str(error)
    if isinstance(error, json.JSONDecodeError):
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
    return InputError("readers.bad_json", name=name, line=line, cause=cause)
