"""Gives each type of token its word, and its role in a segment."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats import languages
from lexstats.analysis.frequencies import general_frequencies, general_words, term_words
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script

Mask = NDArray[np.bool_]


class Role(IntEnum):
    """Each role from MODIFIER on is part of a segment, and a NOUN can end one."""

    NONE = 0
    LINK = 1  # the word that most often joins two runs of nouns, such as "of"
    MODIFIER = 2
    NOUN = 3


@dataclass(frozen=True)
class Vocabulary:
    """Columns of the temporary table `vocabulary`, by type_id. vocabulary.sql describes them."""

    form: pa.Array
    key: pa.Array
    word_id: NDArray[np.int32]
    role: NDArray[np.int8]
    is_verb: Mask
    is_plain: Mask
    is_proper: Mask
    is_name: Mask
    is_inflected: Mask
    can_begin: Mask
    can_end: Mask
    is_joiner: Mask
    is_link: Mask
    is_possessive: Mask
    is_index: Mask
    is_numeral: Mask
    is_unit: Mask
    is_capitalised: Mask
    is_unspaced: Mask
    is_quote: Mask
    precedes_label: Mask
    follows_label: Mask
    leads: Mask
    continues: Mask


def load_vocabulary(job: Job) -> Vocabulary:
    """Make the temporary table `vocabulary`, and read what counting needs from it."""
    language = languages.language(job.corpus.language)
    is_paper = job.settings.recipe == "paper"
    with job.session.lending(
        general=general_frequencies(job.corpus.language),
        general_words=general_words(job.corpus.language),
        term_words=term_words(job.corpus.language),
    ):
        job.session.run(
            script(f"extraction/terms/roles_{language.grammar}"),
            corpus_id=job.corpus.id,
            is_paper=is_paper,
            link=language.link,
        )
        types = job.session.table(
            script("extraction/terms/vocabulary"),
            script=f"[{language.script}]" if language.script and not is_paper else None,
        )
    type_ids = types["type_id"].to_numpy()
    rows = np.zeros(type_ids.max(initial=-1) + 1, np.int32)
    rows[type_ids] = np.arange(len(type_ids))
    form, key, *others = types.drop_columns("type_id").take(rows).columns
    return Vocabulary(
        form.combine_chunks(), key.combine_chunks(), *(column.to_numpy() for column in others)
    )
