"""A ranking with no limit takes another path than a short one, and must read the same."""

import csv
import io
import json
import pickle
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pytest

import lexstats
from lexstats.cli.delimited import Delimited
from lexstats.store.columnar import ColumnarRows


@pytest.fixture(scope="module")
def db(make, tmp_path_factory):
    path = tmp_path_factory.mktemp("long") / "odd.conllu"
    nouns = ["=sum", 'a"b', "c,d", "機械", "Rotor", "rotor"]
    path.write_text("".join(f"1\t{n}\t{n}\tNOUN\t_\t_\t0\troot\t_\t_\n\n" for n in nouns), "utf-8")
    return make(path, lang="en")


def test_rows_and_frames_are_those_of_a_short_result(db):
    long, short = db.terms(all=True).rows, db.terms(top=999).rows
    assert long == short and len(short) > 3
    assert (long[-1], long[1:3]) == (short[-1], short[1:3])
    frames = lexstats.open(db.path)
    pd.testing.assert_frame_equal(frames.terms(all=True), frames.terms(top=999))


@pytest.mark.parametrize(("format", "delimiter"), [("csv", ","), ("tsv", "\t"), ("json", None)])
def test_it_prints_as_a_short_result_does(db, cli, format, delimiter):
    def printed(*options):
        text = cli("terms", *options, "--format", format, db=db).stdout
        if delimiter is None:
            return json.loads(text)
        rows = csv.DictReader(io.StringIO(text), delimiter=delimiter)
        return [row | {"forms": json.loads(row["forms"])} for row in rows]

    assert printed("--all") == printed("--top", 999) != []
    assert printed("--all", "--min-freq", 999) == []


@pytest.mark.parametrize("way", [Delimited(",", is_guarded=True), Delimited("\t")])
def test_columns_give_the_lines_that_rows_do(way):
    texts = ["a", "=1", " -x", 'a"b', "c,d", "e\tf", "g\nh", "i\rj", "", "機械", None]
    numbers = [1.0, 1e-7, 1e16, 0.1 + 0.2, -0.0, 0.0, float("inf"), float("nan"), 1.0, -2.5, None]
    table = pa.table(
        {
            "text": texts,
            "number": numbers,
            "count": [*range(-5, 5), None],
            "flag": [True, False] * 5 + [None],
            "texts": [[text] for text in texts[:-1]] + [None],
        }
    )
    rows = ColumnarRows(table.to_reader(4))
    text = "".join(way.lines(table.column_names, rows))
    assert text == "".join(way.lines(table.column_names, list(rows)))
    read = list(csv.DictReader(io.StringIO(text, newline=""), delimiter=way.delimiter))
    assert [json.loads(row["texts"]) for row in read[:-1]] == [[text] for text in texts[:-1]]
    assert [row["text"] for row in read[3:-1]] == texts[3:-1]


def test_rows_that_wait_in_a_file_read_like_a_list(monkeypatch):
    monkeypatch.setattr("lexstats.store.columnar._MOST_BYTES_IN_MEMORY", 10)
    plain = [(number, str(number)) for number in range(10)]
    table = pa.table([*map(list, zip(*plain, strict=True))], names=["a", "b"])
    report = lexstats.Report(("a", "b"), ColumnarRows(table.to_reader(3)))
    assert [report.rows[index] for index in range(-10, 10)] == plain * 2
    assert list(report.only("b")) == [(text,) for _, text in plain]
    assert report.extended([(None, "x")]).rows == [*plain, (None, "x")]
    assert pickle.loads(pickle.dumps(report)).rows == plain


def test_a_long_concordance_reads_as_a_short_one(make, monkeypatch):
    db = make(Path(__file__).parents[1] / "samples" / "en")
    short = db.kwic("the", all=True, sort="left")
    monkeypatch.setattr("lexstats.reports.concordance._LONG", 0)
    assert db.kwic("the", all=True, sort="left") == short and len(short.rows) > 10
