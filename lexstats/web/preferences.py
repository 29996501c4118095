"""The visitor's language and colours, and the translation of the interface."""

import re
import tomllib
from functools import cache
from pathlib import Path

from flask import g, request
from werkzeug import Response

CHOICES = {"lang": ("en", "ja"), "theme": ("auto", "light", "dark")}
_JAPANESE = Path(__file__).with_name("ja")
_YEAR = 365 * 24 * 3600


def read() -> None:
    """Each comes from the address, or else a cookie, or else the browser's own setting."""
    spoken = (tag.partition("-")[0].lower() for tag in request.accept_languages.values())
    usual = {"lang": next((tag for tag in spoken if tag in CHOICES["lang"]), "en"), "theme": "auto"}
    for name, choices in CHOICES.items():
        given = (request.args.get(name), request.cookies.get(f"lexstats_{name}"), usual[name])
        setattr(g, name, next(choice for choice in given if choice in choices))


def remember(response: Response) -> Response:
    for name, choices in CHOICES.items():
        if request.args.get(name) in choices:
            response.set_cookie(f"lexstats_{name}", request.args[name], _YEAR, samesite="Lax")
    return response


def translate(text: str) -> str:
    return japanese().get(text, text) if g.lang == "ja" else text


def translate_counted(singular: str, plural: str, number: int) -> str:
    return translate(singular if number == 1 and g.lang == "en" else plural)


def translate_evidence(text: str) -> str:
    """A column that lists evidence, item by item. Counts and names of dictionaries stay."""
    items = _area("evidence") if g.lang == "ja" else {}
    pattern = "|".join(map(re.escape, sorted(items, key=len, reverse=True))) or "(?!)"
    return re.sub(pattern, lambda item: items[item[0]], text)


@cache
def japanese() -> dict[str, str]:
    """The Japanese for each English text, from a file for each area."""
    areas = sorted(path.stem for path in _JAPANESE.glob("*.toml"))
    return {en: ja for name in areas for en, ja in _area(name).items()}


@cache
def _area(name: str) -> dict[str, str]:
    return tomllib.loads((_JAPANESE / f"{name}.toml").read_text("utf-8"))
