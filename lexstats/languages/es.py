"""Spanish."""

from lexstats.languages.language import Language

LANGUAGE = Language("es", "Spanish", link="de")
