"""A ranking with no limit takes another path than a short one, and must read the same."""

import csv
import io
import json

import pandas as pd
import pytest

import lexstats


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
