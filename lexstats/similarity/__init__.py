"""Exact similarity between the rows of a sparse matrix. Knows arrays only."""

from lexstats.similarity.search import nearest_neighbours, similarities

__all__ = ["nearest_neighbours", "similarities"]
