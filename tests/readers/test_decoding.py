"""Encodings, line ends, and what plain text leaves out."""

import pytest

from lexstats.model.errors import InputError, UsageError
from lexstats.readers import decoding

ENGLISH = "The café’s “wind turbine” is new.\nIt turns.\n"
JAPANESE = "自然言語処理の研究では、大規模な言語モデルを使う。\n形態素解析も行う。\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "codec", "shown"),
    [
        ("plain ASCII\n", "ascii", "UTF-8"),
        (ENGLISH, "utf-8", "UTF-8"),
        (ENGLISH, "utf-8-sig", "UTF-8"),
        (ENGLISH, "utf-16", "UTF-16"),
        (ENGLISH, "utf-16-be", "UTF-16"),
        (ENGLISH, "cp1252", "Windows-1252"),
        (JAPANESE, "utf-16", "UTF-16"),
        (JAPANESE + "①ｺﾝﾋﾟｭｰﾀ", "cp932", "Shift_JIS"),
        (JAPANESE, "euc_jp", "EUC-JP"),
        (JAPANESE, "iso2022_jp", "ISO-2022-JP"),
    ],
)
def test_every_encoding_gives_the_same_text(read, text, codec, shown, line_end):
    (document,) = read("a.txt", text.replace("\n", line_end).encode(codec))
    assert (document.text, document.encoding) == (text, shown)


def test_blocks_and_the_sample_may_end_inside_a_character_or_a_line_end(read, monkeypatch):
    monkeypatch.setattr(decoding, "_BLOCK_BYTES", 23)
    monkeypatch.setattr(decoding, "_SAMPLE_BYTES", 101)
    content = '{"text": "自然言語処理の研究"}\r\n' * 50
    found = read("a.jsonl", content)
    assert [(d.part, d.text) for d in found] == [
        (f"line {number}", "自然言語処理の研究") for number in range(1, 51)
    ]


def test_utf8_with_a_stray_byte_is_not_stored_garbled(read):
    with pytest.raises(InputError, match=r"a\.txt, line \d.*--encoding"):
        read("a.txt", ENGLISH.encode() + b"The na\xefve rotor turns in the wind.\n")


def test_a_wrong_encoding_names_the_line(read):
    with pytest.raises(InputError, match="line 2: not valid UTF-8"):
        read("a.txt", b"one\ncaf\xe9 noir\n", encoding="utf8")


@pytest.mark.parametrize("encoding", ["klingon", "base64", ""])
def test_an_unknown_encoding_is_wrong_usage(read, encoding):
    with pytest.raises(UsageError, match="Unknown encoding"):
        read("a.txt", "text", encoding=encoding)


@pytest.mark.parametrize("encoding", [None, "latin-1"])
def test_binary_data_is_refused(read, encoding):
    with pytest.raises(InputError, match="binary"):
        read("a.txt", bytes(range(32)) * 20, encoding=encoding)


def test_colour_codes_and_a_stray_nul_are_dropped(read):
    (document,) = read("a.txt", ENGLISH * 20 + "\x1b[32mrotor\x1b[0m blade\0")
    assert document.text == ENGLISH * 20 + "rotor blade"


def test_a_blank_file_has_no_document(read):
    assert read("a.txt", " \n") == read("a.txt", "") == []


def test_aozora_marks_are_not_text_but_titles_are(read):
    (document,) = read(
        "a.txt", "［＃２字下げ］所々｜丹塗《にぬり》の柱《はしら》と、《源氏物語》。"
    )
    assert document.text == "所々丹塗の柱と、《源氏物語》。"


def test_a_little_japanese_after_much_english_is_not_taken_for_western(read):
    text = "The rotor drives the generator of the turbine.\n" * 500 + JAPANESE
    assert read("a.txt", text.encode("cp932"))[0].text == text
    with pytest.raises(InputError, match=r"line 501: .*自然言語処理.* EUC-JP"):
        read("a.txt", text.encode("euc_jp"))


@pytest.mark.parametrize(("codec", "shown"), [("cp932", "Shift_JIS"), ("euc_jp", "EUC-JP")])
@pytest.mark.parametrize("word", ["東京", "翼", "風車", "山田"])
def test_one_japanese_word_among_english_is_refused_with_its_encoding(read, word, codec, shown):
    text = f"The yaw drive turns the nacelle into the wind.\nOur office in {word} is open.\n"
    with pytest.raises(InputError, match=f"line 2: .*says {word}, set --encoding to {shown}"):
        read("a.txt", text.encode(codec))
    assert read("a.txt", text.encode(codec), encoding=shown)[0].text == text


@pytest.mark.parametrize("text", ["あいうえお\nかきくけこ\n", "The turbine’s rotor is “large”.\n"])
def test_shift_jis_with_few_kinds_of_character_is_read(read, text):
    assert read("a.txt", text.encode("cp932"))[0].text == text


def test_a_western_name_is_not_stored_as_kanji(read):
    with pytest.raises(InputError, match="says Gábor, set --encoding to Windows-1252"):
        read("a.txt", "Gábor Kövesdán".encode("cp1252"))


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("The turbine’s rotor is large.", "mac_roman"),
        ("It is “large” now.", "mac_roman"),
        ("The turbine’s rotor is large.", "euc_jp"),
        ("The farm near Łódź is large.", "iso8859-2"),
        ("Wałęsa opened the farm.", "cp1250"),
    ],
)
def test_the_signs_of_another_encoding_are_not_stored_as_windows_1252(read, text, codec):
    with pytest.raises(InputError, match="--encoding"):
        read("a.txt", f"The yaw drive turns the nacelle into the wind. {text}".encode(codec))


def test_latex_declares_its_encoding(read):
    source = "\\usepackage[latin2]{inputenc}\n\\begin{document}Erdős\\end{document}"
    assert read("a.tex", source.encode("iso8859-2"))[0].text == "Erdős"


@pytest.mark.parametrize(
    "text",
    [
        "The turbine’s rotor",
        "In the 1990’s we had §§ 3 and 4, or £5",
        "The mean±sem is ½” or 5 m³",
        "It’s “on”—don’t stop",
        "A naïve café, 20 °C ±1 µm",
        "L’été à Nîmes",
    ],
)
def test_western_text_from_windows_is_not_taken_for_japanese(read, text):
    assert read("a.txt", text.encode("cp1252"))[0].text == text


@pytest.mark.parametrize("sign", ["’", "é", "°", "α", "の", "”"])
def test_utf8_with_a_stray_byte_is_refused_however_little_else_it_has(read, sign):
    with pytest.raises(InputError, match="--encoding"):
        read("a.txt", f"The rotor{sign} turns in the wind.\n".encode() * 50 + b"na\xefve")


@pytest.mark.parametrize(
    ("name", "start", "codec", "text"),
    [
        ("a.xml", "<?xml version='1.0' encoding='ISO-8859-2'?>", "iso8859-2", "Erdős"),
        ("a.dita", '<?xml version="1.0" encoding="windows-1251"?>', "cp1251", "ротор"),
        ("a.html", "<!-- <meta charset=koi8-r> --><META CHARSET=iso-8859-15>", "iso8859-15", "5 €"),
        ("a.html", '<meta content="text/html; charset=x-sjis">', "cp932", "①髙"),
        ("a.html", '<meta charset="iso-8859-1">', "cp1252", "it’s"),
        ("a.html", '<meta charset="shift_jis">', "utf-8", "風車"),
        ("a.xml", '<?xml version="1.0" encoding="UTF-8"?>', "utf-16", "風車"),
        ("a.xml", '<?xml version="1.0" encoding="UTF-16"?>', "ascii", "wind"),
    ],
)
def test_a_declared_encoding_holds_unless_the_bytes_are_unicode(read, name, start, codec, text):
    assert read(name, f"{start}<p>{text}</p>".encode(codec))[0].text == text


@pytest.mark.parametrize("encoding", [None, "euc-jp"])
def test_japanese_euc_has_the_characters_that_windows_adds(read, encoding):
    data = JAPANESE.encode("euc_jp") + b"\xfc\xe2\xf9\xf5\xad\xa1"
    assert read("a.txt", data, encoding=encoding)[0].text == f"{JAPANESE}髙﨑①"


def test_japanese_mail_encoding_has_them_too(read):
    assert read("a.txt", b"\x1b$BIw<V-!\x1b(I6E\x1b(B")[0].text == "風車①ｶﾅ"


@pytest.mark.parametrize(
    "data", ["ﾓﾃﾞﾙ\nﾌﾟﾛﾝﾌﾟﾄ\nﾍﾞﾝﾁﾏｰｸ\n".encode("cp932"), "Ветер крутит ротор.\n".encode("cp1251")]
)
def test_another_script_is_not_stored_as_windows_1252(read, data):
    with pytest.raises(InputError, match=r"a\.txt, line 1: .*--encoding"):
        read("a.txt", data)
