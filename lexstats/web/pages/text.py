"""The text itself: the concordance, the documents, and one document."""

from flask import g, request

from lexstats import NotFoundError
from lexstats.web.pages.asking import (
    Page,
    argument,
    ask,
    ask_if_known,
    blueprint,
    db,
    paged,
    show,
    whole,
)
from lexstats.web.workspace import Record

_PAGE_SENTENCES = 200


@blueprint.get("/concordance")
def concordance() -> str:
    text = argument("q")
    return show(
        "concordance", text=text, page=paged(lines_of, text, argument("form")) if text else None
    )


@blueprint.get("/documents")
def documents() -> str:
    return show("documents", page=paged(ask, db.documents, search=argument("q")))


@blueprint.get("/document")
def document() -> str:
    name, sentence, size = request.args.get("name", ""), whole("sentence"), _PAGE_SENTENCES
    offset = whole("offset", max(sentence - 1, 0) // size * size)
    (found,) = ask(db.document, name, top=size, offset=offset)
    page = Page(found["text"], offset, size, offset + size < found["sentences"])
    key_terms = ask_if_known(db.key_terms, name, top=15)
    return show("document", document=found, page=page, key_terms=key_terms, sentence=sentence)


def lines_of(text: str, form: str, top: int, offset: int = 0) -> list[Record]:
    """A term's lines come from its own documents. Other text has to be sought in all of them."""
    try:
        if not argument("anywhere"):
            return ask(db.term_uses, text, form=form, top=top, offset=offset, width=90)
    except NotFoundError:
        pass
    return g.workspace.remembered(
        "kwic", text=text, corpus=g.corpus["corpus"], top=top, offset=offset, width=90
    )
