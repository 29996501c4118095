"""Signs that a detected encoding is wrong. Each leads to a refusal, never to another guess."""

import codecs
import re
from dataclasses import dataclass

_RARE = "[¡-ÿ‚ƒˆ‰Š‹ŒŽ•—˜š›œžŸ]"
AS_WINDOWS_1252 = re.compile(
    # The quotes, signs, accents and kana of UTF-8, and other scripts' words.
    f"â€|[ÂÃ][\xa0-\xbf]|Î[±-¿]|ã[‚ƒ]|ƒ.ƒ|({_RARE})(?!\\1){_RARE}{{3}}"
    # The quotes and accents of Mac Roman, and the signs of EUC-JP.
    "|[ŽÓÕ¡](?<=[a-z]{2}.)|¡(?<=[0-9].)"
    # The letters of Central Europe.
    "|[¥³¹¼¾¿](?<=[a-z].)(?<!m³)[a-zà-ÿ]{2}|£[a-zà-ÿ]{2}"
)
# Japanese stands apart from Latin words. What Shift_JIS makes of "turbine’s" is joined to one.
_JAPANESE_WORD = re.compile(r"""[\u2010-鿿！-～](?<![^\s,;:(\[>"'/=].)[^\0-\x7f]*+(?![A-Za-z])""")
_JAPANESE_SIGN = re.compile(r"[\u2010-ヿ！-～]|[一-鿿]{2}(?![A-Za-z])")
_WESTERN_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f]\S{0,20}")


@dataclass(frozen=True)
class Rival:
    """Another encoding that fits the bytes, and the first word that it reads otherwise."""

    codec: str
    word: str
    line: int


def rival(sample: bytes, detected: str | None) -> Rival | None:
    """chardet goes by most of a text, so a few words that are not ASCII can mislead it."""
    if detected == "cp1252":
        return _found(sample, "euc_jp", _JAPANESE_WORD) or _found(sample, "cp932", _JAPANESE_WORD)
    if detected in ("cp932", "euc_jp"):
        text = _decoded(sample, detected)
        if text and not (_JAPANESE_SIGN.search(text) or _JAPANESE_WORD.search(text)):
            return _found(sample, "cp1252", _WESTERN_WORD, "ignore")
    return None


def is_mostly_utf8(sample: bytes) -> bool:
    text = sample.decode(errors="replace")
    return len(text) - len(text.encode("ascii", "ignore")) >= 2 * text.count("\ufffd")


def _found(
    sample: bytes, codec: str, pattern: re.Pattern[str], errors: str = "strict"
) -> Rival | None:
    text = _decoded(sample, codec, errors)
    for word in pattern.finditer(text):
        # One byte over and over is a row of dashes or dots.
        if len(set(word[0].encode(codec))) > 1:
            return Rival(codec, word[0][:40], text.count("\n", 0, word.start()) + 1)
    return None


def _decoded(sample: bytes, codec: str, errors: str = "strict") -> str:
    """Empty if the bytes do not fit. They may end within a character."""
    try:
        return codecs.getincrementaldecoder(codec)(errors).decode(sample)
    except UnicodeDecodeError:
        return ""
