"""The codes of languages, from the ways that people write them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from lexstats.languages import known_languages

UNKNOWN = "und"
_TAG = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)")
_NAME = re.compile(r"(.+?)\s*(?:[(\[]([^()]+)[)\]]|[\s_,-]+([^()]+))")
# Codes that are more likely words, when they head a column.
_WORDS = ("id", "no", "to", "as", "an", "or", "so", "be", "is", "my", "am", "os")
_NICKNAMES = {
    "jp": "ja",
    "jpn": "ja",
    "eng": "en",
    "英文": "en",
    "英訳": "en",
    "英名": "en",
    "和名": "ja",
    "和文": "ja",
    "和訳": "ja",
}
_REGION_NICKNAMES = {"uk": "GB", "usa": "US", "米国": "US", "英国": "GB", "prc": "CN"}
# The languages in which a heading may name another.
_SPOKEN = ("en", "ja", "de", "fr", "es")


def code_of(name: str, *, known_only: bool = False) -> str | None:
    """de for German or DE, pt-BR for pt_br, and en-GB for "English (UK)".

    `known_only` keeps "id", "pos" or "is_sure" from passing for a code.
    """
    name = unicodedata.normalize("NFKC", name).strip().casefold()
    tag = _TAG.fullmatch(name)
    if tag and (base := _NICKNAMES.get(tag[1], tag[1])):
        subtags = re.findall(r"[a-z0-9]+", tag[2])
        if not known_only or (
            base in _names().values()
            and name not in _WORDS
            and all(subtag in _regions() or subtag.isdigit() for subtag in subtags)
        ):
            cased = ({2: s.upper(), 4: s.title()}.get(len(s), s) for s in subtags)
            return "-".join([base, *("GB" if subtag == "UK" else subtag for subtag in cased)])
    if name in _names():
        return _names()[name]
    if parts := _NAME.fullmatch(name):
        first, second = parts[1], (parts[2] or parts[3]).strip()
        for language, region in (first, second), (second, first):
            if language in _names() and _names()[language] == region:  # German (DE)
                return region
            if language in _names() and region in _regions():
                return f"{_names()[language]}-{_regions()[region]}"
            if language in _names() and (tag := _TAG.fullmatch(region)):
                return code_of(region) if is_same(tag[1], _names()[language]) else None
            if language in _names() and _names().get(region) == _names()[language]:
                return _names()[language]
    return None


def is_same(first: str, second: str) -> bool:
    """Whether two codes name one language, whatever their regions."""
    return first.partition("-")[0] == second.partition("-")[0]


def name_of(code: str) -> str:
    """The English name, such as "English (United States)"."""
    from babel import Locale

    english, (language, *subtags) = Locale("en"), code.split("-")
    parts = [english.territories.get(s) or english.scripts.get(s) or s for s in subtags]
    return english.languages.get(language, language) + (f" ({', '.join(parts)})" if parts else "")


def by_script(texts: Iterable[str], share: float = 0.5) -> str | None:
    """The language that lexstats reads whose own letters this share of the texts have."""
    texts = list(filter(None, texts))
    for known in known_languages().values():
        if known.script and known.analyzer:
            found = sum(bool(re.search(f"[{known.script}]", text)) for text in texts)
            if found and found >= share * len(texts):
                return known.code
    return None


@cache
def _names() -> dict[str, str]:
    """The code of each name. Those of three letters are left out: many are common words too."""
    from babel import Locale

    names = dict(_NICKNAMES)
    for spoken in _SPOKEN:
        for code, name in Locale(spoken).languages.items():
            if len(code.partition("_")[0]) == 2:
                names.setdefault(name.casefold(), code.replace("_", "-"))
    return names


@cache
def _regions() -> dict[str, str]:
    from babel import Locale

    regions = dict(_REGION_NICKNAMES)
    for spoken in map(Locale, _SPOKEN):
        scripts = {code: spoken.scripts[code] for code in ("Hans", "Hant", "Latn", "Cyrl")}
        for code, name in (scripts | dict(spoken.territories)).items():
            regions |= {name.casefold(): code, code.casefold(): code}
    return regions
