"""Bytes to text: the encoding is named, declared or detected; decoding is strict, in blocks."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

import chardet
import webencodings

from lexstats.model.errors import InputError, UsageError
from lexstats.readers import garbling, limits

# Detection sees this much, which is the whole of most files.
_SAMPLE_BYTES = 32 << 20
_BLOCK_BYTES = 1 << 20
# The codecs that are detected, and the names that users know them by.
_ENCODINGS = {
    "ascii": "UTF-8",
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16",
    "utf-32": "UTF-32",
    "cp1252": "Windows-1252",
    "cp932": "Shift_JIS",
    "euc_jp": "EUC-JP",
    "iso2022_jp_ext": "ISO-2022-JP",
}
# What people mean by these names. A sample that is all ASCII says nothing of the rest.
_MEANT = {"ascii": "utf-8", "shift_jis": "cp932", "iso2022_jp": "iso2022_jp_ext"}
_DECLARATION = re.compile(
    rb"""<!--.*?(?:-->|\Z)|<(?:\?xml\s[^<>]*?encoding|meta\s[^<>]*?charset)\s*=["'\s]*([\w:-]+)""",
    re.IGNORECASE | re.DOTALL,
)
_INPUTENC = re.compile(rb"^[ \t]*\\usepackage\[(\w+)\]\{inputenc\}", re.MULTILINE)
_DECLARATION_BYTES = 1 << 14
_KANA = re.compile("[ぁ-ん]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,30}[mK]")


def codec_for(encoding: str) -> str:
    """Python's name for an encoding that the user gave."""
    try:
        codec = codecs.lookup(encoding).name
        "a".encode(codec)  # refuses codecs such as base64, which are not for text
    except (LookupError, ValueError):
        raise UsageError("readers.unknown_encoding", encoding=encoding) from None
    return _MEANT.get(codec, codec)


def without_controls(text: str) -> str:
    """Take out byte-order marks, stray NULs and the colour codes of terminals."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    return text.replace("\ufeff", "").replace("\0", "")


def _declared(sample: bytes) -> str | None:
    """The codec that ISO 2022's escape or LaTeX names, or XML or HTML by a browser's labels."""
    if b"\x1b$B" in sample and sample.isascii():
        return "iso2022_jp"
    start = sample[:_DECLARATION_BYTES].lstrip()
    labels = _DECLARATION.findall(start) if start.startswith(b"<") else _INPUTENC.findall(start)
    label = next(filter(None, labels), b"").decode()
    if known := webencodings.lookup(label):
        label = known.codec_info.name
    with suppress(UsageError):
        # Had it been saved as the UTF-16 that it claims, its label could not be read as ASCII.
        return "utf-8" if (codec := codec_for(label)).startswith("utf") else codec
    return None


def _as_windows_does(error: UnicodeError) -> tuple[str, int]:
    """The rows that Windows adds to JIS X 0208, with ① and 髙. Python has them in cp932 only."""
    assert isinstance(error, UnicodeDecodeError)
    pair = error.object[error.start : error.start + 2]
    row, cell = ((byte & 0x7F) - 0x21 for byte in pair.ljust(2))
    if row + 1 in (13, 89, 90, 91, 92) and 0 <= cell < 94 and pair[0] >> 7 == pair[1] >> 7:
        lead, trail = divmod(94 * row + cell, 188)
        shifted = [lead + (0x81 if lead < 31 else 0xC1), trail + (0x40 if trail < 63 else 0x41)]
        with suppress(UnicodeDecodeError):
            return bytes(shifted).decode("cp932"), error.start + 2
    raise error


codecs.register_error("lexstats.jis", _as_windows_does)


class TextFile:
    """The text of a stream, to be read once, with LF line ends and no control codes."""

    def __init__(self, name: str, stream: BinaryIO, encoding: str | None = None) -> None:
        self.name = name
        # In steps, since one large read would reserve all of its size for the smallest file.
        sample = [stream.read(_BLOCK_BYTES)]
        while len(sample[-1]) == _BLOCK_BYTES and len(sample) * _BLOCK_BYTES <= _SAMPLE_BYTES:
            sample.append(stream.read(_BLOCK_BYTES))
        self._is_detected = encoding is None
        self._codec = codec_for(encoding or self._detect(b"".join(sample)))
        self.encoding = _ENCODINGS.get(self._codec, self._codec)
        self.is_all_head = len(sample) == 1
        self._pieces = self._decode(sample, stream)
        # The start of the text, by which to tell its format.
        self.head = next(self._pieces)

    def read(self) -> str:
        """All of the text, as one document."""
        pieces, size = [self.head], len(self.head)
        for piece in self._pieces:
            size += len(piece)
            limits.check_document(self.name, size)
            pieces.append(piece)
        return "".join(pieces)

    def pieces(self) -> Iterator[str]:
        """The text, cut anywhere."""
        yield self.head
        yield from self._pieces

    def blocks(self) -> Iterator[tuple[int, str]]:
        """Runs of whole lines, each with the number of its first line."""
        line, size = 1, 0
        unfinished: list[str] = []
        piece: str | None = self.head
        while piece is not None:
            if end := piece.rfind("\n") + 1:
                yield line, "".join([*unfinished, piece[:end]])
                line += piece.count("\n")
                unfinished, size = [], 0
            unfinished.append(piece[end:])
            size += len(piece) - end
            limits.check_document(f"{self.name}, line {line}", size)
            piece = next(self._pieces, None)
        if size:
            yield line, "".join([*unfinished, "\n"])

    def lines(self) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, each with its number."""
        for first, block in self.blocks():
            if not block.isspace():
                for number, line in enumerate(block.split("\n"), first):
                    if line and not line.isspace():
                        yield number, line

    def _detect(self, sample: bytes) -> str:
        found = chardet.detect(
            sample,
            include_encodings=_ENCODINGS,
            no_match_encoding="cp932",  # It doubts Shift_JIS that has few kinds of character.
            max_bytes=len(sample) + 1,
            compat_names=False,
        )["encoding"]
        if found is None and b"\0" in sample:
            raise InputError("readers.binary", name=self.name)
        # Valid Unicode is no accident, whereas a declaration often outlives a conversion.
        if found and found.startswith("utf"):
            return found
        if declared := _declared(sample):
            return declared
        # chardet names the widest codec of the family, which reads 髙 as another kanji.
        codec = {"euc_jis_2004": "euc_jp"}.get(found or "", found)
        if codec == "cp932" and garbling.is_mostly_utf8(sample):
            return "utf-8"  # Decoding then names the line of the stray byte.
        if rival := garbling.rival(sample, codec):
            raise InputError(
                "readers.doubtful",
                name=self.name,
                line=rival.line,
                word=rival.word,
                encoding=_ENCODINGS[rival.codec],
            )
        return codec or "utf-8"

    def _decode(self, sample: list[bytes], stream: BinaryIO) -> Iterator[str]:
        errors = "lexstats.jis" if self._codec in ("euc_jp", "iso2022_jp_ext") else "strict"
        decoder = codecs.getincrementaldecoder(self._codec)(errors)
        line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        line, is_last = 1, False
        while not is_last:
            data = sample.pop(0) if sample else stream.read(_BLOCK_BYTES)
            is_last = len(data) < _BLOCK_BYTES
            try:
                piece = line_ends.decode(decoder.decode(data, is_last), is_last)
            except UnicodeError as error:
                if isinstance(error, UnicodeDecodeError):
                    line += error.object[: error.start].decode(self._codec, "replace").count("\n")
                raise InputError(
                    "readers.misencoded", name=self.name, line=line, encoding=self.encoding
                ) from None
            self._check(piece, line)
            line += piece.count("\n")
            yield without_controls(piece)

    def _check(self, piece: str, line: int) -> None:
        if "\0" in piece and piece.count("\0") > len(piece) / 100:
            raise InputError("readers.binary", name=self.name)
        is_guess = self._is_detected and self._codec == "cp1252"
        if is_guess and (found := garbling.AS_WINDOWS_1252.search(piece)):
            line += piece.count("\n", 0, found.start())
            raise InputError("readers.garbled", name=self.name, line=line)


def is_saved_otherwise(stream: BinaryIO, encoding: str) -> bool:
    """Whether a file that once had this encoding now shows another beyond doubt."""
    try:
        file = TextFile("", stream)
        text = next((piece for piece in file.pieces() if not piece.isascii()), "")
    except InputError:
        return False
    if file.encoding == _ENCODINGS.get(codec_for(encoding)):
        return False
    if file.encoding.startswith("UTF"):
        return bool(text) or file.encoding != "UTF-8"
    if file.encoding == "Windows-1252":
        return codec_for(encoding) == "cp932" and bool(re.search(r"[a-z]’[st]\b", text))
    return 5 * len(_KANA.findall(text)) > len(text) - len(text.encode("ascii", "ignore"))
