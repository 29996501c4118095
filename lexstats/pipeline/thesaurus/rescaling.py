"""How the default recipe rescales a similarity: bounded(similarity × scale × scale × bonus).

The arithmetic takes floats or arrays, so that a report can use it without NumPy.
"""

from typing import Any

# A word's crowding is its mean similarity to this many nearest single words.
CROWD = 20
# Without a floor, the words that are like no other would become neighbours of everything.
_LEAST_CROWDING = 0.02
# Two words of this crowding get 0.5 for a similarity equal to it.
_USUAL_CROWDING = 0.13
# A term shares its very occurrences with the words in it, which flatters it as their neighbour.
_TERM_SCALE = 0.75
# The neighbours of a word that was counted in this many contexts are half chance.
_DOUBTFUL_TOTAL = 5
# For two words with one stem, such as variance and variation, or two terms with one head.
STEM_BONUS = 1.5


def scale_of(crowding: Any, total: Any, is_term: Any) -> Any:
    """Being close to a word counts for less if many others are too, or if it is rare."""
    relative = (_LEAST_CROWDING + crowding) / (_LEAST_CROWDING + _USUAL_CROWDING)
    trust = total / (total + _DOUBTFUL_TOTAL)
    return trust * _TERM_SCALE**is_term / (relative * _USUAL_CROWDING**0.5)


def bounded(scaled: Any) -> Any:
    """Map a scaled similarity into [0, 1), keeping the order."""
    return scaled / (1 + scaled)
