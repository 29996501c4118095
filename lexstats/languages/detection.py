"""Tells which language a text is in: by its grammar where that is plain, or else by py3langid."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import cache
from threading import Lock
from typing import Any

_SAMPLES, _SAMPLE_LENGTH, _GLANCE = 5, 300, 60
_CJK = re.compile("[\u3000-\U0010ffff]")
_HIRAGANA = re.compile("[ぁ-ん]+")
_ENGLISH_GRAMMAR = frozenset(
    "the and of to in is was for as on with by that from at it are were be has have had "  # noqa: SIM905
    "this which or an not his her their its".split()
)
# Prose has about twice these shares: of such words in English, and of hiragana in Japanese.
_ENGLISH_SHARE, _JAPANESE_SHARE = 0.15, 0.15
_USUAL = ("en", "ja")
# Margins are in log-likelihood. One word of two kanji is enough to overrule what is expected.
_EXPECTED_MARGIN = 8
# py3langid errs on short phrases and lists of names, so it must be this much surer of a language
# that was not asked about. One French sentence is enough.
_FOREIGN_MARGIN = 40
_ONE_LOADS = Lock()


def detect(text: str, expected: str = "en", margin: float = _FOREIGN_MARGIN) -> str:
    """The code of the language. Text that gives too little sign is in the `expected` one."""
    stretches = _stretches(text)
    if not _CJK.search("".join(stretches)):  # A little Japanese among much code is Japanese.
        if expected == "en" and _mostly(_is_english_prose, stretches):
            return expected
        if _is_at_a_glance(expected, stretches):
            return expected
    elif _mostly(_is_japanese_prose, stretches):
        return "ja"
    scores = _scores(stretches)
    usual = _likeliest(scores, _USUAL, expected)
    best = max(scores, key=scores.__getitem__)
    is_sure = scores[best] - scores.get(usual, scores[best]) > margin
    return best if is_sure and best != "zxx" and _prevails(stretches, best, usual) else usual


def _mostly(test: Callable[[str], bool], stretches: list[str]) -> bool:
    return 2 * sum(map(test, stretches)) > len(stretches)


def _is_english_prose(stretch: str) -> bool:
    """Dutch and others have several of these words too, but not the first two."""
    words = stretch.split()
    found = [word for word in words if word in _ENGLISH_GRAMMAR]
    return len(found) > _ENGLISH_SHARE * len(words) and ("the" in found or "and" in found)


def _is_japanese_prose(stretch: str) -> bool:
    runs = _HIRAGANA.findall(stretch)
    return len(runs) > 2 and sum(map(len, runs)) > _JAPANESE_SHARE * len(stretch)


def _is_at_a_glance(expected: str, stretches: list[str]) -> bool:
    """The cost follows the length, and the start of each stretch of a long text mostly tells."""
    if len(stretches) < _SAMPLES:
        return False
    scores = _scores([f"{stretch[:_GLANCE]} " for stretch in stretches])
    return max(scores, key=scores.__getitem__) == expected


def _prevails(stretches: list[str], foreign: str, usual: str) -> bool:
    """Whether most of the text leans to it, and not only an abstract or a list of references."""
    each = [_scores([stretch]) for stretch in stretches]
    return 2 * sum(scores[foreign] > scores[usual] for scores in each) >= len(each)


def choose(text: str, among: Collection[str], expected: str) -> str:
    """Which of a few languages a text as short as a sentence is in."""
    return (
        _likeliest(_scores(_stretches(text)), among, expected)
        if set(among) - {expected}
        else expected
    )


def load_model() -> Any:
    """Unpacking takes half a second, during which other threads can run."""
    with _ONE_LOADS:
        return _model()


@cache
def _model() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)


def _likeliest(scores: dict[str, float], among: Collection[str], expected: str) -> str:
    known = {
        code: scores[base] for code in (expected, *among) if (base := code.split("-")[0]) in scores
    }
    if expected not in known:
        return expected
    best = max(known, key=known.__getitem__)
    return best if known[best] - known[expected] > _EXPECTED_MARGIN else expected


def _stretches(text: str) -> list[str]:
    """From all through the text, so that a long one costs no more than a page."""
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    return [text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step)]


def _scores(stretches: list[str]) -> dict[str, float]:
    # Repeats would make it sure of a guess, and full-width letters of Chinese.
    words = dict.fromkeys(unicodedata.normalize("NFKC", "".join(stretches)).split())
    return dict(load_model().rank(" ".join(words)))
