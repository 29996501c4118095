"""The filter by metadata. In an address it is `is.party=Whig&from.year=1840&to.year=1850`."""

from flask import g, request

from lexstats.web.pages.asking import blueprint
from lexstats.web.workspace import Record

_OPERATORS = {"is": "=", "from": ">=", "to": "<="}
_MOST_KEYS, _MOST_CHOICES = 12, 100


@blueprint.app_template_global()
def filtered() -> dict[str, str]:
    """The arguments that make the filter, for a link that keeps it."""
    return {
        name: value.strip()
        for name, value in request.args.items()
        if "." in name and name.partition(".")[0] in _OPERATORS and value.strip()
    }


def where() -> tuple[str, ...] | None:
    given = ((*name.split(".", 1), value) for name, value in filtered().items())
    return tuple(f"{key}{_OPERATORS[test]}{value}" for test, key, value in given) or None


@blueprint.app_template_global()
def metadata_keys() -> list[Record]:
    """The keys that tell documents apart."""
    keys = g.workspace.remembered("metadata", corpus=g.corpus["corpus"])
    total = g.corpus["documents"]
    return [row for row in keys if row["values"] > 1 or row["documents"] < total][:_MOST_KEYS]


@blueprint.app_template_global()
def metadata_values(key: Record) -> list[str]:
    """All the values of a key, in order; or none, if they are too many to choose from."""
    if key["values"] > _MOST_CHOICES:
        return []
    rows = g.workspace.remembered(
        "metadata", key=key["key"], corpus=g.corpus["corpus"], top=_MOST_CHOICES
    )
    return [row["value"] for row in rows]
