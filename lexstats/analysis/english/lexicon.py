"""The readings that each English form can have: from the lexicon, or guessed from its shape."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.analysis.annotations import matches
from lexstats.analysis.english.grammar import TAG_IDS, compound_weights
from lexstats.analysis.shapes import CODE
from lexstats.languages import english_lexicon

IN_CAPITALS = r"^\P{Ll}*\p{Lu}\P{Ll}*\p{Lu}\P{Ll}*$"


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
    rf"^(?:{CODE})$": "SYM",
    r"_|^\p{Ll}[\pL\d-]*\.\pL[\pL\d.]*[\pL\d]$": "FW",
    r"^[^']+\p{Lu}\d*s$": "NNS:0:1",
    r"^\d[A-Z]$|^\p{Ll}+\p{Lu}+S$": "NN",
    r"^(?:[NOS]'?,|\([RSEZ]\)-|\d\d?'?,\d\d?'?[-,]).*[^s]$|^\d-[a-z]{3,}(?:ol|[ae]ne|one)$": "NN",
    r"^\d+(?:,\d\d\d|\.\d+)*-[a-z]{1,8}$": "JJ",
}
# These are for forms that it lacks, which they see in lower case unless short and in capitals.
_GUESSES = {
    r"\.$": "NNP FW:-1",
    r"\.[a-z]": "NNP",
    r"^[A-Z]": "ACRONYM",
    r"^\d[\d.,]*\pL{1,3}$": "CD NN:-1",
    r"\d$": "NN NNP:-1",
    r"[^aeiou]ies$": "NNS:0:3:y VBZ:-3:3:y NNPS:-1:3:y",
    r"(?:ss|x|sh|tch)es$": "NNS:0:2 VBZ:-3:2 NNP:-0.5",
    r"(?:ly|the|o)ses$": "NNS:0:2:is NNP:0.5",
    r"(?:ous|less)$": "JJ NNP",
    r"(?:ss|us|[lnrstvx]is|ics)$": "NN NNP:0.5",
    r"i[sz]es$": "VBZ:0:1 NNS:-1:1 NNP",
    r"(?:...|-\pL\pL)s$": "NNS:0:1 VBZ:-2.5:1 NNP:-0.5",
    r"(?:at|i[sz]|[cuv])ed$": "VBN:0:1 VBD:-1:1 JJ-ED NNP:-1",
    r"...ed$": "VBN:0:2 VBD:-1:2 JJ-ED NNP",
    r"(?:at|i[sz]|[cuv])ing$": "GERUND VBG:0:3:e JJ-ING:-1 NNP:-1",
    r"...ing$": "GERUND VBG:0:3 JJ-ING:-1 NNP",
    r"...ly$": "RB NN:-3 NNP:-1",
    r"...(?:al|ic|ive|[ai]ble|ful|ish|ar|ary|ory|like|wise)$": "JJ NN:-2 NNP:-0.5",
    r"...i[sz]e$|ify$": "VB VBP NN:-2 NNP:-1",
    r"": "NN JJ:-2.5 VB:-4 VBP:-4 NNP:1",
}


# Readings that a form has besides its own: none, as a compound, and as a word in capitals.
_EXTRAS = ("", "JJ:-1.5 NN:-2.5 NNP:-2.5", "ACRONYM:-3")


@cache
def _lexicon() -> tuple[pa.Array, pa.ListArray]:
    """The forms; and the readings of each form, shape, guess and extra, in that order."""
    table = english_lexicon.table()
    listed = table["readings"].combine_chunks()
    ruled = [parse_readings(text) for text in (*_SHAPES.values(), *_GUESSES.values(), *_EXTRAS)]
    readings = pa.concat_arrays([listed, pa.array(ruled, listed.type)])
    return table["form"].combine_chunks(), readings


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
    entries, is_compound = _entries(forms)
    extras = np.where(matches(forms, IN_CAPITALS), 2, is_compound)
    found = lists.take(np.column_stack([entries, len(lists) - len(_EXTRAS) + extras]).ravel())
    first = found.offsets.to_numpy()[::2].copy()
    readings = found.flatten()
    tags = pc.index_in(readings.field("tag"), pa.array(list(TAG_IDS))).to_numpy()
    losses = compound_weights()[tags] * np.repeat(is_compound, np.diff(first))
    weights = readings.field("weight").to_numpy() + losses
    return Readings(
        first, tags, weights, readings.field("strip").to_numpy(), readings.field("ending")
    )


def _entries(forms: pa.Array) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
    """Each form's entry, and whether it is an unlisted compound, which inflects like its end."""
    known = _lexicon()[0]
    entries = np.full(len(forms), -1, np.int32)
    _match(entries, forms, list(_SHAPES), len(known), ~matches(forms, r"^[A-Za-z][a-z]*$"))
    lower = pc.utf8_lower(forms)
    as_written, in_lower_case = np.split(
        pc.index_in(pa.concat_arrays([forms, lower]), known).fill_null(-1).to_numpy(), 2
    )
    entries = np.select([entries >= 0, as_written >= 0], [entries, as_written], in_lower_case)
    rows = english_lexicon.rows()
    is_compound = matches(forms, r"-\pL+$", among=entries < 0)
    compounds = lower.filter(is_compound).to_pylist()
    entries[is_compound] = [rows.get(word.rpartition("-")[2], -1) for word in compounds]
    may_be_plural = matches(forms, "^[A-Z]?[a-z]{5,}(?:es|[ai]|ae|men)$", among=entries < 0)
    plurals = np.flatnonzero(may_be_plural | matches(forms, "^[A-Za-z]{9,}a$"))
    for plural, word in zip(plurals.tolist(), lower.take(plurals).to_pylist(), strict=True):
        if end := english_lexicon.irregular_end(word):
            entries[plural] = rows[end]
    spellings = pc.if_else(matches(forms, "^[A-Z]{2,5}$"), forms, lower)
    _match(entries, spellings, list(_GUESSES), len(known) + len(_SHAPES), entries < 0)
    return entries, is_compound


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
