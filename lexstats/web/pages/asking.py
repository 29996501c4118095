"""How a page reads its arguments, and asks the database."""

import re
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, flash, g, redirect, render_template, request
from werkzeug import Response
from werkzeug.local import LocalProxy

from lexstats import Database, LexstatsError, NotFoundError, Report, StateError
from lexstats.web.filters import worded
from lexstats.web.links import link
from lexstats.web.workspace import Record

blueprint = Blueprint("pages", __name__)
db: Database[Report] = LocalProxy(lambda: g.workspace.db)  # type: ignore[assignment]
PAGE_ROWS = 50
# Notes travel to the next page in a cookie, which holds 4 kB.
_MOST_NOTES, _LONGEST_NOTE = 5, 400
_WITHOUT_CORPUS = (
    "pages.start",
    "pages.ingest",
    "pages.demo",
    "pages.job",
    "pages.jobs",
    "pages.namesakes",
)


@blueprint.before_request
def require_corpus() -> Response | None:
    if g.corpus or request.endpoint in _WITHOUT_CORPUS:
        return None
    if g.corpora:
        raise NotFoundError("web.no_corpus", name=argument("corpus"))
    return redirect(link("start"))


def argument(name: str) -> str:
    return request.values.get(name, "").strip()


def choice(name: str, choices: Collection[str], default: Any = None) -> Any:
    return argument(name) if argument(name) in choices else default


def whole(name: str, default: int = 0, least: int = 0) -> int:
    return min(max(request.values.get(name, default, int), least), 10**9)


def ask(method: Callable[..., Report], *arguments: Any, **options: Any) -> list[Record]:
    """The rows of a method of the database, on the corpus of this request."""
    return method(*arguments, corpus=g.corpus["corpus"], **options).records()


def ask_if_known(method: Callable[..., Report], *arguments: Any, **options: Any) -> list[Record]:
    """Like `ask`, for a part of a page that is left out if the corpus has nothing for it."""
    try:
        return ask(method, *arguments, **options)
    except (NotFoundError, StateError):
        return []


def decided(method: Callable[..., Report], *arguments: Any, **options: Any) -> list[Record]:
    """Like `ask`, for a decision."""
    rows = ask(method, *arguments, **options)
    g.workspace.note_decision()
    return rows


def together(*calls: Callable[[], Any]) -> list[Any]:
    """The results of independent calls, run side by side: a small query uses only one core."""
    with ThreadPoolExecutor() as pool:
        futures = [pool.submit(copy_context().run, call) for call in calls]
    return [future.result() for future in futures]


@dataclass(frozen=True)
class Page:
    rows: list[Any]
    offset: int
    size: int
    has_more: bool


def paged(
    fetch: Callable[..., list[Any]],
    *arguments: Any,
    size: int = PAGE_ROWS,
    **options: Any,
) -> Page:
    """The stretch of rows that the address asks for. `fetch` takes `top` and `offset`."""
    offset = whole("offset")
    rows = fetch(*arguments, top=size + 1, offset=offset, **options)
    return Page(rows[:size], offset, size, len(rows) > size)


def stretch(rows: list[Any], top: int, offset: int) -> list[Any]:
    """For `paged`, on rows that are already at hand."""
    return rows[offset : offset + top]


def show(template: str, **values: Any) -> str:
    return render_template(f"{template}.html", **values)


def unknown(text: str, error: LexstatsError) -> tuple[str, int]:
    """The page of a term or word that has no entry."""
    return show("unknown", text=text, error=error), 404


def tell(*notes: str) -> None:
    """Show notes at the top of the next page."""
    for note in map(worded, notes[:_MOST_NOTES]):
        flash(note if len(note) <= _LONGEST_NOTE else f"{note[:_LONGEST_NOTE]}…")


def go(page: str, **arguments: Any) -> Response:
    return redirect(link(page, **arguments), 303)


def go_back(address: str) -> Response:
    """To an address of this explorer, or else to the history."""
    return redirect(address if re.fullmatch(r"/\w[!-~]*", address) else link("history"), 303)
