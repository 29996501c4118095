"""Decisions, and the glossary and history that they make."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from flask import g, jsonify, request
from werkzeug import Response

from lexstats import NotFoundError, StateError
from lexstats.model.requests import check_choice
from lexstats.web.pages.asking import (
    Page,
    argument,
    ask,
    blueprint,
    db,
    decided,
    go,
    go_back,
    paged,
    show,
    tell,
    whole,
)
from lexstats.web.preferences import translate as _
from lexstats.web.replies import is_from_script
from lexstats.web.workspace import Record

_LINES = 200


@blueprint.get("/glossary")
def glossary() -> str:
    def concepts(**stretch: int) -> list[list[Record]]:
        rows = ask(db.glossary, search=argument("q"), by_concept=True, **stretch)
        return [list(members) for _id, members in groupby(rows, itemgetter("id"))]

    return show("glossary", page=paged(concepts, size=100))


@blueprint.get("/history")
def history() -> str:
    """The decisions; or all that one of them changed."""
    if not (review := whole("review")):
        return show("history", page=(page := paged(ask, db.review_decisions)), rows=page.rows)
    offset = whole("offset")
    if not (rows := ask(db.review_decisions, review, lines=_LINES, lines_offset=offset)):
        raise NotFoundError("glossary.no_such_decision", review=review)
    page = Page(rows[0]["lines"], offset, _LINES, offset + _LINES < rows[0]["changes"])
    return show("history", page=page, rows=rows, review=review)


@blueprint.post("/decide")
def decide() -> Response:
    """One decision. A key gets it as JSON, and a plain form goes back to its page."""
    term, other, action = argument("term"), argument("synonym") or None, argument("action")
    pair = {argument("language"): argument("translation")} if argument("translation") else None
    actions: dict[str, Callable[[], list[Record]]] = {
        "accept": lambda: decided(db.review_accept, term, synonym=other, translations=pair),
        "reject": lambda: decided(db.review_reject, term, synonym=other, translations=pair),
        "reset": lambda: decided(db.review_reset, term, synonym=other, translations=pair),
        "define": lambda: _define(term),
        "add": lambda: decided(db.review_add, term),
        "undo": lambda: _undo(whole("review") or None),
    }
    check_choice("action", action, actions)
    rows = actions[action]()
    if action == "add":
        tell(_("Saved") if rows else _("Nothing changed"))
        return go("concept", q=term)
    if is_from_script() and not argument("reload"):
        said = f"{term}: {rows[0]['definition']}" if rows and action == "define" else None
        return jsonify(review=rows[0]["review"] if rows else None, said=said)
    if action == "undo":
        terms = ", ".join(dict.fromkeys(row["term"] for row in rows[:3]))
        tell(f"{_('Undone')}: {terms}{', …' * (len(rows) > 3)}")
    else:
        tell(_("Saved") if rows else _("Nothing changed"))
    return go_back(argument("back") or (request.referrer or "").partition(f"//{request.host}")[2])


def _undo(review: int | None) -> list[Record]:
    report = db.review_undo(review, corpus=g.corpus["corpus"])
    g.workspace.note_decision()
    tell(*report.notes)  # Of an import, what later work needs stays.
    return report.records()


def _define(term: str) -> list[Record]:
    """Accept a term with the likeliest definition in the text."""
    head, *others = ask(db.glossary_entry, term)
    if head["definition"]:
        raise StateError("web.has_definition", term=term)
    listed = [row["listed_as"] for row in (head, *others) if row["listed_as"]]
    if not (found := ask(db.definitions, [term, *listed], top=1)):
        raise NotFoundError("web.no_definition", term=term)
    if head["status"] == "rejected":
        decided(db.review_accept, term)
    return decided(db.review_edit, term, definition=found[0]["definition"])
