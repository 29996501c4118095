"""Reviews, concepts, the synonym queue and the consistency check."""
