"""Finds the SQL that ships with lexstats."""

import hashlib
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries sql/ and migrations/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent


@cache
def script(name: str) -> str:
    """The text of sql/NAME.sql."""
    return (ROOT / "sql" / f"{name}.sql").read_text(encoding="utf-8")


@cache
def migrations() -> dict[int, Path]:
    """The migrations by version, in order."""
    paths = sorted((ROOT / "migrations").glob("*.sql"))
    return {int(path.name.partition("_")[0]): path for path in paths}


def views() -> list[str]:
    """The scripts that create the views, each after those that it reads."""
    formulas = _definitions("formula")
    reads = {
        name: sorted(set(re.findall(r"lexstats_formula\.(\w+)", text)) & formulas.keys() - {name})
        for name, text in formulas.items()
    }
    ordered = [formulas[name] for name in TopologicalSorter(reads).static_order()]
    return ordered + list(_definitions("public").values())


def public_views() -> list[str]:
    return list(_definitions("public"))


@cache
def views_digest() -> str:
    """A hash that changes when any view does."""
    texts = [*_definitions("formula").values(), *_definitions("public").values()]
    return hashlib.sha256("".join(texts).encode()).hexdigest()


@cache
def _definitions(folder: str) -> dict[str, str]:
    paths = sorted((ROOT / "sql" / folder).rglob("*.sql"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}
