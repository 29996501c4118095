"""What is common in a language at large: word frequencies, compounds, and everyday words."""

import pyarrow as pa
import pyarrow.compute as pc
import wordfreq

from lexstats import languages
from lexstats.analysis import wordnet

_FREQUENCIES = pa.schema({"word": pa.string(), "p": pa.float64()})
_CLASSES = pa.schema({"word": pa.string(), "class": pa.string()})


def general_frequencies(language: str) -> pa.Table:
    """Lower-case words with their probabilities. Empty for a language that wordfreq lacks."""
    if language not in wordfreq.available_languages():
        return _FREQUENCIES.empty_table()
    # Band i lists the words whose frequency is i centibels below 1.
    bands = pa.array(wordfreq.get_frequency_list(language), pa.list_(pa.string()))
    probabilities = 10 ** (bands.value_parent_indices().to_numpy() / -100)
    return pa.table([bands.flatten(), probabilities], schema=_FREQUENCIES)


def general_words(language: str) -> pa.Table:
    """The words that seldom make a term, each with its class."""
    sections = languages.language(language).general_words.items()
    # A word has one row however often it is listed, so that no join can multiply a count.
    classes = {word: name for name, words in sections for word in words.split()}
    rows = [{"word": word, "class": name} for word, name in classes.items()]
    return pa.Table.from_pylist(rows, _CLASSES)


def term_words(language: str) -> pa.Table:
    """The words that show where a term is, each with a class that it has. Test them with IN."""
    sections = languages.language(language).term_words.items()
    rows = [{"word": word, "class": name} for name, words in sections for word in words.split()]
    return pa.Table.from_pylist(rows, _CLASSES)


def dictionary_compounds(language: str) -> pa.Table:
    """The nouns of several words that WordNet has, spelt as keys. Empty but for English."""
    if not languages.language(language).has_wordnet:
        return pa.schema({"key": pa.string()}).empty_table()
    nouns = wordnet.nouns()["lemma"]
    compounds = nouns.filter(pc.match_substring(nouns, " "))
    spaced = pc.replace_substring(compounds, "-", " ")
    return pa.table({"key": pc.replace_substring_regex(spaced, r"('s?) ", r" \1 ")})
