"""The languages by code. Each is one file here, named by its code, with one `LANGUAGE`."""

import pkgutil
from functools import cache
from importlib import import_module

from lexstats.languages.language import Language

__all__ = ["DEFAULT", "Language", "known_languages", "language"]

# The code of text that gives no sign of its language.
DEFAULT = "en"


def language(code: str) -> Language:
    """The language of a code such as de or pt-BR. One that has no file gets the defaults."""
    base = code.lower().replace("_", "-").partition("-")[0]
    return known_languages().get(base) or Language(base, base)


@cache
def known_languages() -> dict[str, Language]:
    codes = (module.name for module in pkgutil.iter_modules(__path__) if len(module.name) <= 3)
    return {code: import_module(f"{__name__}.{code}").LANGUAGE for code in codes}
