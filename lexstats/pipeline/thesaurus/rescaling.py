"""How the default recipe rescales a similarity: bounded(similarity × scale × scale × bonus).

The arithmetic takes floats or arrays, so that a report can use it without NumPy.
"""

from typing import Any

# A word's crowding is its mean similarity to this many nearest single words.
CROWD = 20
# Without a floor, the words that are like no other would become neighbours of everything.
_LEAST_CROWDING = 0.02
_POWER = 0.85
# Two words of this crowding get 0.5 for a similarity equal to it.
_USUAL_CROWDING = 0.13
# A term shares its very occurrences with the words in it, which flatters it as their neighbour.
_TERM_SCALE = 0.75
# For two words with one stem, such as variance and variation, or 増加 and 増大.
STEM_BONUS = 1.5
_STEM_LETTERS = 4


def scale_of(crowding: Any, is_term: Any) -> Any:
    """Local scaling: being close to a word counts for less if many others are too."""
    relative = (_LEAST_CROWDING + crowding) / (_LEAST_CROWDING + _USUAL_CROWDING)
    return relative**-_POWER * _USUAL_CROWDING**-0.5 * _TERM_SCALE**is_term


def stem_of(key: str, is_term: bool) -> str:
    """The first letters of a word, or its first kanji. A term shares its stem with nothing."""
    if is_term:
        return f" {key}"
    return key[0] if "一" <= key[:1] <= "鿿" else key[:_STEM_LETTERS]


def bounded(scaled: Any) -> Any:
    """Map a scaled similarity into [0, 1), keeping the order."""
    return scaled / (1 + scaled)
