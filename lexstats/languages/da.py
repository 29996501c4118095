"""Danish."""

from lexstats.languages.language import Language

LANGUAGE = Language("da", "Danish", is_head_final=True)
