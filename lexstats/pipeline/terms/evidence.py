"""Turns a candidate's counts and traits into the columns that the table `candidates` keeps."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]

_AS_THEY_ARE = (
    *("words", "freq", "surprisal", "content_words", "is_vague", "is_odd", "is_relational"),
    *("ends_in_modifier", "in_dictionary"),
)


def evidence(found: Arrays) -> Arrays:
    """Means over the content words, and shares of the occurrences, both in hundredths."""
    freq, words = found["freq"], np.maximum(found["content_words"], 1)
    least_contrast = np.where(found["content_words"] > 0, found["least_contrast"], 0)
    fractions = {
        "compounding": found["compounding"] / words,
        "contrast": (found["contrast"] / words + least_contrast) / 2,
        "rarity": found["rarity"] * (found["words"] == 1),
        "prose_share": found["prose"] / words,
        "general_share": found["general_words"] / words,
        "name_share": found["name_freq"] / freq / words,
        # 0 must mean never.
        "alone_share": np.maximum(found["alone_freq"] / freq, (found["alone_freq"] > 0) / 100),
    }
    for name in ("continued", "led", "modified", "among_names"):
        fractions[f"{name}_share"] = found[f"{name}_freq"] / freq
    return {
        **{name: found[name] for name in _AS_THEY_ARE},
        **{name: np.rint(100 * value).astype(np.int16) for name, value in fractions.items()},
        "ends_phrase": found["closing_freq"] > 0,
        "follows_link": found["linked_freq"] > 0,
        "is_spread": found["documents"] > 1,
    }
