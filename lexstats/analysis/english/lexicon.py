"""The readings that each English form can have: from the lexicon, or guessed from its shape."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numpy.typing import NDArray

from lexstats.analysis.annotations import matches
from lexstats.analysis.english.grammar import TAG_IDS
from lexstats.analysis.english.tokeniser import ABBREVIATION

DATA = Path(__file__).parents[2] / "data"


def parse_readings(text: str) -> list[dict[str, object]]:
    """Read a list such as "NN NNS:-1:1:y", each item being TAG[:WEIGHT[:STRIP[:ENDING]]]."""
    readings = []
    for item in text.split():
        tag, *rest = item[1:].split(":")
        weight, strip, ending = [*rest, "", "", ""][:3]
        readings.append(
            {
                "tag": item[0] + tag,
                "weight": float(weight or 0),
                "strip": int(strip or 0),
                "ending": ending,
            }
        )
    return readings


# The first pattern that a form matches gives its readings. These come before the lexicon.
_SHAPES = {
    r"^(?:[.!?]+|…)$": ".",
    r"^,$": ",",
    r"^\p{Ps}$": "(",
    r"^\p{Pe}$": ")",
    r"^(?:[;:•]|\p{Pd}+)$": ":",
    r"^[\"`«»„]+$": "QUOTE",
    r"^'$": "QUOTE:-2 POS",
    r"^&$": "CC",
    r"^[^\pL\pN]+$": "SYM",
    r"^[^\pL]+$|^\d+(?:s|st|nd|rd|th)$": "CD",
    r"://|[@\\<;]|^www\.|^[~.]*/|/.*\.": "SYM",
    r"_|^\p{Ll}[\pL\d-]*\.\pL[\pL\d.]*[\pL\d]$": "FW",
    r"^[\pL\d-]*[\p{Lu}\d]\p{Lu}s$|^\p{Lu}{2,}\d+s$": "NNS:0:1",
}
# These are for forms that it lacks, in lower case.
_GUESSES = {
    rf"(?i)^{ABBREVIATION}$": "NNP FW:-1",
    r"^\d[\d.,]*-\pL+$": "JJ",
    r"^\d[\d.,]*\pL{1,3}$": "CD NN:-1",
    r"\d$": "NN NNP:-1",
    r"-.*ed$": "JJ VBN:-3",
    r"-.*ing$": "JJ GERUND",
    r"[^aeiou]ies$": "NNS:0:3:y VBZ:-3:3:y NNPS:-1:3:y",
    r"(?:ss|x|sh|tch)es$": "NNS:0:2 VBZ:-3:2 NNP:0.5",
    r"(?:ly|the|o)ses$": "NNS:0:2:is NNP:0.5",
    r"(?:ous|less)$": "JJ NNP",
    r"(?:ss|us|is|ics)$": "NN NNP:0.5",
    r"i[sz]es$": "VBZ:0:1 NNS:-1:1 NNP",
    r"\pL{3}s$": "NNS:0:1 VBZ:-3:1 NNP:1",
    r"(?:at|i[sz]|[cuv])ed$": "VBN:0:1 VBD:-1:1 JJ-ED NNP:-1",
    r"\pL{3}ed$": "VBN:0:2 VBD:-1:2 JJ-ED NNP",
    r"(?:at|i[sz]|[cuv])ing$": "GERUND VBG:0:3:e JJ-ING:-1 NNP:-1",
    r"\pL{3}ing$": "GERUND VBG:0:3 JJ-ING:-1 NNP",
    r"\pL{3}ly$": "RB NN:-3 NNP:-1",
    r"\pL{3}(?:al|ic|ive|[ai]ble|ful|ish|ar|ary|ory|like|wise)$": "JJ NN:-2 NNP:-0.5",
    r"\pL{3}i[sz]e$|ify$": "VB VBP NN:-2 NNP:-1",
    r"-": "NN JJ NNP:-1",
    r"": "NN JJ:-2.5 VB:-4 VBP:-4 NNP:1",
}


@cache
def _lexicon() -> tuple[pa.Array, pa.ListArray]:
    """The forms, and the readings of each; then those of each shape and each guess."""
    table = pq.ParquetFile(DATA / "english.parquet").read(use_threads=False)
    listed = table["readings"].combine_chunks()
    guessed = [
        parse_readings(text) for text in (*_SHAPES.values(), *_GUESSES.values(), "", "ACRONYM:-3")
    ]
    readings = pa.concat_arrays([listed, pa.array(guessed, listed.type)])
    return table["form"].combine_chunks(), readings


@cache
def _words() -> frozenset[str]:
    return frozenset(_lexicon()[0].to_pylist())


def is_word(word: str) -> bool:
    """Whether the lexicon has this lower-case form."""
    return word in _words()


@dataclass(frozen=True)
class Readings:
    """The readings of a list of forms. Those of form f run from first[f] to first[f + 1]."""

    first: NDArray[np.int32]
    tags: NDArray[np.int32]
    weights: NDArray[np.float32]
    strips: NDArray[np.int8]
    endings: pa.Array


def look_up(forms: pa.Array) -> Readings:
    """Find the readings of each form."""
    lists = _lexicon()[1]
    # Any form in capitals may be an acronym: the last entry, which follows the form's own.
    is_acronym = matches(forms, r"^\P{Ll}*\p{Lu}\P{Ll}*\p{Lu}\P{Ll}*$")
    entries = np.column_stack([_entries(forms), len(lists) - 2 + is_acronym])
    found = lists.take(entries.ravel())
    readings = found.flatten()
    return Readings(
        first=found.offsets.to_numpy()[::2].copy(),
        tags=pc.index_in(readings.field("tag"), pa.array(list(TAG_IDS))).to_numpy(),
        weights=readings.field("weight").to_numpy(),
        strips=readings.field("strip").to_numpy(),
        endings=readings.field("ending"),
    )


def _entries(forms: pa.Array) -> NDArray[np.int32]:
    known = _lexicon()[0]
    lower = pc.utf8_lower(forms)
    entries = np.full(len(forms), -1, np.int32)
    is_plain = pc.and_(
        pc.utf8_is_alpha(forms), pc.or_(pc.equal(forms, lower), pc.utf8_is_title(forms))
    )
    _match(entries, forms, list(_SHAPES), len(known), ~is_plain.to_numpy(zero_copy_only=False))
    # A compound inflects like its last part.
    last_part = pc.replace_substring_regex(lower, r"^.*-(\pL+s|\pL*men)$", r"\1")
    for spelling in (forms, lower, last_part):
        listed = pc.index_in(spelling, known).fill_null(-1).to_numpy()
        entries = np.where(entries < 0, listed, entries)
    _match(entries, lower, list(_GUESSES), len(known) + len(_SHAPES), entries < 0)
    return entries


def _match(
    entries: NDArray[np.int32],
    forms: pa.Array,
    patterns: list[str],
    first_entry: int,
    is_open: NDArray[np.bool_],
) -> None:
    """Give each open form the entry of the first pattern that it matches."""
    remaining = np.flatnonzero(is_open)
    for entry, pattern in enumerate(patterns, first_entry):
        found = matches(forms.take(remaining), pattern)
        entries[remaining[found]] = entry
        remaining = remaining[~found]
