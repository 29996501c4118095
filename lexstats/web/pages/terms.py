"""The ranking of terms, the page of one term, and two corpora compared."""

from flask import g

from lexstats import NotFoundError
from lexstats.web.labels import CONTRASTS, MEASURES
from lexstats.web.pages.asking import (
    argument,
    ask,
    ask_if_known,
    blueprint,
    choice,
    db,
    paged,
    select,
    show,
    whole,
)

_FORMS = (
    "SELECT form, freq FROM term_forms WHERE corpus = $corpus AND term = $term "
    "ORDER BY freq DESC, form LIMIT 12"
)


@blueprint.get("/terms")
def terms() -> str:
    by = choice("by", MEASURES, "termhood")
    status = choice("status", ("undecided", "accepted", "forbidden", "rejected"))
    page = paged(
        ask,
        db.terms,
        by=by,
        search=argument("q"),
        min_freq=whole("min_freq", 1),
        min_words=whole("min_words", 1),
        unfiltered=bool(argument("unfiltered")),
        new=status == "undecided",
        status=None if status == "undecided" else status,
    )
    return show("terms", page=page, by=by, status=status)


@blueprint.get("/term")
def term() -> str | tuple[str, int]:
    try:
        (found,) = ask(db.term, argument("q"), top=30)
    except NotFoundError as error:
        return show("unknown", text=argument("q"), detail=str(error)), 404
    text = found["term"]
    return show(
        "term",
        term=found,
        forms=select(_FORMS, term=text),
        lines=ask(
            db.term_uses,
            text,
            top=10,
            per_document=max(2, 10 // (found["documents"] or 1)),
            width=90,
        ),
        similar=ask_if_known(db.similar, text, top=8, word_class="noun"),
        concept=ask(db.glossary, text) if found["status"] else [],
    )


@blueprint.get("/compare")
def compare() -> str:
    own = g.corpus["corpus"]
    others = [
        name
        for name, corpus in g.corpora.items()
        if name != own and corpus["language"] == g.corpus["language"]
    ]
    against = choice("against", others, next(iter(others), None))
    by, least = choice("by", CONTRASTS, "log_likelihood"), whole("min_freq", 3)

    def typical(corpus: str, other: str, top: int, offset: int) -> list[dict[str, object]]:
        report = db.terms(
            corpus=corpus, against=other, by=by, min_freq=least, top=top, offset=offset
        )
        return [row for row in report.records() if (row[by] or 0) > 0]

    pairs = [(own, against), (against, own)] if against else []
    sides = [(*pair, paged(typical, *pair, size=25)) for pair in pairs]
    return show("compare", others=others, against=against, by=by, least=least, sides=sides)
