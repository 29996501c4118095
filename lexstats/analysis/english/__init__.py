"""The built-in English analyzer: a tokeniser, a lexicon and a small grammar of tags."""
