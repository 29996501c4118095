"""Bytes to text: the encoding is detected once, then the file is decoded strictly, in blocks."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

import chardet

from lexstats.model.errors import InputError, UsageError
from lexstats.readers import limits

# Detection sees this much, which is the whole of most files.
_SAMPLE_BYTES = 32 << 20
_BLOCK_BYTES = 1 << 20
_SAMPLE_WORDS = 5_000
# Up to a byte that cannot be the second of a Shift_JIS character.
_NOT_ASCII = re.compile(rb"[\x80-\xff][\x40-\xff]*.?", re.DOTALL)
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
    "euc_jis_2004": "EUC-JP",
    "iso2022_jp_2": "ISO-2022-JP",
}
# What people mean by these names. A sample that is all ASCII says nothing of the rest.
_SUPERSETS = {"ascii": "utf-8", "shift_jis": "cp932", "euc_jp": "euc_jis_2004"}
# How Windows-1252 shows the quotes, accents and kana of UTF-8, and the words of other scripts.
_GARBLED = re.compile("â€|Ã[\xa0-\xbf]|ã[‚ƒ]|([¡-ÿŽ])(?!\\1)[¡-ÿŽ]{3}")

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,30}[mK]")


def codec_for(encoding: str) -> str:
    """Python's name for an encoding that the user gave."""
    try:
        codec = codecs.lookup(encoding).name
        "a".encode(codec)  # refuses codecs such as base64, which are not for text
    except (LookupError, ValueError):
        raise UsageError(
            f"Unknown encoding '{encoding}'. "
            "Use a name such as utf-8, utf-16, windows-1252, shift_jis or euc-jp."
        ) from None
    return _SUPERSETS.get(codec, codec)


def without_controls(text: str) -> str:
    """Take out byte-order marks, stray NULs and the colour codes of terminals."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    return text.replace("\ufeff", "").replace("\0", "")


def _telling_part(sample: bytes) -> bytes:
    """ASCII says nothing of an encoding, and much of it would pass Japanese off as Western."""
    if sample.isascii() or b"\0" in sample or sample.startswith((b"\xff\xfe", b"\xfe\xff")):
        return sample
    words = islice(_NOT_ASCII.finditer(sample), _SAMPLE_WORDS)
    return b"".join(word[0] for word in words).rjust(8)  # chardet gives up on two bytes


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
        encoding = chardet.detect(
            _telling_part(sample),
            include_encodings=_ENCODINGS,
            no_match_encoding="utf-8",
            max_bytes=_SAMPLE_BYTES,
            compat_names=False,
        )["encoding"]
        if encoding is None:
            raise self._binary()
        return encoding

    def _decode(self, sample: list[bytes], stream: BinaryIO) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(self._codec)()
        line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        line, is_last = 1, False
        while not is_last:
            data = sample.pop(0) if sample else stream.read(_BLOCK_BYTES)
            is_last = len(data) < _BLOCK_BYTES
            try:
                piece = line_ends.decode(decoder.decode(data, is_last), is_last)
            except UnicodeDecodeError as error:
                line += error.object[: error.start].decode(self._codec, "replace").count("\n")
                raise self._misencoded(line, f"not valid {self.encoding}") from None
            except UnicodeError as error:
                raise self._misencoded(line, str(error)) from None
            self._check(piece, line)
            line += piece.count("\n")
            yield without_controls(piece)

    def _check(self, piece: str, line: int) -> None:
        if "\0" in piece and piece.count("\0") > len(piece) / 100:
            raise self._binary()
        if self._is_detected and self._codec == "cp1252" and (found := _GARBLED.search(piece)):
            line += piece.count("\n", 0, found.start())
            raise self._misencoded(line, "garbled; the file mixes encodings, or has a rare one")

    def _binary(self) -> InputError:
        return InputError(
            f"{self.name}: this is binary data, not text: it has control bytes such as NUL. "
            "If it is UTF-16 with no byte-order mark, pass --encoding utf-16-le."
        )

    def _misencoded(self, line: int, cause: str) -> InputError:
        return InputError(
            f"{self.name}, line {line}: {cause}. "
            "Save the file as UTF-8, or name its encoding with --encoding."
        )
