"""The commands for context scores, evaluation and experiments."""
