"""Definitions, from sentences and from the structure of a document."""

from zipfile import ZipFile

import pytest

from lexstats.languages import language
from lexstats.pipeline.terms.definitions import in_sentences


def found(code, text):
    return [(it.label, it.kind) for it in in_sentences([(1, text)], language(code))]


@pytest.fixture
def defined(make, tmp_path):
    def defined(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        query = "SELECT term, definition FROM term_definitions WHERE rank = 1"
        return dict(make(tmp_path / name).sql(query).rows)

    return defined


@pytest.mark.parametrize(
    ("code", "text", "term", "kind"),
    [
        ("en", "A netlist is a file that lists connections.", "netlist", "described"),
        ("en", "Firmware is software that controls a device.", "Firmware", "described"),
        ("en", 'By "node" we mean a host that runs the agent.', "node", "stated"),
        ("en", "We define a node as a host that runs the agent.", "node", "stated"),
        ("ja", "シルク: 基板に印刷する文字や記号。", "シルク", "entry"),
        (
            "ja",
            "ネットリストは、接続を記述したテキスト形式のファイルです。",
            "ネットリスト",
            "described",
        ),
        ("ja", "スループットは、単位時間あたりの処理量です。", "スループット", "described"),
        ("en", "A ping is a request that does not carry data.", "ping", "described"),
        ("en", "The nacelle is the housing of the gearbox.", "nacelle", "described"),
        ("en", "Stop words are words that are very common.", "Stop words", "described"),
        ("en", '1.2 "Affiliate" means any entity under this Act.', "Affiliate", "stated"),
        ("en", "In hydraulics, head refers to a height of water.", "head", "stated"),
        ("en", "A hole that joins two layers is called a via.", "via", "named"),
        ("en", "• Footprint: the copper pattern for one part.", "Footprint", "entry"),
        ("en", "Footprint - A pattern to which a part is soldered.", "Footprint", "entry"),
        ("ja", "ネットリストは、接続を記述したファイルです。", "ネットリスト", "described"),
        ("en", "Via: Plated hole that joins two layers.", "Via", "entry"),
        ("ja", "パッドは、端子をはんだ付けする銅箔です。", "パッド", "described"),
        ("ja", "一 秘密情報 開示した文書又は図面をいう。", "秘密情報", "stated"),
        ("ja", "【スルーホール】基板を貫通する穴。", "スルーホール", "entry"),
        ("ja", "ビアとは、層をつなぐ穴である。", "ビア", "stated"),
        ("ja", "この規約において「会員」とは、登録した者をいう。", "会員", "stated"),
        ("ja", "層をつなぐ小さな穴をビアと呼びます。", "ビア", "named"),
        ("ja", "フットプリント:部品を実装するための銅箔パターン。", "フットプリント", "entry"),
    ],
)
def test_sentences_that_define(code, text, term, kind):
    assert found(code, text) == [(term, kind)]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "This is called a netlist."),
        ("en", "This process is known as annealing."),
        ("en", "A netlist is a good idea."),
        ("en", "The netlist is the same as before."),
        ("en", "The result is a list of files."),
        ("en", "A red light means that it has failed."),
        ("en", "Warning: A cable that is loose can burn."),
        ("en", "Gearbox: The oil must be changed in May."),
        ("en", "Gearbox: Make sure that it has oil."),
        ("en", "Packages are given tags that sort them."),
        ("en", "In addition, a commit refers to its parents."),
        ("en", "defaults means the usual options."),
        ("ja", "これをネットリストと呼びます。"),
        ("ja", "ネットリストは変更することが可能です。"),
        ("ja", "ネットリストは後で使うため必要です。"),
        ("ja", "回路図とは異なる形式です。"),
        ("ja", "注意:電源を切るためのスイッチ。"),
        ("ja", "電源:作業の前に切ってください。"),
    ],
)
def test_sentences_that_do_not(code, text):
    assert found(code, text) == []


def test_the_headings_of_a_glossary_until_it_ends(defined):
    assert defined(
        "a.md",
        "# 3 Terms and definitions\n\n## 3.1 supplied software\n\nsoftware given to others\n\n"
        "## 3.2 open source\n\nsoftware under a free licence\n\n"
        "# 4 Audit\n\n## 4.1 Audit plan\n\nYearly, by the staff on site\n",
    ) == {
        "supplied software": "software given to others",
        "open source": "software under a free licence",
    }


def test_a_glossary_in_plain_text(defined):
    assert defined(
        "a.txt",
        "Glossary\n\nnacelle: housing of the gearbox\n\nyaw drive\n\nMotor that turns the rotor."
        "\n\nMaintenance\n\nThe oil is changed in May.\n\nTorque: 40 Nm at most\n",
    ) == {"nacelle": "housing of the gearbox", "yaw drive": "Motor that turns the rotor."}


def test_lists_and_tables(defined):
    assert defined(
        "a.html",
        "<dl><dt>write-ahead log (WAL)</dt><dt>journal</dt><dd>A file that records each change. "
        "It grows.</dd><dt>verbose</dt><dd>Prints more lines.</dd></dl>"
        "<table><tr><th>Term<th>Since<th>Meaning<tr><td>tuple<td>1.0<td>Row of a table</table>"
        "<p>And so on.</p><table><tr><th>Part<th>Colour<tr><td>cable<td>dark red or blue</table>",
    ) == {
        "write-ahead log": "A file that records each change.",
        "WAL": "A file that records each change.",
        "journal": "A file that records each change.",
        "tuple": "Row of a table",
    }


def test_japanese_headings_and_tables(defined):
    assert defined(
        "a.md",
        "## 用語の定義\n\n### 供給ソフトウェア\n\n組織が第三者に頒布するソフトウェアをいう。\n\n"
        "## 配線\n\n電源を切ってください。\n\n| 用語 | 説明 |\n|---|---|\n| ビア | 層間の穴 |\n",
    ) == {"供給ソフトウェア": "組織が第三者に頒布するソフトウェアをいう。", "ビア": "層間の穴"}


def test_the_surest_comes_first_and_is_shown_and_proposed(make, tmp_path):
    loose, stated = "A nacelle is a box on a tower.", "Nacelle means the housing of a gearbox."
    db = make([f"{loose} {loose} We paint the nacelle. {stated}"])
    assert db.sql("SELECT definition, sentence, rank FROM term_definitions ORDER BY rank").rows == [
        (stated, 4, 1),
        (loose, 1, 2),
    ]
    assert db.term("nacelles").records()[0]["definition"] == stated
    db.export(to="xlsx", output=tmp_path / "a.xlsx")
    assert stated in ZipFile(tmp_path / "a.xlsx").read("xl/worksheets/sheet1.xml").decode()


def test_a_pronoun_does_not_define_the_acronym_that_it_spells(defined):
    text = "The IT team is here. It is a human right. PAM is a library for logins."
    assert list(defined("a.txt", text)) == ["PAM"]


def test_what_a_key_does_is_no_definition():
    assert found("ja", "Enter: パッケージに関する情報閲覧") == []
