"""JSON and JSON Lines. Each object or string is a row, whichever way the file is laid out."""

import json
from collections.abc import Iterator
from itertools import islice

from lexstats.model.errors import InputError
from lexstats.readers import records
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions

# Numbers stay as they are written, so that an id such as 1.10 is not changed.
_DECODER = json.JSONDecoder(strict=False, parse_float=str, parse_constant=lambda _: None)


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """Stream a file that has one value a line; load any other whole."""
    rows = _line_rows(file) if _has_a_value_a_line(file, options) else _whole_rows(file, options)
    try:
        yield from records.documents(file.name, rows, options, file.encoding)
    except RecursionError:
        raise InputError(f"{file.name}: its JSON is nested too deeply.") from None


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
    values = [row for value in _values(file) for row in _rows_within(value, options)]
    for number, value in enumerate(values, 1):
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


def _rows_within(value: object, options: ReadOptions) -> list[object]:
    """The rows of an array, or of an object that wraps one, is keyed by id, or holds columns."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    text_keys = {*records.TEXT_NAMES, *map(records.column_key, options.text_columns)}
    texts = [item for key, item in value.items() if records.column_key(key) in text_keys]
    if any(isinstance(text, str) for text in texts):
        return [value]
    tables = list(_tables(value))
    if len(tables) == 1:
        return tables[0]
    if len(value) > 1 and all(isinstance(item, dict) for item in value.values()):
        if texts:  # as pandas writes a frame
            return [{key: cells.get(row) for key, cells in value.items()} for row in texts[0]]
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
    raise InputError(f'{name}, {part}: expected an object such as {{"text": "…"}}, or a string.')


def _invalid(name: str, line: int, error: ValueError) -> InputError:
    cause = str(error)
    if isinstance(error, json.JSONDecodeError):
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
    return InputError(f"{name}, line {line}: not valid JSON ({cause}).")
