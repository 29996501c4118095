"""Pattern contexts of English: what a parse would say of a noun phrase, guessed from tags."""

from collections.abc import Iterator

import numpy as np

from lexstats.pipeline.thesaurus.kinds.joining import coordinated, joined, related
from lexstats.pipeline.thesaurus.text import Indices, Links, Text

# An adjective is linked to a noun up to this many tokens after it.
_ADJECTIVE_REACH = 3


def patterns(text: Text) -> Iterator[Links]:
    is_noun = text.tagged("NOUN|PROPN")
    heads = np.flatnonzero(is_noun & ~text.precedes(is_noun))
    # A phrase is a determiner, if any, then nouns, adjectives and numbers up to its head.
    outside = text.previous(~text.tagged("NOUN|PROPN|ADJ|NUM"), heads)
    has_determiner = text.tagged(r"DET|PRON PRP\$", outside)
    before = text.step(outside, -has_determiner.astype(np.int32))
    after = text.following(~text.tagged("AUX|ADV|PART RB|PRON WDT"), heads)

    yield from _prepositions(text, heads, before)
    yield from _verbs(text, heads, before, after)
    yield from _adjectives(text, heads, outside, after)
    yield from _lists(text, heads, before)


def _prepositions(text: Text, heads: Indices, before: Indices) -> list[Links]:
    """Motive of the attack; looks for witnesses; rich in iron."""
    governors = text.step(before, -1)
    found = text.tagged("ADP", before) & text.tagged("NOUN|PROPN|VERB|ADJ", governors)
    return joined(text, governors[found], before[found], heads[found])


def _verbs(text: Text, heads: Indices, before: Indices, after: Indices) -> Iterator[Links]:
    """Install the turbine, or the turbine was installed; the turbine turns."""
    is_passive = text.tagged("VERB (VBN|VVN)", after) & ~text.spelt("have", text.step(after, -1))
    is_object, is_subject = text.tagged("VERB", before), text.tagged("VERB", after) & ~is_passive
    yield from related(text, "object", before[is_object], heads[is_object])
    yield from related(text, "object", after[is_passive], heads[is_passive])
    yield from related(text, "subject", after[is_subject], heads[is_subject])


def _adjectives(text: Text, heads: Indices, outside: Indices, after: Indices) -> Iterator[Links]:
    """A large offshore turbine; the turbine is large."""
    is_adjective = text.tagged("ADJ")
    for distance in range(1, _ADJECTIVE_REACH + 1):
        modifiers = text.step(heads, -distance)
        found = is_adjective[modifiers] & (heads - distance >= outside)
        yield from related(text, "adjective", heads[found], modifiers[found])
    opens_phrase = text.precedes(text.tagged("NOUN|PROPN"))[after]
    found = is_adjective[after] & (after > heads + 1) & ~opens_phrase
    yield from related(text, "adjective", heads[found], after[found])


def _lists(text: Text, heads: Indices, before: Indices) -> Iterator[Links]:
    """Blades, hubs and towers; build or buy; cheap and clean."""
    is_comma, is_conjunction = text.spelt(","), text.tagged("CCONJ")
    members = [("NOUN|PROPN", heads, before)]
    for tags in ("VERB", "ADJ"):
        words = np.flatnonzero(text.tagged(tags))
        members.append((tags, words, text.step(words, -1)))
    for tags, seconds, joiners in members:
        has_both = is_conjunction[joiners] & is_comma[text.step(joiners, -1)]
        firsts = text.step(joiners, -1 - has_both)
        found = (is_comma | is_conjunction)[joiners] & text.tagged(tags, firsts)
        yield from coordinated("and", firsts[found], seconds[found])
