"""The commands for adding, building, removing and describing corpora."""
