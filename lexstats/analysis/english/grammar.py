"""The tags of the English analyzer, and how likely each is after another.

All weights are set by hand, on the scale of natural logarithms: 0 is ordinary, -2 is unusual and
-6 all but impossible. Tags are Penn's, with finer ones where the next word depends on it.
"""

from enum import IntEnum
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

# Each tag, with the universal and the Penn tag that it is reported as.
TAGS = {
    "NN": ("NOUN", "NN"),
    "NNS": ("NOUN", "NNS"),
    "GERUND": ("NOUN", "NN"),  # machine *learning*
    "ACRONYM": ("NOUN", "NN"),
    "NNP": ("PROPN", "NNP"),
    "NNPS": ("PROPN", "NNPS"),
    "JJ": ("ADJ", "JJ"),
    "JJR": ("ADJ", "JJR"),
    "JJS": ("ADJ", "JJS"),
    "JJ-ED": ("ADJ", "VBN"),  # *rated* power
    "JJ-ING": ("ADJ", "VBG"),  # *rotating* shaft
    "RB": ("ADV", "RB"),
    "DEGREE": ("ADV", "RB"),
    "NOT": ("PART", "RB"),
    "VB": ("VERB", "VB"),
    "VBP": ("VERB", "VBP"),
    "VBZ": ("VERB", "VBZ"),
    "VBD": ("VERB", "VBD"),
    "VBG": ("VERB", "VBG"),
    "VBN": ("VERB", "VBN"),
    "IS": ("AUX", "VBZ"),
    "ARE": ("AUX", "VBP"),
    "WAS": ("AUX", "VBD"),
    "BE": ("AUX", "VB"),
    "BEEN": ("AUX", "VBN"),
    "BEING": ("AUX", "VBG"),
    "HAS": ("AUX", "VBZ"),
    "HAVE": ("AUX", "VBP"),
    "HAD": ("AUX", "VBD"),
    "MD": ("AUX", "MD"),
    "TO": ("PART", "TO"),
    "A": ("DET", "DT"),  # of a singular noun
    "DT": ("DET", "DT"),
    "PRP$": ("PRON", "PRP$"),
    "POS": ("PART", "POS"),
    "HE": ("PRON", "PRP"),  # a singular subject
    "WE": ("PRON", "PRP"),  # any other subject
    "PRP": ("PRON", "PRP"),
    "WDT": ("PRON", "WDT"),
    "WRB": ("ADV", "WRB"),
    "IN": ("ADP", "IN"),
    "OF": ("ADP", "IN"),
    "BY": ("ADP", "IN"),  # often takes a verb in -ing
    "SCONJ": ("SCONJ", "IN"),
    "CC": ("CCONJ", "CC"),
    "CD": ("NUM", "CD"),
    "UH": ("INTJ", "UH"),
    "FW": ("X", "FW"),
    "SYM": ("SYM", "SYM"),
    ",": ("PUNCT", ","),
    ":": ("PUNCT", ":"),
    "(": ("PUNCT", "-LRB-"),
    ")": ("PUNCT", "-RRB-"),
    "QUOTE": ("PUNCT", "''"),
    ".": ("PUNCT", "."),
    "START": ("X", ""),
    "END": ("X", ""),  # of a sentence with no full stop
}
TAG_IDS = {tag: number for number, tag in enumerate(TAGS)}

_GROUPS = {
    "singular": "NN GERUND ACRONYM NNP",
    "plural": "NNS NNPS",
    "noun": "singular plural",
    "name": "NNP NNPS",
    "participle": "JJ-ED JJ-ING",
    "adjective": "JJ JJR JJS participle",
    "nominal": "noun adjective",
    "determiner": "A DT PRP$",
    "preposition": "IN OF BY",
    "adverb": "RB DEGREE NOT",
    "tensed": "VBP VBZ VBD",
    "auxiliary": "IS ARE WAS HAS HAVE HAD MD",
    "finite": "tensed auxiliary",
    "verb": "tensed VB VBG VBN",
    "be": "IS ARE WAS BE BEEN BEING",
    "have": "HAS HAVE HAD",
    "stop": ". , : ) END",
    "any": " ".join(TAGS),
}

# Before, after, weight. A later line overrides an earlier one.
_TRANSITIONS = (
    ("any", "VB BE", -5),
    ("any", "POS", -6),
    ("any", "participle", -1),
    ("START : (", "finite", -3),
    ("START : (", "VB", -2),
    ("START : (", "VBN VBG", -0.5),
    ("START", "WDT", -3),
    # Inside a noun phrase.
    ("determiner POS", "any", -5),
    ("determiner POS", "verb auxiliary", -8),
    ("determiner POS", "nominal CD QUOTE DEGREE SYM FW", 0.5),
    ("determiner POS", "RB", -1.5),
    ("DT", "determiner OF", -1),
    ("POS", "stop preposition", -2),
    ("A", "plural", -3),
    ("adjective", "any", -1.5),
    ("adjective", "verb auxiliary determiner HE WE PRP RB", -3.5),
    ("adjective", "VB BE POS", -7),
    ("adjective", "noun", 0.7),
    ("adjective", "JJ JJR CC ,", -0.5),
    ("adjective", "participle", -1),
    ("participle", "any", -7),
    ("participle", "noun", 0.7),
    ("participle", "JJ", -1),
    ("participle", "CC participle", -3),
    ("noun", "noun", -0.7),
    ("noun", "GERUND", -0.3),
    ("noun", "adjective", -2.5),
    ("noun", "participle", -3),
    ("noun", "HE WE", -2.5),
    ("noun", "determiner PRP", -3.5),
    ("noun", "RB DEGREE CD", -1),
    ("singular", "CD", -0.3),
    ("noun", "POS", 0),
    ("noun", "OF", 1),
    ("noun", "VBN VBG", -1),
    ("singular", "VBG", -1.8),
    ("NN NNS GERUND", "name", -2),
    ("name", "name", 0.7),
    ("plural", "noun", -3),
    ("plural", "adjective", -3),
    ("plural", "participle", -5),
    ("plural", "VBN VBG", -0.3),
    ("singular HE", "VBP", -3.5),
    ("plural WE", "VBZ", -3),
    ("plural", "VBP", 0.5),
    ("GERUND", "determiner PRP", -5),
    ("GERUND", "adjective", -4),
    ("GERUND", "VBG", -3),
    ("CD", "noun", 0.3),
    ("CD", "verb", -1.5),
    ("CD", "VB", -5),
    ("preposition", "finite VB BE", -7),
    ("preposition", "VBN", -3.5),
    ("preposition", "RB stop HE WE", -1.5),
    ("preposition", "preposition TO", -1.5),
    ("preposition", "VBG", -0.3),
    ("preposition", "participle", -0.5),
    ("preposition", "JJ-ING", -1.2),
    ("preposition", "GERUND", -0.4),
    ("BY", "VBG", 1),
    # Subjects and verbs.
    ("HE WE PRP", "nominal", -3),
    ("HE WE PRP", "determiner CD", -2),
    ("HE WE", "any", -3.5),
    ("HE WE", "adverb", 0),
    ("HE", "VBZ VBD IS WAS HAS HAD MD", 1),
    ("WE", "VBP VBD ARE WAS HAVE HAD MD", 1),
    ("PRP", "JJ VB", -1),
    ("WDT", "nominal VBN VBG", -2),
    ("WDT", "determiner HE WE", -1),
    ("WDT", "finite", 1),
    ("SCONJ WRB", "finite", -4),
    ("SCONJ", "stop preposition", -3),
    ("verb", "finite", -3),
    ("verb", "VBN VBG", -1.5),
    ("verb", "determiner PRP", 1),
    ("verb", "OF", -2.5),
    ("verb", "HE WE", -2),
    ("verb", "stop CC", -1),
    ("verb", "noun CD", -0.4),
    ("verb", "WDT", -2.5),
    ("tensed", "stop CC", -1.8),
    ("VBN", "nominal", -2),
    ("VBN", "determiner PRP", -0.5),
    ("VBN", "IN BY TO", 1),
    ("VBN", "stop CC finite", -0.5),
    ("VBG", "stop CC", -2),
    ("be", "finite", -6),
    ("be", "VBN", 1.5),
    ("be", "JJ JJR VBG adverb", 0.7),
    ("be", "noun participle", -1.2),
    ("have", "any", -3),
    ("have", "adverb", 0),
    ("have", "VBN BEEN", 2),
    ("have", "finite VB", -7),
    ("MD TO", "any", -6),
    ("MD", "adverb HE WE", 0),
    ("MD", "stop determiner", -3),
    ("TO", "RB", -2),
    ("MD TO", "VB BE HAVE", 1),
    ("RB NOT", "noun", -3),
    ("RB NOT", "JJ JJR verb", 0.3),
    ("RB NOT", "participle", -0.3),
    ("RB", "VB BE", -3),
    ("DEGREE", "any", -4),
    ("DEGREE", "JJ RB JJ-ED VBN", 0.7),
    ("CC", "VB", -2),
    ("CC ,", "tensed", -1),
    ("CC", "VBN VBG", -0.7),
    (",", "VB", -3),
)


class Case(IntEnum):
    """What a token's capitals mean where it stands."""

    LOWER = 0
    CAPITAL = 1  # in the middle of a sentence
    INITIAL = 2  # at its start
    TITLE = 3  # in a heading of capitalised words
    UPPER = 4  # all capitals, among words that are not
    SHOUTED = 5  # all capitals, like the words around it


_CASES = (
    (Case.LOWER, "name", -8),
    (Case.CAPITAL, "nominal verb RB UH", -7),
    (Case.CAPITAL, "JJ", -2),
    (Case.CAPITAL, "name ACRONYM", 0),
    (Case.CAPITAL, "MD", -4),
    (Case.TITLE, "verb", -2),
    (Case.TITLE, "VBG VBN", -0.7),
    (Case.UPPER, "nominal verb RB UH", -12),
    (Case.UPPER, "name FW CD", -5),
    (Case.UPPER, "ACRONYM", 0),
    (Case.SHOUTED, "verb", -1.5),
    (Case.SHOUTED, "VBG VBN", -0.7),
)


class Clause(IntEnum):
    """Whether the words so far leave room for a finite verb."""

    NEEDS_VERB = 0
    EMBEDDED = 1  # needs one, inside a clause that does too
    HAS_VERB = 2
    OPEN = 3  # has one, but another clause may have begun


# Besides its last tag, a path remembers that, and whether its noun phrase began with "a".
_MEMORIES = list(product(Clause, (False, True)))
START_STATE = TAG_IDS["START"]
END_TAG = TAG_IDS["END"]


@cache
def _members(names: str) -> tuple[int, ...]:
    """The numbers of the tags, and of the tags in the groups, of a list of names."""
    return tuple(
        member
        for name in names.split()
        for member in (_members(_GROUPS[name]) if name in _GROUPS else (TAG_IDS[name],))
    )


def _among(names: str) -> NDArray[np.bool_]:
    return np.isin(np.arange(len(TAGS)), _members(names))


@cache
def case_weights() -> NDArray[np.float32]:
    """The weight of each tag, by case."""
    weights = np.zeros((len(Case), len(TAGS)), np.float32)
    for case, tags, weight in _CASES:
        weights[case, _members(tags)] = weight
    return weights


@cache
def compound_weights() -> NDArray[np.float32]:
    """What a tag loses when it is only that of a hyphenated word's last part."""
    return np.select([_among("nominal CD"), _among("verb RB")], [0, -2.5], -9).astype(np.float32)


@cache
def automaton() -> tuple[NDArray[np.float32], NDArray[np.uint16]]:
    """The weight of each tag in each state, and the state that it leads to."""
    pairs = np.zeros((len(TAGS), len(TAGS)), np.float32)
    for before, after, weight in _TRANSITIONS:
        pairs[np.ix_(_members(before), _members(after))] = weight
    weights = np.vstack([pairs + _memory_weights(*memory) for memory in _MEMORIES])
    successors = np.vstack([_successors(*memory) for memory in _MEMORIES])
    return weights.astype(np.float32), successors.astype(np.uint16)


def _memory_weights(clause: Clause, is_singular: bool) -> NDArray[np.float64]:
    weights = np.zeros((len(TAGS), len(TAGS)))
    new_verb = np.ix_(~_among("CC , ) have MD"), _among("finite"))
    if clause == Clause.HAS_VERB:
        weights[new_verb] -= 3
        weights[:, END_TAG] -= 1
    elif clause == Clause.OPEN:
        weights[new_verb] -= 1
    else:
        weights[:, _among(".")] -= 2.5
        weights[:, _among("SCONJ")] -= 1
    if is_singular:
        weights[:, _among("NNS")] -= 2.5
    weights[_among("."), END_TAG] = 0
    return weights


def _successors(clause: Clause, is_singular: bool) -> NDArray[np.int64]:
    clauses = np.full((len(TAGS), len(TAGS)), clause)
    clauses[:, _among("finite")] = Clause.OPEN if clause == Clause.EMBEDDED else Clause.HAS_VERB
    clauses[np.ix_(_among("START :"), _among("VB"))] = Clause.HAS_VERB
    if clause in (Clause.NEEDS_VERB, Clause.EMBEDDED):
        clauses[:, _among("SCONJ WDT WRB")] = Clause.EMBEDDED
    else:
        clauses[:, _among("SCONJ WDT WRB HE WE")] = Clause.NEEDS_VERB
        clauses[:, _among(", : CC")] = Clause.OPEN
    singular = _among("A") | (is_singular & _among("singular adjective"))
    successors = (2 * clauses + singular) * len(TAGS) + np.arange(len(TAGS))
    # Quotes, and adverbs after an auxiliary, leave the state as it was: "can *also* use".
    transparent = _among("QUOTE") | np.outer(_among("MD TO be have HE WE WDT"), _among("RB NOT"))
    unchanged = (2 * clause + is_singular) * len(TAGS) + np.arange(len(TAGS))
    return np.where(transparent, unchanged[:, None], successors)
