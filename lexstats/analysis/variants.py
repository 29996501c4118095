"""What matches a user's spelling with the text's: the words of a phrase, and Japanese variants."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from threading import Lock

import sudachipy

# Sudachi refuses a text of some 49,000 bytes, and no word comes near that.
_LONGEST = 1000
_ONE_AT_A_TIME = Lock()
_ANALYZERS = {"en": "builtin", "ja": "mecab"}


def split_words(phrases: Sequence[str], language: str) -> list[list[str]]:
    """The tokens that each phrase would have in a text."""
    if language not in _ANALYZERS:
        return [phrase.split() for phrase in phrases]
    from lexstats.analysis.analyzers import analyse

    analysis = analyse(phrases, _ANALYZERS[language])
    forms = iter(analysis.types["form"].take(analysis.type_ids).to_pylist())
    words: list[list[str]] = [[] for _ in phrases]
    for sentence in analysis.sentences.to_pylist():
        words[sentence["document"]] += islice(forms, sentence["tokens"])
    return words


def japanese_keys(words: Iterable[str]) -> list[str]:
    """Sudachi's key for each word: サーバ and サーバー share one. It is no spelling to show."""
    return [_key(word) for word in words]


def _key(word: str) -> str:
    if len(word) < 2 or word.isascii():
        return word
    morphemes = _morphemes(word)
    # Alone, a noun may be taken for a verb, or for several words; then nothing is known of it.
    if len(morphemes) == 1 and morphemes[0].part_of_speech()[0] in ("名詞", "形状詞"):
        return morphemes[0].normalized_form()
    return word


def _morphemes(word: str) -> sudachipy.MorphemeList:
    with _ONE_AT_A_TIME:  # A tokenizer refuses a second thread.
        return _tokenizer().tokenize(word[:_LONGEST])


@cache
def _tokenizer() -> sudachipy.Tokenizer:
    return sudachipy.Dictionary(dict="small").tokenizer(sudachipy.SplitMode.C)


def japanese_parts(word: str) -> list[str]:
    """The known words that a compound in katakana is made of; none if a part is unknown."""
    morphemes = _morphemes(word)
    parts = [m.surface() for m in morphemes if not m.is_oov() and len(m.surface()) > 2]
    return parts if "".join(parts) == word else []
