"""Translation memories and bilingual files."""

import gzip

import pytest
from translate.storage import pypo, tmx, xliff

from lexstats.model.errors import InputError
from lexstats.readers.bilingual.placeholders import without_placeholders

PAIRS = [("Open the valve.", "バルブを開きます。"), ('A "pump" < a fan', "ポンプと「ファン」")]
SIDES = [text for pair in PAIRS for text in pair]


@pytest.fixture
def sides(read):
    def sides(name, content, **options):
        return [(d.part, d.language, d.text) for d in read(name, content, **options)]

    return sides


def memory(*units, header='srclang="en"'):
    return f'<?xml version="1.0"?>\n<tmx><header {header}/><body>\n{"".join(units)}</body></tmx>'


def unit(**texts):
    sides = (
        f'<tuv xml:lang="{c.replace("_", "-")}"><seg>{t}</seg></tuv>' for c, t in texts.items()
    )
    return f"<tu>{''.join(sides)}</tu>\n"


def first_xliff(body, attributes='target-language="ja"'):
    return (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:mq="MQXliff" xmlns:sdl="sdl">'
        f'<file source-language="en-US" {attributes}><body>{body}</body></file></xliff>'
    )


def test_what_translate_toolkit_writes_is_read(read):
    stores = {"a.tmx": tmx.tmxfile(), "a.xlf": xliff.xlifffile(), "a.po": pypo.pofile()}
    for source, target in PAIRS:
        stores["a.tmx"].addtranslation(source, "en", target, "ja")
        for name in "a.xlf", "a.po":
            stores[name].addsourceunit(source).target = target
    for name, store in stores.items():
        documents = read(name, bytes(store))
        assert [document.text for document in documents] == SIDES, name
        assert [document.language for document in documents] == ["en", "ja"] * 2, name


def test_inline_codes_are_not_text(sides):
    text = (
        'A <bpt i="1">&lt;b&gt;</bpt>big <hi>pump</hi><ept i="1">&lt;/b&gt;</ept> <ph>{1}</ph> fan'
    )
    assert sides("a.tmx", memory(unit(en=f"<ph/>{text}&#x1E;", ja="ポンプ<ph>x</ph>"))) == [
        ("unit 1", "en", "A big pump […] fan"),
        ("unit 1", "ja", "ポンプ"),
    ]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.tmx", lambda text: text.replace('"1.0"', '"1.0" encoding="utf-16"').encode("utf-16")),
        ("a.tmx", lambda text: text.replace('"1.0"', '"1.0" encoding="Shift_JIS"').encode("cp932")),
        ("a.TMX", lambda text: "\n" + text.replace("\n", "\r\n").replace("xml:lang", "lang")),
        ("a.tmx", lambda text: text.replace("<tmx>", '<!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx>')),
        ("a.tmx", lambda text: text.replace("<tmx>", '<tmx xmlns="http://www.lisa.org/tmx14">')),
        ("a.tmx.gz", lambda text: gzip.compress(text.encode())),
        ("a.xml", str),
        ("a", str),
    ],
)
def test_a_memory_reads_the_same_however_it_was_saved(sides, name, saved):
    text = memory(unit(JA_JP="バルブを開きます。", EN_US="Open the valve."))
    assert sides(name, saved(text)) == [("unit 1", "en", SIDES[0]), ("unit 1", "ja", SIDES[1])]


def test_a_second_region_is_kept_apart(sides):
    found = sides("a.tmx", memory(unit(en="bus", pt_PT="autocarro", pt_BR="ônibus")))
    assert found[1:] == [("unit 1", "pt", "autocarro"), ("unit 1, pt-BR", "pt", "ônibus")]


def test_dates_and_properties_are_metadata(read):
    start = '<tu tuid="x" changedate="20240131T093000Z"><prop type="client">Acme</prop>'
    (document,) = read("a.tmx", memory(unit(en="Pump").replace("<tu>", start)))
    assert (document.part, document.locate(0)) == ("unit x", "line 3")
    assert document.metadata == {"changedate": "2024-01-31", "client": "Acme"}


def test_only_confirmed_targets_are_read(sides):
    file = first_xliff(
        '<trans-unit id="a"><source>One</source><target state="final">一</target>'
        "<alt-trans><source>Two</source><target>二</target></alt-trans><note>Hm</note></trans-unit>"
        '<trans-unit id="a"><source>Two</source><target state="needs-adaptation">弐</target>'
        '</trans-unit><trans-unit id="c" mq:status="PreTranslated"><source>Three</source>'
        '<target>参</target></trans-unit><trans-unit id="d"><source>Left as it is</source>'
        '<target>Left as it is</target></trans-unit><group translate="no"><trans-unit id="e">'
        "<source>SKU</source></trans-unit></group>"
    )
    assert [(part, text) for part, _, text in sides("a.mqxliff", file)] == [
        ("unit a", "One"),
        ("unit a", "一"),
        ("unit a (2)", "Two"),
        ("unit c", "Three"),
        ("unit d", "Left as it is"),
    ]
    assert len(sides("a.xlf", file, with_drafts=True)) == 8


def test_trados_segments_are_units(sides):
    file = first_xliff(
        '<trans-unit id="9f3c"><source>One. Two.</source><seg-source><g id="1">'
        '<mrk mtype="seg" mid="7">One.</mrk></g> <mrk mtype="seg" mid="8">Two.</mrk></seg-source>'
        '<target><mrk mtype="seg" mid="7">一<mrk mtype="x-sdl-deleted">壱</mrk>。</mrk>'
        '<mrk mtype="seg" mid="8">弐。</mrk></target><sdl:seg-defs>'
        '<sdl:seg id="7" conf="Translated"/><sdl:seg id="8" conf="Draft"/>'
        "</sdl:seg-defs></trans-unit>"
    )
    assert sides("a.sdlxliff", file) == [
        ("unit 7", "en", "One."),
        ("unit 7", "ja", "一。"),
        ("unit 8", "en", "Two."),
    ]


def test_xliff_2(sides):
    file = (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="de"><file>'
        '<unit id="u"><originalData><data>&lt;b></data></originalData><segment><source>A '
        '<pc id="1">pump</pc></source><target>Eine <sc/>Pumpe<ec/></target></segment><ignorable>'
        '<source>-</source></ignorable><segment state="initial"><source>Fan</source>'
        "<target>Fan?</target></segment></unit></file></xliff>"
    )
    assert sides("a.xliff", file) == [
        ("unit u/1", "en", "A pump"),
        ("unit u/1", "de", "Eine Pumpe"),
        ("unit u/2", "en", "Fan"),
    ]


def test_po_plurals_fuzzy_and_obsolete_messages(sides):
    file = (
        'msgid ""\nmsgstr "Language: de_DE\\n"\n\nmsgid "%d file"\nmsgid_plural "%d files"\n'
        'msgstr[0] "%d Datei"\nmsgstr[1] "%d Dateien"\n\n'
        '#, fuzzy\nmsgid "Pump"\nmsgstr "Ventil"\n\n'
        'msgid ""\n"Big "\n"fan"\nmsgstr ""\n\n#~ msgid "Old"\n#~ msgstr "Alt"\n'
    )
    texts = [text for *_, text in sides("a.po", file)]
    assert texts == ["file", "Datei", "files", "Dateien", "Pump", "Big fan"]


def test_a_long_po_file_is_read_in_pieces(read):
    entry = f'#: {"x" * 1000}\nmsgid "Pump"\nmsgstr "Pumpe"\n\n'
    documents = read("a.po", 'msgid ""\nmsgstr "Language: de\\n"\n\n' + entry * 1500)
    assert len(documents) == 3000
    assert (documents[-1].language, documents[-1].locate(0)) == ("de", f"line {4 * 1500}")


@pytest.mark.parametrize(
    "header",
    [
        "en,ja",
        "English (US),Japanese",
        "Source,Target",
        "原文,訳文",
        "text_en,text_ja",
        "Source (EN),Target (JA)",
        "text,translation",
        "Our manual\n\nEN,JP",
    ],
)
def test_a_table_has_a_column_for_each_language(read, header):
    documents = read("a.csv", f'{header}\n{SIDES[0]},{SIDES[1]}\n"A ""pump"" < a fan",{SIDES[3]}\n')
    assert [(d.language, d.text) for d in documents] == list(
        zip(["en", "ja"] * 2, SIDES, strict=True)
    )


def test_two_columns_with_no_header(sides):
    assert sides(
        "a.tsv", "Open the big valve.\t大きいバルブを開きます。\nClose it now.\tすぐに閉じます。\n"
    )[2:] == [
        ("row 2", "en", "Close it now."),
        ("row 2", "ja", "すぐに閉じます。"),
    ]


def test_one_named_column_is_ordinary_text(sides):
    assert sides("a.csv", "en,ja\nOpen it.,開きます。\n", text_columns=("en",)) == [
        ("row 2", None, "Open it.")
    ]


def test_a_column_named_source_is_still_metadata(read):
    (document,) = read("a.csv", "text,source\nThe pump turns all day.,朝日新聞\n")
    assert document.metadata == {"source": "朝日新聞"}


@pytest.mark.parametrize(
    ("given", "cleaned"),
    [
        (["&Open file", "ファイルを開く(&O)"], ["Open file", "ファイルを開く"]),
        (["Save _As", "E~xit", "Be_enden"], ["Save As", "Exit", "Beenden"]),
        (["Copy %(name)s to %2$s now", "%s を {0} へ"], ["Copy […] to […] now", "を […] へ"]),
        (["A <b>pump</b> &amp; {{ n }} fans"], ["A pump & […] fans"]),
        (["Press <Enter> for 50%off, 100% sure"], None),
        (["R&D uses file_name and _thread", "R&D は _thread を使う"], None),
    ],
)
def test_placeholders_and_accelerators(given, cleaned):
    assert without_placeholders(given) == (cleaned or given)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.tmx", memory(unit(en="a"), unit(en="b"))[:-20], "line 4: not usable XML"),
        ("a.tmx", "<map><layer/></map>", "<map>, not <tmx>"),
        ("a.tmx", memory(unit(Elvish="a")), "line 3: 'Elvish' is not the code of a language"),
        ("a.po", 'msgid "a"\nmsgstr "b"\n\nmsgid "c"\nmsgstr "d', "line 5: not usable"),
        ("a.po", 'msgid "a"\nmsgstr "b"\n\nnonsense\n', "line 4: not usable"),
    ],
)
def test_a_broken_file_is_named_with_its_line(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


def test_nothing_outside_the_file_is_read(read, tmp_path):
    (secret := tmp_path / "secret").write_text("classified")
    doctype = f'<!DOCTYPE tmx [<!ENTITY x SYSTEM "{secret.as_uri()}">]><tmx>'
    with pytest.raises(InputError, match="not usable XML"):
        read("a.tmx", memory(unit(en="&x;")).replace("<tmx>", doctype))
