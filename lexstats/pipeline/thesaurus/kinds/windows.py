"""Window contexts: the token on each side."""

from collections.abc import Iterator

import numpy as np

from lexstats.pipeline.thesaurus.text import Frame, Links, Text, links


def windows(text: Text) -> Iterator[Links]:
    is_word = ~text.tagged("PUNCT")
    firsts = np.flatnonzero(is_word[:-1] & is_word[1:])
    yield links(Frame("window:right", is_head=True), firsts, firsts + 1)
    yield links(Frame("window:left", is_head=False), firsts + 1, firsts)
