"""Opens a glossary's sheets, and works out what each column holds and in which language."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from lexstats.glossary.exchange import vocabulary
from lexstats.glossary.exchange.reading import Reading, fault
from lexstats.glossary.exchange.sheet_layout import DETAIL_COLUMNS, STAMP
from lexstats.glossary.exchange.vocabulary import heading_of
from lexstats.glossary.languages import require_code
from lexstats.glossary.termbase import base
from lexstats.languages import DEFAULT, codes, language
from lexstats.model.messages import Message
from lexstats.readers import tables
from lexstats.readers.grids import Row
from lexstats.readers.records import column_key

OMEGAT_START = "# Glossary in tab-separated format -*- coding: utf-8 -*-"
OMEGAT_LANGUAGES = "# Written by lexstats, in the languages "
_HEADER_ROWS = 13
_PLAIN_SUFFIXES = (".txt", ".tab", ".utf8")


class Column(NamedTuple):
    position: int
    name: str  # one of vocabulary.HEADINGS, or else the heading of a client's own column
    language: str | None = None  # None for that of the row's term
    is_field: bool = False


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: list[Column]
    rows: list[Row]
    language: str = codes.UNKNOWN  # of its terms
    target: str = codes.UNKNOWN  # of translations whose heading names no language
    is_pairs: bool = False  # OmegaT's glossary, as lexstats wrote it

    def has(self, name: str) -> bool:
        return any(column.name == name and not column.is_field for column in self.columns)


@dataclass(frozen=True)
class Languages:
    """What is known of the languages of columns whose headings name none."""

    source: str | None = None  # as the user named them
    target: str | None = None
    corpus: str | None = None
    other: str | None = None  # of the corpus's other-language part


def sheets_of(path: tables.Source, known: Languages, reading: Reading) -> Iterator[Sheet]:
    """A sheet with no heading that is known is passed over, if another has one."""
    if str(path).lower().endswith(_PLAIN_SUFFIXES):
        lines = tables.read_text_lines(path)
        if not _has_header(lines):
            yield _plain(str(path), lines, known)
            return
    found = tables.read_sheets(path, _HEADINGS)
    headers = {title: _header(rows) for title, rows in found.items()}
    for title, rows in found.items():
        name = f"{path}, sheet {title}" if len(found) > 1 else str(path)
        if (index := headers[title]) is not None:
            header = rows[index].cells
            body = [row for row in rows[index + 1 :] if row.cells != header]
            yield (sheet := _headed(name, header, body, known))
            if own := [
                c.name for c in sheet.columns if c.is_field and any(cell(r, c) for r in body)
            ]:
                reading.notes.append(Message("exchange.kept_columns", names=own))
        elif any(index is not None for index in headers.values()):
            reading.notes.append(Message("exchange.sheet_passed", name=title))
        else:
            yield _headless(name, rows, known, is_sure=str(path).lower().endswith(".tsv"))


def cell(row: Row, column: Column) -> str:
    return row.cells[column.position] if column.position < len(row.cells) else ""


# Enough to find the separator of a CSV file by.
_HEADINGS = (*vocabulary.HEADINGS, *vocabulary.SOURCE_HEADINGS, "english", "japanese", "英語")


def _has_header(lines: list[tuple[int, str]]) -> bool:
    """Of a text file, which is read as a table only then. OmegaT's starts with a comment."""
    separator = "\t" if any("\t" in line for _, line in lines) else "[,;]"
    cells = ((n, re.split(separator, line)) for n, line in lines[:_HEADER_ROWS])
    rows = [Row(number, tuple(text.strip('" ') for text in row)) for number, row in cells]
    return bool(lines) and lines[0][1] != OMEGAT_START and _header(rows) is not None


def _header(rows: list[Row]) -> int | None:
    """The row whose headings mean the most, if one of them can head the terms."""
    best, most = None, 0
    for index, row in enumerate(rows[:_HEADER_ROWS]):
        cells = list(filter(None, row.cells))
        meanings = {
            ("term", "") if column_key(text) in vocabulary.SOURCE_HEADINGS else heading_of(text)
            for text in cells
        } - {None}
        if DETAIL_COLUMNS[2] in cells:
            return index
        if len(cells) == 4 and _are_codes(cells[2:]) and not any(map(heading_of, cells[:2])):
            return best  # As DeepL saves a pair, with its languages.
        is_first = all(above.filled < row.filled for above in rows[:index])
        is_sure = len(meanings) > 1 or (is_first and _are_labels(cells))
        if is_sure and len(meanings) > most and any(m and m[0] == "term" for m in meanings):
            best, most = index, len(meanings)
    return best


def _are_labels(cells: list[str]) -> bool:
    """Unlike a first entry such as "word, ワード" or "IT", which only looks like a heading."""
    if not cells or (len(cells[0]) == 2 and cells[0].isupper()):
        return False
    return len({codes.by_script([text]) for text in cells}) == 1 or cells[0].istitle()


def _column_of(position: int, heading: str) -> Column:
    if meaning := heading_of(heading):
        return Column(position, *meaning)
    return Column(position, " ".join(heading.split()), is_field=True)


def _headed(name: str, header: Sequence[str], rows: list[Row], known: Languages) -> Sheet:
    if DETAIL_COLUMNS[2] in header:
        return Sheet(name, [Column(*pair) for pair in enumerate(header)], rows)
    keys = list(map(column_key, header))
    is_report = bool({STAMP, "freq", "listedas", "evidence", "similarity"} & set(keys))
    unread = (*vocabulary.NUMBERING, *(vocabulary.REPORT_HEADINGS if is_report else ()))
    width = max(len(row.cells) for row in [Row(0, tuple(header)), *rows])
    columns: list[Column] = []
    for position in range(width):
        heading = header[position] if position < len(header) else ""
        column = _column_of(position, heading or f"column {position + 1}")
        if column.language and column.name in ("preferred", "merge_into"):
            # "Japanese (preferred)" is over terms, unless it is over ticks.
            ticks = {"", "x", *vocabulary.YES, *vocabulary.NO}
            if not ticks.issuperset(cell(row, column).lower() for row in rows):
                column = column._replace(name="term")
        if _repeats(column, columns) and not column.is_field:
            # English, Status, Japanese, Status: each is about the language before it.
            before = [c.language for c in columns if c.name in ("term", "translation")]
            column = column._replace(language=before[-1]) if len(before) > 1 else column
        # A heading such as Usage or Label may as well be over prose.
        is_prose = column.name in ("status", "usage") and column_key(heading) != "status"
        is_prose = is_prose and not any(vocabulary.status_of(cell(row, column)) for row in rows)
        is_prose = is_prose and any(cell(row, column) for row in rows)
        if column_key(heading) not in unread:
            is_own = _repeats(column, columns) or is_prose
            columns.append(Column(position, heading, is_field=True) if is_own else column)
    terms = [column for column in columns if column.name == "term" and not column.is_field]
    sources = [c for c in columns if keys[c.position : c.position + 1] and _is_source(keys, c)]
    wanted = known.source or known.corpus or ""
    own = [c for c in terms if c.language and codes.is_same(c.language, wanted)]
    first = [*(c for c in terms if not c.language), *own, *sources, *terms][0]
    columns = [_named(c, first) for c in columns]
    return _with_languages(name, columns, rows, known)


def _repeats(column: Column, columns: list[Column]) -> bool:
    is_single = column.name not in ("term", "translation")
    return is_single and any(column[1:] == other[1:] for other in columns)


def _is_source(keys: list[str], column: Column) -> bool:
    """Such a heading is that of the terms beside a translation's, but not beside two languages'."""
    named = sum(bool((heading_of(key) or ("", None))[1]) for key in keys)
    return keys[column.position] in vocabulary.SOURCE_HEADINGS and named < 2


def _named(column: Column, first: Column) -> Column:
    if column is first:
        return Column(column.position, "term", column.language)
    return column._replace(name="translation") if column[1::2] == ("term", False) else column


def _plain(name: str, lines: list[tuple[int, str]], known: Languages) -> Sheet:
    """A list of terms, or OmegaT's glossary: it has no quotes, and `#` starts a comment."""
    is_tabbed = any("\t" in line for _, line in lines)
    named = [line.split()[-2:] for _, line in lines if line.startswith(OMEGAT_LANGUAGES)]
    if named:
        known = Languages(*map(require_code, named[0]))
    rows = [
        Row(number, tuple(map(str.strip, line.split("\t", 2))))
        for number, line in lines
        if not (is_tabbed and line.startswith("#"))
    ]
    sheet = _headless(name, rows, known, is_sure=True)
    return replace(sheet, is_pairs=bool(named))


def _headless(name: str, rows: list[Row], known: Languages, *, is_sure: bool) -> Sheet:
    """Terms alone, or with a status, or with a translation and a note."""
    used = sorted({i for row in rows for i, text in enumerate(row.cells) if text}) or [0]
    first, second = ([cell(row, Column(i, "")) for row in rows] for i in (used * 2)[:2])
    names: tuple[str, ...] = ("term", "translation", "note")
    if len(used) == 2 and all(vocabulary.status_of(text) for text in second if text):
        names = ("term", "status")
    elif len(used) == 4 and all(_are_codes(row.cells[2:]) for row in rows):
        names = ("term", "translation", "language", "target_language")  # as DeepL saves them
    elif len(used) > 1:
        is_pair = is_sure or known.target or _differ_in_script(first, second)
        if not is_pair or len(used) > len(names):
            raise fault(name, Message("exchange.no_header"))
    return _with_languages(name, list(map(Column, used, names)), rows, known)


def _are_codes(cells: Sequence[str]) -> bool:
    return all(re.fullmatch(r"[A-Za-z]{2}(-\w+)?", text) for text in cells)


def _differ_in_script(first: list[str], second: list[str]) -> bool:
    return codes.by_script(first) != codes.by_script(second)


def _with_languages(name: str, columns: list[Column], rows: list[Row], known: Languages) -> Sheet:
    """Give the terms and translations a language, where their headings have none."""

    def texts(kind: str) -> list[str]:
        return [cell(row, c) for c in columns if c[1:3] == (kind, None) for row in rows]

    (terms,) = (column for column in columns if column[1::2] == ("term", False))
    written = known.target or codes.by_script(texts("translation"))
    source = terms.language or known.source or codes.by_script(texts("term"))
    if source is None:
        targets = {written, *(c.language for c in columns if c.name == "translation")}
        is_target = known.corpus in targets and language(known.corpus or "").script
        source = known.corpus if known.corpus and not is_target else known.other or DEFAULT
    is_plain = language(source).script and all(map(str.isascii, texts("translation")))
    guesses = (written, known.corpus, known.other, DEFAULT if is_plain else None)
    target = next((code for code in guesses if code and not codes.is_same(code, source)), None)
    if not (is_by_row := any(column.name == "language" for column in columns)):
        own = (
            c for c in columns if c.language in (source, base(source)) and c.name != "translation"
        )
        plain = {column: column._replace(language=None) for column in own}
        columns = [plain.get(column, column) for column in columns]
    # "Definition (Japanese)" is about the terms under "Japanese (JP)".
    regions = [c.language for c in columns if c.name == "translation" and c.language]
    for index, column in enumerate(columns):
        if column.language and column.language not in regions and not is_by_row:
            alike = (code for code in regions if codes.is_same(code, column.language or ""))
            columns[index] = column._replace(language=next(alike, column.language))
    target = known.target or target or codes.UNKNOWN
    columns = [
        c._replace(name="forbidden", language=c.language or [*regions, target][0])
        if c[1::2] == ("forbidden_translation", False)
        else c
        for c in columns
    ]
    return Sheet(name, columns, rows, source, target)
