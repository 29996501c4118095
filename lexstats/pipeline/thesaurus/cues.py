"""Finds the pairs of entries that a language's patterns relate, as in "X, also called Y"."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lexstats.pipeline.thesaurus.text import Indices, Spans, Text

SCHEMA = pa.schema({"cue": pa.string(), "word_id": pa.int32(), "other_id": pa.int32()})


class _Ends(NamedTuple):
    """For each token, the entry that has one of its ends there, or -1; and its other end."""

    entry_ids: Indices
    far_ends: Indices


def find_cues(text: Text, words: Indices, terms: Spans) -> pa.Table:
    """A row for each match. `words` has each token's own entry."""
    found = [
        pa.table([pa.repeat(cue, len(firsts)), firsts, seconds], schema=SCHEMA)
        for cue, firsts, seconds in _Finder(text, words, terms).matches()
    ]
    return pa.concat_tables([SCHEMA.empty_table(), *found])


class _Finder:
    def __init__(self, text: Text, words: Indices, terms: Spans) -> None:
        self._text, self._words = text, words
        lasts = terms.starts + terms.lengths - 1
        self._starting = self._longest(terms, terms.starts, lasts)
        self._ending = self._longest(terms, lasts, terms.starts)
        self._is_noun = text.tagged("NOUN|PROPN")
        self._is_skipped = text.spelt('a|an|the|"|「|」')

    def _longest(self, terms: Spans, near_ends: Indices, far_ends: Indices) -> _Ends:
        ends = _Ends(self._words.copy(), np.arange(len(self._words), dtype=np.int32))
        for length in np.unique(terms.lengths):
            chosen = terms.lengths == length
            ends.entry_ids[near_ends[chosen]] = terms.entry_ids[chosen]
            ends.far_ends[near_ends[chosen]] = far_ends[chosen]
        return ends

    def matches(self) -> Iterator[tuple[str, Indices, Indices]]:
        text = self._text
        lefts = np.flatnonzero((self._ending.entry_ids >= 0) & ~text.precedes(self._is_noun))
        next_fillers = text.filler_ids.take(self._step(lefts, 1))
        for cue, patterns in text.lexicon.language.relation_patterns.items():
            for pattern in patterns:
                before, between, after = map(str.split, pattern.replace("Y", "X").split("X"))
                openers = "|".join(word.rstrip("?") for word in between)
                opened = np.flatnonzero(text.lexicon.spelt(openers, next_fillers))
                yield cue, *self._pairs(lefts[opened], before, between, after)

    def _pairs(
        self, lefts: Indices, before: list[str], between: list[str], after: list[str]
    ) -> tuple[Indices, Indices]:
        """The entries that end at `lefts` and those that follow them, where the words fit."""
        text, classes = self._text, self._text.lexicon.entry_classes
        fit, rights = self._past(lefts, between, 1)
        lefts = lefts[fit]
        fit, _ = self._past(self._ending.far_ends[lefts], before[::-1], -1)
        lefts, rights = lefts[fit], rights[fit]
        fit, _ = self._past(self._starting.far_ends[rights], after, 1)
        fit = fit[text.sentence_ids[lefts[fit]] == text.sentence_ids[rights[fit]]]
        lefts, rights = lefts[fit], rights[fit]
        firsts = self._ending.entry_ids[lefts]
        # In "laminar or turbulent flow", the second is the adjective and not the term.
        is_noun = classes[firsts] == 0
        seconds = np.where(is_noun, self._starting.entry_ids[rights], self._words[rights])
        goes_on = is_noun & self._is_noun[text.step(self._starting.far_ends[rights], 1)]
        kept = (seconds >= 0) & (classes[firsts] == classes[seconds]) & ~goes_on
        return firsts[kept], seconds[kept]

    def _past(self, tokens: Indices, words: list[str], by: int) -> tuple[Indices, Indices]:
        """Which of the tokens have the words of a pattern next, and the token beyond those."""
        fit, tokens = np.arange(len(tokens)), self._step(tokens, by)
        for word in words:
            there = np.flatnonzero(self._text.spelt(word.rstrip("?"), tokens))
            tokens[there] = self._step(tokens[there], by)
            if not word.endswith("?"):
                fit, tokens = fit[there], tokens[there]
        return fit, tokens

    def _step(self, tokens: Indices, by: int) -> Indices:
        """The next token, past an article or a quotation mark."""
        tokens = self._text.step(tokens, by)
        return self._text.step(tokens, by * self._is_skipped.take(tokens))
