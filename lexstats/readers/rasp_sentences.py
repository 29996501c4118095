"""Match the slots of a sentence's RASP relations to its words, giving tokens and links."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from lexstats.readers.analysed import TokenType

# lemma+suffix:position_TAG, of which a typed example may have the lemma alone.
_SLOT = re.compile(r"(.+?)(?::(\d{1,6}))?(?:_([A-Z][A-Z\d$]*|[^\w\s]+|[$&][A-Z]+))?", re.DOTALL)
_SUFFIX = re.compile(r"(?<=.)\+(?:s|ed|en|ing)?$")
# Stands where words are unknown, so that the words on either side do not form a term.
_GAP = TokenType("…", "…", "", "...", "claws")
# The tags that a relation implies for untagged words: (label, 0 head or 1 dependent, tag).
# The first that fits a word counts.
_IMPLIED_TAGS = (
    ("conj", 0, "CC"),
    ("det", 1, "AT"),
    ("iobj", 1, "II"),
    ("aux", 1, "VB0"),
    ("det", 0, "NN1"),
    ("ncsubj", 1, "NN1"),
    ("dobj", 1, "NN1"),
    ("obj2", 1, "NN1"),
    ("ncsubj", 0, "VV0"),
)


@dataclass
class Sentence:
    """A sentence as the file has it. Each relation is its label followed by its slots."""

    line: int
    words: list[str] = field(default_factory=list)
    relations: list[list[str]] = field(default_factory=list)
    parses: int = 1
    is_typed: bool = False


class Link(NamedTuple):
    """A row of `Annotation.relations`."""

    head: int
    dependent: int
    label: str
    before: str | None
    after: str | None


class _Slot(NamedTuple):
    stem: str
    position: int | None
    tag: str

    @property
    def lemma(self) -> str:
        return _SUFFIX.sub("", self.stem)


class _Relation(NamedTuple):
    label: str
    ends: tuple[_Slot, _Slot]
    before: str | None
    after: str | None


def resolve(sentence: Sentence) -> tuple[list[TokenType], list[Link]]:
    """The tokens of a sentence, and the relations that hold between two of them."""
    relations = [found for group in sentence.relations if (found := _relation(group))]
    slots = [_slot(symbol) for group in sentence.relations for symbol in group[1:]]
    ends = [end for relation in relations for end in relation.ends]
    is_numbered = any(slot.position for slot in slots)
    implied = {} if any(slot.tag for slot in slots) else _implied_tags(relations)
    words = [_slot(word) for word in sentence.words]
    tokens = {index: _token(word, word.tag) for index, word in enumerate(words) if word.position}
    forms = [tokens[i].form if i in tokens else word for i, word in enumerate(sentence.words)]
    places = {slot: slot.position - 1 for slot in slots if slot.position}
    for slot in ends:
        if slot not in places and (place := _place(slot, forms, places, is_numbered)) is not None:
            places[slot] = place
    tokens = {i: TokenType(form, form, "", "", "claws") for i, form in enumerate(forms)} | tokens
    for slot, place in places.items():
        form = forms[place] if place < len(forms) else None
        tokens[place] = _token(slot, slot.tag or implied.get(slot, ""), form)
    ordered, indices = _in_order(tokens)
    links = [
        Link(indices[places[head]], indices[places[dependent]], label, before, after)
        for label, (head, dependent), before, after in relations
        if head in places and dependent in places
    ]
    return ordered or [_GAP], links


def _slot(symbol: str) -> _Slot:
    match = _SLOT.fullmatch(symbol)
    stem, position, tag = match.groups("") if match else (symbol, "", "")
    return _Slot(stem, int(position) if position else None, tag)


def _token(slot: _Slot, tag: str, form: str | None = None) -> TokenType:
    lemma = form if form == slot.stem else slot.lemma  # the + of C++ is no suffix
    return TokenType(form or lemma, lemma, "", tag, "claws")


def _relation(group: list[str]) -> _Relation | None:
    """Subjects have their extra slot last, the others first. `passive` relates nothing."""
    label, slots = group[0].lower(), [_slot(symbol) for symbol in group[1:]]
    before = after = None
    if len(slots) == 4 or (len(slots) == 3 and label.endswith(("subj", "dobj", "obj2"))):
        after = slots.pop().lemma.lower()
    if len(slots) == 3:
        before = slots.pop(0).lemma.lower()
    return _Relation(label, (slots[0], slots[1]), before, after) if len(slots) == 2 else None


def _place(
    slot: _Slot, forms: list[str], places: dict[_Slot, int], is_numbered: bool
) -> int | None:
    """Where a slot with no position stands: at a word that begins like it, or past the end."""
    lemma, taken = slot.lemma.lower(), set(places.values())
    free = [(index, form.lower()) for index, form in enumerate(forms) if index not in taken]
    fitting = [index for index, form in free if form == lemma]
    if is_numbered or lemma in ("_", "ellip"):
        return fitting[0] if fitting else None
    fitting += [index for index, form in free if len(lemma) > 2 and form.startswith(lemma)]
    return fitting[0] if fitting else max([len(forms) - 1, *taken]) + 2


def _implied_tags(relations: list[_Relation]) -> dict[_Slot, str]:
    tags: dict[_Slot, str] = {}
    nominal = set()
    for label, end, tag in _IMPLIED_TAGS:
        for slot in (relation.ends[end] for relation in relations if relation.label == label):
            tags.setdefault(slot, tag)
            if tag == "NN1":
                nominal.add(slot)
    for label, (conjunction, conjunct), _, _ in relations:
        if label == "conj" and conjunction in nominal:
            tags.setdefault(conjunct, "NN1")
    return tags


def _in_order(tokens: dict[int, TokenType]) -> tuple[list[TokenType], dict[int, int]]:
    """The tokens with a gap wherever places are skipped, and the index of each place."""
    ordered: list[TokenType] = []
    indices: dict[int, int] = {}
    for place in sorted(tokens):
        if ordered and place - 1 not in tokens:
            ordered.append(_GAP)
        indices[place] = len(ordered)
        ordered.append(tokens[place])
    return ordered, indices
