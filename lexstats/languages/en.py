"""English."""

from lexstats.languages.language import Language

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

LANGUAGE = Language(
    "en",
    "English",
    analyzer="builtin",
    is_head_final=True,
    is_head_final_in_paper=True,
    has_agreement=False,
    link="of",
    has_wordnet=True,
    general_words={"vague": _VAGUE, "general": _GENERAL},
    definitions=(
        rf"{_OPENING}{_ASIDE} (?:(?:is|are|can be) defined as|refers? to|means|shall mean)\b",
        rf"{_OPENING}{_ASIDE} (?:is|are) (?:an?|the|any)\b(?! (?:most|same|only|first|best)\b)",
        r"\b(?:is|are) (?:called|known as|termed) (?:an? |the )?\"?TERM\"?[.,]",
    ),
)
