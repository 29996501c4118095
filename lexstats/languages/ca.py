"""Catalan."""

from lexstats.languages.language import Language

LANGUAGE = Language("ca", "Catalan", link="de")
