"""Ingest, build and remove: everything that changes a corpus."""
