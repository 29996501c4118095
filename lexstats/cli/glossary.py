"""The commands for reviews, the glossary and the consistency check."""
