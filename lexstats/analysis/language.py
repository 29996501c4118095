"""Tells which language a document is in."""

import re
import unicodedata

_SAMPLES, _SAMPLE_LENGTH = 5, 300
_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]+")
_KANJI = re.compile("[一-鿿]+")
# Japanese manuals are full of code and English names, so a small share of Japanese decides.
_JAPANESE_SHARE = 0.08
# py3langid errs on short phrases and lists of names, so it must be this much surer of another
# language than of the expected one, in log-likelihood. One French sentence is enough.
_MARGIN = 40
# English prose is full of these and other languages lack them, which is far quicker to see.
_ENGLISH = frozenset(
    {"the", "and", "that", "with", "which", "this", "from", "of", "you", "were"}
    | {"are", "has", "have", "may", "also", "or", "not", "it"}
)
_ENGLISH_SHARE = 0.04


def detect(text: str, expected: str = "en", margin: float = _MARGIN) -> str:
    """The code of the language. Text that gives too little sign is in the `expected` one."""
    sample = _sample(text)
    if not sample.isascii() and _is_japanese(sample):
        return "ja"
    if _is_plainly_english(sample):
        return "en"
    import py3langid

    # Repeats would make it sure of a guess, and full-width letters of Chinese.
    words = unicodedata.normalize("NFKC", sample).split()
    ranked = py3langid.rank(" ".join(dict.fromkeys(words)))
    language, score = ranked[0]
    is_sure = score - dict(ranked).get(expected, score) > margin
    return language if is_sure and language != "zxx" else expected


def _sample(text: str) -> str:
    """Stretches from all through the text."""
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    stretches = (text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))
    return "".join(stretches).encode(errors="replace").decode()


def _is_plainly_english(sample: str) -> bool:
    words = sample.lower().split()
    found = list(filter(_ENGLISH.__contains__, words))
    return len(set(found)) > 1 and len(found) > _ENGLISH_SHARE * len(words)


def _is_japanese(sample: str) -> bool:
    kana, kanji = ("".join(pattern.findall(sample)) for pattern in (_KANA, _KANJI))
    if len(kana + kanji) < _JAPANESE_SHARE * len(sample):
        return False
    # With no kana it is Chinese, unless it is as short as a title and has only Japanese kanji.
    return bool(kana) or (len(kanji) < 60 and b"?" not in kanji.encode("cp932", errors="replace"))
