"""The read-only SQL box."""

from typing import Any

from flask import g
from werkzeug import Response

from lexstats import QueryError
from lexstats.web.guards import is_from_elsewhere
from lexstats.web.pages.asking import argument, blueprint, choice, db, show
from lexstats.web.pages.export import exported

LIMITS: dict[str, Any] = {"seconds": 10, "rows": 1000, "memory": "1GB"}


@blueprint.route("/sql", methods=["GET", "POST"])
def sql() -> Response | tuple[str, int]:
    recipes = db.cookbook().records()
    recipe = next((row for row in recipes if row["name"] == argument("recipe")), None)
    query, result, error = recipe["sql"] if recipe else argument("q"), None, None
    # A link from another site fills the box, but runs nothing.
    if query and not is_from_elsewhere():
        try:
            result = db.confined_sql(query, corpus=g.corpus["corpus"], **LIMITS)
        except QueryError as failure:
            error = str(failure)
    if result and (to := choice("to", ("csv", "xlsx"))):
        return exported("query", to, rows=result)
    values = {"query": query, "result": result, "error": error, "recipe": recipe}
    page = show("sql", recipes=recipes, columns=db.views().records(), limits=LIMITS, **values)
    return page, 400 if error else 200
