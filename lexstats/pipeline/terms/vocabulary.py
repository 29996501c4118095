"""Gives each type of token its word, and its role in a segment."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.analysis.frequencies import general_frequencies
from lexstats.analysis.variants import japanese_keys
from lexstats.pipeline.job import Job

# The word that can join two runs of nouns into one term, as in "angle of attack".
LINKS = {"en": "of", "fr": "de", "es": "de", "pt": "de", "ca": "de", "it": "di"}


class Role(IntEnum):
    """Each role from MODIFIER on is part of a segment, and each from NOUN on can end one."""

    NONE = 0
    LINK = 1
    MODIFIER = 2
    NOUN = 3


@dataclass(frozen=True)
class Vocabulary:
    """Arrays that are indexed by type_id."""

    roles: NDArray[np.int8]
    word_ids: NDArray[np.int32]
    is_punctuation: NDArray[np.bool_]
    word_count: int
    # Whether modifiers only come before their noun, as in English and Japanese.
    is_head_final: bool


def load_vocabulary(job: Job) -> Vocabulary:
    """Make the temporary table `vocabulary`, and read what finding segments needs from it."""
    session, language = job.session, job.corpus.language
    is_paper = job.settings.recipe == "paper"
    job.progress.step("Finding segments")
    nouns = []
    if language == "ja" and not is_paper:
        nouns = session.table("extraction/terms/japanese_nouns", corpus_id=job.corpus.id)[0]
        nouns = nouns.to_pylist()
    variants = pa.table(
        [nouns, japanese_keys(nouns)], pa.schema({"form": pa.string(), "key": pa.string()})
    )
    with session.lending(variants=variants, general=general_frequencies(language)):
        session.run(
            f"extraction/terms/{'roles_japanese' if language == 'ja' else 'roles_universal'}",
            corpus_id=job.corpus.id,
            is_paper=is_paper,
            link=LINKS.get(language),
        )
        types = session.table("extraction/terms/vocabulary", stop_words=job.settings.stop_words)
    word_ids = types["word_id"].to_numpy()
    return Vocabulary(
        types["role"].to_numpy(),
        word_ids,
        types["is_punctuation"].to_numpy(),
        int(word_ids.max(initial=-1)) + 1,
        language in ("en", "ja"),
    )
