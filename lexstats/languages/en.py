"""English."""

import re

from lexstats.languages import english_lexicon as lexicon
from lexstats.languages.language import NOUNS, Acronyms, Definitions, Language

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
_TERM_WORDS = {
    "preposition": "against at by for in on per to with without",
    "classifier": "category class factor grade layer level phase scope stage tier type",
    "measure": """
        age chapter clause column item line month no number paragraph row rule volume
        january february march april may june july august september october november december
    """,
    "eponym": """
        algorithm angle area coefficient conjecture constant criterion cyst disease disorder
        distribution effect equation formula function identity inequality law lemma lymphoma
        method modulus number palsy paradox phenomenon postulate principle ratio reagent rule
        sarcoma sign syndrome test theorem theory thyroiditis tumor
    """,
    "action": "choose click double-click press right-click select tap tick uncheck > →",
    "control": "button checkbox dialog dropdown icon menu pane submenu tab toolbar > →",
}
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
_CLAUSE_WORDS = """
is are was were be been has have had can may must will shall should that which who when while
whereas than plus but we it they this these those its their our such
"""
_NUMBERS = ("zero", "one first single", "two second", "three third", "four fourth", "five fifth")
_ASIDE_OPENS = ', (?:or|(?:also )?(?:known as|called)|abbreviated(?: as| to)?|here(?:in)?after) "?'
_ACRONYMS = Acronyms(
    clause_words=frozenset(_CLAUSE_WORDS.split()),
    signs={"to": "2", "for": "4", "cross": "x", "trans": "x"}
    | {word: str(digit) for digit, words in enumerate(_NUMBERS) for word in words.split()},
    opening=r"(?:(?:or|the|an?|also|often|commonly|simply|here(?:in)?after|henceforth|called|known"
    r"|referred to|abbreviated|abbr(?:ev)?\.|(?:in |for )?short(?: for)?|i\.e\.|this|each|together"
    r"|collectively|as|to|aka|a\.k\.a\.)[,:]? )+",
    closing=" for short",
    cue=f" (?:stands|short|acronym|abbreviation) (?:for|of) |{_ASIDE_OPENS}[A-Z]{{2}}",
    aside=_ASIDE_OPENS + r'([A-Z]{2}[\w&-]*)"?(?: for short)?(?=[,.;])',
    statement=r'(?<![\w&/-])(?P<short>[\w&/-]+)"?(?:,? which)? (?:stands for|is short for|is an? '
    r'(?:acronym|abbreviation) (?:for|of)) (?:the )?"?(?P<long>[^,.;:"()]+)',
)

_SETTING = (
    "(?:(?:In|For|Within|Under) (?!addition|example|instance|[^,]*cases?,)[^,]{1,50}, "
    "|(?:Formally|Basically|Technically|Here), )?"
)
_TERM = r"""["']?(?P<term>[^\s,;:()"]+(?: [^\s,;:()"]+){0,5}?)["']?"""
_ASIDE = r"(?: \([^()]*\))?(?:, (?:or|also|sometimes|often|commonly) [^,]{1,60},)?"
_SUBJECT = rf"{_SETTING}(?:[Aa]n? |[Tt]he (?:term |word )?)?{_TERM}{_ASIDE}"
_INDEFINITE = rf"{_SETTING}(?![Tt]he )(?:[Aa]n? )?{_TERM}{_ASIDE}"
_IS = "(?:is|are) (?:simply |just |essentially |basically )?"
# After "is a", these start a judgement, or only tell which one.
_JUDGING = """
very most more less least much rather fairly quite bit little lot few good bad better best great
nice important essential key major main primary same only first second last next other default
following usual preferred recommended common popular new current latest exception example result
problem issue must matter right wrong big huge serious one ones case reason fundamental newer older
simpler faster critical crucial significant leading frequent largest smallest simplest easiest
foundation heart cornerstone oldest fastest biggest highest lowest
"""
_REMARK = rf"(?:{'|'.join(_JUDGING.split())})(?![\w-])"
# A noun, and then a clause or phrase that narrows it.
_NARROWED = (
    r"(?:[\w/'-]+,? ){1,5}?(?:that|which|who|whose|where|in|on|by|of|for|from|to|with|within|"
    r"between|\w{2,}ed|\w{3,}ing|made|built|written)\b"
)
# Classes that take no article: "Firmware is software that …".
_MASS = "(?:software|hardware|firmware|information|data|code|equipment|material|memory|energy)"
_FINITE = r"(?:is|are|was|were|has|have|had|can|cannot|may|might|must|shall|should|will|would|does)"
# No verb of its own comes before a clause that narrows it.
_NO_CLAUSE = (
    r"(?!(?:(?!(?:that|which|who|whose|where|when|if|whether|how)\b)[^\s;]+ )*?"
    rf"(?:{_FINITE}\b|consists? of |(?<!\bthe )(?<!\ba )(?<!of )(?!as |across )"
    "[a-z]+(?:[^su']s|ed) (?:the|an?|you|it|all|two|three|four|several) ))"
)
_DEFINITIONS = Definitions(
    cue=rf"^(?:[^ ]+ ){{1,12}}(?:{_IS}(?:an?|the|any)|means|refers? to|denotes|shall mean"
    r"|are (?:[^ ]+ ){0,3}[^ ]+s (?:that|which|used|of)|defined as) "
    rf"| is (?:[^ ]+ )?{_MASS} (?:that|which|used) |[Ww]e (?:mean|define) "
    r"|(?:is|are|ly|often) (?:called|known as|termed|referred to as) "
    r"|^(?:[^ ]+ ){0,6}[^ ]*(?::| [-–—]| --) ?"
    r"(?:[Aa]n?|[Tt]he|[Aa]ny|(?:[^ ]+ ){1,3}(?:that|which|used)) ",
    sentences=(
        (
            "stated",
            rf"{_SUBJECT} (?:(?:is|are|can be|may be) defined as|refers? to|denotes|shall mean"
            r"|means(?! that| you| we| it| there| to\b| of\b)) (?!.*:$)(?=\S+ \S)",
        ),
        ("stated", rf"{_SETTING}[Bb]y (?:an? |the term )?{_TERM},? we mean (?!that )\S+ \S"),
        ("stated", rf"{_SETTING}[Ww]e define (?:an? |the )?{_TERM} as (?:an?|the|any) \S+ \S"),
        ("described", rf"{_INDEFINITE} {_IS}(?:an?|any) (?!{_REMARK})"),
        (
            "described",
            rf"{_INDEFINITE} is (?!{_REMARK}|not )(?:[\w-]+ )?{_MASS} (?:that|which|used) \S",
        ),
        ("described", rf"{_SUBJECT} {_IS}(?:an?|the) (?!{_REMARK}){_NARROWED}"),
        (
            "described",
            rf"{_INDEFINITE} are (?!{_REMARK}|not |also |made |sent |\w+e[dn] )"
            r"(?:[\w-]+ ){0,3}?[\w-]+[^su]s (?:that|which|used|of) ",
        ),
        (
            "named",
            r"(?:An?|The|Any) (?!(?:latter|former|result|other|first|second|last)\b)"
            rf"{_NARROWED} .+? "
            r"(?:is|are) (?:\w+ly |often )?(?:called|known as|termed|referred to as) "
            rf"(?:an? |the )?{_TERM}(?: \([^()]*\))?\.\"?$",
        ),
    ),
    doubt=r"[?:,;]$|\b(?:[Tt]his|[Tt]hese|such an?|above|below|[Ww]e|[Oo]ur)\b",
    phrase=rf"{_NO_CLAUSE}(?:(?:[Aa]n?|[Aa]ny) (?!{_REMARK})\S+ \S|[Tt]he (?!{_REMARK})"
    r"(?:(?:\S+ ){1,2}(?:of|for|between)|(?:\S+ ){1,4}(?:that|which|where|whose|used"
    r"|\w+ed (?:by|in|from|for|on|with))) \S+ \S"
    r"|(?![Tt]he |\w+ (?:the|an?|sure|all|any|that) )(?:[\w-]+ ){1,3}(?:that|which|used) \S+ \S)",
    fragment=r"(?:This|It) (?:is an?|is the|means|refers to) \w|"
    rf"(?!(?:This|These|It|We|You|If|When|To|In|For|Note)\b|\w+ (?:the|an?|your|sure|all) )"
    rf"{_NO_CLAUSE}\w\S* .*[^:]$",
    reference=r"(?i)(?:see|same as|also (?:known as|called)|(?:\S+ ){0,3}synonym (?:for|to|of))\b",
    title=r"(?i:(?:(?:appendix|annex|article|section|chapter) \w+[.:]? )?"
    r"(?:(?:\w+ )?glossary(?: of .*)?|"
    r"(?:terms(?:,| and) )?definitions?(?: (?:and|of) .*)?|terminology|(?:key|defined) terms|"
    r"(?:list of )?(?:acronyms|abbreviations)(?: and .*)?)[:.]?)",
    headers=(
        "(?i)terms?|word|concept|acronym|abbreviation|terminology",
        "(?i)definitions?|meaning|description|explanation",
    ),
    labels="note notes warning caution tip hint important default answer question solution cause "
    "remark usage syntax synopsis returns output input source subject title name value results "
    "methods conclusions objectives design setting patients abstract option argument parameter",
)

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
        if word[-1:] in ("s", "S") and (pos == "PROPN" or (pos == "NOUN" and word.isupper())):
            word = self.singular(word)
        if len(word) > _LONGEST_ACRONYM and word.isalpha():  # Most types need no more than this.
            return lexicon.american(word.lower())
        if word.isupper() and word not in super().capitals(word) and pos not in NOUNS:
            word = word.lower()
        if "-" in word:
            if _HYPHEN_MATTERS.match(word):
                return word.lower().replace("-", "~")
            word = _HYPHENATED_PREFIX.sub(r"\1", word)
        return super().key(form, word, pos)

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
    term_words=_TERM_WORDS,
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
    acronyms=_ACRONYMS,
    definitions=_DEFINITIONS,
)
