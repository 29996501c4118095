"""OpenDocument, RTF, EPUB, InDesign, subtitles and mail: the prose, its places and structure."""

from email.message import EmailMessage

import pytest

from lexstats.model.errors import InputError

ODF_STYLES = """<automatic-styles>
<style family="text" name="B"><text-properties font-weight="bold"/></style>
<style family="text" name="B2" parent-style-name="B"/>
<style family="text" name="S"><text-properties text-position="super 58%"/></style>
<style family="text" name="H"><text-properties display="none"/></style>
<style family="paragraph" name="Preformatted_20_Text"/>
<style family="paragraph" name="List_20_Heading"/>
<style family="paragraph" name="List_20_Contents"/>
<style family="paragraph" name="P1" parent-style-name="Preformatted_20_Text"/></automatic-styles>"""


def place(document, words):
    return document.locate(document.text.index(words))


@pytest.fixture
def odf(zipped):
    def odf(body, kind="text", **more):
        content = f"<document-content>{ODF_STYLES}<body>{body}</body></document-content>"
        mimetype = f"application/vnd.oasis.opendocument.{kind}"
        return zipped({"mimetype": mimetype, "content.xml": content, **more})

    return odf


def test_an_odt_reads_as_it_is_shown(read, odf, spans):
    body = """<tracked-changes><p>Old.</p></tracked-changes>
    <table-of-content><p>Yaw 1</p></table-of-content><h>Yaw</h>
    <p>The <span style-name="B2">yaw<s/>drive</span><span style-name="S">12</span> sweeps<note>
    <note-citation>1</note-citation><note-body><p>A note.</p></note-body></note> 5 m<span
    style-name="S">2</span><span style-name="H"> hidden</span><annotation
    ><p>Why?</p></annotation>.</p>
    <p style-name="P1">import numpy</p>
    <p style-name="List_20_Heading">hub</p><p style-name="List_20_Contents">The centre.</p>
    <table><table-row><table-cell><p><ruby><ruby-base>風車</ruby-base><ruby-text>ふうしゃ</ruby-text
    ></ruby></p></table-cell></table-row></table>""".replace("<note>\n    ", "<note>")
    (document,) = read("a.txt", odf(body))
    assert document.text.split("\n\n") == [
        *["Yaw", "The yaw drive sweeps 5 m².", "A note.", "hub", "The centre.", "風車"]
    ]
    assert spans(document) == [
        *[("heading", "Yaw"), ("emphasis", "yaw drive"), ("term", "hub")],
        *[("definition", "The centre."), ("row", "風車"), ("cell", "風車")],
    ]
    assert place(document, "A note") == "paragraph 2"


def test_an_odp_has_slides_with_their_notes(read, odf, spans):
    body = """<page><frame class="title"><p>Yaw</p></frame><frame class="footer"><p>Acme</p></frame>
    </page><page/><page><notes><frame><p>Say this.</p></frame></notes></page>"""
    (document,) = read("a.odp", odf(body, "presentation"))
    assert document.text == "Yaw\n\nSay this."
    assert (spans(document), place(document, "Say")) == ([("heading", "Yaw")], "slide 3")


def test_an_odt_with_a_password_is_named_as_such(read, odf):
    with pytest.raises(InputError, match="has a password"):
        read("a.odt", odf("", **{"META-INF/manifest.xml": "<m><encryption-data/></m>"}))


def rtf(body):
    fonts = (
        r"{\f0 Arial;}{\f1\fcharset128 MS Mincho;}{\f2\fcharset2{\*\panose 05}Symbol{\*\falt S};}"
    )
    fonts += r"{\f3\fcharset0 Century;}"
    styles = r"{\s1 heading 1;}{\s2 toc 1;}{\*\cs9 Title;}"
    head = rf"\rtf1\ansi{{\fonttbl{fonts}}}{{\stylesheet{styles}}}{{\info{{\title T}}}}"
    return f"{{{head}{body}}}".encode("latin-1")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"caf\'e9\rquote s {\uc2\u8212\'97\'97}x \u-10174?\u-8265?", ["café’s —x 𠮷"]),
        ("{\\f1\\'83\\\\\\'83t\r\n\\'83g\\'95\\'5c}", ["ソフト表"]),
        ("caf\xc3\xa9", ["café"]),
        (r"\ansicpg932\f3\'e9\dbch\'95\'97", ["é風"]),
        (r"TNF-{\f2 a} marrow{\super 1}{\super 2} 10{\super 6}", ["TNF-α marrow 10⁶"]),
        (r"a{\v b}{\deleted c\par}d{\header e\par}{\*\unknown f}{\pict\bin2 }{}", ["ad"]),
        (r'a {\field{\*\fldinst HYPERLINK "http://x"}{\fldrslt link}}', ["a link"]),
        (r"{\field{\*\fldinst EQ \\o\\ad(\\s\\up 9(kaze),wind)}{\fldrslt}}mill", ["windmill"]),
        (r"a{\super\chftn}{\*\footnote\pard note\par} b\par c", ["a b", "note", "c"]),
        (r"a{\shp{\*\shpinst{\sp{\sn x}}{\shptxt box\par}}{\shprslt box\par}} b", ["a b", "box"]),
        (r"\s2 Yaw\tab 1\par\pard{\listtext 1.}item", ["item"]),
    ],
)
def test_rtf_reads_as_it_is_shown(paragraphs, body, expected):
    assert paragraphs("a.rtf", rtf(body)) == expected


def test_rtf_keeps_its_structure(read, spans):
    body = r"\s1\b Yaw\par\pard\plain A {\i drive}.\par\intbl a\par b\cell c\cell\row\pard End."
    (document,) = read("a.txt", rtf(body))
    assert spans(document) == [
        *[("heading", "Yaw"), ("emphasis", "drive")],
        *[("row", "a\n\nb\n\nc"), ("cell", "a\n\nb"), ("cell", "c")],
    ]
    assert place(document, "drive") == "paragraph 2"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(rtf("a")[:-1], "cut short"), (rtf(r"\f1\'83"), "not valid cp932"), (b"a", "not a readable")],
)
def test_bad_rtf_is_refused(read, data, cause):
    with pytest.raises(InputError, match=cause):
        read("a.rtf", data)


@pytest.fixture
def book():
    items = """<item id="n" href="n.xhtml" properties="nav" media-type="application/xhtml+xml"/>
    <item id="a" href="a.xhtml" media-type="application/xhtml+xml"/>
    <item id="b" href="b%20c.xhtml" media-type="application/xhtml+xml"/>"""
    spine = "".join(f'<itemref idref="{id}"/>' for id in "nbaa")
    return {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<c><rootfile full-path="O/p.opf"/></c>',
        "O/p.opf": f"<package><title>Wind</title>{items}{spine}</package>",
        "O/n.xhtml": "<p>Contents</p>",
        "O/a.xhtml": "<html><head><title/></head><body>\n<p>Second.</p></body></html>",
        "O/b c.xhtml": '<h1>First<a epub:type="noteref" href="a.xhtml#n">1</a></h1>',
    }


def test_an_epub_follows_its_spine(read, zipped, book):
    (document,) = read("a.epub", zipped(book))
    assert (document.text, document.metadata) == ("First\n\nSecond.", {"title": "Wind"})
    assert place(document, "Second") == "a.xhtml, line 2"


def test_a_copy_protected_epub_is_named_as_such(read, zipped, book):
    book["META-INF/encryption.xml"] = '<e><CipherReference URI="O/a.xhtml"/></e>'
    with pytest.raises(InputError, match="copy-protected"):
        read("a.epub", zipped(book))


def test_idml_has_its_stories_in_the_order_of_the_pages(read, zipped, spans):
    def paragraph(content, style="Body"):
        named = f'AppliedParagraphStyle="ParagraphStyle/Text%3a{style}"'
        return f"<ParagraphStyleRange {named}>{content}</ParagraphStyleRange>"

    stories = {
        "m": paragraph("<Content>Running head</Content>"),
        "b": paragraph(
            '<Table><Cell Name="0:0"><Content>hub</Content></Cell>'
            '<Cell Name="1:0"><Content>centre</Content></Cell></Table>'
        ),
        "a": paragraph("<Content>Yaw</Content><Br/>", "Heading 1")
        + paragraph(
            '<Content>The </Content><CharacterStyleRange FontStyle="Bold"><Content>yaw\u2028drive'
            "</Content></CharacterStyleRange><Footnote><Content><?ACE 4?>A note.</Content>"
            '</Footnote><Change ChangeType="DeletedText"><Content> never</Content></Change>'
            "<Note><Content>Why?</Content></Note><Content> turns.</Content>"
        ),
    }
    links = "".join(f'<Story src="{key}"/>' for key in stories)
    members = {key: f'<S><Story Self="{key}">{own}</Story></S>' for key, own in stories.items()} | {
        "designmap.xml": f'<D><MasterSpread src="M"/><Spread src="S"/>{links}</D>',
        "M": '<M><TextFrame ParentStory="m"/></M>',
        "S": '<S><Page Name="7"/><TextFrame ParentStory="a"/><TextFrame ParentStory="b"/></S>',
    }
    (document,) = read("a.idml", zipped(members))
    assert document.text == "Yaw\n\nThe yaw drive turns.\n\nA note.\n\nhub\n\ncentre"
    assert spans(document)[:3] == [
        *[("heading", "Yaw"), ("emphasis", "yaw drive"), ("row", "hub\n\ncentre")]
    ]
    assert place(document, "turns") == "story 1 from page 7, paragraph 2"


def srt(*cues):
    return "".join(
        f"{n}\r\n00:00:{n:02},000 --> 00:00:{n + 1:02},000\r\n{cue}\r\n\r\n"
        for n, cue in enumerate(cues, 1)
    )


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (["{\\an8}It turns the", "[Music]", "<i>Acme</i> hub."], ["It turns the Acme hub."]),
        (["- Is it 5 < 6?\n- Yes, in\n2020"], ["Is it 5 < 6?", "Yes, in 2020"]),
        (["ヨー駆動装置は", "ナセルを回す。"], ["ヨー駆動装置はナセルを回す。"]),
        (["これが風車", "発電機もある"], ["これが風車", "発電機もある"]),
        (["the yaw", "the yaw\ndrive turns"], ["the yaw drive turns"]),
    ],
)
def test_a_sentence_runs_on_from_cue_to_cue(paragraphs, cues, expected):
    assert paragraphs("a.srt", srt(*cues)) == expected


def test_webvtt_has_no_text_but_its_cues(read, spans):
    (document,) = read(
        "a.vtt",
        "WEBVTT title\n\nSTYLE\n::cue {color: red}\n\nintro\n00:01.000 --> 00:02.000 line:0\n"
        "<v Ann>R&amp;D on<00:01.500><c> the</c> <b>yaw</b>\n\nNOTE a remark\n\nnext\n"
        "01:00:02.000 --> 01:00:03.000\n<v Bob><ruby>風<rt>かぜ</rt></ruby>。\n",
    )
    assert (document.text, spans(document)) == ("R&D on the yaw\n\n風。", [("emphasis", "yaw")])
    assert place(document, "風") == "line 14, 01:00:02"


def test_subtitles_are_known_under_another_name(paragraphs):
    assert paragraphs("a.txt", srt("Stop.")) == ["Stop."]
    assert paragraphs("a.txt", "WEBVTT\n\n00:01.000 --> 00:02.000\nStop.") == ["Stop."]


def test_subtitles_without_cues_are_refused(read):
    with pytest.raises(InputError, match="has no subtitles"):
        read("a.srt", "The rotor turns.")


def test_mail_has_its_subject_and_one_of_its_alternatives(read):
    message = EmailMessage()
    message["Subject"], message["Date"] = "Re: 風車の点検", "Mon, 02 Mar 2026 10:00:00 +0900"
    message.set_content("Plain.")
    message.add_alternative("<p>\n回転翼を見る。</p>", "html", charset="iso-2022-jp", cte="base64")
    message.add_attachment("Attached.", filename="a.txt")
    forwarded = EmailMessage()
    forwarded.set_content("The café is shut.", charset="latin-1", cte="quoted-printable")
    message.add_attachment(forwarded)
    (document,) = read("a.eml", bytes(message))
    assert document.text == "風車の点検\n\n回転翼を見る。\n\nThe café is shut."
    assert document.metadata == {
        **{"title": "Re: 風車の点検", "date": "2026-03-02", "attachments": "a.txt"}
    }
    assert [name for _, name in document.places] == ["subject", "body, line 2", "body 2, line 1"]


def test_plain_mail_loses_its_marks_of_quotation(paragraphs):
    head = "\ufeffContent-Type: text/plain; format=flowed; delsp=yes\r\n\r\n"
    body = "> Does the yaw  \r\n> drive tu \r\n> rn?\r\nCafé’s does.\r\n"
    assert paragraphs("a.eml", head + body) == ["Does the yaw drive turn?", "Café’s does."]
