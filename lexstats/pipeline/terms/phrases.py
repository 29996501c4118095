"""Finds the entries of a user's stop list, or list of known terms, among the words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from lexstats.analysis.variants import japanese_keys, split_words
from lexstats.model.report import counted
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.packing import Ids, pack, pack_rows
from lexstats.pipeline.tokens import TokenBatch
from lexstats.store.scripts import script

# A word can have a few keys, so a long phrase could have very many readings.
_MOST_READINGS = 64


@dataclass(frozen=True)
class Phrases:
    """The sequences of word ids that each phrase can be."""

    readings: dict[str, list[tuple[int, ...]]]
    packed: pa.Array

    def spans(self, words_of_types: Ids, batch: TokenBatch) -> list[NDArray[np.int64]]:
        """For each length, a matrix of the positions of the words of each match."""
        sequences = [sequence for found in self.readings.values() for sequence in found]
        if not sequences:
            return []
        spans, word_ids, sentence_ids = [], words_of_types[batch.type_ids], batch.sentence_ids
        for length in {len(sequence) for sequence in sequences if len(sequence) <= len(word_ids)}:
            firsts = [sequence[0] for sequence in sequences if len(sequence) == length]
            windows = sliding_window_view(word_ids, length)
            starts = np.flatnonzero(np.isin(windows[:, 0], firsts))
            starts = starts[sentence_ids[starts] == sentence_ids[starts + length - 1]]
            is_match = pc.is_in(pack_rows(windows[starts]), self.packed)
            spans.append(starts[is_match.to_numpy(zero_copy_only=False), None] + np.arange(length))
        return spans


def find_phrases(job: Job, texts: Sequence[str]) -> Phrases:
    """Match each word of each text, in any case or number, with the temporary `vocabulary`."""
    readings = _readings(job, texts) if texts else {}
    sequences = [sequence for found in readings.values() for sequence in found]
    ids = np.array([word_id for sequence in sequences for word_id in sequence], np.int32)
    return Phrases(readings, pack(ids, np.cumsum([0, *map(len, sequences)], dtype=np.int32)))


def note_unlisted(job: Job, missing: Sequence[str]) -> None:
    """Say which known terms did not become terms."""
    if missing:
        job.notes.append(
            f"Not in the text, or longer than --max-words: {counted(len(missing), 'known term')} "
            f"({', '.join(missing[:5])}{', …' * (len(missing) > 5)})."
        )


def _readings(job: Job, texts: Sequence[str]) -> dict[str, list[tuple[int, ...]]]:
    language = job.corpus.language
    # The text may have a hyphen where the list has a space, and the reverse.
    spellings = [(text, text.replace("-", " "), text.replace(" ", "-")) for text in texts]
    splits = split_words([spelling for three in spellings for spelling in three], language)
    words = sorted({word for split in splits for word in split})
    keys = japanese_keys(words) if language == "ja" else words
    word_ids = defaultdict(list)
    for word, word_id in job.session.rows(
        script("extraction/terms/phrase_words"), words=words, keys=keys
    ):
        word_ids[word].append(word_id)
    return {
        text: [
            sequence
            for split in {tuple(split) for split in splits[3 * number : 3 * number + 3] if split}
            for sequence in islice(product(*(word_ids[word] for word in split)), _MOST_READINGS)
        ]
        for number, text in enumerate(texts)
    }
