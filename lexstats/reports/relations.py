"""Puts the category of a context into words that need no training in linguistics."""

from lexstats import languages

# What the head is to the dependent, and the dependent to the head; for each group of labels.
_PHRASES = {
    "nsubj ncsubj csubj xsubj subject": ("has the subject", "subject of"),
    "obj dobj obj2 nsubjpass nsubj:pass object": ("has the object", "object of"),
    "amod adjective": ("described as", "describes"),
    "compound nn flat fixed": ("modified by", "modifies"),
    "ncmod nmod advmod npadvmod quantmod xmod cmod": ("modified by", "modifies"),
    "obl": ("has the circumstance", "circumstance of"),
    "poss nmod:poss": ("belongs to", "owner of"),
    "conj and や": ("listed with", "listed with"),
    "appos": ("also called", "another name for"),
    "det predet": ("introduced by", "introduces"),
    "case mark": ("marked by", "marks"),
    "prep agent": ("takes the preposition", "preposition of"),
    "pobj pcomp": ("preposition of", "follows the preposition"),
    "nummod": ("counted by", "counts"),
    "acl relcl advcl": ("described by the verb", "tells more about"),
    "attr acomp xcomp ccomp oprd": ("completed by", "completes"),
    "aux auxpass cop": ("has the helping verb", "helping verb of"),
    "cc preconj": ("joined by", "joins"),
    "iobj dative": ("has the indirect object", "indirect object of"),
    "right left": ("comes before", "comes after"),
}
_BY_LABEL = {label: phrases for labels, phrases in _PHRASES.items() for label in labels.split()}


def plain_relation(kind: str, category: str, is_head: bool, language: str) -> str:
    """A phrase that the filler completes: "object of" install; or fills: "… of *" motive."""
    label = category.removeprefix(f"{kind}:")
    if kind == "path":
        label, _, joiner = label.partition("+")
        return _BY_LABEL["conj"][0] if label == "conj" else _across(joiner, is_head, language)
    if kind == "pattern" and label not in ("subject", "object", "adjective", "and", "や"):
        return _across(label, is_head, language)
    if phrases := _BY_LABEL.get(label) or _BY_LABEL.get(label.partition(":")[0]):
        return phrases[not is_head]
    return f"has the {label}" if is_head else f"{label} of"


def _across(joiner: str, is_head: bool, language: str) -> str:
    """The two words in the order of the text, where a postposition has the head after it."""
    return (
        f"* {joiner} …"
        if is_head != languages.language(language).has_postpositions
        else f"… {joiner} *"
    )
