"""Technical terms and a thesaurus from English or Japanese text, in one DuckDB file."""

__version__ = "0.1.0"
