"""Draws labelled pairs. A draw depends only on the seed and the words' text."""

from __future__ import annotations

from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass, replace
from math import isqrt
from random import Random

from lexstats.languages import language
from lexstats.model.corpus import Corpus
from lexstats.model.errors import InputError
from lexstats.model.messages import Message
from lexstats.pipeline.selection.references import Reference
from lexstats.pipeline.selection.vocabulary import Pair, Vocabulary, pair

MOST_DRAWN = 5000


@dataclass(frozen=True)
class LabelledPairs:
    synonyms: list[Pair]
    others: list[Pair]


@dataclass(frozen=True)
class PairSource:
    """What labelled pairs are drawn from."""

    synonyms: list[Pair]
    queries: list[int]
    seed: int
    most: int | None = MOST_DRAWN
    others: list[Pair] | None = None  # None where they are to be drawn

    @classmethod
    def of(cls, reference: Reference, queries: list[int], seed: int) -> PairSource:
        """The queries with their synonyms."""
        synonyms = {pair(word, to) for word in queries for to in reference.synonyms.get(word, ())}
        return cls(sorted(synonyms), queries, seed)

    def without(self, words: Set[int]) -> PairSource:
        """A source of pairs that have none of the words in them."""
        return replace(
            self,
            synonyms=[both for both in self.synonyms if words.isdisjoint(both)],
            queries=[word for word in self.queries if word not in words],
            others=self.others and [both for both in self.others if words.isdisjoint(both)],
        )

    def reference(self) -> Reference:
        """Its synonyms, to measure against."""
        reference = Reference()
        for both in self.synonyms:
            reference.add_synset(set(both))
        return reference

    def draw(self) -> LabelledPairs:
        """Synonyms, and as many random pairs of query words that are not synonyms."""
        random, synonyms = Random(self.seed), self.synonyms
        if self.most is not None and len(synonyms) > self.most:
            synonyms = random.sample(synonyms, self.most)
        if self.others is not None:
            return LabelledPairs(synonyms, self.others)
        others = random_pairs(self.queries, len(synonyms), random, set(self.synonyms))
        return LabelledPairs(synonyms, others)


def random_pairs(
    words: Sequence[int], count: int, random: Random, excluded: Collection[Pair] = ()
) -> list[Pair]:
    """Distinct pairs of the words: `count` of them, or all that there are."""
    possible = len(words) * (len(words) - 1) // 2
    drawn = []
    for number in random.sample(range(possible), min(possible, count + len(excluded))):
        # The pairs are numbered (0,1), (0,2), (1,2), (0,3) and so on.
        second = (1 + isqrt(1 + 8 * number)) // 2
        drawn.append(pair(words[number - second * (second - 1) // 2], words[second]))
    return [both for both in drawn if both not in excluded][:count]


def source_of_build(corpus: Corpus, vocabulary: Vocabulary) -> tuple[PairSource, list[str]]:
    """The user's pairs, or else WordNet's for English, or else none; and notes on them."""
    settings = corpus.settings
    if settings.pairs:
        return _given_pairs(settings.pairs, vocabulary, settings.seed)
    reference = Reference()
    if language(corpus.language).has_wordnet and vocabulary.words:
        reference.add_wordnet(vocabulary)
    return PairSource.of(reference, reference.default_queries(vocabulary), settings.seed), []


def _given_pairs(
    given: Sequence[tuple[str, str, int]], vocabulary: Vocabulary, seed: int
) -> tuple[PairSource, list[str]]:
    labels: dict[Pair, int] = {}
    outside = repeats = twice = 0
    for word1, word2, label in given:
        first, second = vocabulary.row(word1), vocabulary.row(word2)
        if first is None or second is None:
            outside += 1
        elif first == second:
            twice += 1
        elif pair(first, second) not in labels:
            labels[pair(first, second)] = label
        elif labels[pair(first, second)] == label:
            repeats += 1
        else:
            raise InputError("selection.both_labels_spelt", first=word1, second=word2)
    synonyms, others = (sorted(p for p in labels if labels[p] == label) for label in (1, 0))
    queries = sorted({word for both in synonyms for word in both})
    has_others = any(label == 0 for _, _, label in given)
    source = PairSource(synonyms, queries, seed, None, others if has_others else None)
    dropped = [
        Message("selection.outside", pairs=outside),
        Message("selection.repeated", pairs=repeats),
        Message("selection.twice", pairs=twice),
    ]
    notes: list[str] = [Message("selection.used", used=len(labels), pairs=len(given))]
    if causes := [cause for cause in dropped if cause.values["pairs"]]:
        notes = [Message("selection.used_some", used=len(labels), pairs=len(given), causes=causes)]
    if not labels:
        notes.append(Message("selection.only_df"))
    return source, notes
