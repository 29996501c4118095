"""Finds the top terms by an FQ measure while visiting only a part of the tree of candidates.

Each candidate hangs under itself without its last word. The search goes down a level at a time,
and only below the nodes whose bound could still reach the top.
"""

from collections.abc import Callable
from math import inf

from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.store.scripts import script
from lexstats.store.session import Session

# Stored measures are rounded, so one that is this far below another may still tie with it.
_SLACK = 1e-12


def prune(session: Session, corpus: Corpus, by: str, last: Callable[[], float | None]) -> Message:
    """Make the table `reached` of the terms that were visited, and say what that saved.

    `last` gives the score of the last row that is wanted among them, or None if they are too few.
    """
    session.run("CREATE OR REPLACE TEMP TABLE visited (candidate_id INT, words INT, bound DOUBLE)")
    visited, threshold = 0, -inf
    for words in range(1, corpus.settings.max_words + 1):
        level = {"corpus_id": corpus.id, "by": by, "words": words, "threshold": threshold}
        if not (count := session.value(script("reports/terms/visit"), **level)):
            break
        score, visited = last(), visited + count
        threshold = -inf if score is None else score - _SLACK
    every = session.value(
        "SELECT count(term_id) FROM lexstats_built.candidates WHERE corpus_id = $id", id=corpus.id
    )
    saved = every - visited
    return Message(
        "terms.pruned", visited=visited, every=every, saved=saved, share=saved / max(every, 1)
    )
