"""English."""

import re

from lexstats.languages import english_lexicon as lexicon
from lexstats.languages.language import NOUNS, Language

# Adjectives that point, count, compare or judge, and so name no kind of thing.
_VAGUE = """
able above above-mentioned accurate actual additional adequate aforementioned alternative
applicable appropriate approximate arbitrary associated available bad basic best better big bigger
biggest broad broader careful certain chosen classic clear common comparable complete comprehensive
concerned concrete considerable considered consistent conventional correct corresponding crucial
current customary described desirable desired detailed different difficult distinct diverse earlier
easy effective efficient elaborate enormous enough entire essential exact excellent existing
expected extensive extra famous favorable favourable few fewer final first following foregoing
former fourth frequent fundamental further future general given good great greater greatest huge
identical important improved inadequate increased increasing individual initial insufficient
interesting key known large larger largest last later latest latter least lesser likely limited
little main major many mentioned mere more most much multiple necessary new newer next notable
noteworthy novel numerous obtained obvious old older only original other overall own particular
past poor popular possible potential powerful practical precise preceding preliminary present
presented previous principal prior prominent promising proper proposed real reasonable recent
related relevant reliable remaining remarkable reported required respective resulting same
satisfactory second selected separate serious several significant similar simple simpler slight
small smaller smallest sole sophisticated special specific specified straightforward subsequent
substantial successful such sufficient suggested suitable superior third total traditional true
typical underlying unique used useful usual valuable various vast well-known whole wide wider worse
worst
"""
# Nouns for the text itself, for the work that it reports, and for things of any kind.
_GENERAL = """
ability absence account addition advantage aim amount annex appendix approach area article aspect
attempt attention author background basis beginning benefit case chapter characteristic choice
circumstance combination comparison concept conclusion consequence consideration context
contribution day degree description detail development difference difficulty disadvantage discussion
effect effectiveness effort end equation evidence example experience experiment explanation extent
fact fig figure finding focus goal idea impact implication importance improvement increase
instance introduction investigation issue item kind lack level limitation lot majority manner matter
method methodology month nature need note notion number objective observation order outcome overview
page paper paragraph part people percent period perspective place point possibility presence problem
purpose question range reason reference regard relationship report research researcher respect
result role scope section series set situation sort step study summary table technique term
thing time today topic total type use usefulness variety version view way week work year
"""
_OPENING = r"^(?:(?:In|For) [^,]{1,40}, )?(?:[Aa]n? |[Tt]he (?:term )?)?\"?TERM\"?"
_ASIDE = r"(?: \([^()]*\))?(?:,? (?:or|also) [^,]{1,60}?,?)?"

_PARTICLES = ("in", "out", "on", "off", "up", "down", "back", "over")
# A longer word in capitals is taken to be stressed.
_LONGEST_ACRONYM = 4
_HYPHENATED_PREFIX = re.compile(r"(?i)^(anti|co|e|multi|non|pre|semi|sub)-(?=[a-z]{3})")
# Without their hyphen these are other words, so their keys keep a mark in its place.
_HYPHEN_MATTERS = re.compile(
    r"(?i)^(?:co-op|un-ioni[sz]e|re-(?:cover|creat|collect|count|dress|form|fuse|lay|lease|mark|pair"
    r"|press|sent|serve|sign|solve|sort|store|treat))(?:e|ed|d|s|es|ing|ion)?$"
)


class English(Language):
    def key(self, form: str, lemma: str, pos: str, tag: str = "") -> str:
        # "Higher education" is not "high education", and "cannot" is not "can".
        word = form if pos == "ADJ" or form.lower() == "cannot" else lemma
        # A tagger may take the "Turbines" of a heading for a name, and leave it plural.
        if pos == "PROPN" and word[-1:] in ("s", "S"):
            word = self.singular(word)
        if len(word) > _LONGEST_ACRONYM and word.isalpha():  # Most types need no more than this.
            return lexicon.american(word.lower())
        if word.isupper() and word not in super().capitals(word) and pos not in NOUNS:
            word = word.lower()
        if "-" in word and _HYPHEN_MATTERS.match(word):
            return word.lower().replace("-", "~")
        return super().key(form, _HYPHENATED_PREFIX.sub(r"\1", word), pos)

    def base(self, form: str, lemma: str, pos: str) -> str:
        """The verb of "the aborted run" and of "whitelisting", and the "high" of "higher"."""
        if pos not in ("ADJ", "ADV") and not (pos in NOUNS and form.endswith(("ing", "ING"))):
            return ""
        word = lexicon.underived(form.lower(), pos in NOUNS) or (lemma if pos == "ADJ" else "")
        return word and self.key(word, word, "VERB")

    def spelling(self, word: str) -> str:
        return word if self._is_acronym(word) else lexicon.american(super().spelling(word))

    def capitals(self, word: str) -> list[str]:
        both = [word.lower(), word.upper()]
        return super().capitals(word) or (both if self._is_acronym(word.upper()) else [])

    def is_ordinary(self, word: str) -> bool:
        return lexicon.is_ordinary(word.lower())

    def split(self, phrase: str) -> list[str]:
        return re.sub(r"(?<=\w)'s\b", " 's", phrase).split()

    def singular(self, word: str) -> str:
        return word if self._is_acronym(word) else lexicon.singular(word)

    def inner_forms(self, word: str, following: str) -> list[str]:
        """A tagger takes "logging in" and "logged-in" for a noun and an adjective."""
        return lexicon.participles(word.lower()) if following in _PARTICLES else []

    def uninflected(self, word: str) -> list[str]:
        return lexicon.lemmas(word.lower())

    def _is_acronym(self, word: str) -> bool:
        """Whether capitals set it apart from an everyday word: US, AIDS."""
        return 1 < len(word) <= _LONGEST_ACRONYM and word.isupper() and self.is_ordinary(word)


LANGUAGE = English(
    "en",
    "English",
    analyzer="builtin",
    is_head_final=True,
    is_head_final_in_paper=True,
    has_agreement=False,
    link="of",
    function_words="a an the this that these is are was were be been has have can will not in on "
    "at of and for to by with from as or if it you we",
    light_verbs="be have do",
    has_wordnet=True,
    dictionary="WordNet",
    negations=("un", "in", "im", "ir", "il", "non", "dis", "anti"),
    relation_patterns={
        "renamed": (
            "X ,|(|be? also|sometimes|often|commonly|otherwise call|know|term as? Y",
            "X ( or Y )",
        ),
        "alternated": ("X ,? or Y",),
        "listed": ("X ,? and Y", "X , Y ,"),
        "contrasted": (
            "from X to Y",
            "between|both X and Y",
            "either|whether X or Y",
            "X nor|versus|vs|vs. Y",
            "X ,? rather|instead than|of Y",
            "X , not Y",
        ),
        "exemplified": ("X ,|(? such as Y", "X ,|(? e.g. ,? Y", "X , especially|include Y"),
        "exemplifies": ("X ,? and|or other Y",),
    },
    general_words={"vague": _VAGUE, "general": _GENERAL},
    definitions=(
        rf"{_OPENING}{_ASIDE} (?:(?:is|are|can be) defined as|refers? to|means|shall mean)\b",
        rf"{_OPENING}{_ASIDE} (?:is|are) (?:an?|the|any)\b(?! (?:most|same|only|first|best)\b)",
        r"\b(?:is|are) (?:called|known as|termed) (?:an? |the )?\"?TERM\"?[.,]",
    ),
)
