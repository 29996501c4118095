"""Norwegian."""

from lexstats.languages.language import Language

LANGUAGE = Language("no", "Norwegian", is_head_final=True)
