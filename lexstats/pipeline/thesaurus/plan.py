"""Fills in the choices that a recipe leaves open, to suit the corpus."""

from dataclasses import dataclass
from math import log, sqrt

from lexstats.model.errors import StateError
from lexstats.model.settings import CONTEXT_KINDS, Settings

_NEED_A_PARSE = ("dependency", "path")


@dataclass(frozen=True)
class Plan:
    kinds: tuple[str, ...]
    measure: str
    # Whether this is the paper's method: nouns only, positive PMI, and no rescaling.
    is_plain: bool
    # The threshold on N(w,·) and N(·,c).
    min_count: int
    # How often a word or term must occur to be counted at all.
    least_word_freq: int
    least_term_freq: int
    # Lower weights count as 0. In much text they say little, and cost most of the comparing.
    least_weight: float

    @property
    def needs_parse(self) -> bool:
        return any(kind in _NEED_A_PARSE for kind in self.kinds)

    @property
    def least_class_share(self) -> float:
        """A word's rarest classes are mostly errors of tagging."""
        return 0 if self.is_plain else 0.03

    @property
    def context_power(self) -> float:
        return 1 if self.is_plain else 0.75

    @property
    def damping(self) -> float:
        return 0 if self.is_plain else 1


def measure_of(settings: Settings) -> str:
    return settings.measure or "cosine"


def make_plan(settings: Settings, tokens: int, is_parsed: bool) -> Plan:
    """The plan for a corpus of this size. It has no kinds if `paper` finds no parse."""
    is_plain = settings.recipe == "paper"
    asked = settings.contexts or CONTEXT_KINDS
    kinds = tuple(k for k in CONTEXT_KINDS if k in asked and (is_parsed or k not in _NEED_A_PARSE))
    if not kinds and not is_plain:
        raise StateError("thesaurus.needs_parse", kinds=",".join(asked))
    least_freq = max(2, round(sqrt(tokens) / 400))
    if settings.min_count is None:
        thresholds = (max(2, least_freq // 2), least_freq, least_freq)
    else:
        thresholds = (settings.min_count, 1, min(settings.min_count, least_freq))
    least_weight = 0 if is_plain else round(log(max(1, tokens / 1e6)) / 3, 1)
    return Plan(kinds, measure_of(settings), is_plain, *thresholds, least_weight)
