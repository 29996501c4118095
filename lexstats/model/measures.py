"""The three similarities. The kernel compiles these very functions, and `explain` calls them."""

from typing import Any

MEASURES = ("jaccard", "cosine", "lin")
JACCARD, COSINE, LIN = range(len(MEASURES))


def overlap(measure: int, a: Any, b: Any) -> Any:
    """What one context adds to a pair, from its two weights. Only b can be 0."""
    if measure == JACCARD:
        return smaller(a, b)
    if measure == COSINE:
        return a * b
    return where_positive(a + b, b)


def similarity(measure: int, overlaps: Any, a: Any, b: Any) -> Any:
    """From the sum of a pair's overlaps, and the size of each row."""
    if measure == JACCARD:
        return overlaps / (a + b - overlaps)
    if measure == COSINE:
        return overlaps * (a * b)
    return overlaps / (a + b)


def size(measure: int, own_overlaps: Any) -> Any:
    """From the sum of a row's overlaps with itself: the sum of its weights, or 1 / its norm."""
    if measure == COSINE:
        return own_overlaps**-0.5
    return own_overlaps / 2 if measure == LIN else own_overlaps


# The kernel has instructions of its own for these two, which take vectors too.
def smaller(a: Any, b: Any) -> Any:
    return min(a, b)


def where_positive(a: Any, b: Any) -> Any:
    return a if b > 0 else 0
