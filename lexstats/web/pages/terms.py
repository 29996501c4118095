"""The ranking of terms, the page of one term, and two corpora compared."""

from functools import partial

from flask import g

from lexstats import NotFoundError
from lexstats.model.requests.glossary import STATUSES
from lexstats.model.requests.terms import Terms
from lexstats.web import forms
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
from lexstats.web.pages.uses import Answer
from lexstats.web.pages.where import where
from lexstats.web.workspace import Record

_LINES = 10
_CLASS_MEASURES = {name: MEASURES[name] for name in ("termhood", "freq")}


@blueprint.get("/terms")
def terms() -> str:
    """Verbs and adjectives have fewer measures and filters, and the others are left out."""
    word_class, part = choice("word_class", ("verb", "adjective")), where()
    is_contrast = bool(part and (word_class or argument("against_rest")))
    measures = CONTRASTS if is_contrast else _CLASS_MEASURES if word_class else MEASURES
    by = choice("by", measures, next(iter(measures)))
    status = None if word_class else choice("status", ("undecided", *STATUSES))
    options = forms.read(Terms, "min_freq") | {"by": by, "search": argument("q"), "where": part}
    if not word_class:
        options |= forms.read(Terms, "min_words", "unfiltered") | {
            "kind": choice("kind", KINDS) or None,
            "new": status == "undecided",
            "status": None if status == "undecided" else status,
        }
    answer = Answer.of(
        db.terms, word_class=word_class or "noun", against_rest=is_contrast, **options
    )
    if word_class and answer.page:
        _add_statuses(answer.page.rows)
    values = {"by": by, "measures": measures, "status": status, "word_class": word_class}
    return show("terms", answer=answer, Terms=Terms, **values)


def _add_statuses(rows: list[Record]) -> None:
    entries = ask(db.glossary) + ask(db.glossary, status="rejected")
    statuses = {
        entry["term"]: "forbidden" if entry["usage"] == "forbidden" else entry["status"]
        for entry in entries
    }
    for row in rows:
        row["status"] = statuses.get(row["term"])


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
    if part := where():
        lines = ask_if_known(db.kwic, text, as_term=True, where=part, top=_LINES, width=90)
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
