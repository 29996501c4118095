"""The explorer: server-side pages over the public API."""
