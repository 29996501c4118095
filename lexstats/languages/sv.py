"""Swedish."""

from lexstats.languages.language import Language

LANGUAGE = Language("sv", "Swedish", is_head_final=True)
