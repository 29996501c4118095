"""Scores contexts on labelled pairs with the SQL views: for a build, or on trial in memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.model.errors import StateError
from lexstats.model.messages import Message
from lexstats.pipeline.selection.labelling import LabelledPairs
from lexstats.pipeline.thesaurus.matrices import WordMatrix
from lexstats.store.scripts import script
from lexstats.store.session import CATALOG, Session

LEAST_PAIRS = 10
# The views that depend on labelled pairs, each after those that it reads.
_VIEWS = (
    "formula/evaluation/counted_contexts",
    "formula/evaluation/contingency",
    "formula/evaluation/scored_contexts",
    "formula/evaluation/context_ranks",
    "formula/evaluation/top_tenth_contexts",
    "formula/evaluation/described_contexts",
    "public/labelled_pairs",
    "public/context_contingency",
    "public/context_scores",
    "public/category_importance",
)


@dataclass(frozen=True)
class Ranking:
    """Arrays with an entry for each column of the matrix."""

    ranks: dict[str, NDArray[np.int32]]  # by each score, from 1
    is_elite: NDArray[np.bool_]


def score_contexts(
    session: Session, corpus_id: int, matrix: WordMatrix, pairs: LabelledPairs
) -> None:
    """Fill the tables that the views of the scores read."""
    both = np.array(pairs.synonyms + pairs.others, np.intp).reshape(-1, 2)
    # Each context of the first word is looked up in the second, so the shorter row goes first.
    order = np.diff(matrix.weights.indptr)[both].argsort(axis=1)
    words = matrix.word_ids[np.take_along_axis(both, order, axis=1)]
    rows = {
        "corpus_id": np.full(len(words), corpus_id),
        "word1_id": words[:, 0],
        "word2_id": words[:, 1],
        "label": np.repeat([1, 0], [len(pairs.synonyms), len(pairs.others)]),
    }
    session.insert("lexstats_built.labelled_pairs", pa.table(rows))
    session.run(
        script("extraction/evaluation/score_contexts"),
        corpus_id=corpus_id,
        has_pairs=len(words) > 0,
    )


def load_ranking(session: Session, corpus_id: int) -> Ranking:
    table = session.table(script("reports/evaluation/ranking"), corpus_id=corpus_id)
    columns = {name: table[name].to_numpy() for name in table.column_names}
    is_elite = columns.pop("is_elite")
    return Ranking(columns, is_elite)


@contextmanager
def trial(
    session: Session, corpus_id: int, matrix: WordMatrix, pairs: LabelledPairs
) -> Iterator[None]:
    """Make the session's views of the scores, public ones too, follow other pairs for a while."""
    session.run("ATTACH ':memory:' AS lexstats_trial; USE lexstats_trial")
    session.run(script("extraction/evaluation/begin_trial"))
    for view in _VIEWS:
        session.run(script(view))
    score_contexts(session, corpus_id, matrix, pairs)
    session.run(f"SET search_path = 'lexstats_trial.main,{CATALOG}.main'")
    yield
    session.run(f"USE {CATALOG}; DETACH lexstats_trial")


def require_enough(pairs: LabelledPairs, purpose: Message, advice: list[str]) -> None:
    """Refuse to rank contexts by scores that are mostly ties."""
    if min(len(pairs.synonyms), len(pairs.others)) < LEAST_PAIRS:
        raise StateError(
            "selection.too_few_pairs",
            purpose=purpose,
            synonyms=len(pairs.synonyms),
            others=len(pairs.others),
            least=LEAST_PAIRS,
            advice=[*advice, Message("selection.more_pairs")],
        )
