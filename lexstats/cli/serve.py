"""The command that starts the explorer."""
