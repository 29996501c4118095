"""The commands for the thesaurus."""
