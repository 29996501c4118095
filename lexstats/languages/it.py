"""Italian."""

from lexstats.languages.language import Language

LANGUAGE = Language("it", "Italian", link="di")
