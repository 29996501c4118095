"""Gives each type of token its word, and its role in a segment."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.analysis.frequencies import general_frequencies, general_words
from lexstats.analysis.variants import japanese_keys
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script

# The word that can join two runs of nouns into one term, as in "angle of attack".
_LINKS = {"en": "of", "fr": "de", "es": "de", "pt": "de", "ca": "de", "it": "di"}
# Where adjectives come before their noun. The recipe paper assumes that of the first two only.
_HEAD_FINAL = ("en", "ja", "de", "nl", "sv", "da", "no")


class Role(IntEnum):
    """Each role from MODIFIER on is part of a segment, and a NOUN can end one."""

    NONE = 0
    LINK = 1
    MODIFIER = 2
    NOUN = 3


@dataclass(frozen=True)
class Vocabulary:
    """Arrays that are indexed by type_id."""

    # Types and words are numbered in text order, which does not depend on the order of ingestion.
    entries: NDArray[np.int32]
    word_ids: NDArray[np.int32]
    roles: NDArray[np.int8]
    # Bit 0 for a verb, 20 for a plain word (no number, symbol or name), and 40 for a name.
    tallies: NDArray[np.int64]
    # Whether the noun after it is part of something larger: a prefix, or the 20 of 20世紀.
    leads: NDArray[np.bool_]
    # Whether the noun before it is part of something larger: "of", or the する of a verb.
    continues: NDArray[np.bool_]
    word_count: int
    # Whether modifiers only come before their noun.
    is_head_final: bool


def load_vocabulary(job: Job) -> Vocabulary:
    """Make the temporary table `vocabulary`, and read what finding segments needs from it."""
    session, language = job.session, job.corpus.language
    job.progress.step("Finding segments")
    with session.lending(
        variants=_variants(job),
        general=general_frequencies(language),
        general_words=general_words(language),
    ):
        session.run(
            script(
                f"extraction/terms/{'roles_japanese' if language == 'ja' else 'roles_universal'}"
            ),
            corpus_id=job.corpus.id,
            is_paper=job.settings.recipe == "paper",
            language=language,
            link=_LINKS.get(language, ""),
        )
        types = session.table(script("extraction/terms/vocabulary"))
    type_ids = types["type_id"].to_numpy()
    rows = np.zeros(type_ids.max(initial=-1) + 1, np.int32)
    rows[type_ids] = np.arange(len(type_ids))
    arrays = {name: types[name].to_numpy()[rows] for name in types.column_names[1:]}
    word_count = int(arrays["word_ids"].max(initial=-1)) + 1
    head_final = _HEAD_FINAL[:2] if job.settings.recipe == "paper" else _HEAD_FINAL
    return Vocabulary(**arrays, word_count=word_count, is_head_final=language in head_final)


def _variants(job: Job) -> pa.Table:
    forms = []
    if job.corpus.language == "ja" and job.settings.recipe != "paper":
        rows = job.session.rows(script("extraction/terms/japanese_nouns"), corpus_id=job.corpus.id)
        forms = [form for (form,) in rows]
    schema = pa.schema({"form": pa.string(), "key": pa.string()})
    return pa.table([forms, japanese_keys(forms)], schema=schema)
