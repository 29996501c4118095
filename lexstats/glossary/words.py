"""Turns text into sentences of words that know their other spellings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

import pyarrow as pa

from lexstats.analysis.analyzers import analyse
from lexstats.analysis.english import lexicon
from lexstats.analysis.english.grammar import TAG_IDS
from lexstats.analysis.variants import japanese_keys, japanese_parts
from lexstats.glossary.sentences import Sentence, Word, is_capitals
from lexstats.languages import english_lexicon

_NOT_LETTER = re.compile(r"[\W_]+")
_JOINTS = ("-", "・")
_INNER_JOINT = re.compile(r"(?<=\w)([-・])(?=\w)")
_is_katakana = re.compile("[ァ-ヴー]+").fullmatch
_PLURAL_TAGS = {TAG_IDS[tag] for tag in ("NNS", "VBZ")}
_NAME_TAGS = {TAG_IDS[tag] for tag in ("NNP", "NNPS", "ACRONYM")}


def sentences(texts: Sequence[str], language: str) -> Iterator[Sentence]:
    """Analyse texts. A word with hyphens becomes several words."""
    analysis = analyse(texts, "mecab" if language == "ja" else "builtin")
    kinds = _words_of_types(analysis.types, language)
    codes = (2 * analysis.type_ids + analysis.spaced).tolist()
    documents, sizes = (analysis.sentences[name].to_pylist() for name in ("document", "tokens"))
    start, last_document, letters = 0, 0, 0
    for document, tokens in zip(documents, sizes, strict=True):
        if document != last_document:
            last_document, letters = document, 0
        words = tuple(chain.from_iterable(map(kinds.__getitem__, codes[start : start + tokens])))
        yield Sentence(document, _japanese(words) if language == "ja" else words, letters)
        start += tokens
        letters += sum(word.letters for word in words)


def count_letters(text: str) -> int:
    """Analysis changes spaces and hyphens but keeps these, so they mark a place in both texts."""
    return len(_NOT_LETTER.sub("", text))


def is_ordinary(word: str) -> bool:
    """Whether English has the word in lower case, as it has "aids" and not "html"."""
    return english_lexicon.has(word.lower())


def may_be_acronym(word: str) -> bool:
    """AIDS may be one. A longer word in capitals is taken to be stressed."""
    return is_capitals(word) and len(word) < 5


def _words_of_types(types: pa.Table, language: str) -> list[tuple[Word, ...]]:
    """For each type, its words with no space before them, and then with one."""
    splits = [["", *_INNER_JOINT.split(form)] for form in types["form"].to_pylist()]
    forms = sorted({form for split in splits for form in split[1::2]})
    bases = dict(zip(forms, _singulars(forms), strict=True))
    lower = [base.lower() for base in bases.values()]
    keys = dict(zip(forms, japanese_keys(lower) if language == "ja" else lower, strict=True))
    kinds = []
    for split, pos in zip(splits, types["pos"].to_pylist(), strict=True):
        first, *rest = (
            Word(joint, joint, form, bases[form], keys[form], pos, count_letters(form))
            for joint, form in zip(split[::2], split[1::2], strict=True)
        )
        kinds += [(first, *rest), (replace(first, gap=" ", joint=" "), *rest)]
    return kinds


def _singulars(forms: list[str]) -> Iterator[str]:
    """Each form without its plural ending. It needs no context, so a term reads alike anywhere."""
    readings = lexicon.look_up(pa.array(forms, pa.string()))
    tags, weights, strips = (a.tolist() for a in (readings.tags, readings.weights, readings.strips))
    endings = readings.endings.to_pylist()
    for form, (first, last) in zip(forms, pairwise(readings.first.tolist()), strict=True):
        common = (reading for reading in range(first, last) if tags[reading] not in _NAME_TAGS)
        best = max(common, key=weights.__getitem__, default=None)
        if best is None or tags[best] not in _PLURAL_TAGS or may_be_acronym(form):
            yield form
        else:
            ending = endings[best].upper() if form.isupper() else endings[best]
            yield form[: len(form) - strips[best]] + ending or form


def _japanese(words: Sequence[Word]) -> tuple[Word, ...]:
    """Make a hyphen or a middle dot the joint of the next word, and cut katakana afresh."""
    runs: list[list[Word]] = []
    for word in words:
        last = runs[-1][-1] if runs else None
        if last and not word.gap and _is_katakana(last.form) and _is_katakana(word.form):
            runs[-1].append(word)
            continue
        if last and word.letters and last.form in _JOINTS and not word.gap + last.gap:
            runs.pop()
            word = _jointed(word, last.form, last.form)
        elif last and word.gap and not _is_one_script(last.form[-1], word.form[0]):
            word = _jointed(word, word.gap, "")
        runs.append([word])
    return tuple(chain.from_iterable(_recut(*run) for run in runs))


def _is_one_script(first: str, second: str) -> bool:
    return (first + second).isascii() or bool(_is_katakana(first + second))


@lru_cache(maxsize=100_000)
def _jointed(word: Word, gap: str, joint: str) -> Word:
    return replace(word, gap=gap, joint=joint)


@lru_cache(maxsize=100_000)
def _recut(*run: Word) -> tuple[Word, ...]:
    """IPADIC lacks many loanwords, and cuts them by their context. Sudachi's words are better."""
    text = "".join(word.form for word in run)
    parts = japanese_parts(text) if _is_katakana(text) else []
    first, *rest = [
        Word("", "", part, part, key, "NOUN", len(part))
        for part, key in zip(parts, japanese_keys(parts), strict=True)
    ] or run
    return _jointed(first, run[0].gap, run[0].joint), *rest
