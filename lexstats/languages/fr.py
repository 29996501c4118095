"""French."""

from lexstats.languages.language import Language

LANGUAGE = Language("fr", "French", link="de")
