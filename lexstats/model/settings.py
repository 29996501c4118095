"""The settings of a build: a recipe, and the options that override it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lexstats.model.errors import UsageError
from lexstats.model.measures import MEASURES
from lexstats.model.requests import check_choice, check_range

CONTEXT_KINDS = ("dependency", "path", "window", "pattern")
SELECTIONS = ("none", "df", "ts", "mi", "ig", "chi2", "elite", "cells", "auto")
SMOOTHINGS = ("none", "witten-bell", "absolute")
MOST_WORDS = 64
MOST_NEIGHBOURS = 1000

RECIPES: dict[str, dict[str, Any]] = {
    "default": {},
    "paper": {"contexts": ("dependency",), "min_count": 40, "measure": "jaccard", "max_words": 32},
}
# The user's own lists outlive a change of recipe.
_LISTS = ("pairs", "stop_words", "known_terms")


@dataclass(frozen=True)
class Settings:
    """None leaves the choice to the stage, which makes it to suit the corpus."""

    recipe: str = "default"
    contexts: tuple[str, ...] | None = None
    min_count: int | None = None
    measure: str | None = None
    select: str | None = None
    keep: float | None = None  # a share, above 0 and at most 1
    neighbours: int = 50
    max_words: int = 8
    smoothing: str = "none"
    seed: int = 0
    pairs: tuple[tuple[str, str, int], ...] | None = None  # word1, word2, label
    stop_words: tuple[str, ...] = ()
    known_terms: tuple[str, ...] = ()

    @classmethod
    def of(cls, overrides: Mapping[str, Any]) -> Settings:
        """The recipe that `overrides` names, with the rest of them laid over it."""
        recipe = overrides.get("recipe", "default")
        check_choice("recipe", recipe, RECIPES)
        given = {name: _frozen(value) for name, value in overrides.items()}
        return cls(**RECIPES[recipe] | given)

    def __post_init__(self) -> None:
        for kind in self.contexts or ():
            check_choice("contexts", kind, CONTEXT_KINDS)
        check_choice("measure", self.measure, MEASURES)
        check_choice("select", self.select, SELECTIONS)
        check_choice("smoothing", self.smoothing, SMOOTHINGS)
        check_range("min-count", self.min_count, 1, 10**9)
        check_range("neighbours", self.neighbours, 1, MOST_NEIGHBOURS)
        check_range("max-words", self.max_words, 1, MOST_WORDS)
        check_range("seed", self.seed, 0, 2**31 - 1)
        if self.contexts == ():
            raise UsageError("options.none_chosen", name="contexts", choices=CONTEXT_KINDS)
        if self.keep is not None and self.select in (None, "none", "elite", "auto"):
            raise UsageError("options.keep_needs_select")


def merged(remembered: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """The overrides after a build with new options. Naming a recipe starts again from it."""
    kept = dict(remembered)
    if "recipe" in given:
        kept = {name: kept[name] for name in _LISTS if name in kept}
    if given.get("select") in ("none", "elite", "auto"):
        kept.pop("keep", None)
    return kept | dict(given)


def parse_share(share: str | float, name: str = "keep") -> float:
    """A share from 10% or 0.1."""
    text = str(share).strip()
    try:
        value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        value = 0
    if not 0 < value <= 1:
        raise UsageError("options.not_a_share", name=name, text=text)
    return value


def _frozen(value: Any) -> Any:
    return tuple(_frozen(item) for item in value) if isinstance(value, list | tuple) else value
