"""The symbols of units whose case changes their meaning, in any language: mW and MW, Gb and GB."""

from collections import defaultdict

_PREFIXES = ("T", "G", "M", "k", "m", "μ", "n", "p")
_UNITS = "m g s A Ah W Wh V VA Hz J N Nm Pa Ω F H T S L M eV Sv Gy B b Bps bps"
_OTHERS = ("Nm", "Pa", "PB", "Pb", "KB", "Kb", "Bps", "bps")

_BY_LOWER_CASE = defaultdict(list)
for _symbol in (*(prefix + unit for prefix in _PREFIXES for unit in _UNITS.split()), *_OTHERS):
    _BY_LOWER_CASE[_symbol.lower()].append(_symbol)
_VARIANTS = {lower: symbols for lower, symbols in _BY_LOWER_CASE.items() if len(symbols) > 1}


def case_variants(word: str) -> list[str]:
    """The symbols that are this word but for case, if there are several."""
    return _VARIANTS.get(word.lower(), [])
