"""PDF: paragraphs come back whole, without the furniture of the page."""

import pytest

from lexstats.model.errors import InputError

JAPANESE_FONT = (
    "<</Type/Font/Subtype/Type0/BaseFont/M/Encoding/UniJIS-UCS2-%s/DescendantFonts[<</Type/Font"
    "/Subtype/CIDFontType0/BaseFont/M/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)>>"
    "/FontDescriptor<</FontBBox[0 0 1000 1000]>>>>]>>"
)
FONTS = (
    "/E<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
    "/C<</Type/Font/Subtype/Type1/BaseFont/Courier>>"
    f"/H{JAPANESE_FONT % 'H'}/V{JAPANESE_FONT % 'V'}"
)


def show(text, y, x=70, font="E", size=10):
    data = text.encode("utf-16-be" if font in "HV" else "ascii")
    return f"BT /{font} {size} Tf {x} {y} Td <{data.hex()}> Tj ET\n"


def column(lines, top=600, **style):
    return "".join(show(line, top - 13 * index, **style) for index, line in enumerate(lines))


def pdf(*pages):
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]>>"]
    for content in pages:
        objects += [
            f"<</Type/Page/MediaBox[0 0 600 800]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<<{FONTS}>>>>>>",
            f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{item}\nendobj\n" for number, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n"


def test_a_sentence_runs_on_past_headers_and_page_numbers(read):
    def page(number, content):
        return show("Acme manual", 770) + content + show(f"- {number} -", 30, x=290)

    first = show("Rotors", 630, size=14) + column(["The hub of the machine holds each rotor"])
    second = column(["blade in its place while it turns."]) + show("stop(rotor)", 560, font="C")
    (document,) = read("a.pdf", pdf(page(1, first), page(2, second)))
    assert document.text == (
        "Rotors\n\nThe hub of the machine holds each rotor blade in its place while it turns."
    )
    assert document.locate(document.text.index("blade")) == "page 2"


@pytest.mark.parametrize(
    ("end", "start", "whole"),
    [
        ("tur-", "bine", "turbine"),
        ("on-", "ly", "only"),
        ("data-", "base", "database"),
        ("zorbi-", "flex", "zorbiflex"),
        ("three-", "bladed", "three-bladed"),
        ("well-", "known", "well-known"),
        ("state-of-the-", "art", "state-of-the-art"),
        ("non-", "European", "non-European"),
        ("off-", "shore, or off-shore", "off-shore, or off-shore"),
    ],
)
def test_a_line_end_hyphen_stays_only_in_a_compound(paragraphs, end, start, whole):
    lines = [f"This is a long line of text about the {end}", f"{start} thing."]
    assert paragraphs("a.pdf", pdf(column(lines))) == [
        f"This is a long line of text about the {whole} thing."
    ]


def test_columns_are_read_one_after_the_other(paragraphs):
    left = column(
        ["The rotor turns in the wind and", "drives a shaft that ends in the", "large main"]
    )
    right = column(["The tower stands on a base of", "steel and concrete."], x=230)
    assert paragraphs("a.pdf", pdf(left + right)) == [
        "The rotor turns in the wind and drives a shaft that ends in the large main",
        "The tower stands on a base of steel and concrete.",
    ]


def test_japanese_lines_join_across_and_down(paragraphs):
    lines = [
        "この研究では日本語の自然言",
        "語処理のための新しい形態素",
        "解析を示す。",
        "次の段落である。",
    ]
    down = "".join(show(line, 600, 500 - 15 * index, "V") for index, line in enumerate(lines))
    for content in (column(lines, font="H"), down):
        assert paragraphs("a.pdf", pdf(content)) == ["".join(lines[:3]), lines[3]]


def test_body_text_that_repeats_on_each_page_is_kept(paragraphs):
    page = column(["Stop the rotor."] * 8, top=760)
    assert paragraphs("a.pdf", pdf(page, page)) == ["Stop the rotor."] * 16


def test_a_typescript_is_not_code(paragraphs):
    assert paragraphs("a.pdf", pdf(show("Typed by hand.", 600, font="C"))) == ["Typed by hand."]


def test_a_scan_is_named_as_such(read):
    with pytest.raises(InputError, match=r"no text layer.*OCR"):
        read("a.pdf", pdf("0 0 600 800 re f"))


def test_a_footnote_does_not_cut_the_word_that_goes_on_overleaf(paragraphs):
    first = column(["この研究では日本語の自然言", "語処理のための新しい形態素"], font="H")
    note = show("See the notes.", 200, size=8)
    assert paragraphs("a.pdf", pdf(first + note, column(["解析を示す。"], font="H"))) == [
        "この研究では日本語の自然言語処理のための新しい形態素解析を示す。",
        "See the notes.",
    ]


def test_lines_join_in_a_narrow_cell_but_not_in_a_list(paragraphs):
    cells = column(["ファイルパー", "ミッション"], font="H") + show("説明", 600, 140, "H")
    listed = column(["形態素解析", "構文解析"], top=400, font="H")
    assert paragraphs("a.pdf", pdf(cells + listed)) == [
        "ファイルパーミッション",
        "説明",
        "形態素解析",
        "構文解析",
    ]


def test_a_line_that_sticks_out_does_not_move_the_margin(paragraphs):
    content = column(["風力発電機の回転翼は雨によ"] * 9 + ["あ" * 20, "る。"], font="H")
    assert len(paragraphs("a.pdf", pdf(content))) == 1


def test_a_header_close_above_the_text_is_left_out(paragraphs):
    bodies = [[f"Stop the {part}.", "Wait."] for part in ("rotor", "pump", "fan")]
    pages = [column(["Acme manual", *body, *["Go on."] * 9], top=760) for body in bodies]
    found = paragraphs("a.pdf", pdf(*pages))
    assert "Acme manual" not in found
    assert found[:2] == bodies[0]


def test_radicals_are_read_as_the_kanji_that_they_stand_for(paragraphs, monkeypatch):
    monkeypatch.setattr("pdfminer.pdffont.PDFCIDFont.to_unichr", lambda *_: "\u2ed1")
    assert paragraphs("a.pdf", pdf(show("長", 600, font="H"))) == ["長"]


def test_the_gap_that_is_set_between_scripts_is_not_a_space(paragraphs):
    content = show("特化型", 600, font="H") + show("BERT", 600, 102.5)
    assert paragraphs("a.pdf", pdf(content)) == ["特化型BERT"]


def test_a_ragged_japanese_line_runs_on_where_no_sentence_could_start(paragraphs):
    lines = [
        "本研究では新しい形態素解析器を提案す",
        "る。これは既存の辞書と規則をもとに作られており速い。",
    ]
    assert paragraphs("a.pdf", pdf(column(lines, font="H"))) == ["".join(lines)]
