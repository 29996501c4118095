"""The terms as a sheet, to review or to send to a client. `review import` reads it back."""

from collections.abc import Collection, Iterator
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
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
_PLACE = ""  # a column that orders the rows
_A4 = 9
_LINE_POINTS, _MOST_POINTS = 15, 409


def table_of(
    delivery: Delivery, *, is_workbook: bool = False
) -> tuple[pa.RecordBatchReader, Report]:
    """The rows of terms, and those of whatever else their concepts have.

    Most ranked terms are bare, with no decision and no proposal. They pass through in columns.
    """
    request, code = delivery.request, delivery.language
    ranked, translations = delivery.ranked(request.top), proposals.translations(delivery)
    known = _records(ranked, {*delivery.owners, *translations}, is_workbook)
    places = _places(delivery, known, len(ranked.rows))
    if is_workbook:
        proposals.add_sentences(delivery, [*places], definitions=True)
    proposals.add_translations(delivery, [*places], translations)
    stamp = stamp_of(delivery.termbase.concepts())
    rows: list[Cells] = []
    details, row_places = [], []
    for item, place in places.items():
        own, more = sheet_layout.rows_of(item, code, stamp)
        rows += own
        details += more
        row_places += [place] * len(own)
    sheet_layout.share_columns(rows)
    names, schema = _names(delivery, rows, is_workbook), batches_of(ranked).schema
    measures = [field for field in schema if field.name not in ("rank", "term", "status")]
    measures = measures if request.statistics or not is_workbook else []
    rank = [pa.field("rank", pa.int64())] if measures or not request.accepted else []
    schema = pa.schema([*rank, *(pa.field(name, pa.string()) for name in names), *measures])
    rows = [known.get(delivery.listed_as(text_in(cells["term"])), {}) | cells for cells in rows]
    full = pa.Table.from_pylist(rows, schema).append_column(_PLACE, pa.array(row_places, "int64"))

    def merged() -> Iterator[pa.RecordBatch]:
        waiting, terms = full, pa.array([*known], pa.string())
        for batch in batches_of(ranked) if ranked.rows and not request.accepted else ():
            is_due = pc.field(_PLACE) <= batch["rank"][-1]
            due, waiting = waiting.filter(is_due), waiting.filter(~is_due)
            bare = batch.filter(pc.invert(pc.is_in(batch["term"], terms)))
            columns = {field.name: bare[field.name] for field in (*rank, *measures)}
            columns |= sheet_layout.bare_columns(bare["term"].to_pylist(), code, stamp)
            both = [due, pa.table(columns | {_PLACE: bare["rank"]})]
            table = pa.concat_tables(both, promote_options="permissive")
            yield from table.sort_by(_PLACE).drop_columns(_PLACE).to_batches()
        yield from waiting.drop_columns(_PLACE).to_batches()

    delivery.notes += ranked.notes if not (rows or ranked.rows) else ()
    return pa.RecordBatchReader.from_batches(schema, merged()), Report(DETAIL_COLUMNS, details)


def write(file: BinaryIO, delivery: Delivery) -> int:
    """As a workbook, laid out to be read and printed."""
    terms, details = table_of(delivery, is_workbook=True)
    names, fitting = terms.schema.names, [*xlsx.fitting_columns(terms)]
    more = [*xlsx.fitting_columns(batches_of(details))]
    # A code that only repeats the corpus's, and ids that lexstats made, tell a reader nothing.
    codes = {code for columns in fitting for code in columns[names.index("language")].unique()}
    hidden = {STAMP, "xml"}
    hidden |= {"language"} if len(codes) < 2 else set()
    hidden |= {"id"} if not details.rows and not _has_clients_id(delivery) else set()
    with xlsx.workbook(file) as book:
        rows = _Readable(book, "Glossary", hidden).fill(names, fitting)
        if details.rows:
            _Readable(book, "Details", {"xml"}).fill([*details.columns], more)
    return rows


def _has_clients_id(delivery: Delivery) -> bool:
    return any(not item.concept.id.startswith(OWN_ID) for item in delivery.decided)


def _records(ranked: Report, terms: Collection[str], with_sentences: bool) -> dict[str, Cells]:
    """The ranking's rows of some terms, and of those that get sentences."""
    is_wanted = pc.field("term").isin(pa.array([*terms], pa.string()))
    is_wanted |= pc.field("rank") <= proposals.MOST_UNDECIDED * with_sentences
    batches = batches_of(ranked) if ranked.rows else ()
    return {row["term"]: row for batch in batches for row in batch.filter(is_wanted).to_pylist()}


def _places(delivery: Delivery, known: dict[str, Cells], ranked: int) -> dict[Item, int]:
    """Each ranked term has a row, so that each can be judged. A concept's rows are at its best."""
    request = delivery.request
    places: dict[Item, int] = {}
    for term, row in known.items():
        for item in delivery.owners.get(term) or delivery.draft(term):
            places.setdefault(item, row["rank"])
    if request.new or (request.top and ranked >= request.top):
        return places
    places |= {item: ranked + 1 for item in delivery.decided if item not in places}
    bare = 0 if request.accepted else ranked - len(known)
    return dict([*places.items()][: request.top and request.top - bare])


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
