"""Finds the translations of terms: in the units of a memory, and in glosses."""
