"""The contexts of nouns, ranked by a score."""

from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StateError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.store.scripts import script
from lexstats.store.session import Session

_CATEGORIES_SUGGESTED = 12


def ranked_contexts(
    session: Session, corpus: Corpus, by: str | None, top: int, category: str | None, elite: bool
) -> Report:
    """With no score named, by IG where there are labelled pairs and by DF elsewhere."""
    has_pairs = session.value(
        "SELECT count(*) > 0 FROM lexstats_built.labelled_pairs WHERE corpus_id = $id", id=corpus.id
    )
    if not has_pairs and (elite or by not in (None, "df")):
        raise StateError(
            "selection.needs_pairs", name="elite" if elite else f"by {by}", corpus=corpus.name
        )
    report = session.report(
        script("reports/evaluation/contexts"),
        corpus_id=corpus.id,
        by=by or ("ig" if has_pairs else "df"),
        top=top,
        category=category,
        elite=elite,
    )
    if report.rows:
        return report
    categories = [
        name
        for (name,) in session.rows(
            "SELECT category FROM category_importance WHERE corpus = $corpus "
            "ORDER BY contexts DESC, category",
            corpus=corpus.name,
        )
    ]
    if not categories:
        return report.noting(Message("selection.no_contexts"))
    if category is not None and category.lower() not in map(str.lower, categories):
        raise NotFoundError(
            "selection.no_category", category=category, largest=categories[:_CATEGORIES_SUGGESTED]
        )
    return report.noting(Message("selection.none_elite"))
