"""PDF: paragraphs come back whole, without the furniture of the page."""

import pytest

from lexstats.analysis import layout
from lexstats.languages.english_lexicon import has as is_word
from lexstats.model.errors import InputError
from lexstats.readers.document import Role

JAPANESE_FONT = (
    "<</Type/Font/Subtype/Type0/BaseFont/M/Encoding/UniJIS-UCS2-%s/DescendantFonts[<</Type/Font"
    "/Subtype/CIDFontType0/BaseFont/M/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)>>"
    "/FontDescriptor<</FontBBox[0 0 1000 1000]>>>>]>>"
)
FONTS = (
    "/E<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
    "/B<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>"
    "/I<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Oblique>>"
    "/U<</Type/Font/Subtype/Type0/BaseFont/U/Encoding/Identity-H/DescendantFonts[<</Type/Font"
    "/Subtype/CIDFontType2/BaseFont/U>>]>>"
    "/C<</Type/Font/Subtype/Type1/BaseFont/Courier>>"
    f"/H{JAPANESE_FONT % 'H'}/V{JAPANESE_FONT % 'V'}"
)


def show(text, y, x=70, font="E", size=10):
    data = text.encode("utf-16-be" if font in "HVU" else "ascii")
    return f"BT /{font} {size} Tf {x} {y} Td <{data.hex()}> Tj ET\n"


def column(lines, top=600, **style):
    return "".join(show(line, top - 13 * index, **style) for index, line in enumerate(lines))


def pdf(*pages, rotate=0):
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]>>"]
    for content in pages:
        objects += [
            f"<</Type/Page/MediaBox[0 0 600 800]/Rotate {rotate}/Contents {len(objects) + 2} 0 R"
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
        ("in-", "depth", "in-depth"),
        ("ISO-", "9001", "ISO-9001"),
        ("well-", "known", "well-known"),
        ("state-of-the-", "art", "state-of-the-art"),
        ("non-", "European", "non-European"),
        ("off-", "shore, or off-shore", "off-shore, or off-shore"),
    ],
)
def test_a_line_end_hyphen_stays_only_in_a_compound(read, end, start, whole):
    lines = [f"This is a long line of text about the {end}", f"{start} thing."]
    (document,) = read("a.pdf", pdf(column(lines)))
    assert list(layout.blocks(document.text, is_word)) == [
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


def test_radicals_are_read_as_the_kanji_that_they_stand_for(paragraphs):
    content = f"/Span <</ActualText <FEFF2ED1>>> BDC {show('長', 600, font='H')} EMC"
    assert paragraphs("a.pdf", pdf(content)) == ["長"]


def test_the_gap_that_is_set_between_scripts_is_not_a_space(paragraphs):
    content = show("特化型", 600, font="H") + show("BERT", 600, 102.5)
    assert paragraphs("a.pdf", pdf(content)) == ["特化型BERT"]


def test_a_ragged_japanese_line_runs_on_where_no_sentence_could_start(paragraphs):
    lines = [
        "本研究では新しい形態素解析器を提案す",
        "る。これは既存の辞書と規則をもとに作られており速い。",
    ]
    assert paragraphs("a.pdf", pdf(column(lines, font="H"))) == ["".join(lines)]


def run(*parts):
    shown = (f"/{font} {size} Tf {rise} Ts ({text}) Tj" for text, font, size, rise in parts)
    return f"BT 70 500 Td {' '.join(shown)} ET\n"


def test_the_type_shows_headings_and_emphasis(read):
    body = run(("The ", "E", 10, 0), ("yaw drive", "I", 10, 0), (" turns the nacelle.", "E", 10, 0))
    heads = show("Part", 400, font="B") + show("Mass", 400, x=200, font="B")
    content = show("Yaw", 600, size=14) + show("Drives", 560, font="B") + body + heads
    (document,) = read("a.pdf", pdf(content + column(["Stop the rotor."] * 3, top=300)))
    assert [(role, document.text[start:end]) for role, start, end in document.spans] == [
        (Role.HEADING, "Yaw"),
        (Role.HEADING, "Drives"),
        (Role.EMPHASIS, "yaw drive"),
    ]


def test_a_raised_number_is_a_power_or_a_footnote_mark(paragraphs):
    raised = ("2", "E", 7, 4)
    words = [(text, "E", 10, 0) for text in ("The rotor", " sweeps 5 m", " of air.")]
    content = run(words[0], raised, words[1], raised, words[2])
    assert paragraphs("a.pdf", pdf(content)) == ["The rotor sweeps 5 m² of air."]


@pytest.mark.parametrize(
    ("first", "second", "is_heading"),
    [
        ("Maintenance of the yaw drive in cold climates", "The gear needs oil that stays", True),
        ("Maintenance of the Yaw Drive in Cold Climates", "Gears need an oil that stays", True),
        ("3.2 Maintenance of yaw drives in cold climates", "Gears need an oil that stays", True),
        ("The classes that are published by the famous", "International Commission are", False),
        ("Most of these machines were sold to a firm in", "The Hague, where oil stays", False),
    ],
)
def test_a_nearly_full_heading_in_body_type_stays_apart(paragraphs, first, second, is_heading):
    found = paragraphs("a.pdf", pdf(column([first, f"{second} thin in the frost", "of winter."])))
    assert (found[0] == first) == is_heading


def test_a_turned_page_is_read_as_it_is_shown(paragraphs):
    def page(number, text):
        lines = show(f"Acme manual {number}", 570) + show(text, 300)
        return f"0 1 -1 0 600 0 cm {lines}"

    found = paragraphs("a.pdf", pdf(page(1, "Stop it."), page(2, "Start it."), rotate=90))
    assert found == ["Stop it.", "Start it."]


def test_a_watermark_an_empty_page_and_overprinting_add_nothing(paragraphs):
    twice = show("Stop it.", 600) + show("Stop it.", 600, x=70.3)
    slanted = f"0.7 0.7 -0.7 0.7 300 0 cm {show('DRAFT', 300)}"
    assert paragraphs("a.pdf", pdf("", twice + slanted, slanted)) == ["Stop it."]


def test_fonts_that_do_not_name_their_characters_are_refused(read):
    with pytest.raises(InputError, match="which characters they draw"):
        read("a.pdf", pdf(show("Wkh#urwru#wxuqv", 600, font="U")))


def test_sharing_the_pages_among_processes_changes_nothing(read, monkeypatch):
    monkeypatch.setattr("lexstats.readers.pdf.SHARE_PAGES", 1)
    data = pdf(column(["The hub of the machine holds each rotor"]), column(["blade."]), "")
    assert read("a.pdf", data, processes=lambda: 2) == read("a.pdf", data)


def test_japanese_lines_join_where_a_word_processor_has_moved_one_down(paragraphs):
    lines = [
        "この研究では日本語の自然言",
        "語処理のための新しい形態素",
        "解析の方法とその評価の結果",
    ]
    content = column(lines, font="H") + show("について述べる。", 558, font="H")
    assert paragraphs("a.pdf", pdf(content)) == ["".join(lines) + "について述べる。"]
