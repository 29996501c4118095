"""The text itself: the concordance, the documents, and one document."""

from flask import abort, request

from lexstats import NotFoundError
from lexstats.web.pages.asking import (
    argument,
    ask,
    ask_if_known,
    blueprint,
    db,
    paged,
    select,
    show,
    whole,
)
from lexstats.web.workspace import Record

_PAGE_SENTENCES = 200
_DOCUMENTS = (
    "FROM documents WHERE corpus = $corpus AND contains(lower(document), lower($search)) "
    "ORDER BY document LIMIT $top OFFSET $offset"
)
_OF_DOCUMENT = "WHERE corpus = $corpus AND document = $document"
_SENTENCES = f"FROM sentences {_OF_DOCUMENT} AND sentence > $offset ORDER BY sentence LIMIT $top"


@blueprint.get("/concordance")
def concordance() -> str:
    text = argument("q")
    return show(
        "concordance", text=text, page=paged(lines_of, text, argument("form")) if text else None
    )


@blueprint.get("/documents")
def documents() -> str:
    return show("documents", page=paged(select, _DOCUMENTS, search=argument("q")))


@blueprint.get("/document")
def document() -> str:
    name = request.args.get("name", "")
    (found,) = select(f"FROM documents {_OF_DOCUMENT}", document=name) or abort(404)
    sentence = whole("sentence")
    start = max(sentence - 1, 0) // _PAGE_SENTENCES * _PAGE_SENTENCES
    return show(
        "document",
        document=found,
        page=paged(select, _SENTENCES, document=name, size=_PAGE_SENTENCES, start=start),
        metadata=select(f"FROM document_metadata {_OF_DOCUMENT} ORDER BY key", document=name),
        key_terms=ask_if_known(db.key_terms, name, top=15),
        sentence=sentence,
    )


def lines_of(text: str, form: str, top: int, offset: int = 0) -> list[Record]:
    """A term's lines come from its own documents. Other text has to be sought in all of them."""
    try:
        if not argument("anywhere"):
            return ask(db.term_uses, text, form=form, top=top, offset=offset, width=90)
    except NotFoundError:
        pass
    return ask(db.kwic, text, top=top, offset=offset, width=90)
