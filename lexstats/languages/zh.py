"""Chinese."""

from lexstats.languages.language import Language

LANGUAGE = Language(
    "zh",
    "Chinese",
    separator="",
    script="一-鿿",
    is_head_final=True,
    has_postpositions=True,
    has_agreement=False,
    example_length=(15, 40, 90),
)
