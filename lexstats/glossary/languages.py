"""The codes of languages, from the ways that people write them."""

import re

from lexstats.model.errors import UsageError

UNKNOWN = "und"
_NAMES = {
    "ar": "arabic",
    "cs": "czech",
    "da": "danish",
    "de": "german deutsch ドイツ語",
    "el": "greek",
    "en": "english 英語 英文",
    "es": "spanish español スペイン語",
    "fi": "finnish",
    "fr": "french français フランス語",
    "he": "hebrew",
    "hi": "hindi",
    "hu": "hungarian",
    "it": "italian italiano イタリア語",
    "ja": "japanese jp 日本語 和文",
    "ko": "korean 韓国語",
    "nb": "norwegian",
    "nl": "dutch nederlands",
    "pl": "polish",
    "pt": "portuguese português ポルトガル語",
    "ro": "romanian",
    "ru": "russian ロシア語",
    "sv": "swedish",
    "th": "thai",
    "tr": "turkish",
    "uk": "ukrainian",
    "vi": "vietnamese",
    "zh": "chinese 中国語",
}
_CODES = {name: code for code, names in _NAMES.items() for name in [code, *names.split()]}
_TAG = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)")


def code_of(name: str, *, known_only: bool = False) -> str | None:
    """de for German or DE, and pt-BR for pt_br. `known_only` keeps "id" or "no" from passing."""
    name = name.strip().lower()
    if name in _CODES:
        return _CODES[name]
    tag = _TAG.fullmatch(name)
    if not tag or (known_only and tag[1] not in _NAMES):
        return None
    subtags = re.findall(r"[a-z0-9]+", tag[2])
    return "-".join([tag[1], *({2: s.upper(), 4: s.title()}.get(len(s), s) for s in subtags)])


def require_code(name: str) -> str:
    if code := code_of(name):
        return code
    raise UsageError(f"{name!r} is no language.\nGive a code such as de, ja or pt-BR.")


def is_same(first: str, second: str) -> bool:
    """Whether two codes name one language, whatever their regions."""
    return first.partition("-")[0] == second.partition("-")[0]


def names_of(code: str) -> list[str]:
    """The headings that a column in this language may have."""
    regions = {"en": ("US", "GB"), "ja": ("JP",)}.get(code, ())
    return [code, *_NAMES.get(code, "").split(), *(f"{code}-{region}" for region in regions)]
