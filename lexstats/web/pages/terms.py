"""The ranking of terms, the page of one term, and two corpora compared."""

from functools import partial

from flask import g

from lexstats import NotFoundError
from lexstats.web.labels import CONTRASTS, KINDS, MEASURES
from lexstats.web.pages.asking import (
    argument,
    ask,
    ask_if_known,
    blueprint,
    choice,
    db,
    paged,
    show,
    together,
    whole,
)

_LINES = 10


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
        kind=choice("kind", KINDS) or None,
        unfiltered=bool(argument("unfiltered")),
        new=status == "undecided",
        status=None if status == "undecided" else status,
    )
    return show("terms", page=page, by=by, status=status)


@blueprint.get("/term")
def term() -> str | tuple[str, int]:
    text = argument("q")
    try:
        forms = ask(db.term_forms, text)  # First and alone, so that a miss is searched for once.
        (found,), lines, similar = together(
            lambda: ask(db.term, text, top=30),
            lambda: ask(db.term_uses, text, top=_LINES, per_document=3, width=90),
            lambda: ask_if_known(db.similar, text, top=8, word_class="noun"),
        )
    except NotFoundError as error:
        return show("unknown", text=text, error=error), 404
    if len(lines) < min(found["freq"], _LINES):  # It is in too few documents for a few from each.
        lines = ask(db.term_uses, text, top=_LINES, width=90)
    concept = ask(db.glossary, found["term"]) if found["status"] else []
    return show("term", term=found, forms=forms[:12], lines=lines, similar=similar, concept=concept)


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
        rows = g.workspace.remembered(
            "terms", corpus=corpus, against=other, by=by, min_freq=least, top=top, offset=offset
        )
        return [row for row in rows if (row[by] or 0) > 0]

    pairs = [(own, against), (against, own)] if against else []
    pages = together(*(partial(paged, typical, *pair, size=25) for pair in pairs))
    sides = [(*pair, page) for pair, page in zip(pairs, pages, strict=True)]
    return show("compare", others=others, against=against, by=by, least=least, sides=sides)
