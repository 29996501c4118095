"""What lexstats needs to know of a language. The defaults suit one that parts words by spaces."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from threading import Lock

import Stemmer

from lexstats.languages.units import case_variants

NOUNS = ("NOUN", "PROPN")
_ONE_AT_A_TIME = Lock()
# Long forms are often in another language than their text.
_SMALL_WORDS = "a an and at by de del der des di du et for from für in la le of on the to und with"


@dataclass(frozen=True, eq=False)
class Acronyms:
    """The words that stand in and around a long form."""

    # Those that give no letter, and those that show a clause and not a name.
    small_words: frozenset[str] = frozenset(_SMALL_WORDS.split())
    clause_words: frozenset[str] = frozenset()
    # The digit or letter that may stand for a whole word.
    signs: Mapping[str, str] = field(default_factory=dict)
    # Patterns of what may stand before and after a name in its bracket: "hereafter".
    opening: str = "(?!)"
    closing: str = "(?!)"
    # The patterns of the words that state an acronym with no bracket, and of all the statement,
    # with its `short` and `long` forms. The first is also read by RE2.
    cue: str = "^$"
    statement: str = "(?!)"
    # The pattern of an acronym that is set off as if by brackets. It has the cue too.
    aside: str = "((?!))"
    # The pattern of a noun whose bracket gives its value or unit, where letters cannot tell.
    attribute: str = "(?!)"


@dataclass(frozen=True)
class Definitions:
    """The patterns that find definitions. RE2 reads `cue` and `title` too."""

    # What every sentence has that is worth a closer look.
    cue: str = "^$"
    # A sentence that defines a `term`, with the kind that it is. The first to match counts.
    sentences: tuple[tuple[str, str], ...] = ()
    # What shows that a sentence only remarks on its subject.
    doubt: str = "(?!)"
    # The text after a term that reads as a definition anywhere, and that may be one in a glossary.
    phrase: str = "(?!)"
    fragment: str = "(?!)"
    # An entry that only points to another.
    reference: str = "(?!)"
    # The title of a glossary, and the headers of its terms and definitions in a table.
    title: str = "(?i:gloss(?:ary|aire|ar|ario)|d[eé]finitions)"
    headers: tuple[str, str] = ("(?i)term[e]?", "(?i)d[eé]finition")
    # Words that label a text without being defined by it, parted by spaces: "Warning: …".
    labels: str = ""


@dataclass(frozen=True, eq=False)
class Language:
    """The fields are facts. A language whose words need rules of its own overrides the methods."""

    code: str
    name: str
    # What stands between two words.
    separator: str = " "
    # The letters that only it has among its neighbours in a document, as a character class.
    script: str | None = None
    # The letters whose runs are compounds, with no sign of where their words part.
    compounding: str | None = None
    # The analyzer of its raw text. Without one it needs parsed input or a spaCy model.
    analyzer: str | None = None
    # The tags that only it has, by which analysed text is known to be in it.
    tagset: str | None = None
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
    # Its commonest words of grammar, which show a clause of it in another language's text.
    function_words: str = ""
    # Verbs with so little meaning that a translation has no word for them.
    light_verbs: str = ""
    # Words that show where a term is, as keys: "preposition" may join nouns; a "classifier" takes
    # a number within a term and a "measure" one outside; an "eponym" is named after a person; and
    # an "action" comes before a label of an interface, and a "control" after one.
    term_words: Mapping[str, str] = field(default_factory=dict)
    has_wordnet: bool = False
    # Words that seldom make a term, parted by spaces, under "vague", "general" or "break".
    general_words: Mapping[str, str] = field(default_factory=dict)
    acronyms: Acronyms = Acronyms()
    definitions: Definitions = Definitions()
    # The lemmas around two words X and Y that tell how they are related, by the name of the cue.
    # `a|b` is either, and `a?` may be missing.
    relation_patterns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The prefixes that turn a word into its opposite.
    negations: tuple[str, ...] = ()
    # The dictionary that knows some of its synonyms.
    dictionary: str = ""
    # The characters of an example that is quick to read: the least, the best and the most.
    example_length: tuple[int, int, int] = (50, 130, 250)

    def key(self, form: str, lemma: str, pos: str, tag: str = "") -> str:
        """What the forms and spellings of a token's word share, in any corpus. Never shown."""
        if pos in ("SYM", "PUNCT", "NUM") or "-" in (lemma[:1], lemma[-1:]):
            return lemma.lower()
        return self.separator.join(map(self.spelling, lemma.split("-")))

    def base(self, form: str, lemma: str, pos: str) -> str:
        """A word that also finds this token, although that is not its key. Empty if none does."""
        return self.key(form, self.stem(form), pos)

    def spelling(self, word: str) -> str:
        """One spelling for all of a word's: lower case, unless case tells it from another word."""
        return word if word in case_variants(word) else word.lower()

    def capitals(self, word: str) -> list[str]:
        """The words that differ from this one, or from each other, only in case: mW and MW."""
        return case_variants(word)

    def is_ordinary(self, word: str) -> bool:
        """Whether this is known as an everyday word in lower case, as "aids" is and "html" not."""
        return False

    def split(self, phrase: str) -> list[str]:
        """The words of a phrase that a user gave."""
        return phrase.split()

    def singular(self, word: str) -> str:
        """A noun without its plural ending, in its own spelling, if that can be told."""
        return word

    def headword(self, word: str) -> str:
        """The key of a word of a term, without a sentence to tell its class."""
        word = self.singular(word)
        return self.key(word, word, "NOUN" if any(map(str.isalpha, word)) else "SYM")

    def lemmas(self, word: str) -> list[str]:
        """The keys or bases of all that a word may be a form of, the likeliest first."""
        return [self.key(lemma, lemma, "VERB") for lemma in self.uninflected(word)]

    def uninflected(self, word: str) -> list[str]:
        """The same, each in the word's own spelling."""
        return [self.stem(word)]

    def inner_forms(self, word: str, following: str) -> list[str]:
        """Other keys that a word of a phrase may have before the following one."""
        return []

    def stem(self, word: str) -> str:
        """What its inflections share, where no analyzer gives lemmas."""
        with _ONE_AT_A_TIME:  # A stemmer is not safe among threads.
            stemmer = _stemmer(self.code)
            parts = map(self.spelling, word.split("-"))
            return "-".join(map(stemmer.stemWord, parts) if stemmer else parts) or word

    def parts(self, word: str) -> list[str]:
        """The words within a compound, from its form or its key."""
        return word.replace("-", " ").split()

    def synonym_groups(self, word: str) -> list[int]:
        """The groups that its dictionary has the word in, unless that is WordNet."""
        return []

    def initials(self, word: str) -> str:
        """The Latin letters that a loanword may start with. Empty for a native word."""
        return ""

    def last_compound(self, text: str, least: int = 0) -> list[str]:
        """The words of the compound noun in which a text ends, if it is in a script of its own.

        One of fewer than `least` words may take in its modifier.
        """
        return []

    def without_padding(self, phrase: str) -> str:
        """Less the spaces that are only a matter of typesetting, as in "C 言語"."""
        if self.separator:
            return phrase
        kept = "|".join(
            f"(?<=[{letters}]) (?=[{letters}])" for letters in ("!-ɏ", self.compounding or "!")
        )
        return re.sub(f"({kept})| ", lambda found: found[1] or "", phrase)

    def without_auxiliaries(self, phrase: str) -> list[str]:
        """The phrase with ever fewer of the words that only inflect it."""
        return []


def shared_letters(first: str, second: str) -> int:
    """How many letters two words start with alike, whatever their case."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((n for n, (a, b) in pairs if a.lower() != b.lower()), min(len(first), len(second)))


@cache
def _stemmer(code: str) -> Stemmer.Stemmer | None:
    try:
        # Snowball has one stemmer for both written forms of Norwegian.
        return Stemmer.Stemmer("no" if code in ("nb", "nn") else code)
    except KeyError:
        return None
