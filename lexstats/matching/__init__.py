"""Text to the words that it names, and their occurrences among tokens."""
