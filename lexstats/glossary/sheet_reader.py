"""Reads a reviewed spreadsheet, a client's glossary table or a list of terms."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from lexstats.export.cells import unguarded
from lexstats.glossary import languages
from lexstats.glossary import sheet_words as words
from lexstats.glossary.entries import ACCEPTED, ACRONYM, FORBIDDEN, PREFERRED, REJECTED, Translation
from lexstats.glossary.lines import Line, Reading, at, fault
from lexstats.glossary.naming import clean_terms
from lexstats.model.report import counted
from lexstats.readers.grids import Row
from lexstats.readers.tables import Source, Table, read_lines, read_table
from lexstats.reports.term_lookup import tidy

# A cell that holds only this clears what the glossary has.
_CLEAR = "-"
_TEXTS = ("definition", "note", "example", "term_type", "part_of_speech")
# These cells accept a term that has no status. A note does not: it may well say "ask".
_DECIDING = {"merge_into", "definition", "forbidden"}
_SEPARATOR = re.compile(r"[;；|\n]")
_AROUND_LANGUAGE = re.compile(r"^(?:translation|target|term)[ _:(]+|[ _]+(?:translation|term)$|\)$")


def read(path: Source, language: str, default: str | None) -> Reading:
    """`default` is the status of the rows that have none; None leaves those out."""
    sheet = _Sheet(path, _table(path, language), language)
    if not sheet.rows:
        raise fault(str(path), "there is no term in it", "Put one term in each row")
    if default is None and "status" not in sheet.columns:
        default = ACCEPTED
    found = [list(sheet.lines(row, default)) for row in sheet.rows]
    notes = []
    if blank := sum(not lines for lines in found):
        notes.append(f"Passed over {counted(blank, 'row')} with no status.")
    if sheet.unread:
        notes.append(f"Columns that were not read: {', '.join(sheet.unread)}.")
    return Reading([line for lines in found for line in lines], tuple(notes))


def _table(path: Source, language: str) -> Table:
    """Without a header, the file is a list of terms, perhaps with a status after each."""
    headings = (*words.HEADINGS["term"], *words.SOURCE_HEADINGS, *languages.names_of(language))
    table = read_table(path, (*headings, "status", "definition"))
    rows = table.rows
    if table.header is not None and len(table.header) > 1:
        return table
    if rows and all(
        len(r.cells) == 2 and r.cells[1].lower() in {"", *words.STATUSES} for r in rows
    ):
        return Table(("term", "status"), rows)
    is_text = isinstance(path, Path) and path.suffix.lower() == ".txt"
    is_list = is_text and not any("\t" in line for line in read_lines(path))
    if not is_list and any(len(row.cells) > 1 for row in rows):
        raise fault(str(path), "no column is headed `term`", "Add a row of headings")
    terms = read_lines(path) if is_list else [*(table.header or ()), *(r.cells[0] for r in rows)]
    start = bool(terms) and terms[0].lower() in headings
    return Table(("term",), [Row(number, (t,)) for number, t in enumerate(terms, 1)][start:])


class _Sheet:
    """A table whose columns have been recognised."""

    def __init__(self, path: Source, table: Table, language: str) -> None:
        self.rows = table.rows
        self._path = path
        self._language = language
        header = table.header or ()
        self.columns = {
            name: index
            for name, headings in words.HEADINGS.items()
            if (index := _first_column(table, headings)) is not None
        }
        self._languages = {
            index: code for index, heading in enumerate(header) if (code := _language_of(heading))
        }
        self._find_terms(table)
        read = {*self.columns.values(), *self._languages, *map(table.column, words.REPORT_HEADINGS)}
        self.unread = [name for index, name in enumerate(header) if name and index not in read]

    def lines(self, row: Row, default: str | None) -> Iterator[Line]:
        """What a row says: nothing, if it has no status and describes nothing."""
        place = f"{self._path}, row {row.number}"
        cells = {name: unguarded(row.cells[index]) for name, index in self.columns.items()}
        cells = {name: cell for name, cell in cells.items() if cell}
        translations = self._translations(row, cells.get("translation"))
        flag = tidy(cells.pop("preferred", ""))
        if flag.lower() not in ("", "x", *words.YES, *words.NO) and flag != cells.get("term"):
            cells.setdefault("merge_into", flag)
        elif flag and flag.lower() not in words.NO:
            cells["preferred"] = PREFERRED
        marks = [cells[name] for name in ("status", "usage", "preferred") if name in cells]
        if not (marks or default or translations or cells.keys() & _DECIDING):
            return
        if "term" not in cells:
            if marks or translations or "definition" in cells:
                raise fault(place, "the term is missing")
            return
        status, usage = _meaning(place, marks or [default or ACCEPTED])
        with at(place):
            (term,) = clean_terms([cells["term"]])
            line = Line(place, term, status, usage, translations=translations)
            yield from _described(line, cells)

    def _find_terms(self, table: Table) -> None:
        own = [i for i, code in self._languages.items() if languages.is_same(code, self._language)]
        if "term" not in self.columns:
            index = own[0] if own else _first_column(table, words.SOURCE_HEADINGS)
            if index is None:
                raise fault(str(self._path), "no column is headed `term`", "Name that column so")
            self.columns = {n: i for n, i in self.columns.items() if i != index} | {"term": index}
            self._languages.pop(index, None)

    def _translations(self, row: Row, unnamed: str | None) -> dict[str, list[Translation]]:
        found: dict[str, list[Translation]] = {}
        for index, code in self._languages.items():
            if cell := unguarded(row.cells[index]):
                found[code] = [Translation(code, text) for text in _items(cell)]
        for item in _items(_from_json(unnamed or "")):
            name, _, text = item.partition(":")
            named = text and languages.code_of(name, known_only=name != languages.UNKNOWN)
            code, text = (named, text) if named else (self._other_language(item), item)
            found.setdefault(code, []).append(Translation(code, text.strip()))
        return found

    def _other_language(self, text: str) -> str:
        is_japanese = self._language != "ja" and re.search("[ぁ-ヿ]", text)
        return "ja" if is_japanese else languages.UNKNOWN


def _described(line: Line, cells: dict[str, str]) -> Iterator[Line]:
    """The line of the term itself, and one for each other term that its row names."""
    synonyms = _terms(cells.get("synonym", ""))
    if line.status == ACCEPTED or not synonyms:
        line.label = cells.get("label")
        line.merge_into = next(iter(_terms(cells.get("merge_into", ""), whole=True)), None)
        line.texts = {n: "" if cells[n] == _CLEAR else cells[n] for n in _TEXTS if n in cells}
        yield line
    for synonym in synonyms:
        yield Line(line.place, line.term, line.status, synonym=synonym)
    if line.status != ACCEPTED:
        return
    for term in _terms(cells.get("acronym", "")):
        yield Line(line.place, term, merge_into=line.term, texts={"term_type": ACRONYM})
    for term in _terms(cells.get("forbidden", "")):
        if term.lower() in ("x", *words.YES):
            yield Line(line.place, line.term, usage=FORBIDDEN)
        elif term.lower() not in words.NO:
            yield Line(line.place, term, usage=FORBIDDEN, merge_into=line.term)


def _meaning(place: str, marks: list[str]) -> tuple[str | None, str | None]:
    """The status and usage that a row's marks agree on. A rejection outweighs the rest."""
    meanings = []
    for mark in marks:
        if (meaning := words.STATUSES.get(tidy(mark).lower())) is None:
            raise fault(
                place,
                f"the status {mark!r} is unknown",
                "Write accepted, rejected, preferred, admitted, forbidden or undecided",
            )
        meanings.append(meaning)
    usages = [usage for _, usage in meanings if usage]
    if meanings[0][0] in (None, REJECTED):
        return meanings[0]
    if len(set(usages)) > 1:
        raise fault(place, f"the term is marked both {usages[0]} and {usages[-1]}")
    return ACCEPTED, next(iter(usages), None)


def _first_column(table: Table, headings: tuple[str, ...]) -> int | None:
    return next((i for i in map(table.column, headings) if i is not None), None)


def _language_of(heading: str) -> str | None:
    """The language of a column such as German, de-CH or translation_de."""
    name = _AROUND_LANGUAGE.sub("", tidy(heading).lower())
    return languages.code_of(name, known_only=not heading.lower().startswith("translation"))


def _from_json(cell: str) -> str:
    """The report `glossary` has its translations as JSON."""
    try:
        usable = (t for t in json.loads(cell) if t["usage"] != FORBIDDEN)
        return ";".join(f"{t['language']}:{t['translation']}" for t in usable)
    except (ValueError, TypeError, KeyError):
        return cell


def _items(cell: str) -> list[str]:
    return [item.strip() for item in _SEPARATOR.split(cell) if item.strip() not in ("", _CLEAR)]


def _terms(cell: str, *, whole: bool = False) -> list[str]:
    """Commas part terms too, unless one stands within a word, as in 1,2-diol."""
    items = [cell] if whole else _items(re.sub(", |、", ";", cell))
    items = [item for item in items if item not in ("", _CLEAR)]
    return clean_terms(items) if items else []
