"""What the English lexicon says of one word, out of context."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from lexstats.languages.language import shared_letters

if TYPE_CHECKING:
    import pyarrow as pa

DATA = Path(__file__).parents[1] / "data"
_NAMES = ("NNP", "NNPS", "ACRONYM")
# A reading with less weight than this is rare. Every name has one as a common noun.
_USUAL = -1.0
# The plurals and the verbs that the lexicon lacks. The first pattern that fits decides.
_PLURALS = {
    r"(?<=[A-Z\d])s$": "",
    r"(ss|us|is|ics|as|os|'s)$": r"\1",
    r"(?<=\w[^aeiou])ies$": "y",
    r"(ss|x|sh|tch)es$": r"\1",
    r"(?<=[a-z]{3})s$": "",
}
_VERBS = {
    r"(?<=\w\w)([bdgmnprt])\1(?:ed|ing)$": r"\1",
    r"(?<=\w\w[^aeiou])ied$": "y",
    r"(?<=\w\w)(at|i[sz]|[cuv])(?:ed|ing)$": r"\1e",
    r"(?<=\w{3})(?:ed|ing)$": "",
}


@cache
def table() -> pa.Table:
    """Each form with its readings: tag, weight, and the strip and ending that give the lemma."""
    import pyarrow.parquet as pq

    return pq.ParquetFile(DATA / "english.parquet").read(use_threads=False).combine_chunks()


@cache
def rows() -> dict[str, int]:
    """Each form's row in the table."""
    return {form: row for row, form in enumerate(table()["form"].to_pylist())}


def has(word: str) -> bool:
    return word in rows()


def american(word: str) -> str:
    """The American spelling of a British one, unless that is also another word, as "tire" is."""
    return _spellings().get(word, word)


def is_ordinary(word: str) -> bool:
    return any(weight > _USUAL for _, _, weight in _readings(word))


@cache
def ordinary_words() -> pa.Array:
    """All the words that pass `is_ordinary`, to test many at once."""
    import pyarrow as pa
    import pyarrow.compute as pc

    lists = table()["readings"].chunk(0)
    readings = lists.flatten()
    is_name = pc.is_in(readings.field("tag"), pa.array(_NAMES))
    is_usual = pc.and_not(pc.greater(readings.field("weight"), _USUAL), is_name)
    return table()["form"].chunk(0).take(lists.value_parent_indices().filter(is_usual).unique())


def is_mostly_other_than_noun(word: str) -> bool:
    return any(not tag.startswith("NN") for _, tag, _ in _readings(word)[:1])


@lru_cache(maxsize=1 << 16)
def irregular_end(word: str) -> str | None:
    """The irregular plural that ends a word: lenti*viruses*. A known word needs a long one."""
    for end in (word[start:] for start in range(2, len(word) - (7 if has(word) else 4))):
        if has(end):
            return None if end in (singular(end), singular(end) + "s") else end
    return None


def lemmas(word: str) -> list[str]:
    """All that a word in lower case may be a form of, the likeliest first."""
    start, hyphen, last = word.rpartition("-")
    found = [lemma for lemma, _, _ in _readings(last)]
    guesses = [singular(last), _guess(last, _VERBS)]
    return [start + hyphen + lemma for lemma in dict.fromkeys(found or guesses)]


def singular(word: str) -> str:
    """The word without a plural ending, in the case that it has."""
    start, hyphen, last = word.rpartition("-")
    if (last[-1:] == "a" or not has(last.lower())) and (end := irregular_end(last)):
        return word.removesuffix(end) + singular(end)
    if not has(last.lower()) or re.search("[A-Z]{2}s$", last):
        return start + hyphen + _guess(last, _PLURALS)
    for lemma, tag, weight in _readings(last.lower())[:1]:
        if tag in ("NNS", "VBZ") and weight > _USUAL and lemma != last.lower():
            stem = last[: shared_letters(lemma, last)]
            ending = lemma[len(stem) :]
            return start + hyphen + stem + (ending.upper() if last.isupper() else ending)
    return word


def underived(word: str, is_noun: bool) -> str | None:
    """The verb of a participle, or the plain degree of a comparative.

    A noun with a plural of its own, such as "bearing", has neither.
    """
    start, hyphen, last = word.rpartition("-")
    if is_noun and has(last + "s"):
        return None
    if not has(last):
        return start + hyphen + _guess(last, _VERBS)
    readings = _readings(last)
    is_plain = any(tag == "JJ" and weight > _USUAL for _, tag, weight in readings)
    tags = ("JJR", "JJS") if is_plain else ("JJR", "JJS", "VBN", "VBG")
    return next((start + hyphen + lemma for lemma, tag, _ in readings if tag in tags), None)


def participles(verb: str) -> list[str]:
    """Its forms in -ing and -ed."""
    stems = (verb, verb.removesuffix("e"), verb + verb[-1:])
    forms = (stem + ending for stem in stems for ending in ("ing", "ed"))
    return [form for form in forms if has(form) and verb in lemmas(form)]


def _guess(word: str, rules: dict[str, str]) -> str:
    for pattern, replacement in rules.items():
        if re.search(pattern, word):
            return re.sub(pattern, replacement, word)
    return word


@lru_cache(maxsize=1 << 16)
def _readings(word: str) -> list[tuple[str, str, float]]:
    """The lemma, tag and weight of each reading but those as a name, the heaviest first."""
    readings = table()["readings"][rows()[word]].as_py() if has(word) else []
    return [
        (
            word[: len(word) - reading["strip"]] + reading["ending"],
            reading["tag"],
            reading["weight"],
        )
        for reading in sorted(readings, key=lambda reading: -reading["weight"])
        if reading["tag"] not in _NAMES
    ]


@cache
def _spellings() -> dict[str, str]:
    words = (DATA / "english_spellings.tsv").read_text(encoding="utf-8").split()
    return dict(zip(words[::2], words[1::2], strict=True))
