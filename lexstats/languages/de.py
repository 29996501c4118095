"""German."""

from lexstats.languages.language import Language

LANGUAGE = Language("de", "German", is_head_final=True)
