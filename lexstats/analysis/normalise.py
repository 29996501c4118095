"""One spelling for characters that read the same, for texts and queries alike."""

import re
import unicodedata

# Plain NFKC would also glue "™" and footnote digits onto words, so it gets these only: the micro
# sign, subscript digits, Kangxi radicals, squared units, ligatures, vertical punctuation,
# full- and half-width forms, and mathematical letters.
_COMPATIBLE = (
    "µ₀-₉\u2f00-\u2fd5\u3300-\u33ff\ufb00-\ufb06\ufe10-\ufe19\ufe30-\ufe48\uff01-\uffe6"
    "\U0001d400-\U0001d7ff"
)
_INVISIBLE = (
    "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef"
)
_REPLACEMENTS = {
    "\xa0\u1680\u2000-\u200a\u202f\u205f\u3000\x1c-\x1f": " ",
    "\r\x0b\x85\u2028": "\n",
    "\x0c\u2029": "\n\n",
    "\u2018\u2019\u02bc": "'",
    "\u201c\u201d": '"',
    "\u2010-\u2012\u2212\ufe63": "-",
    _INVISIBLE: "",
}
_PLAIN_ASCII = bytes([*b"\t\n", *range(0x20, 0x7F)])
_ODD = re.compile(f"[{_COMPATIBLE}{''.join(_REPLACEMENTS)}]")
_KINDS = [(re.compile(f"[{characters}]"), plain) for characters, plain in _REPLACEMENTS.items()]
_SOFT_LINE_END = re.compile("\xad[ \t]*\n[ \t]*")
# Composing takes quadratic time on a run of accents, so it is done in parts that end after them.
_COMPOSABLE = re.compile("(?s).{1,2000}[\u0300-\u036f\u1160-\u11ff\u3099\u309a]{0,8}")
_ODD_WIDTHS = {"full": re.compile("[０-９Ａ-Ｚａ-ｚ]"), "half": re.compile("[ｦ-ﾟ]")}
# An en dash between letters is a hyphen: Navier–Stokes.
_JOINING_DASH = re.compile(r"–(?<=[^\W\d]–)(?=[^\W\d])")


def normalise(text: str) -> str:
    """Fold widths, ligatures, quotes, hyphens, spaces and line ends; drop what is invisible."""
    if "\r" in text or "\xad" in text:
        text = _SOFT_LINE_END.sub("", text.replace("\r\n", "\n"))
    # Dropping plain ASCII first leaves the pattern very little of an English text to search.
    rest = text.encode(errors="surrogatepass").translate(None, _PLAIN_ASCII)
    for character in set(_ODD.findall(rest.decode(errors="surrogatepass"))):
        text = text.replace(character, _plain(character))
    text = "".join(unicodedata.normalize("NFC", part) for part in _COMPOSABLE.findall(text))
    return _JOINING_DASH.sub("-", text)


def odd_widths(text: str) -> set[str]:
    """Which of "full" Latin letters or digits and "half" katakana a text has."""
    return {name for name, pattern in _ODD_WIDTHS.items() if pattern.search(text)}


def _plain(character: str) -> str:
    for kind, plain in _KINDS:
        if kind.match(character):
            return plain
    return unicodedata.normalize("NFKC", character)
