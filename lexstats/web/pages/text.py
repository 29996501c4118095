"""The text itself: the documents, and one document."""

from flask import request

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

_PAGE_SENTENCES = 200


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
