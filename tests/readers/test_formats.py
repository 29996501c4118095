"""Choosing a format, unpacking archives, limits, and the real samples."""

import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from lexstats.model.errors import InputError, UsageError
from lexstats.readers import limits

CONLLU = "1\tRotors\trotor\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tturn\tturn\tVERB\t_\t_\t0\troot\t_\t_\n"
ANALYSED = {
    "conllu": CONLLU,
    "mecab": "風\t名詞,一般,*,*,*,*,風,カゼ,カゼ\nEOS\n",
    "cabocha": "* 0 1D 0/0 0.1\n風\t名詞,一般\n* 1 -1D 0/0 0.0\n吹く\t動詞,自立\nEOS\n",
    "treetagger": "Rotors\tNNS\trotor\n.\tSENT\t.\n",
    "cwb": '<text id="a">\n<s>\nRotors\tNNS\trotor\n</s>\n</text>\n',
    "rasp": "(|A| |rotor|) 1 ; (-1.0)\ngr-list: 1\n(|det| |rotor:2_NN1| |A:1_AT1|)\n",
}


@pytest.mark.parametrize("name", ["a.txt", "<stdin>"])
@pytest.mark.parametrize("analyzer", ANALYSED)
def test_analysed_text_is_known_by_its_content(read, name, analyzer):
    (batch,) = read(name, ANALYSED[analyzer])
    assert batch.analyzer == analyzer


@pytest.mark.parametrize(
    "text", ["Name\tID\nAnn\tUK\n", "1\tFirst, stop the rotor.\n", "(a note) on <b>wind</b>\n"]
)
def test_prose_is_not_taken_for_another_format(read, text):
    assert read("a.txt", text)[0].text == text


@pytest.mark.parametrize(
    "content", ['{"text": "Wind"}\n', "id,text\n1,Wind\n", "<!doctype html><p>Wind"]
)
def test_piped_tables_and_pages_are_known_by_their_content(read, content):
    assert read("<stdin>", gzip.compress(content.encode()))[0].text == "Wind"


def test_a_wrong_guess_says_how_to_overrule_it(read):
    text = '{"a": 1} is an object.'
    with pytest.raises(InputError, match="--input-format text"):
        read("a.txt", text)
    assert read("a.txt", text, input_format="TXT")[0].text == text


def test_an_unknown_format_lists_the_known(read):
    with pytest.raises(UsageError, match="conllu"):
        read("a.txt", "text", input_format="word")


def test_a_document_that_cannot_be_read_says_what_to_do(read):
    with pytest.raises(InputError, match=r"Save it as \.docx"):
        read("a.doc", b"\xd0\xcf\x11\xe0")


@pytest.mark.parametrize("name", ["a.svg", "a.py", "a.xmind", "a.css.gz"])
def test_a_file_of_an_unknown_kind_is_refused_by_name(read, zipped, name):
    for content in ('<?xml version="1.0"?><a>text</a>', zipped({"meta.xml": "<a>junk</a>"})):
        with pytest.raises(InputError, match=r"does not read \.\w+ files.\n.*--input-format"):
            read(name, content)
    assert read(name, "Wind.", input_format="text")[0].text == "Wind."


def test_members_of_an_archive_become_parts(read, zipped):
    inner = zipped({"c.jsonl.gz": gzip.compress(b'{"text": "two"}')})
    members = {"b/in.zip": inner, "a.txt": "one", "x.png": "?", "__MACOSX/._a.txt": "\0"}
    assert [(document.part, document.text) for document in read("a.zip", zipped(members))] == [
        ("a.txt", "one"),
        ("b/in.zip, c.jsonl.gz, line 1", "two"),
    ]


def test_japanese_member_names_from_windows_are_decoded(read, zipped):
    name = "自然言語処理の資料.txt".encode("cp932")
    stand_in = b"x" * (len(name) - 4) + b".txt"
    archive = zipped({stand_in.decode(): "text"}).replace(stand_in, name)
    assert read("a.zip", archive)[0].part == "自然言語処理の資料.txt"


def test_a_bad_member_is_named(read, zipped):
    with pytest.raises(InputError, match=r"a\.zip/b\.conllu, line 1"):
        read("a.zip", zipped({"b.conllu": "1\tword"}))


@pytest.mark.parametrize("extension", ["zip", "pdf", "docx", "pptx", "xlsx", "parquet"])
def test_a_damaged_file_is_named(read, extension):
    with pytest.raises(InputError, match=rf"a\.{extension}: not a readable"):
        read(f"a.{extension}", "just text")


def test_a_cut_gzip_file_is_reported(read):
    with pytest.raises(InputError, match="not a readable gzip"):
        read("a.txt.gz", gzip.compress(bytes(range(65, 120)) * 9)[:40])


def test_bombs_are_refused(read, zipped, monkeypatch):
    monkeypatch.setattr(limits, "FREE_UNPACKED_BYTES", 10_000)
    lines = b"\n" * 3_000_000
    bombs = {"a.csv.gz": gzip.compress(lines)}
    bombs |= dict.fromkeys(["a.zip", "a.docx", "a.xlsx"], zipped({"a.txt": lines}))
    for name, bomb in bombs.items():
        with pytest.raises(InputError, match="unpacks to more than"):
            read(name, bomb)


def test_archives_nest_only_so_deep(read):
    data = b"text"
    for _ in range(limits.MAX_ARCHIVE_DEPTH):
        data = gzip.compress(data)
    assert read("a.txt.gz", data)[0].text == "text"
    with pytest.raises(InputError, match="nested"):
        read("a.txt.gz", gzip.compress(data))


@pytest.mark.parametrize(
    ("name", "layout"), [("a.txt", "%s"), ("a.jsonl", '{"text": "%s"}\n'), ("a.html", "<p>%s")]
)
def test_a_document_past_the_limit_is_refused(read, monkeypatch, name, layout):
    monkeypatch.setattr(limits, "MAX_DOCUMENT_CHARACTERS", 1_000)
    with pytest.raises(InputError, match="limit of 1,000 characters"):
        read(name, layout % ("word " * 300_000))


def test_damaged_files_give_a_result_or_a_clear_error(tmp_path, monkeypatch):
    root = Path(__file__).parents[2]
    monkeypatch.setenv("PYTHONPATH", str(root))
    samples = ANALYSED | {"csv": 'id,text\n1,"a, b"\n', "json": '[{"text": "a"}]'}
    samples |= {"xml": "<a><p>b <i>c</i></p></a>", "html": "<p>a<b>c</b>", "md": "# a\n- b"}
    for extension, content in samples.items():
        (tmp_path / f"a.{extension.replace('cwb', 'vrt')}").write_text(content, encoding="utf-8")
    command = [sys.executable, root / "scripts/fuzz_readers.py", "--rounds=60", *tmp_path.iterdir()]
    command += (root / "tests/readers/samples").iterdir()
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_every_real_sample_is_read(read, shared):
    for path in (shared / "data/formats").rglob("*.*"):
        assert read(path.name, path.read_bytes()) or not path.stat().st_size, path.name


def test_all_bad_members_of_an_archive_are_reported(read, zipped):
    archive = zipped({"a.conllu": "1\tx\n", "b.txt": "Wind.", "c.jsonl": "{bad"})
    with pytest.raises(InputError, match=r"(?s)a\.conllu, line 1.*c\.jsonl, line 1.*unpack it"):
        read("a.zip", archive)


def test_the_sources_that_sphinx_publishes_are_markup(read):
    source = ".. toctree::\n   :maxdepth: 2\n\nThe :term:`yaw drive` turns.\n"
    assert read("index.rst.txt", source)[0].text == "The yaw drive turns."


@pytest.mark.parametrize(
    "content", ["id\ttext\n1\tThe rotor turns.\n", "<table><tr><td>The rotor turns.</table>"]
)
def test_a_page_or_delimited_text_named_xls_is_read(read, content):
    assert [document.text for document in read("report.xls", content)] == ["The rotor turns."]
