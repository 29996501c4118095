"""Word and PowerPoint files."""

import pytest


def links(*targets):
    entries = "".join(
        f'<Relationship Id="r{number}" Type="http://x/{kind}" Target="{path}"/>'
        for number, (kind, path) in enumerate(targets)
    )
    return f"<Relationships>{entries}</Relationships>"


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def shape(text, kind="body"):
    return f'<p:sp><p:ph type="{kind}"/><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p:sp>'


def test_word_text_reads_as_if_all_changes_were_accepted(read, zipped):
    box = f"<w:txbxContent><w:p>{run('boxed')}</w:p></w:txbxContent>"
    body = f"""<w:document><w:body>
        <w:p><w:pPr><w:pStyle w:val="11"/></w:pPr>{run("Contents")}</w:p>
        <w:p>{run("The ro")}<w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:r>
          {run("tor ")}<w:del>{run("wing")}</w:del><w:ins>{run("blade")}</w:ins>
          {run("hidden", "<w:vanish/>")}<w:r><w:instrText>PAGE</w:instrText></w:r></w:p>
        <w:tbl><w:tc><w:p><w:fldSimple>{run("yaw")}</w:fldSimple><w:r><w:tab/></w:r>{run("pitch")}
          </w:p></w:tc></w:tbl>
        <w:p><w:r><w:ruby><w:rt>{run("ふうしゃ")}</w:rt><w:rubyBase>{run("風車")}</w:rubyBase>
          </w:ruby></w:r></w:p></w:body></w:document>"""
    parts = {
        "_rels/.rels": links(("officeDocument", "/word/document.xml")),
        "word/document.xml": body,
        "word/_rels/document.xml.rels": links(
            ("styles", "s.xml"), ("footnotes", "f.xml"), ("header", "h.xml")
        ),
        "word/s.xml": '<s><w:style w:styleId="11"><w:name w:val="toc 1"/></w:style></s>',
        "word/f.xml": f"<f><w:p>{run('A note')}</w:p></f>",
        "word/h.xml": f"<h><w:p>{run('Confidential')}</w:p></h>",
    }
    for name in ("a.docx", "<stdin>"):
        (document,) = read(name, zipped(parts))
        assert document.text == "The rotor blade\n\nboxed\n\nyaw\n\npitch\n\n風車\n\nA note"
        assert document.locate(document.text.index("yaw")) == "paragraph 3"


def test_slides_come_in_the_order_shown_with_their_notes(read, zipped):
    parts = {
        "_rels/.rels": links(("officeDocument", "ppt/p.xml")),
        "ppt/p.xml": '<p:presentation><p:sldId id="9" r:id="r1"/><p:sldId id="8" r:id="r0"/>'
        "</p:presentation>",
        "ppt/_rels/p.xml.rels": links(("slide", "s/1.xml"), ("slide", "s/2.xml")),
        "ppt/s/1.xml": f"<s>{shape('last')}</s>",
        "ppt/s/2.xml": f"<s>{shape('first')}{shape('Acme', 'ftr')}</s>",
        "ppt/s/_rels/2.xml.rels": links(("notesSlide", "../n.xml")),
        "ppt/n.xml": f"<n>{shape('spoken')}{shape('1', 'sldNum')}</n>",
    }
    (document,) = read("a.pptx", zipped(parts))
    assert document.text == "first\n\nspoken\n\nlast"
    assert document.locate(document.text.index("last")) == "slide 2"


def word_file(zipped, body, styles="", **others):
    """`others` are linked parts, by kind; the first has the link r1."""
    paths = {kind: f"{kind}.{'html' if kind == 'aFChunk' else 'xml'}" for kind in others}
    return zipped(
        {
            "_rels/.rels": links(("officeDocument", "word/document.xml")),
            "word/document.xml": f"<w:document><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": links(("styles", "s.xml"), *paths.items()),
            "word/s.xml": f"<s>{styles}</s>",
            **{f"word/{paths[kind]}": content for kind, content in others.items()},
        }
    )


def style(id, content):
    return f'<w:style w:styleId="{id}">{content}</w:style>'


RAISED = '<w:vertAlign w:val="superscript"/>'
STYLES = "".join(
    [
        style("base", "<w:rPr><w:vanish/></w:rPr>"),
        style("hint", '<w:basedOn w:val="base"/>'),
        style("cite", f"<w:rPr>{RAISED}</w:rPr>"),
        style("1", '<w:name w:val="heading 1"/><w:rPr><w:b/></w:rPr>'),
        style("code", '<w:name w:val="Code"/>'),
        style("strong", "<w:rPr><w:b/></w:rPr>"),
    ]
)
PROMPT = f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{run('Click')}</w:sdt>"
FIELD = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (run("marrow") + run("1", RAISED) + run(",2", '<w:rStyle w:val="cite"/>'), "marrow"),
        (run("1") + run("0") + run("6", RAISED) + run(" m") + run("2", RAISED), "10⁶ m²"),
        (run("TNF-") + '<w:r><w:sym w:font="Symbol" w:char="F061"/></w:r>', "TNF-α"),
        (run("5 ") + run("m£", '<w:rFonts w:ascii="Symbol"/>'), "5 μ≤"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>' + run("Done"), "Done"),
        (run("Shown") + run(" not", '<w:rStyle w:val="hint"/>'), "Shown"),
        (
            '<w:pPr><w:pStyle w:val="hint"/></w:pPr>'
            + run("No")
            + run("Yes", '<w:vanish w:val="0"/>'),
            "Yes",
        ),
        (run("The ") + PROMPT + run(" or ") + "<m:oMath/>" + run(" hub"), "The […] or […] hub"),
        (run("TNF-") + "<m:oMath><m:r><m:t>α</m:t></m:r></m:oMath>", "TNF-α"),
        (run("marrow") + run("8", '<w:position w:val="8"/>'), "marrow"),
        (run("Type B") + run("8", '<w:position w:val="1"/>'), "Type B8"),
        (FIELD("begin") + f"</w:p><w:p>{run('hub')}", "hub"),
        (run("Call ") + run("stop", '<w:rStyle w:val="code"/>'), "Call stop"),
        (FIELD("begin") + run("IF") + FIELD("separate") + run("hub") + FIELD("end"), "hub"),
        (
            '<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>' + f"{run('W')}</w:p><w:p>{run('ind')}",
            "Wind",
        ),
        (f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('tur')}</w:p><w:p>{run('bine')}", "turbine"),
    ],
)
def test_word_text_reads_as_it_is_shown(paragraphs, zipped, content, expected):
    assert paragraphs("a.dotx", word_file(zipped, f"<w:p>{content}</w:p>", STYLES)) == [expected]


def test_word_keeps_its_structure_and_what_it_embeds(read, zipped, spans):
    strong = '<w:rStyle w:val="strong"/>'
    body = f"""<w:p><w:pPr><w:pStyle w:val="1"/></w:pPr>{run("Wind")}</w:p>
        <w:p>{run("A ")}{run("yaw ", "<w:i/>")}{run("drive", strong)}
          <w:r><dgm:relIds r:dm="r1"/><c:chart r:id="r2"/></w:r></w:p>
        <w:tbl><w:tr><w:tc><w:p>{run("hub")}</w:p></w:tc></w:tr>
          <w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>{run("gone")}</w:p></w:tc></w:tr></w:tbl>
        <w:altChunk r:id="r3"/>"""
    parts = {
        "diagramData": shape("SmartArt"),
        "chart": f"<c:title><c:tx>{shape('Output')}</c:tx></c:title>",
        "aFChunk": "<p>A <b>merged</b> page",
    }
    (document,) = read("a.docx", word_file(zipped, body, STYLES, **parts))
    assert document.text == "Wind\n\nA yaw drive\n\nSmartArt\n\nOutput\n\nhub\n\nA merged page"
    assert spans(document) == [
        *(("heading", "Wind"), ("emphasis", "yaw drive"), ("row", "hub"), ("cell", "hub")),
        ("emphasis", "merged"),
    ]
    assert document.locate(document.text.index("hub")) == "paragraph 3"


def test_a_show_keeps_its_titles_symbols_and_charts(read, zipped, spans):
    runs = (
        '<a:r><a:rPr><a:sym typeface="Symbol"/></a:rPr><a:t>TNF-\uf061 in marrow</a:t></a:r>'
        '<a:r><a:rPr baseline="30000"/><a:t>12</a:t></a:r>'
    )
    parts = {
        "_rels/.rels": links(("officeDocument", "p.xml")),
        "p.xml": '<p:presentation><p:sldId id="9" r:id="r0"/></p:presentation>',
        "_rels/p.xml.rels": links(("slide", "1.xml")),
        "1.xml": f"<s>{shape('Wind', 'title')}<a:p>{runs}</a:p></s>",
        "_rels/1.xml.rels": links(("chart", "c.xml")),
        "c.xml": "<c:tx><c:strRef><c:strCache><c:pt>Output</c:pt></c:strCache></c:strRef></c:tx>",
    }
    (document,) = read("a.ppsx", zipped(parts))
    assert document.text == "Wind\n\nTNF-α in marrow\n\nOutput"
    assert spans(document) == [("heading", "Wind")]
