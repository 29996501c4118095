"""The public views and their columns, and the nearest of them to a misspelt name."""

import re
from collections.abc import Iterable

from lexstats.model.errors import NotFoundError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.store.scripts import script
from lexstats.store.session import CATALOG, Session, literal


def described(session: Session, view: str | None = None) -> Report:
    """A row for each column of one view or of all, with the comments on both."""
    only = None if view is None else require_view(session, view)
    return session.report(script("reports/catalogue/columns"), view=only)


def view_query(view: str, corpus: str | None) -> str:
    """The query for the rows of a view, of one corpus or of all."""
    query = f'SELECT * FROM {CATALOG}.main."{view}"'
    return query if corpus is None else f"{query} WHERE corpus = {literal(corpus)}"


def view_columns(session: Session) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}
    for view, _, column, *_ in described(session).rows:
        columns.setdefault(view, []).append(column)
    return columns


def mentioned(names: Iterable[str], sql: str) -> list[str]:
    """Those of the names that are words of the query."""
    words = set(re.findall(r"\w+", sql.lower()))
    return [name for name in names if name in words]


def require_view(session: Session, name: str) -> str:
    """The name of a view, in its own letter case."""
    views = view_columns(session)
    if name.lower() not in views:
        raise NotFoundError(no_view(views, name))
    return name.lower()


def no_view(views: dict[str, list[str]], name: str) -> Message:
    hint = _suggestion(name, views) or Message("queries.views", views=[*views])
    return Message("queries.no_view", name=name, hint=hint)


def near_columns(views: dict[str, list[str]], name: str, sql: str) -> list[Message]:
    """The nearest columns of the views in the query, or else all, and the views that have it."""
    used = mentioned(views, sql)
    near = _suggestion(name, {column for view in used for column in views[view]})
    hints = (
        [near]
        if near
        else [Message("queries.columns", view=view, columns=views[view]) for view in used]
    )
    if holders := [view for view, columns in views.items() if name.lower() in columns]:
        hints.append(Message("queries.holders", name=name, views=holders))
    elif f'"{name}"' in sql:
        hints.append(Message("queries.quote", name=name))
    return hints


def _suggestion(name: str, names: Iterable[str]) -> Message | None:
    from difflib import get_close_matches

    near = get_close_matches(name.lower(), set(names) - {name.lower()})
    return Message("options.near", names=near) if near else None
