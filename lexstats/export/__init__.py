"""Writes reports, views and the glossary for other tools: one module a format."""
