"""A rough sound of a word, which a loan word shares with its origin: encoder and エンコーダー."""

import re

_KANA = {
    "k": "カキクケコガギグゲゴ",
    "s": "サシスセソザジズゼゾ",
    "t": "タチツテトダヂヅデド",
    "n": "ナニヌネノンマミムメモ",
    "f": "ハヒフヘホ",
    "p": "バビブベボパピプペポヴ",
    "r": "ラリルレロ",
}
_CONSONANTS = {ord(kana): consonant for consonant, row in _KANA.items() for kana in row}
_KATAKANA = re.compile("[ァ-ヴー]+")
# English spelling as katakana renders it, in order.
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        ("ph", "f"),
        ("gh|wh|r+(?![aeiouyr])|re$", ""),
        ("[ts]io|t?ch|tu(?=r|$)", "t"),
        ("th|sh|c(?=[eiy])|d?g(?=[ey])|j|z", "s"),
        ("x", "ks"),
        ("[cgq]", "k"),
        ("[bv]", "p"),
        ("d", "t"),
        ("m", "n"),
        ("l", "r"),
        ("h", "f"),
    ]
]
_SILENT = re.compile(r"[^kstnfpr]")
_DOUBLED = re.compile(r"(.)\1+")
# With fewer consonants, too many words sound alike.
_FEWEST = 2


def sound(word: str) -> str:
    """The classes of its consonants. Empty for a word in neither katakana nor Latin letters."""
    if _KATAKANA.fullmatch(word):
        word = re.sub("ショ(?=ン)|ジョ(?=ン)", "t", word).translate(_CONSONANTS)
    elif word.isascii() and word.isalpha():
        word = word.lower()
        for spelling, replacement in _SPELLINGS:
            word = spelling.sub(replacement, word)
    else:
        return ""
    consonants = _DOUBLED.sub(r"\1", _SILENT.sub("", word))
    return consonants if len(consonants) >= _FEWEST else ""


def is_katakana(word: str) -> bool:
    return bool(_KATAKANA.fullmatch(word))
