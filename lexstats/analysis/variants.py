"""Keys that the spellings of one Japanese word share, from Sudachi's dictionary."""

from collections.abc import Iterable
from functools import cache

import sudachipy

# Sudachi refuses a text of some 49,000 bytes, and no word comes near that.
_LONGEST = 1000


def japanese_keys(words: Iterable[str]) -> list[str]:
    """A key for each word: サーバ and サーバー share one. It is no spelling to show."""
    return [_key(word) for word in words]


def _key(word: str) -> str:
    morphemes = _tokenizer().tokenize(word[:_LONGEST])
    # Alone, a noun may be taken for a verb, or for several words; then nothing is known of it.
    if len(morphemes) == 1 and morphemes[0].part_of_speech()[0] in ("名詞", "形状詞"):
        return morphemes[0].normalized_form()
    return word


@cache
def _tokenizer() -> sudachipy.Tokenizer:
    return sudachipy.Dictionary(dict="small").tokenizer(sudachipy.SplitMode.C)
