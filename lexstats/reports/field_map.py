"""Groups the best terms by what they occur with and are used like."""

import numpy as np
from numpy.typing import NDArray
from scipy.cluster import hierarchy

from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.asking import Map
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = ("group", "name", "term", "freq", "termhood", "closest", "other_group")
_MEASURES = ("sentence", "document", "similarity")
_NEAREST, _NAMING = 8, 2
Matrix = NDArray[np.float64]


def field_map(session: Session, corpus: Corpus, request: Map) -> Report:
    """Groups that are alike have neighbouring numbers. In each, the best term comes first."""
    values = {"corpus": corpus.name, "top": request.top, "min_words": request.min_words}
    terms = session.rows(script("reports/asking/mapped_terms"), **values)
    if not terms:
        return Report(COLUMNS, [], (Message("terms.none_match"),))
    names = [term for term, _, _ in terms]
    ties = _ties(session, names)
    count = min(request.groups or round(len(names) ** 0.5), len(names))
    groups = _groups(ties, count)
    members = [np.flatnonzero(groups == group) for group in range(count)]
    leanings = np.stack([ties[:, own].mean(axis=1) for own in members], axis=1)
    leanings[np.arange(len(names)), groups] = 0
    rows = [
        (
            group + 1,
            ", ".join(names[best] for best in own[:_NAMING]),
            *terms[at],
            names[ties[at].argmax()] if ties[at].any() else None,
            int(leanings[at].argmax()) + 1 if leanings[at].any() else None,
        )
        for group, own in enumerate(members)
        for at in own
    ]
    return Report(COLUMNS, rows)


def _ties(session: Session, names: list[str]) -> Matrix:
    """Each measure has an equal say, in which each term has one vote to share among its nearest."""
    places = {name: place for place, name in enumerate(names)}
    links = np.zeros((len(_MEASURES), len(names), len(names)))
    for term, other, measure, strength in session.rows(
        "FROM lexstats_formula.term_links('mapped')"
    ):
        links[_MEASURES.index(measure), places[term], places[other]] = strength
    # Common terms meet everything, so a link counts by how far it passes the usual ones of both.
    usual = links.mean(axis=2, keepdims=True)
    links = np.maximum(links - (usual + usual.transpose(0, 2, 1)) / 2, 0)
    least = np.sort(links, axis=2)[:, :, -_NEAREST:][:, :, :1]
    links = np.where(links >= least, links, 0)
    votes = (links / np.maximum(links.sum(axis=2, keepdims=True), 1e-12)).sum(axis=0)
    np.fill_diagonal(votes, 0)
    return np.round(votes + votes.T, 9)


def _groups(ties: Matrix, count: int) -> NDArray[np.intp]:
    """Ward's clustering of where two steps along the ties lead from each term."""
    if len(ties) == 1:
        return np.zeros(1, np.intp)
    steps = ties + np.diag(ties.max(axis=1) + 1e-9)
    steps /= steps.sum(axis=1, keepdims=True)
    tree = hierarchy.linkage(np.round(np.sqrt(steps @ steps), 9), "ward", optimal_ordering=True)
    labels = hierarchy.cut_tree(tree, [count])[:, 0].tolist()
    in_order = list(dict.fromkeys(labels[leaf] for leaf in hierarchy.leaves_list(tree)))
    return np.array([in_order.index(label) for label in labels])
