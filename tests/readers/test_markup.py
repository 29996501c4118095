"""HTML, Markdown and XML."""

import pytest

from lexstats.model.errors import InputError

PAGE = """<html><head><title>Wind</title><script src="a.js"/><style>p {}</style></head>
<body><header><p>Acme</p></header><nav><a href="/">Home</a></nav><div class="toc">Contents</div>
<main class="menu"><h1 id="navigation">Wind power<a class="headerlink">¶</a></h1>
<p>The <b>rotor</b>
   bl<i>ade</i><sup><a href="#n">1</a></sup> &amp; the <del>old </del>hub<p hidden>Secret
<pre>code()</pre><ul><li>yaw<li>pitch</ul><table><tr><td>one<td>two<br>three</table>
</main><footer>Legal</footer>"""


def line_of(document, word):
    return document.locate(document.text.index(word))


def test_a_page_gives_its_prose_in_blocks(read):
    (page,) = read("a.html", PAGE)
    assert page.text.split("\n\n") == [
        *("Wind power", "The rotor blade & the hub", "yaw", "pitch", "one", "two", "three")
    ]
    assert page.metadata == {"title": "Wind"}
    assert [line_of(page, word) for word in ("rotor", "blade", "pitch")] == [
        *("line 4", "line 5", "line 6")
    ]


def test_japanese_wraps_and_ruby_do_not_cut_words(paragraphs):
    page = "<p>自然言\n  語処理と<ruby>形態<rp>(</rp><rt>けいたい</rt></ruby>素</p>"
    assert paragraphs("a.html", page) == ["自然言語処理と形態素"]


def test_markdown_leaves_out_front_matter_code_and_addresses(read):
    (document,) = read(
        "a.md",
        "---\ntitle: x\n---\n# Wind\nThe *rotor*\n[blade](http://a.b)[^1] ![alt](a.png)\n\n"
        "```\ncode()\n```\n- yaw\n- pitch\n\n| a | b |\n|---|---|\n| c | d |\n\n<div>hub</div>\n",
    )
    assert document.text.split("\n\n") == [
        *("Wind", "The rotor blade", "yaw", "pitch", "a", "b", "c", "d", "hub")
    ]
    assert [line_of(document, word) for word in ("blade", "pitch", "hub")] == [
        *("line 6", "line 12", "line 18")
    ]


def test_dita_keeps_sentences_whole(read):
    topic = """
<?xml version="1.0" encoding="Shift_JIS"?>
<!DOCTYPE task PUBLIC "-//OASIS//DTD DITA Task//EN" "task.dtd">
<task><title>The <keyword>rotor</keyword> blade</title><prolog><author>Ann</author></prolog>
<step><cmd>Press <uicontrol>Stop</uicontrol>&mdash;now<indexterm>stop</indexterm> and
wait<fn>A note.</fn> a while.</cmd><info><codeblock>halt()</codeblock></info></step></task>"""
    (document,) = read("a.dita", topic)
    assert document.text == "The rotor blade\n\nPress Stop—now and wait a while.\n\nA note."
    assert line_of(document, "wait") == "line 6"


def test_fields_of_unknown_xml_stay_apart(paragraphs):
    assert paragraphs("a.xml", "<r><name>rotor</name><kind>blade</kind></r>") == ["rotor", "blade"]


def test_xml_never_reads_another_file(paragraphs, tmp_path):
    (tmp_path / "other").write_text("private")
    entity = f'<!ENTITY e SYSTEM "{(tmp_path / "other").as_uri()}">'
    assert paragraphs("a.xml", f"<!DOCTYPE a [{entity}]><a>wind&e;</a>") == ["wind"]


def test_an_entity_bomb_is_refused(read):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    with pytest.raises(InputError, match="amplification"):
        read("a.xml", f'<!DOCTYPE a [<!ENTITY e0 "{"ha" * 50}">{entities}]><a>&e9;</a>')


@pytest.mark.parametrize("name", ["a.xml", "a.html"])
def test_endless_nesting_is_refused(read, name):
    with pytest.raises(InputError, match="nested"):
        read(name, "<div>" * 20_000)


def test_malformed_xml_names_the_line(read):
    with pytest.raises(InputError, match=r"line 3: .*mismatched tag"):
        read("a.xml", "\n<a>\n</b>")


def test_rows_of_links_are_navigation_but_links_in_prose_are_text(paragraphs):
    page = """<ul><li><a href="/">Home</a><li><a href="/a">About us</a></ul>
    <p><a href="1">Previous</a> | <a href="3">Next</a>
    <p><a href="r">Rotor</a> and <a href="h">hub</a>"""
    assert paragraphs("a.html", page) == ["Rotor and hub"]


def test_markdown_formulas_and_container_marks_are_not_text(paragraphs):
    assert paragraphs("a.md", "$$\nE = mc^2\n$$\n\n:::tip\nIt costs $5.\n:::\n") == ["It costs $5."]


def test_dita_markup_neither_glues_nor_cuts_words(paragraphs):
    task = """<task><cmd><uicontrol>Pitch</uicontrol> <term>bearing</term></cmd>
    <info>Click <menucascade><uicontrol>File</uicontrol><uicontrol>Open</uicontrol></menucascade>
    now<data>internal</data>.<image><alt>A hub</alt></image></info></task>"""
    assert paragraphs("a.dita", task) == ["Pitch bearing", "Click File > Open now.", "A hub"]


def test_an_entity_declared_after_a_file_of_entities_is_known(paragraphs, tmp_path):
    (tmp_path / "common.ent").write_text('<!ENTITY part "fetched">')
    declarations = f'<!ENTITY % c SYSTEM "{tmp_path}/common.ent"> %c; <!ENTITY part "yaw drive">'
    book = f"<!DOCTYPE book [{declarations}]><book>The &part;&mdash;new.</book>"
    assert paragraphs("a.xml", book) == ["The yaw drive—new."]


def test_a_deep_markdown_list_does_not_end_the_file(paragraphs):
    outline = "".join(f"{'  ' * depth}- item\n" for depth in range(12))
    assert paragraphs("a.md", f"{outline}\nThe end.") == [*["item"] * 12, "The end."]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        *(("marrow^12^ cells", "marrow cells"), ("cells.^3–5^", "cells."), ("CT^[4]^", "CT")),
        *(
            ("in 2019^7^", "in 2019"),
            ("IL-6^12^", "IL-6"),
            ("骨髄^1)^の", "骨髄の"),
            ("age^a^", "age"),
        ),
        *(("10^6^", "10⁶"), ("10^−3^", "10⁻³"), ("5 m^2^", "5 m²"), ("mol^-1^", "mol⁻¹")),
        *(("of ^14^C", "of ¹⁴C"), ("2^nd^", "2nd"), ("Ca^2+^", "Ca2+"), ("Acme^TM^", "Acme™")),
    ],
)
def test_a_citation_mark_goes_and_an_exponent_stays(paragraphs, marked, expected):
    assert paragraphs("a.html", "<p>{}<sup>{}</sup>{}".format(*marked.split("^"))) == [expected]


@pytest.mark.parametrize("name", ["navigation", "menu", "sidebar", "pagination", "footer"])
def test_a_section_that_is_named_like_a_menu_is_text(paragraphs, name):
    section = (
        f'<div id="{name}"><h2>The {name}</h2><p>It has a <span class="{name}">gyro</span></div>'
    )
    menu = f'<div class="{name}">Go to <a href="/">the home page</a></div>'
    assert paragraphs("a.html", menu + section) == [f"The {name}", "It has a gyro"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('rotor <abbreviated-form keyref="abs"/> controller', "rotor […] controller"),
        ('rotor <xref linkend="a"/> or &product; hub', "rotor […] or […] hub"),
        ('in CT<sup><xref ref-type="bibr">3</xref></sup>.', "in CT."),
        ('cells<xref ref-type="bibr">3</xref> [<xref ref-type="bibr">4</xref>]', "cells [4]"),
        ("Let <inline-formula><tex-math>$x$</tex-math></inline-formula> be", "Let […] be"),
        ("The <choice><sic>rotr</sic><corr>rotor</corr></choice> turns", "The rotor turns"),
        ("a <app><lem>hub</lem><rdg>hob</rdg></app> in <title>Wind</title>", "a hub in Wind"),
        ('tur\n<lb break="no"/> bi<pb/>ne<note>A note.</note> hub', "turbine hub|A note."),
        ("<choices><choice>On</choice></choices>", "On"),
    ],
)
def test_references_formulas_and_alternatives_in_xml(paragraphs, body, expected):
    assert "|".join(paragraphs("a.xml", f"<!DOCTYPE p SYSTEM 'p.dtd'><p>{body}</p>")) == expected


def test_escaped_html_is_markup_in_a_field_and_text_in_a_paragraph(paragraphs):
    feed = "<a><summary><![CDATA[<p>A <b>hub</b></p>]]></summary><p>Type &lt;/b&gt;</p></a>"
    assert paragraphs("a.xml", feed) == ["A hub", "Type </b>"]
