"""Portuguese."""

from lexstats.languages.language import Language

LANGUAGE = Language("pt", "Portuguese", link="de")
