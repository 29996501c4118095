"""Text to tokens, lemmas, tags and relations. Knows no database."""
