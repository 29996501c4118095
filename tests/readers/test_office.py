"""Word and PowerPoint files."""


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
