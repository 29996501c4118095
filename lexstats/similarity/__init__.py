"""Exact similarity between the rows of a sparse matrix. Knows arrays only.

Numba's cache misses a change in another file than the function's own: after editing compiled code
here, delete `__pycache__`.
"""

from lexstats.similarity.search import nearest_neighbours, similarities

__all__ = ["nearest_neighbours", "similarities"]
