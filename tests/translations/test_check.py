"""`check` on bilingual files."""

import pytest

import lexstats

GLOSSARY = """English,Japanese,German
circuit breaker,遮断器,Leistungsschalter
circuit breaker panel,分電盤,
motor,電動機,Motor
start,起動する,
mouse,マウス,
net,ネット,
net,正味,
Acme Cloud,,
"""


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("glossary")
    (folder / "a.csv").write_text(GLOSSARY, encoding="utf-8")
    db = lexstats.open_rows(folder / "a.duckdb")
    db.review_import(folder / "a.csv")
    db.review_forbid("ブレーカー", use="遮断器", lang="ja")
    db.review_edit("Acme Cloud", do_not_translate=True)
    return db


def found(db, path, **options):
    rows = db.check(path, **options).records()
    return [
        (row["place"].partition(",")[0], row["form"], row["finding"], row["use"]) for row in rows
    ]


def test_the_three_findings(db, xliff):
    path = xliff(
        ("The motors turn. The motor stops.", "モーターが回ります。モーターが止まります。"),
        ("Open both circuit breakers.", "両方のブレーカーを開きます。"),
        ("Log in to Acme Cloud.", "アクメクラウドにログインします。"),
    )
    assert found(db, path) == [
        ("unit u1", "motor", "missing its translation", "電動機"),
        ("unit u2", "ブレーカー", "forbidden", "遮断器"),
        ("unit u3", "Acme Cloud", "not to be translated", "Acme Cloud"),
    ]
    assert [place for place, *_ in found(db, path, forbidden_only=True)] == ["unit u2"]


@pytest.mark.parametrize(
    "unit",
    [
        ("We started the motors.", "電動機を起動しました。"),
        ("Open the circuit breaker panel.", "分電盤を開きます。"),
        ("The net weight.", "正味の重さ。"),
        ("Log in to Acme Cloud.", "Acme Cloudにログインします。"),
        ("The motor turns.", ""),
        ("The motorway is closed.", "高速道路は通行止めです。"),
        ("An induction motor.", "誘導電動機。"),
        ("A wireless mouse.", "ワイヤレスマウス。"),
    ],
)
def test_what_is_no_finding(db, xliff, unit):
    assert found(db, xliff(unit)) == []


def test_the_other_direction(db, xliff):
    units = ("マウスを動かす。", "Move the mice."), ("ブレーカーを開く。", "Open the switch.")
    assert found(db, xliff(*units, source="ja", target="en-GB")) == [
        ("unit u2", "ブレーカー", "missing its translation", "circuit breaker")
    ]


def test_german_inflections_and_compounds(db, xliff):
    path = xliff(
        ("With two circuit breakers.", "Mit zwei Leistungsschaltern."),
        ("Check the motor oil.", "Prüfen Sie das Motoröl."),
        ("The motor turns.", "Der Antrieb dreht sich."),
        target="de",
    )
    assert found(db, path) == [("unit u3", "motor", "missing its translation", "Motor")]


def test_a_fuzzy_message_is_checked_too(db, tmp_path):
    (path := tmp_path / "ja.po").write_text(
        '#, fuzzy\nmsgid "&Motor"\nmsgstr "モーター(&M)"\n', "utf-8"
    )
    assert found(db, path) == [("unit 1", "Motor", "missing its translation", "電動機")]


def test_with_no_glossary_rival_translations_are_counted(cli, samples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = cli("check", samples / "translations/memory.tmx", "--format", "tsv")
    assert outcome.exit_code == 1
    assert [line.split("\t")[:4] for line in outcome.stdout.splitlines()[1:]] == [
        ["circuit breaker", "遮断器", "4", "translation"],
        ["circuit breaker", "ブレーカー", "2", "translation"],
    ]
    assert cli("check", samples / "translations/german.tsv").exit_code == 0
    assert not list(tmp_path.iterdir())
