"""Pattern contexts of Japanese: a noun, its particle, and the predicate or noun that follows."""

from collections.abc import Iterator

import numpy as np

from lexstats.pipeline.thesaurus.kinds.joining import coordinated, joined
from lexstats.pipeline.thesaurus.text import Indices, Links, Text

# A particle is linked to a predicate up to this many tokens after it.
_PREDICATE_REACH = 8


def patterns(text: Text) -> Iterator[Links]:
    is_noun = text.tagged("NOUN|PROPN")
    nouns = np.flatnonzero(is_noun[:-1] & ~is_noun[1:])
    joiners = nouns + 1
    # The head of a compound is its last noun.
    continues = text.precedes(text.tagged("NOUN|PROPN|NUM"))
    next_heads = text.following(~continues, joiners)
    has_noun_next = continues[joiners] & is_noun[next_heads]

    is_genitive = text.spelt("の", joiners)
    found = is_genitive & has_noun_next
    yield from joined(text, next_heads[found], joiners[found], nouns[found])

    is_listed = (text.tagged("CCONJ", joiners) | text.spelt("、|,|・|や", joiners)) & has_noun_next
    yield from coordinated("や", nouns[is_listed], next_heads[is_listed])

    has_case = text.tagged("ADP", joiners) & ~is_genitive & ~is_listed
    yield from _predicates(text, nouns[has_case], joiners[has_case])


def _predicates(text: Text, nouns: Indices, particles: Indices) -> list[Links]:
    """データを読む. In データを解析する the predicate is 解析."""
    is_verbal_noun = text.tagged("NOUN") & text.precedes(text.spelt("する|できる"))
    is_predicate = text.tagged("VERB|ADJ") | is_verbal_noun
    predicates = text.following(is_predicate, particles)
    found = is_predicate[predicates] & (predicates - particles <= _PREDICATE_REACH)
    return joined(text, predicates[found], particles[found], nouns[found])
