"""The read-only SQL box."""

from typing import Any

from flask import g
from werkzeug import Response

from lexstats import QueryError
from lexstats.web.guards import is_from_elsewhere
from lexstats.web.pages.asking import argument, blueprint, choice, db, show
from lexstats.web.pages.export import exported

LIMITS: dict[str, Any] = {"seconds": 10, "rows": 1000, "memory": "1GB"}
DOWNLOAD_ROWS = 1_000_000


@blueprint.route("/sql", methods=["GET", "POST"])
def sql() -> Response | tuple[str, int]:
    recipes = db.cookbook().records()
    recipe = next((row for row in recipes if row["name"] == argument("recipe")), None)
    query, result, error = recipe["sql"] if recipe else argument("q"), None, None
    # A link from another site fills the box, but runs nothing.
    if query and not is_from_elsewhere():
        if to := choice("to", ("csv", "xlsx")):
            return _download(query, to)
        try:
            result = db.confined_sql(query, corpus=g.corpus["corpus"], **LIMITS)
        except QueryError as failure:
            error = failure
    values = {"query": query, "result": result, "error": error, "recipe": recipe}
    page = show("sql", recipes=recipes, columns=db.views().records(), limits=LIMITS, **values)
    return page, 400 if error else 200


def _download(query: str, to: str) -> Response:
    """The whole result, or none of it."""
    limits = LIMITS | {"rows": DOWNLOAD_ROWS}
    result = db.confined_sql(query, corpus=g.corpus["corpus"], **limits)
    if len(result.rows) == DOWNLOAD_ROWS and result.notes:
        raise QueryError("web.too_many_rows", rows=DOWNLOAD_ROWS)
    return exported("query", to, rows=result)
