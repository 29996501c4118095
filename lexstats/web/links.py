"""The addresses of pages."""

from typing import Any
from urllib.parse import urlencode

from flask import g, request, url_for


def link(page: str, **arguments: Any) -> str:
    """A page on the corpus of this request, unless `corpus` names another."""
    corpus = g.get("corpus")
    return url_for(f"pages.{page}", **{"corpus": corpus and corpus["corpus"]} | arguments)


def here(**changes: Any) -> str:
    """This page with some arguments changed, from its first row. None takes one out."""
    arguments = request.args.to_dict() | {"offset": None, "part": None, "at": None} | changes
    query = urlencode({name: value for name, value in arguments.items() if value not in (None, "")})
    path = request.path if request.url_rule and request.method != "POST" else "/"
    return f"{path}?{query}" if query else path
