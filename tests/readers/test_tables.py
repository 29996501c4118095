"""Tables of documents in every format, and the small tables that users write."""

import datetime
import gzip
import io
import json

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter

from lexstats.model.errors import InputError
from lexstats.readers.document import ReadOptions
from lexstats.readers.frame import read_frame
from lexstats.readers.tables import read_lines, read_table

ONE, TWO = "Rotors turn, and the hub holds them.", "The gearbox is in the nacelle."
ROWS = [{"id": 1, "year": 2020, "text": ONE}, {"id": 2, "year": None, "text": TWO}]
EXPECTED = [("1", ONE, {"year": "2020"}), ("2", TWO, {})]


def summary(documents):
    return [(document.id, document.text, document.metadata) for document in documents]


def workbook(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "d/m/yy"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return data.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        f'id,year,text\n1,2020,"{ONE}"\n2,,{TWO}\n',
        f"ID;year;Text\r\n1;2020;{ONE}\r\n;;\r\n2;;{TWO}",
        f"id\tyear\ttext\n1\t2020\t{ONE}\nid\tyear\ttext\n2\t\t{TWO}\n",
        f"sep=|\nid|year|text\n1|2020|{ONE}\n2||{TWO}\n",
        f'Export, March\n\nid, year, text,\n1, 2020, "{ONE}",\n2, , {TWO},\n',
        f'Export,,\nid,year,Remarks\n1,2020,"{ONE}"\n2,,{TWO}\n',
    ],
)
def test_csv_as_people_save_it(read, content):
    assert summary(read("a.csv", content)) == EXPECTED


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps(ROWS),
        "\n\n".join(map(json.dumps, ROWS)),
        "\n".join(json.dumps(row, indent=1) for row in ROWS),
        json.dumps({"total": 2, "data": {"items": ROWS}}, indent=1),
    ],
)
def test_json_in_any_layout(read, name, content):
    assert summary(read(name, content)) == EXPECTED


def test_frames_and_what_pandas_writes(read):
    frame = pd.DataFrame(ROWS)
    assert summary(read_frame(frame, ReadOptions())) == EXPECTED
    assert summary(read_frame(frame.convert_dtypes().set_index("id"), ReadOptions())) == EXPECTED
    assert summary(read("a.parquet", frame.to_parquet())) == EXPECTED
    assert summary(read("a.json", frame.convert_dtypes().to_json())) == EXPECTED


def test_dates_and_nested_fields_become_metadata():
    frame = pd.DataFrame(
        {"text": [ONE, TWO], "day": [pd.Timestamp("2020-03-14"), pd.NaT], "m": [{"a": True}, {}]}
    )
    found = [document.metadata for document in read_frame(frame, ReadOptions())]
    assert found == [{"day": "2020-03-14", "m.a": "true"}, {}]


def test_a_workbook_gives_the_rows_of_its_sheets_of_text(read):
    data = workbook(
        Cover=[["This file was made by hand."]],
        One=[[], ["Report"], ["id", "day", "text"], [1, datetime.date(2020, 3, 14), ONE]],
        Sums=[["year", "count"], [2020, 3]],
        Two=[["id", "text"], [2, TWO]],
    )
    found = read("a.xlsx", data)
    assert summary(found) == [("1", ONE, {"day": "2020-03-14"}), ("2", TWO, {})]
    assert [document.locate(5) for document in found] == ["One, row 4", "Two, row 2"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f"text\n{ONE}\n{TWO}\n"),
        ("a.csv", f"{ONE}\n{TWO}\n"),
        ("a.csv", f'7,"{ONE}"\n8,{TWO}\n'),
        ("a.csv", f'Who,What did you think of the new turbine?\nAnn,"{ONE}"\nBo,{TWO}\n'),
        ("a.json", json.dumps([ONE, TWO])),
    ],
)
def test_one_column_or_no_usual_header_loses_no_text(read, name, content):
    assert [document.text for document in read(name, content)] == [ONE, TWO]


def test_quotes_in_a_raw_tsv_file_are_text(read):
    found = read("a.tsv", 'id\ttext\n1\t"Stop" he said\n2\t"Go on\n')
    assert [document.text for document in found] == ['"Stop" he said', '"Go on']


def test_two_columns_of_prose_need_a_choice(read):
    content = f"question;answer\n{ONE};{TWO}\n"
    with pytest.raises(InputError, match=r"question, answer.*--text-column"):
        read("a.csv", content)
    (document,) = read("a.csv", content, text_columns=("Answer", "question"))
    assert document.text == f"{TWO}\n\n{ONE}"
    with pytest.raises(InputError, match=r"no column 'reply'.*question, answer"):
        read("a.csv", content, text_columns=("reply",))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", f"id,text\n1,{TWO}\n2,{ONE}\n", "row 3: has 3 cells"),
        ("a.csv", 'id,text\n1,fine\n2,"open\n3,lost\n', "line 3: a quoted cell"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": "b\n', "line 3: not valid JSON"),
        ("a.jsonl", '{"text": "a"}\n7\n', "line 2: expected an object"),
        ("a.jsonl", '{"text": "a"}\n{"body": "b"}\n', "line 2: has 'body'"),
        ("a.json", "[" * 100_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_a_broken_table_names_the_place(read, name, content, message):
    with pytest.raises(InputError, match=message):
        read(name, content)


def test_half_an_emoji_does_not_stop_a_file(read):
    assert read("a.jsonl", r'{"text": "wind \ud83d"}')[0].text == "wind \ufffd"


@pytest.mark.parametrize(
    "data",
    [
        "My pairs\n\nWord1;WORD2\ncafé;bar\n\nhub\n".encode("cp1252"),
        "My pairs\t\n\t\nword1\tword2\n café \tbar\n\nhub\t\n".encode("utf-16"),
        gzip.compress("My pairs\n\nword1,word2\ncafé,bar\n,\nhub,\n".encode(), mtime=0),
        workbook(
            A=[["Notes"]], B=[["Pairs"], [], ["word1", "word2"], ["café", "bar"], [], ["hub"]]
        ),
    ],
    ids=["semicolons", "tabs", "gzip", "xlsx"],
)
def test_a_small_table_is_found_by_its_column_names(tmp_path, data):
    (tmp_path / "pairs").write_bytes(data)
    table = read_table(tmp_path / "pairs", ["word1", "word2", "label"])
    assert table.rows == [(4, ("café", "bar")), (6, ("hub", ""))]
    assert (table.column("word2"), table.column("label")) == (1, None)


def test_a_list_keeps_its_commas_and_words_that_are_column_names(tmp_path):
    terms = ["hub", "1,2-dichloroethane", "term", "rotor blade"]
    (tmp_path / "terms").write_text(" \n".join(terms) + "\n\n")
    table = read_table(tmp_path / "terms", ["term"])
    assert (table.header, [row.cells[0] for row in table.rows]) == (None, terms)
    assert read_lines(tmp_path / "terms") == terms


def test_a_missing_list_is_named(tmp_path):
    with pytest.raises(InputError, match="gone"):
        read_lines(tmp_path / "gone")


def test_parquet_nanoseconds_of_every_kind_end_at_microseconds(read):
    moment = pa.timestamp("ns")
    columns = {
        "text": ["Wind."],
        "lasted": pa.array([1_000_001_999], pa.duration("ns")),
        "meta": pa.array([{"at": [1_999]}], pa.struct({"at": pa.list_(moment)})),
    }
    file = io.BytesIO()
    pq.write_table(pa.table(columns), file)
    assert read("a.parquet", file.getvalue())[0].metadata == {
        "lasted": "0:00:01.000001",
        "meta.at": '["1970-01-01T00:00:00.000001"]',
    }


@pytest.mark.parametrize(
    "content",
    [
        f"Remark\n{ONE}\n{ONE}\n",
        f"{ONE}\n{ONE}\n",
        f"1;{ONE}\n2;{ONE}\n",
        f"1\t{ONE}\n2\t{ONE}\n",
        f"Report, March\n\nwho;share;remark\nAnn;1,5;{ONE}\nBo;2,5;{ONE}\n",
        f'Details,Values,\nwho,share,remark\nAnn,1.5,"{ONE}"\nBo,2.5,"{ONE}"\n',
        f'who, remark\nAnn, "{ONE}"\nBo, "{ONE}"\n',
    ],
)
def test_a_comma_of_the_prose_is_no_separator(read, content):
    assert [document.text for document in read("a.csv", content)] == [ONE, ONE]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<p>The <b>yaw</b> drive</p><p>R&amp;D</p><script>a()</script>", "The yaw drive\n\nR&D"),
        ("Type <name> if a < b<br>or <i>stop</i>\n\nEnd", "Type <name> if a < b\n\nor stop\n\nEnd"),
        ("yaw <b>drive</b>\npitch", "yaw drive \npitch"),
        ("List<T> & a <title> if  x<y", "List<T> & a <title> if  x<y"),
    ],
)
def test_html_in_a_cell_is_markup(read, cell, text):
    assert read("a.jsonl", json.dumps({"text": cell}))[0].text == text
    assert read("a.xlsx", workbook(A=[["text"], [cell]]))[0].text == text


@pytest.mark.parametrize(
    ("value", "ids"),
    [
        ({"open": ONE, "@open": {"note": "A verb"}, "count": 3, "save": TWO}, ["open", "save"]),
        ({"menu": {"open": ONE}, "errors": {"all": [TWO]}}, ["menu.open", "errors.all.1"]),
        ({"a": {"message": ONE}, "b": {"message": TWO}}, ["a", "b"]),
        ({"id": [1, 2], "text": [ONE, TWO]}, ["1", "2"]),
        ({"id": {"0": 1, "1": 2}, "remark": {"0": ONE, "1": TWO}}, ["1", "2"]),
        ({"columns": ["id", "text"], "data": [[1, ONE], [2, TWO]]}, ["1", "2"]),
        ({"train": ROWS[:1], "test": ROWS[1:]}, ["1", "2"]),
    ],
)
def test_an_object_loses_none_of_its_texts(read, value, ids):
    found = read("a.json", json.dumps(value))
    assert [(d.id, d.text) for d in found] == list(zip(ids, [ONE, TWO], strict=True))


def test_a_message_named_text_does_not_hide_the_others(read):
    strings = {"text": "Text", "open": ONE, "save": TWO}
    assert [document.text for document in read("a.json", json.dumps(strings))] == ["Text", ONE, TWO]
    record = {"author": "Ann Lee", "title": "On wind", "text": ONE}
    assert [document.text for document in read("a.json", json.dumps(record))] == [ONE]


def test_a_superscript_in_a_cell_is_an_exponent_or_a_citation_mark(read):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet, raised = book.add_worksheet(), book.add_format({"font_script": 1})
        sheet.write(0, 0, "text")
        sheet.write_rich_string(1, 0, "10", raised, "6", " marrow", raised, "12", " cells")
    assert read("a.xlsx", data.getvalue())[0].text == "10⁶ marrow cells"


def test_messages_beside_a_list_of_objects_are_read(read):
    strings = {"id": "ID", "a": ONE, "b": TWO, "c": ONE, "faq": [{"answer": TWO}]}
    found = read("a.json", json.dumps(strings))
    assert [document.id for document in found] == ["id", "a", "b", "c", "faq.1.answer"]
