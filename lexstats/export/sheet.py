"""The terms as a sheet, to review or to send to a client. `review import` reads it back."""

from typing import Any, BinaryIO

from rich.cells import cell_len
from xlsxwriter import Workbook

from lexstats.export import xlsx
from lexstats.export.tables import batches_of
from lexstats.glossary import proposals
from lexstats.glossary.delivery import Delivery, Item
from lexstats.glossary.exchange import sheet_layout
from lexstats.glossary.exchange.cells import PROPOSED, text_in
from lexstats.glossary.exchange.history import stamp_of
from lexstats.glossary.exchange.sheet_layout import DETAIL_COLUMNS, STAMP, Cells
from lexstats.glossary.exchange.vocabulary import heading_of
from lexstats.glossary.termbase import OWN_ID, base
from lexstats.model.report import Report

_ALWAYS = ("term", "status", "definition", "note", "language", "id", STAMP)
_WIDTHS = {"definition": 48, "example": 56, "note": 30, "example_source": 22, "value": 60}
_NARROWEST, _WIDEST = 22, 34  # for terms and translations
_WRAPPED = ("term", "translation", "forbidden", "subject", *_WIDTHS)
_A4 = 9
_LINE_POINTS, _MOST_POINTS = 15, 409


def table_of(delivery: Delivery, *, is_workbook: bool = False) -> tuple[Report, Report]:
    """The rows of terms, and those of whatever else their concepts have."""
    request, code = delivery.request, delivery.language
    ranked = delivery.ranked(request.top)
    measures = [name for name in ranked.columns if name not in ("rank", "term", "status")]
    measures = measures if request.statistics or not is_workbook else []
    at = {name: ranked.columns.index(name) for name in ("rank", "term", *measures)}
    listed = {row[at["term"]]: row for row in ranked.rows}
    items = _items(delivery, list(listed))
    if is_workbook:
        proposals.add_sentences(delivery, items, definitions=True)
    proposals.add_translations(delivery, items)
    stamp = stamp_of(delivery.termbase.concepts())
    rows: list[Cells] = []
    details = []
    for item in items:
        own, more = sheet_layout.rows_of(item, code, stamp)
        rows += own
        details += more
    sheet_layout.share_columns(rows)
    names = _names(delivery, rows, is_workbook)
    places = [at[name] for name in ("rank", *measures)]
    has_rank, empty = bool(measures) or not request.accepted, (None,) * len(places)
    table = []
    for cells in rows:
        row = listed.get(delivery.listed_as(text_in(cells["term"])))
        rank, *values = (row[place] for place in places) if row else empty
        table.append((*[rank] * has_rank, *map(cells.get, names), *values))
    delivery.notes += ranked.notes if not rows else ()
    return Report((*["rank"] * has_rank, *names, *measures), table), Report(DETAIL_COLUMNS, details)


def write(file: BinaryIO, delivery: Delivery) -> int:
    """As a workbook, laid out to be read and printed."""
    terms, details = table_of(delivery, is_workbook=True)
    sheets = {"Glossary": terms} | ({"Details": details} if details.rows else {})
    fitting = {title: [*xlsx.fitting_columns(batches_of(rows))] for title, rows in sheets.items()}
    # A code that only repeats the corpus's, and ids that lexstats made, tell a reader nothing.
    records = terms.records()
    hidden = {STAMP, "xml"}
    hidden |= {"language"} if len({record["language"] for record in records}) < 2 else set()
    hidden |= {"id"} if not details.rows and not _has_clients_id(delivery) else set()
    with xlsx.workbook(file) as book:
        for title, rows in sheets.items():
            own = hidden if rows is terms else {"xml"}
            _Readable(book, title, own).fill(list(rows.columns), fitting[title])
    return len(terms.rows)


def _has_clients_id(delivery: Delivery) -> bool:
    return any(not item.concept.id.startswith(OWN_ID) for item in delivery.decided)


def _items(delivery: Delivery, ranked: list[str]) -> list[Item]:
    """Each ranked term has a row, so that each can be judged. A concept's rows stay together."""
    request = delivery.request
    found = (
        delivery.owners.get(term) or ([] if request.accepted else [delivery.undecided(term)])
        for term in ranked
    )
    items = dict.fromkeys(item for own in found for item in own)
    if request.new or (request.top and len(ranked) >= request.top):
        return list(items)
    return list(items | dict.fromkeys(delivery.decided))[: request.top]


def _names(delivery: Delivery, rows: list[Cells], is_workbook: bool) -> list[str]:
    """The columns that have something in them, and those that a reviewer fills in."""
    names = dict.fromkeys(name for cells in rows for name, value in cells.items() if value)
    names |= dict.fromkeys([*_ALWAYS, *["example", "example_source"] * is_workbook])
    names |= {} if is_workbook and delivery.request.accepted else {"merge_into": None}
    codes = delivery.termbase.corpus_languages - {base(delivery.language)}
    if not any(name.startswith("translation_") for name in names):
        names |= dict.fromkeys([f"translation_{code}" for code in codes] or ["translation"])
    return sorted(names, key=sheet_layout.column_order)


class _Readable(xlsx.Sheet):
    """Texts wrap, a proposal is grey, and a page is as wide as the sheet."""

    def __init__(self, book: Workbook, title: str, hidden: set[str]) -> None:
        super().__init__(book, title)
        self._hidden = hidden
        self._widths: dict[int, int] = {}
        # What is typed in stays text: 1-2 is no date.
        self._empty = book.add_format({"text_wrap": True, "valign": "top", "num_format": "@"})
        self.sheet.set_landscape()
        self.sheet.set_paper(_A4)
        self.sheet.fit_to_pages(1, 0)
        self.sheet.repeat_rows(0)
        self.sheet.set_margins(0.4, 0.4, 0.5, 0.5)
        self.sheet.hide_gridlines(0)

    def set_column(self, index: int, name: str, width: int) -> None:
        kind = (heading_of(name) or (name,))[0]
        if kind in ("term", "translation"):
            width = max(width, _NARROWEST)
        width = _WIDTHS.get(kind, min(width, _WIDEST))
        self._widths |= {index: width} if kind in _WRAPPED else {}
        options = {"hidden": name in self._hidden}
        self.sheet.set_column(index, index, width, self._empty, options)

    def set_row(self, row: int, values: tuple[Any, ...]) -> None:
        """Not every program fits a row to its text as it opens the file."""
        lines = max(
            sum(cell_len(line) // (width - 3) + 1 for line in str(values[index]).split("\n"))
            for index, width in self._widths.items()
        )
        if lines > 1:
            self.sheet.set_row(row, min(lines * _LINE_POINTS, _MOST_POINTS))

    def heading_style(self) -> dict[str, Any]:
        return {"bold": True, "font_color": "#FFFFFF", "bg_color": "#1F3A5F"}

    def style(self, name: str, value: Any) -> dict[str, Any]:
        style = {"valign": "top", "text_wrap": name not in self._hidden, "bold": name == "term"}
        is_proposed = isinstance(value, str) and value.startswith(PROPOSED)
        return style | {"italic": True, "font_color": "#666666"} if is_proposed else style
