"""Tell a format from its content, where the name does not say."""

import re
import zipfile
from contextlib import suppress
from typing import BinaryIO

from lexstats.readers.kinds import FORMATS

_SAMPLE_CHARACTERS = 20_000
_JAPANESE_CLASS = (
    "名詞|代名詞|動詞|形容詞|形状詞|副詞|連体詞|接続詞|感動詞|助詞|助動詞|接頭[詞辞]|接尾辞"
    "|(?:補助)?記号|空白|フィラー|その他|未知語"
)
JAPANESE_TAG = re.compile(rf"(?:{_JAPANESE_CLASS})(?![^-,\t\n])")
_PROLOG = r"\s*+(?:<[?!][^>]*+>\s*+)*+"
_STARTS = {
    "tmx": re.compile(rf"{_PROLOG}<tmx\b"),
    "xliff": re.compile(rf"{_PROLOG}<(?:\w+:)?xliff\b"),
    "po": re.compile(
        r'(?:#.*\n|\n)*+(?:msgctxt ".*\n)?msgid ".*\n(?:".*\n)*+msg(?:str|id_plural) "'
    ),
    "html": re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE),
    "vtt": re.compile(r"WEBVTT\b"),
    "srt": re.compile(r"\s*\d+ *\n\d+:\d\d:\d\d[,.]\d+ +-->"),
    "jsonl": re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:'),
    "csv": re.compile(r"(?:\w+[,\t]){1,20}text(?:[,\t]\w+){0,20}\n|text(?:[,\t]\w+){1,20}\n"),
    "rasp": re.compile(
        r"(?:.*\n){0,5}?(?:gr-list: \d| *\(\|?(?:ncsubj|ncmod|dobj|iobj|det|aux)\|? [^\n]*\)$)",
        re.MULTILINE,
    ),
}
# For each format with one token a line: such a line, and the other lines that it may have.
_TOKEN_LINES = {
    "conllu": (re.compile(r"\d[-.\d]*(?:\t[^\t]*){7}"), re.compile("#")),
    "mecab": (re.compile(rf".+?\t{JAPANESE_TAG.pattern}"), re.compile(r"EOS|\* \d+ -?\d+|#")),
    "treetagger": (
        re.compile(r"[^\t]{1,60}\t+(?:[A-Z][A-Z$/:(.,0a-z]{1,11}|[^\w\s]{1,2})(?:\t[^\t ]*)*$"),
        re.compile("<.*>$"),
    ),
}
_COMMON_TAG = re.compile(r"\t(?:NN[SP12]?|NOUN|NOM|SENT)(?:\t|$)", re.MULTILINE)


def binary_format(start: bytes, stream: BinaryIO) -> str | None:
    """The format that the first bytes show, if they show one."""
    if start.startswith(b"PK\x03\x04"):
        return _zip_format(stream)
    known = (name for name, kind in FORMATS.items() if kind.start and start.startswith(kind.start))
    return next(known, None)


def text_format(head: str) -> str:
    """The format of text that was saved as .txt or piped in."""
    sample = head[:_SAMPLE_CHARACTERS]
    for name, start in _STARTS.items():
        if start.match(sample):
            return name
    if "\t" in sample:
        lines = [line for line in sample.split("\n") if line.strip()]
        for name, (token, other) in _TOKEN_LINES.items():
            tokens = [line for line in lines if not other.match(line)]
            # Most lines are enough, so that a malformed file is reported and not taken for prose.
            is_likely = sum(1 for line in tokens if token.match(line)) > 0.7 * len(tokens)
            if is_likely and (name != "treetagger" or _COMMON_TAG.search(sample)):
                return name
    return "xml" if sample.startswith("<?xml ") else "text"


def _zip_format(stream: BinaryIO) -> str:
    names, media_type = [], ""
    # Opening it as an archive gives the message.
    with suppress(Exception), zipfile.ZipFile(stream) as archive:
        names = archive.namelist()
        media_type = archive.open("mimetype").read(100).decode()
    stream.seek(0)
    for name, kind in FORMATS.items():
        if kind.package and (kind.package in names or media_type.startswith(kind.package)):
            return name
    return "zip"
