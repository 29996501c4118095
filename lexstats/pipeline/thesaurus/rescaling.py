"""Local scaling: a similarity counts for less if either word is that close to many others.

The functions take floats or arrays, so that a report can use them without NumPy.
"""

from typing import Any

# A word's crowding is its mean similarity to this many nearest words.
CROWD = 20
# Without a floor, the words that are like no other would become neighbours of everything.
_LEAST_CROWDING = 0.02
_POWER = 0.85
# Keeps the scale near 1 / √crowding at the crowding that is usual.
_USUAL_CROWDING = 0.15


def scale_of(crowding: Any) -> Any:
    return (_USUAL_CROWDING / (_LEAST_CROWDING + crowding)) ** _POWER / _USUAL_CROWDING**0.5


def bounded(scaled: Any) -> Any:
    """Map similarity × scale × scale into [0, 1), keeping its order."""
    return scaled / (1 + scaled)
