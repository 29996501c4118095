"""The commands for export."""
