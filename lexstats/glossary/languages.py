"""The languages that a user names."""

from collections.abc import Sequence

from lexstats.languages.codes import code_of
from lexstats.model.errors import UsageError


def require_code(name: str) -> str:
    if code := code_of(name):
        return code
    raise UsageError("exchange.no_language", name=name)


def direction(given: str | Sequence[str] | None) -> tuple[str | None, str | None]:
    """The source and target of "en,ja". One language alone is the target."""
    names = given.split(",") if isinstance(given, str) else given or ()
    if len(names) > 2:
        raise UsageError("exchange.two_languages")
    source, target = [None, None, *map(require_code, names)][-2:]
    return source, target
