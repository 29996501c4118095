"""Finds the top terms by an FQ measure from the distinct segments, skipping hopeless subtrees.

Candidates form a tree, each under itself without its last word. The search counts one level at a
time, and expands only the nodes below which some candidate could still reach the top.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.model.corpus import Corpus
from lexstats.pipeline.terms.packing import pack_rows
from lexstats.store.scripts import script
from lexstats.store.session import Session

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]

# The most that a measure can be below a node, as multiples of B and of h.
_BOUNDS = {
    "con": (1, 0),
    "pre": (1, 1),
    "suc": (1, 1),
    "app": (0, 1),
    "cxt": (0, 2),
    "imp": (0, 3),
    "imp_star": (1, 2),
}
# Stored measures are rounded, so one that is this far below another may still tie with it.
_SLACK = 1e-12


@dataclass(frozen=True)
class Level:
    """The nodes of one length that the search has counted."""

    word_ids: NDArray[np.int32]  # a row for each node
    measures: dict[str, Floats]


class CandidateTree:
    """The distinct segments, laid end to end, as a tree that is counted on demand."""

    def __init__(self, session: Session, corpus_id: int) -> None:
        segments = session.table(
            "SELECT * EXCLUDE (corpus_id) FROM lexstats_built.segments WHERE corpus_id = $id",
            id=corpus_id,
        )
        self.words, opens, freqs = (column.to_numpy() for column in segments.columns)
        bounds = np.append(np.flatnonzero(opens), len(opens))
        lengths, positions = np.diff(bounds), np.arange(len(self.words))
        self.freqs = freqs.astype(np.int64)
        self.words_before = positions - np.repeat(bounds[:-1], lengths)
        self.words_from = np.repeat(bounds[1:], lengths) - positions
        self.total = self.freqs.sum()
        self.word_p = np.bincount(self.words, self.freqs) / self.total

    def levels(self, by: str, max_words: int, threshold: Callable[[], float]) -> Iterator[Level]:
        """Each level, less the subtrees in which `by` stays under the threshold."""
        starts = np.arange(len(self.words))
        nodes = np.zeros(len(starts), np.int64)
        for length in range(1, max_words + 1):
            if not len(starts):
                return
            firsts, nodes = self._children(nodes, starts + length - 1)
            word_ids = self.words[starts[firsts, None] + np.arange(length)]
            p = np.bincount(nodes, self.freqs[starts]) / self.total
            surprisal = -np.log(self.word_p[word_ids]).sum(axis=1)
            yield Level(word_ids, self._measures(nodes, starts, length, p, surprisal))

            following = self.words_from[starts] - length
            most_following = np.zeros(len(p), np.int64)
            np.maximum.at(most_following, nodes, following)
            q = np.minimum(p, 1 / np.e)
            h = -q * np.log(q)
            b = p * surprisal + (most_following - 1) * h
            bound = _BOUNDS[by][0] * b + _BOUNDS[by][1] * h
            kept = (following > 0) & (bound >= threshold())[nodes]
            starts, nodes = starts[kept], nodes[kept]

    def _children(self, nodes: Indices, added: Indices) -> tuple[Indices, Indices]:
        """Split nodes by an added word: an occurrence of each new node, and each one's node."""
        codes = nodes * len(self.word_p) + self.words[added]
        return np.unique(codes, return_index=True, return_inverse=True)[1:]

    def _measures(
        self, nodes: Indices, starts: Indices, length: int, p: Floats, surprisal: Floats
    ) -> dict[str, Floats]:
        def extend(has_word: NDArray[np.bool_], offset: int) -> tuple[Floats, Floats]:
            parents, added = nodes[has_word], starts[has_word] + offset
            firsts, longer = self._children(parents, added)
            parents, added_p = parents[firsts], self.word_p[self.words[added[firsts]]]
            longer_p = np.bincount(longer, self.freqs[added]) / self.total
            cons = longer_p * (np.log(longer_p / added_p) + surprisal[parents])
            sums = np.bincount(parents, cons, len(p)).astype(np.float64)
            return sums, np.bincount(parents, longer_p, len(p)) / p

        pre, delta_p = extend(self.words_before[starts] > 0, -1)
        suc, delta_s = extend(self.words_from[starts] > length, length)
        con = p * (np.log(p) + surprisal) * (length > 1)
        app = -p * np.log(p)
        cxt = pre + suc - (delta_p + delta_s) * con
        sums = {"imp": cxt + app, "imp_star": cxt + con}
        return {"con": con, "app": app, "pre": pre, "suc": suc, "cxt": cxt, **sums}


def prune(
    session: Session, corpus: Corpus, by: str, wanted: int, allowed: Callable[[list[int]], set[str]]
) -> tuple[list[int], str]:
    """The ids of the `wanted` best terms and any that tie with them, and a note of the saving.

    `allowed` gives the text of those terms, among some ids, that the ranking would show.
    """
    scores: dict[int, float] = {}

    def threshold() -> float:
        return sorted(scores.values())[-wanted] - _SLACK if len(scores) >= wanted else -np.inf

    counted = 0
    for level in CandidateTree(session, corpus.id).levels(by, corpus.settings.max_words, threshold):
        values = level.measures[by]
        counted += len(values)
        # The best nodes are named first: they raise the threshold, so the rest need no name.
        order, done = np.argsort(-values), 0
        while done < len(order) and values[order[done]] >= threshold():
            nodes = order[done : 16 * (done + wanted)]
            done += len(nodes)
            named = _terms(session, corpus, level.word_ids[nodes])
            shown = allowed([term_id for _, term_id, _ in named])
            scores |= {id: values[nodes[row]] for row, id, term in named if term in shown}

    least = threshold()
    every = session.value(
        "SELECT count(term_id) FROM lexstats_built.candidates WHERE corpus_id = $id", id=corpus.id
    )
    note = (
        f"Pruning counted {counted:,} of {every:,} nodes, and saved {every - counted:,} "
        f"({(every - counted) / max(every, 1):.0%})."
    )
    return [term_id for term_id, score in scores.items() if score >= least], note


def _terms(
    session: Session, corpus: Corpus, word_ids: NDArray[np.int32]
) -> list[tuple[int, int, str]]:
    """Each row that is the commonest split of a term, with that term's id and text."""
    rows, length = word_ids.shape
    words = {"node": np.repeat(np.arange(rows), length), "place": np.arange(word_ids.size)}
    with session.lending(
        node_words=pa.table(words | {"word_id": word_ids.ravel()}),
        node_splits=pa.table({"node": np.arange(rows), "word_ids": pack_rows(word_ids)}),
    ):
        separator = "" if corpus.language == "ja" else " "
        return session.rows(
            script("reports/terms/name_nodes"), corpus_id=corpus.id, separator=separator
        )
