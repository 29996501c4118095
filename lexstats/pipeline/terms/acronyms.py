"""Finds the acronyms that the text defines: "blade element momentum (BEM)"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import pyarrow as pa

from lexstats.languages import Language
from lexstats.languages.language import Acronyms
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.long_forms import spelt_out
from lexstats.store.scripts import script

# LLM, mRNA, R&D, 2FA, TNF-alpha, Ang II, FEV(1), U.S.
_SHORT = re.compile(r"(?=.{1,15}$)(?=.*[A-Za-z])\w[\w&/.,'()+-]*(?: [\w()/-]+){0,2}", re.ASCII)
# A bracket may hold another, as in "(FEV(1))", and both are read.
_BRACKET = re.compile(
    r"[(\[【〔](?=((?:[^()\[\]【】〔〕]|\([^()]*\)|\[[^\[\]]*\]){1,150})[)\]】〕])"
)
# What may stand between a name and its bracket: a citation, or the ending of a possessive.
_AFTER_NAME = re.compile(r"(?: ?\[[0-9][0-9, -]*\]|'s) ?$")
_CAPITALS = re.compile(r"[A-Z][A-Z&]{1,7}|[A-Z][a-z]{1,2}[A-Z]{1,2}")
_LAST_WORD = re.compile(r"[A-Za-z0-9&/.+-]+$")
_ITEMS = re.compile(r"[,;:] |[;、=]|[,:](?![0-9])| (?=[0-9]+\.[0-9])")
_PROMISING = re.compile("[A-Z]|^[a-z.]{2,4}$")
_QUOTES = " \"'「」『』"
# A numeral, an amount, or the start of a remark.
_NUMBER = re.compile(r"[IVX]+|[ivx]+|[a-z]|[0-9.]+ .*|[0-9.]+[a-z]+|.* [0-9.]{3,}|e\.g\.?|i\.e\.?")
# Currencies, time zones, countries, units and formats, which qualify a noun in any language.
_CODES = """
USD EUR JPY GBP CNY RMB KRW AUD CHF HKD SGD TWD THB INR JST UTC GMT PST PDT EST EDT CET CEST
US USA UK EU JP JPN CN UAE KB MB GB TB KG PDF CSV TSV XML HTML JSON PNG JPEG JPG GIF ZIP
"""
_COMMONEST = "am an as at be by do go he if in is it me my no of on or so to up us we"
_SCHEMA = pa.schema({"acronym": pa.string(), "long_form": pa.string(), "freq": pa.int64()})


class _Gloss(NamedTuple):
    """An acronym beside a compound in another script, whose letters cannot be matched."""

    short: str
    words: tuple[str, ...]
    is_stated: bool = False  # the text says that it is a name for it
    is_spelt: bool = False  # the bracket spells it out as well


def store_acronyms(job: Job, pairs: Counter[tuple[str, str]]) -> None:
    rows = [dict(zip(_SCHEMA.names, (*pair, freq), strict=True)) for pair, freq in pairs.items()]
    with job.session.lending(definitions=pa.Table.from_pylist(rows, _SCHEMA)):
        job.session.run(script("extraction/terms/acronyms"), corpus_id=job.corpus.id)


def find_acronyms(sentences: Iterable[str], rules: Language) -> Counter[tuple[str, str]]:
    """How often each short form and long form are given for each other."""
    found: list[tuple[str, str] | _Gloss] = []
    cues = rules.acronyms
    for text in sentences:
        has_cue = re.search(cues.cue, text)
        for bracket in _BRACKET.finditer(re.sub(cues.aside, r" (\1)", text) if has_cue else text):
            before = bracket.string[max(bracket.start() - 200, 0) : bracket.start()]
            name = _AFTER_NAME.sub("", before.rstrip(_QUOTES)).rstrip(_QUOTES)
            found += _at_bracket(name, bracket[1], rules)
        if has_cue and (said := re.search(cues.statement, text[:500])):
            found += filter(None, [listed_acronym(said["short"], said["long"].strip(), rules)])
            if words := rules.last_compound(said["long"]):
                found.append(_Gloss(said["short"], tuple(words), is_stated=True))
    glosses = [it for it in found if isinstance(it, _Gloss)]
    return Counter(it for it in found if not isinstance(it, _Gloss)) + _agreed(glosses, rules)


def listed_acronym(label: str, text: str, rules: Language) -> tuple[str, str] | None:
    """The short and long form, if the whole of a text spells out its label."""
    if sum(map(str.isupper, label)) < 2 or not _is_short(label, rules):
        return None
    short = _singular(label)
    # In a table of values, ON is not short for "read-only".
    if short[0] != "X" and short[0].isalpha() and short[0].lower() != text[:1].lower():
        return None
    long_form = spelt_out(short, text.rstrip(".。"), rules.acronyms, whole=True)
    return (short, long_form) if long_form else None


def _at_bracket(before: str, inside: str, rules: Language) -> Iterator[tuple[str, str] | _Gloss]:
    cues = rules.acronyms
    if not _PROMISING.search(inside) and before[-3:].islower():
        return
    bare = _wording(cues).sub(";", inside)
    items = [item for part in _ITEMS.split(bare) if (item := part.strip(_QUOTES))]
    shorts = [_singular(item) for item in items[:3] if _is_short(item, rules)]
    # Several acronyms are a list of examples.
    for short in shorts[:2] if sum(map(str.isupper, shorts)) < 2 else ():
        others = (spelt_out(short, it, cues, whole=True) for it in items[:3] if len(it) > 5)
        spelt = next(filter(None, others), None)
        if spelt:
            yield short, spelt
        elif items[0].startswith(short) and (long_form := spelt_out(short, before, cues)):
            yield short, long_form
            return
        if (spelt or len(items) == 1) and (words := rules.last_compound(before, len(short))):
            yield _Gloss(short, tuple(words), bare != inside, bool(spelt))
        if spelt:
            return
    last = _LAST_WORD.search(before[-16:])
    if items and last and sum(map(str.isupper, last[0])) > 1 and _is_short(last[0], rules):
        short = _singular(last[0])
        for item in items[:2]:
            if long_form := spelt_out(short, item, cues, whole=True):
                yield short, long_form
            elif "".join(words := rules.last_compound(item)) == rules.without_padding(item):
                yield _Gloss(short, tuple(words))


@cache
def _wording(cues: Acronyms) -> re.Pattern[str]:
    return re.compile(f"(?:^|[,;、] ?| (?![ -~]))(?:{cues.opening})|(?:{cues.closing})$")


@lru_cache(maxsize=50_000)
def _is_short(text: str, rules: Language) -> bool:
    if not _SHORT.fullmatch(text) or (_NUMBER.fullmatch(text) and text not in ("IV", "VI")):
        return False
    if text.isalpha() and text[1:].islower():  # A word, unless it is like Prl, bpm or aa.
        is_sayable = len(text) > 2 and not set(text.lower()).isdisjoint("aeiouy")
        # As a synonym, the He of helium would match nearly every document.
        is_sayable |= text.lower() in _COMMONEST.split()
        return len(text) < 5 and not (is_sayable and rules.is_ordinary(text))
    return not (" " in text and text.islower())


def _singular(short: str) -> str:
    return re.sub("(?<=[A-Z]{2})'?s$|(?<=[A-Z]{2}[a-z])s$|-$", "", short)


def _agreed(glosses: list[_Gloss], rules: Language) -> Counter[tuple[str, str]]:
    """For each acronym, the longest compound in which most of its likely glosses end."""
    likely = defaultdict(list)
    # A noun that takes several acronyms is a property, and they are its values.
    values = Counter(words for _, words in {(it.short.upper(), it.words) for it in glosses})
    uses = Counter((it.short, it.words) for it in glosses)
    for gloss in glosses:
        is_own = gloss.is_spelt or uses[gloss.short, gloss.words] >= values[gloss.words]
        if not gloss.short.islower() and (gloss.is_stated or (is_own and _is_likely(gloss, rules))):
            likely[gloss.short].append(gloss.words)
    pairs: Counter[tuple[str, str]] = Counter()
    for short, compounds in likely.items():
        endings = Counter(
            "".join(words[start:]) for words in compounds for start in range(len(words))
        )
        whole = {"".join(words) for words in compounds}
        if shared := [text for text in whole if 2 * endings[text] > len(compounds)]:
            long_form = max(shared, key=lambda text: (len(text), text))
            pairs[short, long_form] = endings[long_form]
    return pairs


def _is_likely(gloss: _Gloss, rules: Language) -> bool:
    """Whether it has about a word for each capital, and is not a property with its value."""
    capitals = sum(map(str.isupper, gloss.short))
    if gloss.is_spelt:
        return len(gloss.words) >= min(3, capitals - 1, 9 - len(gloss.words[0]))
    # A loanword shows its initial.
    initials = [found for word in gloss.words if (found := rules.initials(word))]
    heard = sum(not set(gloss.short.lower()).isdisjoint(letters) for letters in initials)
    return (
        bool(_CAPITALS.fullmatch(gloss.short))
        and gloss.short not in _CODES.split()
        and max(2, capitals - 1 - heard) <= len(gloss.words) <= capitals + 3
        and 3 * heard >= 2 * len(initials)
        and not re.search(rules.acronyms.attribute, "".join(gloss.words))
    )
