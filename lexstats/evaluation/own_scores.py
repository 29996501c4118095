"""Runs a user's own context score or term measure, written as a SQL query."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.model.corpus import Corpus
from lexstats.model.errors import QueryError
from lexstats.model.messages import Message
from lexstats.store.queries import select
from lexstats.store.scripts import script
from lexstats.store.session import Session

_NUMBERS = (pa.types.is_integer, pa.types.is_floating, pa.types.is_decimal, pa.types.is_boolean)


def load_own_scores(session: Session, corpus: Corpus, sql: str, key: str) -> None:
    """Put the query's columns `key` and `score` in the temporary table own_scores(text, score).

    If it has a column `corpus`, the rows of other corpora are left out.
    """
    table = select(session, sql)
    names = [name.lower() for name in table.column_names]
    if names.count(key) != 1 or names.count("score") != 1:
        raise QueryError("evaluation.own_columns", names=names, key=key)
    columns = {"text": table[names.index(key)], "score": table[names.index("score")]}
    columns["corpus"] = (
        table[names.index("corpus")] if "corpus" in names else pa.repeat(corpus.name, len(table))
    )
    if not any(is_type(columns["score"].type) for is_type in _NUMBERS):
        raise QueryError("evaluation.own_type", type=str(columns["score"].type))
    with session.lending(given_scores=pa.table(columns)):
        session.run(script("extraction/evaluation/own_scores"), corpus=corpus.name)
    if repeated := session.value("SELECT min(text) FROM own_scores WHERE times > 1"):
        raise QueryError("evaluation.own_repeated", key=key, text=repeated)


def context_ranks(session: Session, corpus: Corpus, sql: str) -> tuple[NDArray[np.int64], str]:
    """The rank of each context of nouns by the query, and a note on how many it scored."""
    load_own_scores(session, corpus, sql, "context")
    table = session.table(script("reports/evaluation/own_context_ranks"), corpus_id=corpus.id)
    scored = int(table["is_scored"].to_numpy().sum())
    return table["rank"].to_numpy(), coverage(scored, len(table), "context")


def coverage(scored: int, total: int, key: str) -> str:
    """A note on how much the query scored. It must score something."""
    if not scored:
        raise QueryError("evaluation.own_none", key=key)
    return Message("evaluation.own_scored", scored=scored, total=total, key=key)
