"""Text as sentences of words that know their other spellings, for the consistency check."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

import pyarrow as pa

from lexstats.analysis.analyzers import analyse
from lexstats.analysis.english import lexicon
from lexstats.analysis.english.grammar import TAG_IDS
from lexstats.analysis.variants import japanese_keys, japanese_parts

_NOT_LETTER = re.compile(r"[\W_]+")
_JOINTS = ("-", "・")
_INNER_JOINT = re.compile(r"(?<=\w)([-・])(?=\w)")
_KATAKANA = re.compile("[ァ-ヴー]{6,}")
_PLURAL_TAGS = {TAG_IDS[tag] for tag in ("NNS", "VBZ")}
_NAME_TAGS = {TAG_IDS[tag] for tag in ("NNP", "NNPS", "ACRONYM")}
NOUNS = ("NOUN", "PROPN")


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """One object stands for many tokens, and is compared by identity, which is quick."""

    # What parts it from the word before: nothing, a space, a hyphen or a middle dot.
    joint: str
    form: str
    # The form without a plural ending.
    base: str
    # What its spellings share.
    key: str
    pos: str
    letters: int


@dataclass(frozen=True)
class Sentence:
    document: int
    words: tuple[Word, ...]
    # The letters and digits of its document that come before it.
    letters_before: int

    def position(self, index: int) -> int:
        """How many letters and digits of the document come before a word."""
        return self.letters_before + sum(word.letters for word in self.words[:index])

    def excuses_capitals(self, start: int, end: int) -> bool:
        """Whether these words may have capitals for standing in a heading or in a longer name."""
        around = (*self.words[max(start - 1, 1) : start], *self.words[end : end + 1])
        if any(word.form[0].isupper() or word.form[0].isdigit() for word in around):
            return True
        return not any(word.form.islower() and word.pos in _CONTENT for word in self.words) and (
            not any(word.pos in ("AUX", "PRON") and word.form.islower() for word in self.words)
            and not any("ぁ" <= word.form[0] <= "ん" for word in self.words)
        )

    def opens_with(self, index: int) -> bool:
        """Whether a word starts the sentence, a quotation, an item or what follows a colon."""
        if index == 0 or (self.words[index - 1].form in _OPENERS):
            return True
        return all(
            len(word.form) == 1 or not word.form.isalpha() for word in self.words[:index]
        ) and (not self.words[index - 1].form.isalpha())


_CONTENT = (*NOUNS, "ADJ", "VERB", "ADV")
_OPENERS = frozenset(":\"'(.!?—–•[")


def count_letters(text: str) -> int:
    """Analysis changes spaces and hyphens but keeps these, so they measure a place in both texts."""
    return len(_NOT_LETTER.sub("", text))


def written(words: Sequence[Word]) -> str:
    return words[0].form + "".join(word.joint + word.form for word in words[1:])


def sentences(texts: Sequence[str], language: str) -> Iterator[Sentence]:
    """Analyse texts. A word with hyphens becomes several words."""
    analysis = analyse(texts, "mecab" if language == "ja" else "builtin")
    kinds = _words_of_types(analysis.types, language)
    codes = (2 * analysis.type_ids + analysis.spaced).tolist()
    start, last_document, letters = 0, 0, 0
    for document, tokens in zip(
        analysis.sentences["document"].to_pylist(),
        analysis.sentences["tokens"].to_pylist(),
        strict=True,
    ):
        if document != last_document:
            last_document, letters = document, 0
        words = tuple(chain.from_iterable(map(kinds.__getitem__, codes[start : start + tokens])))
        yield Sentence(document, _with_joints(words) if language == "ja" else words, letters)
        start += tokens
        letters += sum(word.letters for word in words)


def is_ordinary(word: str) -> bool:
    """Whether English has the word in lower case, as it has "aids" and not "html"."""
    return lexicon.is_word(word.lower())


def _words_of_types(types: pa.Table, language: str) -> list[tuple[Word, ...]]:
    """For each type, its words with no space before them, and then with one."""
    splits = [_split(form) for form in types["form"].to_pylist()]
    forms = sorted({form for split in splits for _, form in split})
    bases = dict(zip(forms, _singulars(forms), strict=True))
    keys = {form: base.lower() for form, base in bases.items()}
    if language == "ja":
        japanese = [form for form in forms if not form.isascii()]
        keys |= zip(japanese, japanese_keys(japanese), strict=True)
    kinds = []
    for split, pos in zip(splits, types["pos"].to_pylist(), strict=True):
        first, *rest = (
            Word(joint, form, bases[form], keys[form], pos, count_letters(form))
            for joint, form in split
        )
        kinds += [(first, *rest), (_joined(first, " "), *rest)]
    return kinds


def _split(form: str) -> list[tuple[str, str]]:
    """The words of a token, each with the joint before it."""
    pieces = ["", *_INNER_JOINT.split(form)]
    return [
        ("" if index else joint, part)
        for joint, piece in zip(pieces[::2], pieces[1::2], strict=True)
        for index, part in enumerate(
            japanese_parts(piece) if _KATAKANA.fullmatch(piece) else [piece]
        )
    ]


def _singulars(forms: list[str]) -> Iterator[str]:
    """Each form without its plural ending. It needs no context, so a term reads alike anywhere."""
    readings = lexicon.look_up(pa.array(forms, pa.string()))
    tags, weights, strips = (a.tolist() for a in (readings.tags, readings.weights, readings.strips))
    endings = readings.endings.to_pylist()
    for form, (first, last) in zip(forms, pairwise(readings.first.tolist()), strict=True):
        common = (reading for reading in range(first, last) if tags[reading] not in _NAME_TAGS)
        best = max(common, key=weights.__getitem__, default=None)
        if best is None or tags[best] not in _PLURAL_TAGS or (form.isupper() and len(form) < 5):
            yield form
        else:
            ending = endings[best].upper() if form.isupper() else endings[best]
            yield form[: len(form) - strips[best]] + ending or form


def _with_joints(words: tuple[Word, ...]) -> tuple[Word, ...]:
    """MeCab makes a token of a hyphen or a middle dot. Here it is the joint of the next word."""
    joined: list[Word] = []
    for word in words:
        is_jointed = len(joined) > 1 and joined[-1].form in _JOINTS and joined[-2].letters
        if is_jointed and word.letters and not word.joint + joined[-1].joint:
            word = _joined(word, joined.pop().form)
        joined.append(word)
    return tuple(joined)


def _joined(word: Word, joint: str) -> Word:
    return replace(word, joint=joint)
