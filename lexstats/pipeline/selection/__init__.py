"""Scores contexts on labelled pairs and selects some, for a build and for the experiments."""
