"""The commands for terms."""
