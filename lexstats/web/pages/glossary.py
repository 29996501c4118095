"""Decisions, and the glossary and history that they make."""

import re
from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from flask import g, jsonify, redirect, request
from werkzeug import Response

from lexstats import LexstatsError, Report, UsageError
from lexstats.glossary.exchange.cells import items_in, joined
from lexstats.model.messages import Message
from lexstats.web.links import link
from lexstats.web.pages.asking import (
    argument,
    ask,
    blueprint,
    choice,
    db,
    go,
    paged,
    show,
    tell,
    whole,
)
from lexstats.web.preferences import translate as _
from lexstats.web.replies import is_from_script
from lexstats.web.uploads import Uploads
from lexstats.web.workspace import Record


@blueprint.get("/glossary")
def glossary() -> str:
    page = paged(ask, db.glossary, search=argument("q"), size=100)
    concepts = [list(rows) for _id, rows in groupby(page.rows, itemgetter("id"))]
    return show("glossary", page=page, concepts=concepts)


@blueprint.get("/concept")
def concept() -> str:
    text = argument("q")
    rows = ask(db.glossary, text)
    ids = [row["id"] for row in rows]
    meant = argument("concept") if argument("concept") in ids else next(iter(ids), None)
    members = [row for row in rows if row["id"] == meant]
    head: Record = members[0] if members else {"term": text, "translations": []}
    translations: dict[str, list[str]] = {}
    for row in head["translations"] or ():
        if row["usage"] != "forbidden":
            translations.setdefault(row["language"], []).append(row["translation"])
    decisions = ask(db.review_history, head["term"], top=10)
    cells = {language: joined(texts) for language, texts in translations.items()}
    return show("concept", head=head, members=members, translations=cells, rows=decisions)


@blueprint.get("/history")
def history() -> str:
    return show("history", page=paged(ask, db.review_history))


@blueprint.post("/decide")
def decide() -> Response:
    """One decision. The script gets it as JSON, and a plain form goes back to its page."""
    term, other = argument("term"), argument("synonym") or None
    only = argument("concept") or None
    pair = {argument("language"): argument("translation")} if argument("translation") else None
    actions: dict[str, Callable[[], list[Record]]] = {
        "accept": lambda: _decided(db.review_accept, term, synonym=other, translations=pair),
        "reject": lambda: _decided(db.review_reject, term, synonym=other),
        "reset": lambda: _decided(db.review_reset, term, synonym=other, concept=only),
        "add": lambda: _decided(db.review_add, term),
        "join": lambda: _decided(db.review_join, term, other or "", concept=only),
        "split": lambda: _decided(db.review_split, term, concept=only),
        "prefer": lambda: _decided(db.review_prefer, term, concept=only),
        "forbid": lambda: _decided(
            db.review_forbid, other or term, use=term if other else None, concept=only
        ),
        "edit": lambda: _edit(term, only),
        "undo": lambda: _decided(db.review_undo, whole("review") or None),
    }
    if not (action := choice("action", actions)):
        raise UsageError(
            "options.not_a_choice", name="action", choices=[*actions], value=argument("action")
        )
    rows = actions[action]()
    if is_from_script() and not (argument("reload") or argument("back")):
        return jsonify(review=rows[0]["review"] if rows else None)
    if rows and action == "undo":
        tell(f"{_('Undone')}: {', '.join(dict.fromkeys(row['term'] for row in rows[:3]))}")
    else:
        tell(_("Saved") if rows else _("Nothing changed"))
    if action == "add":
        return go("concept", q=term)
    back = argument("back") or (request.referrer or "").partition(f"//{request.host}")[2]
    return redirect(back if re.fullmatch(r"/\w[!-~]*", back) else link("history"), 303)


@blueprint.post("/import")
def import_glossary() -> Response:
    uploads = Uploads(request.files.getlist("file")[:1])
    with uploads:
        if not uploads.files:
            raise UsageError("web.no_files")
        (file,) = uploads.files
        try:
            report = db.review_import(file.path, corpus=g.corpus["corpus"])
        except LexstatsError as error:
            raise type(error)(str(error).replace(str(file.path), file.name)) from None
    g.workspace.note_decision()
    tell(*(_worded(note).replace(str(file.path), file.name) for note in report.notes))
    return go("glossary")


def _worded(note: str) -> str:
    return note.on_page(g.lang) if isinstance(note, Message) else note


def _edit(term: str, only: str | None) -> list[Record]:
    form = request.form
    translations: dict[str, list[str]] = {language: [] for language in form.getlist("had")}
    for language, texts in zip(form.getlist("language"), form.getlist("translation"), strict=False):
        if texts.strip():
            translations.setdefault(language.strip(), []).extend(items_in(texts))
    texts_given = {name: form.get(name) for name in ("definition", "note", "example")}
    return _decided(db.review_edit, term, translations=translations, concept=only, **texts_given)


def _decided(method: Callable[..., Report], *arguments: object, **options: object) -> list[Record]:
    rows = ask(method, *arguments, **options)
    g.workspace.note_decision()
    return rows
