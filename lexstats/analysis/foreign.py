"""Finds the sentences that are not in their document's language, so that they give no terms."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.analysis.annotations import compact, matches
from lexstats.languages import DEFAULT, Language, english_lexicon, known_languages, language
from lexstats.readers.document import Annotation

Mask = NDArray[np.bool_]

_LATIN_WORD = r"^\p{Latin}[\p{Latin}'-]*$"
_LOWER_CASE_WORD = r"^\p{Ll}{2,}$"
_WORD_CLASSES = ["NOUN", "PROPN", "ADJ", "VERB", "ADV"]
_GRAMMAR_CLASSES = ["DET", "ADP", "AUX", "PRON", "CCONJ", "SCONJ", "PART"]
# So many Latin words in a row are a clause, and no term.
_CLAUSE_WORDS = 5
# Terms have these too: Chain of Thought.
_WITHIN_TERMS = ("of", "and", "for", "to")
# Of a sentence with less grammar than this, the lexicon must know half.
_GRAMMAR_SHARE, _KNOWN_SHARE = 0.3, 0.5


def without_foreign_words(annotation: Annotation, rules: Language) -> Annotation:
    """Give the class X to the words that are in another language. They can still be searched."""
    if not len(annotation.type_ids):
        return annotation
    types, ids = annotation.types, annotation.type_ids
    is_word = pc.is_in(types["pos"], pa.array(_WORD_CLASSES)).to_numpy(zero_copy_only=False)
    found = np.flatnonzero(_foreign_tokens(annotation, rules))
    found = found[is_word[ids[found]]]
    if not len(found):
        return annotation
    originals, copies = compact(ids[found], len(types))
    others = types.take(originals)
    # In Japanese it is the tag that makes a noun.
    tag = "記号-アルファベット" if rules.grammar == "japanese" else "FW"
    for name, value in (("pos", "X"), ("tag", tag)):
        others = others.set_column(
            others.column_names.index(name), name, pa.repeat(value, len(others))
        )
    ids = ids.copy()
    ids[found] = len(types) + copies
    used, ids = compact(ids, len(types) + len(others))
    return replace(annotation, types=pa.concat_tables([types, others]).take(used), type_ids=ids)


def latin_sentences(annotation: Annotation, rules: Language) -> Mask:
    """Which sentences of a language with a script of its own are not in it. A name alone is."""
    total, forms = _totals(annotation), annotation.types["form"].combine_chunks()
    is_latin = matches(forms, _LATIN_WORD)
    is_ordinary = _tested(forms, is_latin, language(DEFAULT).is_ordinary)
    latin, own = total(is_latin), total(matches(forms, f"[{rules.script}]"))
    lower = total(is_ordinary & matches(forms, _LOWER_CASE_WORD))
    is_plain = (lower > 0) | (total(is_ordinary) == latin) | (latin >= _CLAUSE_WORDS)
    # A sentence may quote a word, but has no particle of the other language.
    particles = total(matches(forms, f"[{rules.script}]") & _is_grammar(annotation))
    is_quoting = (particles == 0) & (lower >= 2 * own) & (total(_is_latin_grammar(forms)) > 0)
    return (latin > 0) & np.where(own > 0, is_quoting, is_plain)


def _foreign_tokens(annotation: Annotation, rules: Language) -> Mask:
    forms, ids = annotation.types["form"].combine_chunks(), annotation.type_ids
    lengths = annotation.sentences["tokens"].to_numpy()
    if rules.script:
        return np.repeat(latin_sentences(annotation, rules), lengths) | _clauses(forms, annotation)
    scripts = "".join(other.script or "" for other in known_languages().values())
    is_other = matches(forms, f"[{scripts}]")
    sentences = _unknown_sentences(annotation) if rules.code == DEFAULT else False
    return np.repeat(np.broadcast_to(sentences, len(lengths)), lengths) | is_other[ids]


def _clauses(forms: pa.Array, annotation: Annotation) -> Mask:
    """The long runs of Latin words that have a word of grammar, such as a quoted message."""
    ids = annotation.type_ids
    is_latin = matches(forms, _LATIN_WORD)[ids]
    runs = np.cumsum(~(is_latin & annotation.spaced))
    grammar = np.bincount(runs, _is_latin_grammar(forms)[ids])
    return is_latin & ((np.bincount(runs, is_latin) >= _CLAUSE_WORDS) & (grammar > 0))[runs]


def _unknown_sentences(annotation: Annotation) -> Mask:
    """The sentences with little grammar whose words the English lexicon mostly lacks."""
    total, forms = _totals(annotation), annotation.types["form"].combine_chunks()
    is_lower = matches(forms, _LOWER_CASE_WORD)
    words = total(is_lower)
    suspects = (words >= _CLAUSE_WORDS - 1) & (
        total(is_lower & _is_grammar(annotation)) < _GRAMMAR_SHARE * words
    )
    is_known = pc.is_in(forms, english_lexicon.ordinary_words()).to_numpy(zero_copy_only=False)
    known = total(is_lower & is_known)
    return suspects & (known < _KNOWN_SHARE * words)


def _is_grammar(annotation: Annotation) -> Mask:
    found = pc.is_in(annotation.types["pos"], pa.array(_GRAMMAR_CLASSES))
    return found.to_numpy(zero_copy_only=False)


def _is_latin_grammar(forms: pa.Array) -> Mask:
    words = set(language(DEFAULT).function_words.split()) - set(_WITHIN_TERMS)
    return pc.is_in(forms, pa.array(words)).to_numpy(zero_copy_only=False)


def _tested(forms: pa.Array, among: Mask, test: Callable[[str], bool]) -> Mask:
    passed = among.copy()
    passed[among] = list(map(test, forms.filter(among).to_pylist()))
    return passed


def _totals(annotation: Annotation) -> Callable[[Mask], NDArray[np.int32]]:
    """From a mask of types, how many such tokens each sentence has."""
    lengths = annotation.sentences["tokens"].to_numpy()
    starts = np.cumsum(lengths) - lengths
    return lambda mask: np.add.reduceat(mask[annotation.type_ids], starts, dtype=np.int32)
