"""One corpus of a file, as the layers above the store see it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lexstats.model.settings import Settings

DEFAULT_CORPUS = "main"


@dataclass(frozen=True)
class Corpus:
    id: int
    name: str
    family: str  # what it shares with its other-language parts: the name of the first of them
    language: str
    analysis: dict[str, Any]  # the analyzers and user dictionary for raw text
    overrides: dict[str, Any]  # the options that its builds were given
    is_built: bool
    is_stale: bool

    @cached_property
    def settings(self) -> Settings:
        return Settings.of(self.overrides)
