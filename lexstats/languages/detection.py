"""Tells which language a text is in, by py3langid."""

import unicodedata
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any

_SAMPLES, _SAMPLE_LENGTH, _GLANCE = 5, 300, 60
_FIRST_CJK = "\u3000"
_USUAL = ("en", "ja")
# Margins are in log-likelihood. One word of two kanji is enough to overrule what is expected.
_EXPECTED_MARGIN = 8
# py3langid errs on short phrases and lists of names, so it must be this much surer of a language
# that was not asked about. One French sentence is enough.
_FOREIGN_MARGIN = 40


def detect(text: str, expected: str = "en", margin: float = _FOREIGN_MARGIN) -> str:
    """The code of the language. Text that gives too little sign is in the `expected` one."""
    stretches = _stretches(text)
    if _is_plainly(expected, stretches):
        return expected
    scores = _scores(stretches)
    usual = _likeliest(scores, _USUAL, expected)
    best = max(scores, key=scores.__getitem__)
    is_sure = scores[best] - scores.get(usual, scores[best]) > margin
    return best if is_sure and best != "zxx" and _prevails(stretches, best, usual) else usual


def _is_plainly(expected: str, stretches: list[str]) -> bool:
    """The cost follows the length, and a glance at each stretch of a long text mostly settles it.

    A little Japanese among much code would escape a glance, so its letters rule one out.
    """
    if len(stretches) < _SAMPLES or max("".join(stretches)) >= _FIRST_CJK:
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


@cache
def load_model() -> Future[Any]:
    """Unpacking takes half a second. A caller with other work to do first can start it early."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return ThreadPoolExecutor(1).submit(LanguageIdentifier.from_model_file, MODEL_FILE)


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
    return dict(load_model().result().rank(" ".join(words)))
