"""Dutch."""

from lexstats.languages.language import Language

LANGUAGE = Language("nl", "Dutch", is_head_final=True)
