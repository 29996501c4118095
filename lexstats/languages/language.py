"""What lexstats needs to know of a language. The defaults suit one that parts words by spaces."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    # What stands between two words.
    separator: str = " "
    # The letters that only it has among its neighbours in a document, as a character class.
    script: str | None = None
    # The analyzer of its raw text. Without one it needs parsed input or a spaCy model.
    analyzer: str | None = None
    # The rules for its segments and patterns, which go by "universal" or by "japanese" tags.
    grammar: str = "universal"
    # Whether modifiers come before their noun, and whether the recipe `paper` assumes so too.
    is_head_final: bool = False
    is_head_final_in_paper: bool = False
    # Whether the head follows a joining word, as in 風車の翼, unlike "angle of attack".
    has_postpositions: bool = False
    # Whether modifiers are inflected with their head: erneuerbare Energien.
    has_agreement: bool = True
    # The word that can join two runs of nouns into one term.
    link: str = ""
    has_wordnet: bool = False
    # Words that seldom make a term, parted by spaces, under "vague", "general" or "break".
    general_words: Mapping[str, str] = field(default_factory=dict)
    # Patterns of a sentence that defines TERM, the surest first.
    definitions: tuple[str, ...] = ()
    # The characters of an example that is quick to read: the least, the best and the most.
    example_length: tuple[int, int, int] = (50, 130, 250)
