"""Measures thesauri and term rankings against references, and tests which contexts matter."""
