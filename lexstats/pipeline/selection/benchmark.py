"""The questions put to a thesaurus under a protocol, and the AP and CC of its answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from lexstats.analysis import wordnet
from lexstats.pipeline.selection import metrics
from lexstats.pipeline.selection.labelling import random_pairs
from lexstats.pipeline.selection.references import Reference
from lexstats.pipeline.selection.vocabulary import Pair

DRAWN_PAIRS = 4000
KEPT_PAIRS = 2000
SIMILARITIES_AT_ONCE = 32_000_000

# Gives the similarity of each of some rows to every row.
Similarities = Callable[[NDArray[np.intp]], NDArray[np.float32]]


@dataclass(frozen=True)
class Fold:
    """Questions that one choice of contexts answers."""

    relevant: dict[int, NDArray[np.intp]]  # each query that has synonyms, with them
    graded: dict[Pair, float]
    held_out: frozenset[int]  # the words that the choice may not learn from


@dataclass(frozen=True)
class Answers:
    precisions: dict[int, float]
    similarities: dict[Pair, float]


@dataclass(frozen=True)
class Benchmark:
    """Under `held-out` there are two folds, so that every query is asked; under `paper`, one."""

    folds: list[Fold]
    is_candidate: NDArray[np.bool_]  # for each word, whether it is ranked
    seed: int

    @classmethod
    def of(
        cls,
        reference: Reference,
        queries: list[int],
        is_candidate: NDArray[np.bool_],
        *,
        held_out: bool,
        seed: int,
        senses: dict[int, list[int]] | None = None,
    ) -> Benchmark:
        """CC uses the reference's graded pairs if it has any, or else the WordNet `senses`."""
        random = Random(seed)
        words = sorted({*queries, *(first for first, _ in reference.graded)})
        random.shuffle(words)
        groups = [set(words[::2]), set(words[1::2])] if held_out else [set(words)]
        graded = reference.graded or _depth_similarities(groups, senses or {}, random)
        folds = []
        for group in groups:
            asked = sorted(group.intersection(queries))
            relevant = {
                query: np.array(synonyms)
                for query in asked
                if (synonyms := [w for w in reference.synonyms.get(query, ()) if is_candidate[w]])
            }
            pairs = {both: grade for both, grade in graded.items() if both[0] in group}
            unseen = frozenset(asked).union(*pairs) if held_out else frozenset()
            folds.append(Fold(relevant, pairs, unseen))
        return cls(folds, is_candidate, seed)

    @property
    def queries(self) -> int:
        return sum(len(fold.relevant) for fold in self.folds)

    @property
    def graded(self) -> dict[Pair, float]:
        return {both: grade for fold in self.folds for both, grade in fold.graded.items()}

    def ask(self, similarities: Similarities, folds: Sequence[Fold]) -> Answers:
        """Only the rows of the queries and of the pairs' first words are computed."""
        relevant = {query: words for fold in folds for query, words in fold.relevant.items()}
        partners: dict[int, list[int]] = {}
        for first, second in (both for fold in folds for both in fold.graded):
            partners.setdefault(first, []).append(second)
        rows = np.array(sorted(relevant.keys() | partners.keys()), np.intp)
        step = max(1, SIMILARITIES_AT_ONCE // len(self.is_candidate))
        answers = Answers({}, {})
        for block in np.split(rows, range(step, len(rows), step)):
            for row, scores in zip(block.tolist(), similarities(block), strict=True):
                for second in partners.get(row, ()):
                    answers.similarities[row, second] = float(scores[second])
                if row in relevant:
                    ranks = metrics.relevant_ranks(scores * self.is_candidate, relevant[row])
                    answers.precisions[row] = metrics.eleven_point_precision(ranks)
        return answers

    def mark(self, parts: Sequence[Answers]) -> tuple[metrics.Estimate, metrics.Estimate]:
        """AP and CC, from the answers to every fold."""
        precisions = sorted(item for part in parts for item in part.precisions.items())
        computed = sorted(item for part in parts for item in part.similarities.items())
        graded = self.graded
        return (
            metrics.mean(np.array([value for _, value in precisions]), self.seed),
            metrics.correlation(
                [graded[both] for both, _ in computed], [value for _, value in computed], self.seed
            ),
        )


def _depth_similarities(
    groups: list[set[int]], senses: dict[int, list[int]], random: Random
) -> dict[Pair, float]:
    """Pairs drawn within each group, of which those most alike in WordNet are kept."""
    drawn = {
        (first, second): wordnet.depth_similarity(senses[first], senses[second])
        for group in groups
        for first, second in random_pairs(
            sorted(group & senses.keys()), DRAWN_PAIRS // len(groups), random
        )
    }
    return {both: drawn[both] for both in sorted(drawn, key=lambda p: (-drawn[p], p))[:KEPT_PAIRS]}
