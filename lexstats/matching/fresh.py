"""Finds phrases in text that is in no corpus, by analysing it."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from lexstats.analysis.analyzers import analyse
from lexstats.analysis.offsets import token_offsets
from lexstats.languages import language
from lexstats.matching.keys import term_readings, tidy
from lexstats.matching.matcher import START, Matcher, Move, State, word


class Match(NamedTuple):
    """A phrase in a text, by their indices. `start` and `end` are offsets in the text as typed."""

    text: int
    phrase: int
    start: int
    end: int
    # Indices in `Tokens`; `last` is the last one that it has.
    first: int
    last: int


class Tokens:
    """Texts of one language, analysed. The lists have an item for each type."""

    def __init__(self, texts: Sequence[str], code: str) -> None:
        self.texts, self.language = texts, language(code)
        self.annotation = analyse(texts, self.language.analyzer or f"plain:{self.language.code}")
        types = self.annotation.types
        columns = [types[name].to_pylist() for name in ("form", "lemma", "pos", "tag")]
        self.forms, self.lemmas, self.pos, _ = columns
        self.keys = list(map(self.language.key, *columns))
        self.type_ids: list[int] = self.annotation.type_ids.tolist()
        self.spaced: list[bool] = self.annotation.spaced.tolist()
        sentences = self.annotation.sentences
        # The first token of each sentence, and then the number of tokens.
        self.bounds = np.append(0, np.cumsum(sentences["tokens"].to_numpy()))
        self.owners: list[int] = sentences["document"].to_pylist()

    def sentence_of(self, token: int) -> int:
        return int(np.searchsorted(self.bounds, token, "right")) - 1

    def span(self, token: int, parts_before: int = 0, parts_after: int = 0) -> tuple[int, int]:
        """Where a token was typed, less some of its parts."""
        start, end = (int(offsets[token]) for offsets in self._offsets)
        form = self.forms[self.type_ids[token]]
        # Offsets leave out the hyphens at a token's start.
        start -= len(form) - len(form.lstrip("-")) if start < end else 0
        parts = self.language.parts(form) if parts_before or parts_after else []
        if len(parts) > parts_before + parts_after and len(form) == end - start:
            joint = len(form) > len("".join(parts))
            start += sum(len(part) + joint for part in parts[:parts_before])
            end -= sum(len(part) + joint for part in parts[len(parts) - parts_after :])
        return start, end

    def typed(self, match: Match) -> str:
        """A match as it was typed, but on one line."""
        typed = self.texts[match.text][match.start : match.end]
        if typed.isprintable():
            return " ".join(typed.split())
        # A line end may be a space, or nothing, or take a hyphen with it: the tokens know.
        lines = typed.split()
        written = self._written(match, self.forms)
        return min((" ".join(lines), "".join(lines), written), key=lambda it: tidy(it) != written)

    def uninflected(self, match: Match) -> str:
        return self._written(match, self.lemmas)

    def _written(self, match: Match, words: list[str]) -> str:
        tokens = range(match.first, match.last + 1)
        return "".join(" " * self.spaced[t] + words[self.type_ids[t]] for t in tokens).lstrip()

    @cached_property
    def _offsets(self) -> tuple[np.ndarray, np.ndarray]:
        return token_offsets(self.texts, self.annotation)


class Phrases:
    """Terms of one language, to be found in any number of texts."""

    def __init__(self, phrases: Sequence[str], code: str) -> None:
        self._code = code
        self._matcher = Matcher([term_readings(language(code), phrase) for phrase in phrases])

    def find(self, texts: Sequence[str]) -> list[Match]:
        """The matches in reading order, but for those within a longer one."""
        return list(outermost(self.among(Tokens(texts, self._code))))

    def among(self, tokens: Tokens) -> Iterator[Match]:
        """All matches, in the order of their first tokens."""
        rules, type_ids = tokens.language, tokens.type_ids
        words = [
            word(rules, form, key, rules.base(form, lemma, pos), pos)
            for form, lemma, key, pos in zip(
                tokens.forms, tokens.lemmas, tokens.keys, tokens.pos, strict=True
            )
        ]

        @cache
        def moves(state: State, type_id: int, is_spaced: bool) -> list[Move]:
            return self._matcher.moves(state, words[type_id], is_spaced)

        opens = np.array([bool(moves(START, id, False)) for id in range(len(words))], np.bool_)
        firsts = np.flatnonzero(opens[tokens.annotation.type_ids])
        sentences = np.searchsorted(tokens.bounds, firsts, "right") - 1
        stops = tokens.bounds[sentences + 1].tolist()
        for first, sentence, stop in zip(firsts.tolist(), sentences.tolist(), stops, strict=True):
            found = set()
            walks = [
                (first, move.parts_before, move) for move in moves(START, type_ids[first], False)
            ]
            for last, before, move in walks:
                if move.phrase is not None:
                    start = tokens.span(first, parts_before=before)[0]
                    end = tokens.span(last, parts_after=move.parts_after)[1]
                    found.add(Match(tokens.owners[sentence], move.phrase, start, end, first, last))
                elif last + 1 < stop:
                    following = moves(move.state, type_ids[last + 1], tokens.spaced[last + 1])
                    walks += [(last + 1, before, step) for step in following]
            yield from sorted(found, key=lambda match: (match.start, -match.end, match.phrase))


def find(phrases: Sequence[str], texts: Sequence[str], code: str) -> list[Match]:
    """The phrases in the texts, in any of their forms, but for those within a longer one."""
    return Phrases(phrases, code).find(texts)


def outermost(matches: Iterator[Match]) -> Iterator[Match]:
    """Phrases with the very same span are all kept."""
    widest = (-1, 0, 0)
    for match in matches:
        span = match.text, match.start, match.end
        if span == widest or match.text > widest[0] or match.end > widest[2]:
            widest = span
            yield match
