"""How common words are in a language at large, from wordfreq."""

import pyarrow as pa
import wordfreq

_SCHEMA = pa.schema({"word": pa.string(), "p": pa.float64()})


def general_frequencies(language: str) -> pa.Table:
    """Lower-case words with their probabilities. Empty for a language that wordfreq lacks."""
    if language not in wordfreq.available_languages():
        return _SCHEMA.empty_table()
    # Band i lists the words whose frequency is i centibels below 1.
    bands = pa.array(wordfreq.get_frequency_list(language), pa.list_(pa.string()))
    probabilities = 10 ** (bands.value_parent_indices().to_numpy() / -100)
    return pa.table([bands.flatten(), probabilities], schema=_SCHEMA)
