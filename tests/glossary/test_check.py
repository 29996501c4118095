"""What `check` finds, where it says it is, and what it lets pass."""

import re
import shutil
from collections import defaultdict

import pytest

import lexstats


@pytest.fixture(scope="module")
def ruled(small, tmp_path_factory):
    db = lexstats.open_rows(shutil.copy(small.path, tmp_path_factory.mktemp("check") / "db.duckdb"))
    db.review_join("wind farm", "wind park")
    db.review_join("tip speed ratio", "TSR")
    db.review_forbid("windmill", use="wind turbine")
    db.review_forbid("AIDS")
    db.review_add("JavaScript", "setup", "energy", "windmill museum", "offshore wind", "Gearbox")
    return db


@pytest.mark.parametrize(
    ("text", "findings"),
    [
        ("Two windmills turn.", [("windmills", "forbidden", "wind turbine")]),
        ("WINDMILLS FOR SALE", [("WINDMILLS", "forbidden", "wind turbine")]),
        ("An offshore wind park is far.", [("wind park", "not preferred", "wind farm")]),
        ("It is a wind-farm.", [("wind-farm", "not preferred", "wind farm")]),
        ("We saw windfarms.", [("windfarms", "not preferred", "wind farm")]),
        ("We saw a Wind Farm there.", [("Wind Farm", "not preferred", "wind farm")]),
        ("It runs javascript.", [("javascript", "not preferred", "JavaScript")]),
        ("He has AIDS.", [("AIDS", "forbidden", None)]),
        ("Wind farms grow. The TSR is high. Note: Energy is dear.", []),
        ("Building a Wind Farm\n\nThe Ministry of Energy pays.", []),
        ("We set up hearing aids in the windmill museum, near the gearbox.", []),
        ("They felt the wind. Park the car.", []),
    ],
)
def test_findings_against_a_glossary(ruled, file, text, findings):
    assert [row[2:5] for row in ruled.check(file(text, "a.txt")).rows] == findings


def test_a_finding_has_the_line_of_the_file(ruled, file, column):
    wrapped = (
        "The ﬁrst of the sites that we built, far out at sea, is a wind\r\npark. It has one\r\n"
    )
    paths = [
        file(f"Title\r\n\r\n{wrapped}ｗｉｎｄｍｉｌｌ.", "a.txt"),
        file("# Title\n\n```\nwindmill\n```\n\nA *wind* park.\n", "b.md"),
        file("<p>Fine.</p>\n<p>One\nwindmill.</p>", "c.html"),
        file("id,text\n1,All is well here today.\n2,A windmill stands on the hill.\n", "d.csv"),
    ]
    assert column(ruled.check(paths), "place") == ["line 3", "line 5", "line 7", "line 3", "row 3"]


def test_a_finding_in_a_pdf_has_its_page(db, shared, column):
    from pypdfium2 import PdfDocument

    path = shared / "data/formats/spec-en.pdf"
    pages = enumerate(
        (page.get_textpage().get_text_range().lower() for page in PdfDocument(path)), 1
    )
    db.review_forbid("magic")
    assert set(column(db.check(path), "place")) == {
        f"page {n}" for n, t in pages if re.search(r"\bmagic\b", t)
    }


def test_japanese_is_matched_by_words_and_variants(make, file):
    db = make(["インターフェースを使う。京都へ行く。"])
    db.review_accept("インターフェース")
    db.review_forbid("京都")
    text = "東京都のインターフェース。\n\nユーザインタフェースと京都。"
    assert [row[1:5] for row in db.check(file(text, "a.txt")).rows] == [
        ("line 3", "インタフェース", "not preferred", "インターフェース"),
        ("line 3", "京都", "forbidden", None),
    ]


def spellings(report):
    found = defaultdict(dict)
    for record in report.records():
        found[record["term"]][record["form"]] = record["freq"]
    return found


def test_with_no_glossary_it_counts_spellings(db, file):
    text = (
        "The data set is big. Data sets grow. We made a dataset. A large data-set is slow.\n\n"
        "Rotors turn. The rotor stops. We use the internet, and the Internet, and the internet.\n\n"
        "The US helps us. We set up a setup. Hearing aids do not cure AIDS.\n\nRotor Design"
    )
    assert spellings(db.check(file(text, "a.txt"))) == {
        "data set": {"data set": 2, "data-set": 1, "dataset": 1},
        "internet": {"internet": 2, "Internet": 1},
    }


def test_japanese_variants_in_the_python_docs(shared, tmp_path):
    db = lexstats.open_rows(tmp_path / "none.duckdb")
    found = spellings(db.check(shared / "data/ja/python-docs.jsonl.gz", spelling=True))
    assert set(found["インターフェース"]) == {
        "インターフェース",
        "インターフェイス",
        "インタフェース",
    }
    assert found["呼び出し"]["呼出し"] == 17


def test_exit_codes_and_missing_databases(ruled, cli, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file("A wind park and a wind-park.", "a.txt")
    outcome = cli("check", "a.txt", db=ruled)
    assert outcome.exit_code == 1
    assert outcome.stdout.startswith('a.txt, line 1: "wind park" is not preferred; use "wind farm"')
    assert cli("check", "a.txt", "--forbidden-only", db=ruled).exit_code == 0
    assert "wind-park" in cli("check", "a.txt").stdout
    assert "no database" in cli("check", "a.txt", db="misspelt.duckdb").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]
    file("%PDF-1.4 broken", "b.pdf")
    assert "--skip-bad" in cli("check", ".", "--forbidden-only", db=ruled).stderr
    assert cli("check", ".", "--forbidden-only", "--skip-bad", db=ruled).exit_code == 0


def test_code_is_no_finding(ruled, file):
    page = file("Set `windmill` in the wind `x` park.\n\nA windmill.", "a.md")
    assert [row[1:3] for row in ruled.check(page).rows] == [("line 3", "windmill")]


def test_a_finding_that_a_line_repeats_is_printed_once(ruled, cli, file):
    outcome = cli("check", file("A windmill and a windmill.", "a.txt"), db=ruled)
    assert outcome.stdout.endswith('"windmill" (2 times) is forbidden; use "wind turbine"\n')


def test_spellings_are_saved_without_a_database(cli, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("check", file("A wind park and a wind-park.", "a.txt"), "--output", "found.csv")
    assert "wind-park" in (tmp_path / "found.csv").read_text("utf-8")
