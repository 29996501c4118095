"""A word's neighbours and profile, two words side by side, and the queue of synonyms."""

from itertools import groupby
from operator import itemgetter

from flask import g

from lexstats import LexstatsError, NotFoundError, StateError, UsageError
from lexstats.model.requests.glossary import Queue
from lexstats.model.requests.thesaurus import WORD_CLASSES
from lexstats.web import forms
from lexstats.web.examples import Examples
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
from lexstats.web.workspace import Record

_RELATIONS = 20


@blueprint.get("/thesaurus")
def thesaurus() -> str | tuple[str, int]:
    text, word_class = argument("q"), choice("class", WORD_CLASSES)
    if not text:
        word_class = word_class or WORD_CLASSES[0]
        page = paged(ask, db.words, word_class=word_class, size=120)
        return show("words", page=page, word_class=word_class, classes=WORD_CLASSES)
    try:
        similar, profile = together(
            lambda: ask(db.similar, text, top=25, word_class=word_class),
            lambda: ask(db.profile, text, top=6, word_class=word_class),
        )
    except (NotFoundError, StateError) as error:
        return unknown(text, error)
    known = {"word": text, "word_class": word_class} | next(iter(profile or similar), {})
    relations = [(name, list(rows)) for name, rows in groupby(profile, itemgetter("relation"))]
    shown = relations if argument("all") else relations[:_RELATIONS]
    examples = [(r["example"], (r["word"], r["filler"])) for _, rows in shown for r in rows]
    return show(
        "word",
        word=known["word"],
        word_class=known["word_class"],
        entries=ask(db.words, known["word"]),
        similar=similar,
        relations=shown,
        rarer=len(relations) - len(shown),
        example=Examples(examples, g.corpus["language"]),
    )


@blueprint.get("/pair")
def pair() -> str:
    words, word_class = (argument("a"), argument("b")), choice("class", WORD_CLASSES)
    parts: list[Record] = []
    notes: list[LexstatsError | str] = []
    try:
        if all(words):
            report = db.explain(*words, top=12, word_class=word_class, corpus=g.corpus["corpus"])
            parts, notes = report.records(), list(report.notes)
    except (NotFoundError, StateError, UsageError) as error:
        notes = [error]
    names = (parts[0]["first"], parts[0]["second"]) if parts else words
    if not any(part["section"] == "shared" for part in parts):
        parts = []
    # Two spellings of one word have no contexts to compare, but their lines are evidence too.
    uses = [] if parts else [(word, _lines(word)) for word in words if word]
    is_pair = all(names) and names[0] != names[1] and all(lines for _, lines in uses)
    history = ask(db.review_history, names[0], all=True) if is_pair else []
    statuses = (row["status"] for row in history if {row["term"], row["synonym"]} == {*names})
    examples = [
        (part[key], (*names, part["filler"]))
        for part in parts
        for key in ("example", "second_example")
    ]
    return show(
        "pair",
        first=names[0],
        second=names[1],
        word_class=parts[0]["word_class"] if parts else word_class,
        parts=parts,
        uses=uses,
        notes=notes,
        is_pair=is_pair,
        status=next(statuses, None),
        neighbour=_neighbour(parts[0]) if parts else None,
        example=Examples(examples, g.corpus["language"]),
    )


@blueprint.get("/synonyms")
def synonyms() -> str:
    kind = forms.field(Queue, "kind")
    page = paged(ask, db.review_queue, kind=kind.value)
    examples = [
        (row[key], (row[word],))
        for row in page.rows
        for key, word in (("example", "term"), ("synonym_example", "synonym"))
    ]
    return show("synonyms", page=page, kind=kind, example=Examples(examples, g.corpus["language"]))


def _lines(word: str) -> list[Record]:
    """The uses that are spelt just so, if there are any."""
    options = {"text": word, "corpus": g.corpus["corpus"], "top": 6, "width": 90}
    try:
        lines: list[Record] = g.workspace.remembered("kwic", exact=True, **options)
        return lines or g.workspace.remembered("kwic", **options)
    except UsageError:  # It has no word in it.
        return []


def _neighbour(pair: Record) -> Record | None:
    rows = ask_if_known(db.similar, pair["first"], word_class=pair["word_class"], top=25)
    return next((row for row in rows if row["neighbour"] == pair["second"]), None)
