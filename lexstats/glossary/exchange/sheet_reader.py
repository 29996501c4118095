"""Reads a reviewed spreadsheet, a client's glossary table, OmegaT's glossary or a list of terms."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from lexstats.glossary.concepts import (
    ACCEPTED,
    ACRONYM,
    FORBIDDEN,
    PREFERRED,
    REJECTED,
    USAGES,
    Example,
    Field,
)
from lexstats.glossary.exchange import vocabulary
from lexstats.glossary.exchange.cells import CLEAR, PROPOSED, items_in, joined, text_in
from lexstats.glossary.exchange.facts import EXAMPLE, OF_CONCEPT, OF_LANGUAGE, OF_TERM, STATUS, Key
from lexstats.glossary.exchange.history import mark_of
from lexstats.glossary.exchange.reading import Entry, Reading, Verdict, fault, term_at, text_at
from lexstats.glossary.exchange.sheet_columns import Languages, Sheet, cell, sheets_of
from lexstats.glossary.exchange.sheet_layout import FIELD, REGIONLESS, SHARED, STAMP, UNMARKED
from lexstats.glossary.exchange.sheet_rows import Line, entries_of
from lexstats.glossary.exchange.vocabulary import NO, PENDING, UNDECIDED, YES
from lexstats.glossary.termbase import base
from lexstats.languages import DEFAULT, codes
from lexstats.model.cells import unguarded
from lexstats.model.messages import Message
from lexstats.readers.grids import Row
from lexstats.readers.tables import Source

# These cells accept a term that has no status. A note does not: it may well say "ask".
_DECIDING = ("merge_into", "definition", "forbidden", "translation", "do_not_translate")
_TICKS = ("x", *YES)
_COORDINATED = re.compile(r"[,/&.:?!]|\b(?:and|or)\b", re.IGNORECASE)
_NOUNS = re.compile("(?:[^、／。]*[ァ-ヴー一-鿿] ?[、／])+[^、／。]*[ァ-ヴー一-鿿]")


def read(path: Source, known: Languages, default: str | None) -> Reading:
    """`default` is the status of the rows that have none."""
    reading = Reading(known.source or known.corpus or DEFAULT)
    sheets = list(sheets_of(path, known, reading))
    tables = [sheet for sheet in sheets if sheet.rows and not sheet.has("of_term")]
    if not tables:
        raise fault(str(path), Message("exchange.no_terms"))
    reading.language = tables[0].language
    lines, termless = [], []
    for sheet in tables:
        is_review = sheet.has(STAMP) or any(c[1:3] == (STATUS, None) for c in sheet.columns)
        for row in sheet.rows:
            found = _Row(sheet, row)
            if line := found.line(reading, default or (None if is_review else ACCEPTED)):
                lines.append(line)
            elif not found.term:
                termless.append(found.place)
    reading.entries = entries_of(lines, reading)
    by_id = {entry.id: entry for entry in reading.entries}
    for sheet in sheets:
        for row in sheet.rows if sheet.has("of_term") else ():
            _add_detail(sheet, row, by_id)
    if termless:
        reading.notes.append(Message("exchange.termless", rows=len(termless), first=termless[0]))
    return reading


@dataclass
class _Row:
    sheet: Sheet
    row: Row
    # The cells that hold more than an untouched proposal, by name and language.
    cells: dict[tuple[str, str | None], str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.place = f"{self.sheet.name}, row {self.row.number}"
        self._fields: list[tuple[str, str]] = []
        self._proposed: dict[tuple[str, str | None], str] = {}
        texts = [(column, unguarded(cell(self.row, column))) for column in self.sheet.columns]
        stamped = next((text.split() for column, text in texts if column.name == STAMP), [])
        self.stamp, self._flags = next(iter(stamped), None), stamped[1:]
        for column, text in texts:
            is_plain = column.language and REGIONLESS + column.language in self._flags
            key = column.name, base(column.language or "") if is_plain else column.language
            if text and column.is_field:
                self._fields.append((column.name, text))
            elif text and self._is_untouched(column.name, text):
                self._proposed[key] = text.removeprefix(PROPOSED)
            elif text:
                text = text.removeprefix(PROPOSED)
                self.cells[key] = f"{self.cells[key]}\n{text}" if key in self.cells else text
        self.code = self._code(self["language"]) or self.sheet.language
        self.term = self._terms()[0] if self._terms() else ""

    def __getitem__(self, name: str) -> str:
        return self.cells.get((name, None), "")

    def line(self, reading: Reading, default: str | None) -> Line | None:
        """What the row says of a concept. Its verdict, if it has one, goes to `reading`."""
        if self.sheet.is_pairs and ("translation", None) in self._proposed:
            default, self.cells = None, {}
        flag = self["preferred"]
        if flag and flag.lower() not in (*_TICKS, *NO) and flag != self["term"]:
            self.cells.setdefault(("merge_into", None), self.cells.pop(("preferred", None)))
        describes = any(name in _DECIDING for name, _ in self.cells)
        said = self._status(None) or default
        status = said or (ACCEPTED if describes else None)
        status = None if status == PENDING else status
        if not self.term:
            return self._line_of_translations() if status not in (None, REJECTED) else None
        if status is None:
            reading.undecided += 1
            return None
        id = text_in(self["id"]) or None
        if status in (REJECTED, UNDECIDED):
            action = "reject" if status == REJECTED else "reset"
            verdict = Verdict(self.place, action, self.code, self.term, None, id, self.stamp)
            pairs = self._list("synonym")
            reading.verdicts += [
                verdict._replace(action=f"{action}_pair", other=other) for other in pairs
            ] or [verdict]
            return None
        if said not in (None, FORBIDDEN):  # To accept a row of a draft is to accept its pair.
            self.cells |= {k: v for k, v in self._proposed.items() if k[0] == "translation"}
        entry = Entry(self.place, id=id, stamp=self.stamp)
        entry.named = {Key(self.code, self.term)} if id else set()
        self._add_terms(entry, status)
        self._add_texts(entry)
        target = term_at(self.place, text_in(self["merge_into"])) or None
        entry.is_merge = bool(target or self["synonym"])
        label, mark = self["concept"] or None, next(iter(self._flags), None)
        return Line(entry, self.sheet.name, self.code, self.term, target, label, mark)

    def _line_of_translations(self) -> Line | None:
        """A row with no source term is a concept of its other languages."""
        entry = Entry(self.place, id=text_in(self["id"]) or None, stamp=self.stamp)
        self._add_translations(entry)
        if self._status(None) and not entry.facts:
            raise fault(self.place, Message("exchange.no_term"))
        if not entry.facts:
            return None
        self.code, self.term, *_ = next(iter(entry.facts))
        self._add_texts(entry)
        return Line(entry, self.sheet.name, self.code, self.term, None, self["concept"] or None)

    def _is_untouched(self, name: str, text: str) -> bool:
        """Without its stamp, a row cannot tell: then whatever is marked is still a proposal."""
        if self.stamp is None:
            return text.startswith(PROPOSED)
        may_be = text.startswith(PROPOSED) or name.startswith(EXAMPLE)
        return may_be and mark_of(text) in self._flags[1:]

    def _code(self, name: str) -> str | None:
        if name and not codes.code_of(name):
            raise fault(self.place, Message("exchange.unknown_language", name=name))
        return codes.code_of(name) if name else None

    def _terms(self) -> list[str]:
        """Under the name of a language, a cell is a list in every column alike."""
        texts = [t for (name, code), t in self.cells.items() if name == "term" and code]
        found = (item for text in texts for item in items_in(text))
        return [term for t in (text_in(self["term"]), *found) if (term := term_at(self.place, t))]

    def _list(self, name: str) -> list[str]:
        """Commas part these too, unless one stands within a word, as in 1,2-diol."""
        return [term_at(self.place, t) for t in items_in(re.sub(", |、", ";", self[name]))]

    def _status(self, code: str | None) -> str | None:
        """What the marks of a term agree on. A rejection outweighs the rest."""
        marks = [text for name in (STATUS, "usage") if (text := self.cells.get((name, code)))]
        if code is None and self["preferred"] and self["preferred"].lower() not in NO:
            marks.append(PREFERRED)
        if code is None and self["forbidden"].lower() in _TICKS:
            marks.append(FORBIDDEN)
        meanings = [vocabulary.status_of(mark) for mark in marks]
        if None in meanings:
            mark = marks[meanings.index(None)]
            raise fault(self.place, Message("exchange.unknown_status", status=mark))
        usages = list(dict.fromkeys(meaning for meaning in meanings if meaning in USAGES))
        if not meanings or meanings[0] in (REJECTED, UNDECIDED, PENDING):
            return next(iter(meanings), None)
        if len(usages) > 1:
            raise fault(self.place, Message("exchange.two_usages", usages=usages))
        return next(iter(usages), ACCEPTED)

    def _add_terms(self, entry: Entry, status: str) -> None:
        def add(text: str, name: str | None = None, value: str | None = None) -> None:
            entry.facts[Key(self.code, text)] = True
            if name:
                entry.facts[Key(self.code, text, name)] = value
            if name != STATUS and UNMARKED not in self._flags:
                entry.plain.add(Key(self.code, text))

        add(self.term, *((STATUS, status) if status in USAGES else ()))
        for text in (*self._terms()[1:], *self._list("synonym")):
            add(text)
        for text in self._list("acronym"):
            add(text, "term_type", ACRONYM)
        source = dict(entry.facts)
        self._add_translations(entry)
        targets = [key.language for key in entry.facts if key not in source and not self.stamp]
        for text in self._list("forbidden"):
            if text.lower() not in (*_TICKS, *NO):
                # In the letters of the row's translation, it is a translation.
                written = codes.by_script([text]) or ""
                code = next((c for c in targets if codes.is_same(c, written)), self.code)
                entry.facts |= {Key(code, text): True, Key(code, text, STATUS): FORBIDDEN}

    def _add_translations(self, entry: Entry) -> None:
        for (name, code), text in self.cells.items():
            if code and self._status(code) in (REJECTED, UNDECIDED, PENDING):
                continue
            if name == "translation" or (code and name in ("synonym", "acronym", "forbidden")):
                entry.listed |= {code} if code and name == "translation" else set()
                for item in self._items(text if code else _from_json(text)):
                    key = self._translation(code, item)
                    entry.facts[key] = True
                    entry.listed |= {key.language} if name == "translation" else set()
                    if name == "forbidden":
                        entry.facts[key._replace(name=STATUS)] = FORBIDDEN
                    elif name == "acronym":
                        entry.facts[key._replace(name="term_type")] = ACRONYM

    def _items(self, text: str) -> list[str]:
        """Japanese nouns are listed with 、 or ／ too, unless the term is itself such a list."""
        if self.sheet.is_pairs:
            return [text]
        is_plain = self.stamp is None and not _COORDINATED.search(self.term)
        return [
            part.strip()
            for item in items_in(text)
            for part in (
                re.split("[、／]", item) if is_plain and _NOUNS.fullmatch(item) else [item]
            )
        ]

    def _translation(self, code: str | None, item: str) -> Key:
        """Where the heading names no language the cell may, as in "de: Gondel"."""
        name, _, rest = item.partition(":")
        if not code and rest and (code := codes.code_of(name, known_only=name != "und")):
            item = rest
        code = code or self._code(self["target_language"]) or self.sheet.target
        return Key(code, term_at(self.place, item))

    def _add_texts(self, entry: Entry) -> None:
        for (name, code), text in self.cells.items():
            terms = (key for key in entry.facts if key.is_term and key.language == code)
            term = next(terms, Key(code, "")) if code else Key(self.code, self.term)
            value: Any = text_at(self.place, text_in(text))
            if name == "subject" or (name == "definition" and not code and SHARED in self._flags):
                entry.facts[Key("", "", name)] = value
            elif name == "definition" or (name == "note" and not term.term):
                entry.facts[Key(term.language, "", name)] = value
            elif name == EXAMPLE:
                source = text_at(self.place, text_in(self.cells.get(("example_source", code), "")))
                entry.facts[term._replace(name=name)] = value and Example(value, source)
            elif name in (STATUS, "usage") and code and (status := self._status(code)) in USAGES:
                entry.facts[term._replace(name=STATUS)] = status
            elif name in OF_TERM and name != STATUS:
                entry.facts[term._replace(name=name)] = vocabulary.value_of(name, value)
                entry.if_new |= {term._replace(name=name)} if self.sheet.is_pairs else set()
        numbers: dict[str, int] = defaultdict(int)
        for name, text in self._fields:
            numbers[name] += 1
            value = text_at(self.place, text_in(text))
            entry.facts[Key("", "", name, numbers[name], True)] = value and Field(name, value)


def _from_json(cell: str) -> str:
    """The report `glossary` has its translations as JSON, when a program saves it."""
    try:
        usable = (t for t in json.loads(cell) if t["usage"] != FORBIDDEN)
        return joined(f"{t['language']}:{t['translation']}" for t in usable) or ""
    except (ValueError, TypeError, KeyError):
        return cell


def _add_detail(sheet: Sheet, row: Row, by_id: dict[str | None, Entry]) -> None:
    """A row of the second sheet of an export. A cell of the first sheet outranks it."""
    place = f"{sheet.name}, row {row.number}"
    cells = defaultdict(str, {column.name: cell(row, column) for column in sheet.columns})
    if not (entry := by_id.get(text_in(cells["id"]))) or not cells["value"] + cells["xml"]:
        return
    name, text = cells["detail"], text_at(place, text_in(cells["value"]))
    key = Key(cells["language"], text_in(cells["of_term"]), name.removeprefix(FIELD))
    known = (*OF_TERM, EXAMPLE) if key.term else OF_LANGUAGE if key.language else OF_CONCEPT
    value: Any = vocabulary.value_of(name, text)
    if name.startswith(FIELD):
        key, value = key._replace(is_field=True), Field(key.name, text or "", cells["xml"])
    elif name not in known:
        raise fault(place, Message("exchange.unknown_detail", name=name))
    elif name == EXAMPLE:
        value = text and Example(text, text_at(place, text_in(cells["source"])))
    elif name == STATUS and text and (value := vocabulary.status_of(text)) not in USAGES:
        raise fault(place, Message("exchange.unknown_status", status=text))
    while key in entry.facts and (key.is_field or name == EXAMPLE):
        key = key._replace(number=key.number + 1)
    entry.facts.setdefault(key, None if cells["value"] == CLEAR else value)
