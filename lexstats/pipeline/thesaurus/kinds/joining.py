"""The three shapes that a pattern context has, in any language."""

import numpy as np

from lexstats.pipeline.thesaurus.text import Frame, Indices, Links, Text, both_ways, distinct, links


def joined(text: Text, heads: Indices, joiners: Indices, dependents: Indices) -> list[Links]:
    """Across a function word, which names the category: `(pattern:of motive *)`."""
    frames, frame_ids = distinct(
        lambda joiner: Frame(f"pattern:{text.lemma(joiner)}", True), text.filler_ids[joiners]
    )
    return both_ways(text, frames, frame_ids, heads, dependents)


def related(text: Text, name: str, heads: Indices, dependents: Indices) -> list[Links]:
    """By a relation that no one word marks: `(pattern:object install *)`."""
    frames = [Frame(f"pattern:{name}", True)]
    return both_ways(text, frames, np.zeros(len(heads), np.int32), heads, dependents)


def coordinated(conjunction: str, firsts: Indices, seconds: Indices) -> list[Links]:
    """As equals, whose order does not matter: `(pattern:and * witness)`."""
    frame = Frame(f"pattern:{conjunction}", True)
    return [links(frame, firsts, seconds), links(frame, seconds, firsts)]
