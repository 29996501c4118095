"""CSV, XLSX and Parquet, as other programs read them back."""

import csv
import io
from datetime import datetime
from functools import partial
from itertools import cycle

import openpyxl
import pandas as pd
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexstats
from lexstats import Report, StateError
from lexstats.export import csv as csv_format
from lexstats.export import xlsx
from lexstats.export.tables import batches_of
from lexstats.glossary.exchange.vocabulary import STATUSES
from lexstats.model.cells import guarded, unguarded

AWKWARD = [
    *("=1+1", "+SUM(A1)", "-ism", "@cmd", "\t=1", "＝1+1", "{=1+1}", "'=quoted", "'tis"),
    *("自然言語処理", "007", "1-2", "TRUE", 'a "b", c\nd', "http://example.org/", "<r><t>a</r>"),
]


def csv_rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def sheet(path):
    return list(openpyxl.load_workbook(path).active.iter_rows())


READERS = {
    "csv": pd.read_csv,
    "xlsx": partial(pd.read_excel, engine="openpyxl"),
    "parquet": pd.read_parquet,
}


@pytest.mark.parametrize("to", READERS)
def test_a_plain_export_is_every_ranked_term(japanese, tmp_path, to):
    ranked = japanese.terms(all=True).frame()
    report = japanese.export(to, tmp_path / f"terms.{to}", statistics=True)
    written = READERS[to](tmp_path / f"terms.{to}")
    assert report.rows[0][1] == len(ranked) > 10
    assert written[["term", "freq"]].values.tolist() == ranked[["term", "freq"]].values.tolist()


def test_top_cuts_the_ranking(english, tmp_path):
    english.export(output=tmp_path / "top.csv", top=3)
    assert list(pd.read_csv(tmp_path / "top.csv").term) == list(english.terms(top=3).frame().term)


def test_every_view_can_be_exported(english, tmp_path):
    for view, to in zip(sorted({row[0] for row in english.views().rows}), cycle(READERS)):
        english.export(output=tmp_path / f"view.{to}", view=view)
        written, expected = READERS[to](tmp_path / f"view.{to}"), english.sql(f"FROM {view}")
        assert (tuple(written.columns), len(written)) == (expected.columns, len(expected.rows))


def test_a_view_is_exported_for_one_corpus(own_english, tmp_path):
    own_english.ingest(["The tide turns."], corpus="tides", no_build=True)
    for corpus, expected in [(None, "main"), ("tides", "tides")]:
        own_english.export(output=tmp_path / "d.csv", view="documents", corpus=corpus)
        assert set(pd.read_csv(tmp_path / "d.csv").corpus) == {expected}


def test_excel_reads_the_csv_as_utf8_and_finds_no_formula(english, tmp_path):
    english.export(output=tmp_path / "a.csv", rows=Report(("=x", "n"), [(t, -1) for t in AWKWARD]))
    data = (tmp_path / "a.csv").read_bytes()
    texts, numbers = zip(*csv_rows(data), strict=True)
    assert data.startswith(b"\xef\xbb\xbf")
    assert not any(text.lstrip().startswith(tuple("=+-@＝")) for text in texts)
    assert [unguarded(text) for text in texts] == ["=x", *AWKWARD]
    assert set(numbers[1:]) == {"-1"}


@given(st.lists(st.text("'=-+@＠ \t\na\",", min_size=1, max_size=4), min_size=1))
def test_the_guard_is_one_rule_that_can_be_undone(texts):
    file = io.BytesIO()
    csv_format.write(file, batches_of(Report(("text",), [(text,) for text in texts])))
    cells = [cell for (cell,) in csv_rows(file.getvalue())[1:]]
    assert cells == [guarded(text) for text in texts]
    assert [unguarded(cell) for cell in cells] == texts


def test_text_stays_text_in_a_workbook(english, tmp_path):
    english.export(output=tmp_path / "a.xlsx", rows=Report(("=x",), [(t,) for t in AWKWARD]))
    cells = [cell for (cell,) in sheet(tmp_path / "a.xlsx")]
    assert [cell.value for cell in cells] == ["=x", *AWKWARD]
    assert {(cell.data_type, cell.hyperlink) for cell in cells} == {("s", None)}


def test_values_keep_their_types_or_become_exact_text(english, tmp_path):
    query = """SELECT 1, 0.5, sum(2), true, NULL, TIMESTAMP '2020-01-02 03:04:05', ['=a', 'b'],
        {'k': [1]}, ln(0), 9007199254740993, 'e'::ENUM('e')"""
    for to in READERS:
        english.export(output=tmp_path / f"a.{to}", sql=query)
    assert [cell.value for cell in sheet(tmp_path / "a.xlsx")[1]] == [
        *(1, 0.5, 2, True, None, datetime(2020, 1, 2, 3, 4, 5), "=a; b"),
        *('{"k": [1]}', "-inf", "9007199254740993", "e"),
    ]
    assert csv_rows((tmp_path / "a.csv").read_bytes())[1][6:8] == ["'=a; b", '{"k": [1]}']
    assert [tuple(row.values()) for row in pq.read_table(tmp_path / "a.parquet").to_pylist()] == (
        english.sql(query).rows
    )


def test_a_dataframe_is_exported_with_its_named_index(english, tmp_path):
    db = lexstats.open(english.path)
    frame = db.terms(top=5).set_index("term")[["freq"]].assign(mixed=["=a", 1, None, 2.5, "b"])
    db.export(output=tmp_path / "mine.csv", rows=frame)
    header, first, *_ = csv_rows((tmp_path / "mine.csv").read_bytes())
    assert header == ["term", "freq", "mixed"]
    assert first == [frame.index[0], str(frame.freq.iloc[0]), "'=a"]


@pytest.mark.parametrize(
    ("query", "message"),
    [("FROM range(1048576)", "1,048,575"), ("SELECT repeat('a', 32768) AS long", "'long'")],
)
def test_what_a_sheet_cannot_hold_is_refused_whole(english, tmp_path, query, message):
    with pytest.raises(StateError, match=message):
        english.export(output=tmp_path / "big.xlsx", sql=query)
    assert list(tmp_path.iterdir()) == []


def test_a_sheet_can_be_filled_to_its_last_row(english, tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_ROWS", 3)
    english.export(output=tmp_path / "full.xlsx", sql="FROM range(3)")
    assert len(sheet(tmp_path / "full.xlsx")) == 4


def test_a_review_sheet_offers_the_statuses(english, tmp_path):
    english.export(output=tmp_path / "terms.xlsx", top=3)
    book = openpyxl.load_workbook(tmp_path / "terms.xlsx")
    (choices,) = book.active.data_validations.dataValidation
    assert (book.active["C1"].value, str(choices.sqref)) == ("status", "C2:C4")
    assert set(choices.formula1.strip('"').split(",")) <= STATUSES.keys()
