"""Adds documents: sources are cut into shards, analysed by workers, and loaded."""
