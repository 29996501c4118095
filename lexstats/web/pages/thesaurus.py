"""A word's neighbours and profile, two words side by side, and the queue of synonyms."""

from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from lexstats import NotFoundError, StateError, UsageError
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
    unknown,
)
from lexstats.web.pages.text import lines_of

_CLASSES = ("noun", "verb", "adjective")
_KINDS = ("variant", "acronym", "neighbours")


@blueprint.get("/thesaurus")
def thesaurus() -> str | tuple[str, int]:
    text, word_class = argument("q"), choice("class", _CLASSES)
    if not text:
        word_class = word_class or "noun"
        page = paged(ask, db.words, word_class=word_class, size=120)
        return show("words", page=page, word_class=word_class)
    try:
        similar, profile = together(
            lambda: ask(db.similar, text, top=25, word_class=word_class),
            lambda: ask(db.profile, text, top=6, word_class=word_class),
        )
    except (NotFoundError, StateError) as error:
        return unknown(text, error)
    known = {"word": text, "word_class": word_class} | next(iter(profile or similar), {})
    return show(
        "word",
        word=known["word"],
        word_class=known["word_class"],
        entries=ask(db.words, known["word"]),
        similar=similar,
        relations=[(name, list(rows)) for name, rows in groupby(profile, itemgetter("relation"))],
    )


@blueprint.get("/pair")
def pair() -> str:
    words, parts = (argument("a"), argument("b")), []
    # Two spellings of one word have no contexts to compare, but their lines are evidence too.
    with suppress(UsageError):
        parts = ask_if_known(db.explain, *words, top=12, word_class=choice("class", _CLASSES))
    uses = []
    if not any(part["section"] == "shared" for part in parts) and all(words):
        parts = []
        uses = [(word, lines_of(word, word, 6) or lines_of(word, "", 6)) for word in words]
    names = (parts[0]["first"], parts[0]["second"]) if parts else words
    history = ask(db.review_history, names[0], all=True) if all(names) else []
    status = next(
        (row["status"] for row in history if {row["term"], row["synonym"]} == {*names}), None
    )
    return show("pair", first=names[0], second=names[1], parts=parts, uses=uses, status=status)


@blueprint.get("/synonyms")
def synonyms() -> str:
    kind = choice("kind", _KINDS)
    return show("synonyms", page=paged(ask, db.review_queue, kind=kind), kind=kind)
