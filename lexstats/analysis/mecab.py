"""Japanese analysis by MeCab with IPADIC."""

import re
import shlex
import string
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

import fugashi
import ipadic
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.analysis.annotations import assemble, compact, matches, type_table
from lexstats.analysis.layout import pieces
from lexstats.analysis.shapes import ADDRESS_OR_MARKUP, CODE, NUMBER, ROOTED_PATH
from lexstats.analysis.tagsets import mended_tag, universal_tag
from lexstats.analysis.user_dictionary import compiled_file, read_entries
from lexstats.analysis.verbal_nouns import with_verbal_nouns
from lexstats.readers.document import Annotation

# MeCab's time grows with the square of a run of like characters, so it gets short stretches.
STRETCH_CHARACTERS = 1000

# IPADIC cuts Latin names at every digit and hyphen. So MeCab sees a stand-in for each name, number
# and address, which is put back afterwards. The tabs keep neighbours apart without being a space.
_WORD_STAND_IN, _NUMBER_STAND_IN = "\tx\t", "\t0\t"
_LETTERS = "A-Za-z0-9_À-ÖØ-öø-ɏ"
_LATIN = (
    rf"(?=[{_LETTERS}<&\\/~.*$@#%{{-])(?:{ADDRESS_OR_MARKUP}|(?<![\w)]){ROOTED_PATH}"
    rf"|(?<![{_LETTERS})\]>*.-])(?![/~]|(?<=\w)[-.]\w)(?:{CODE})"
    rf"|{NUMBER}(?![{_LETTERS}]|[-.][{_LETTERS}])|[A-Z]+(?:/[A-Z]+)+(?![{_LETTERS}])"
    rf"|[{_LETTERS}]+(?:[-&'.][{_LETTERS}]+)*(?:\+\+|#)?)"
)
_IS_NUMBER = re.compile(NUMBER).fullmatch
_BLANKS = " \t\n"
_WIDE = {symbol: chr(ord(symbol) + 0xFEE0) for symbol in string.punctuation}
_NARROW = {ord(wide): symbol for symbol, wide in _WIDE.items()}
# One line a token: the spaces before it, surface, part of speech, conjugation form and base form.
_NODE = r"%pS%m %F-[0,1,2,3] %f[5] %f[6]\n"
_FORMAT = f"-F '{_NODE}' -U '{_NODE}' -E ''"


def annotate(blocks: list[str], user_dictionary: str) -> Annotation:
    """Analyse blocks of Japanese text."""
    tagger, hidden = _load(user_dictionary)
    masked, latin = _mask("\n".join(blocks), hidden)
    nodes, firsts = _parse(masked.split("\n"), tagger)
    type_ids = nodes.indices.to_numpy().copy()
    spaced = matches(nodes.dictionary, r"^\s* ")[type_ids]
    rows = [_node_type(node) for node in nodes.dictionary.to_pylist()]
    stands_in = matches(nodes.dictionary, r"^\s*[x0] ")[type_ids]
    originals = pa.array(latin, pa.string()).dictionary_encode()
    type_ids[stands_in] = len(rows) + originals.indices.to_numpy()
    types = type_table(rows + [_latin_type(form) for form in originals.dictionary.to_pylist()])
    types, halves = with_verbal_nouns(types, type_ids, spaced, firsts)
    type_ids, spaced = np.delete(type_ids, halves), np.delete(spaced, halves)
    firsts = firsts - np.searchsorted(halves, firsts)
    used, type_ids = compact(type_ids, types.num_rows)
    types = types.take(used)
    starts = _sentence_starts(types["form"].combine_chunks(), type_ids, firsts)
    return assemble(types, type_ids, spaced, starts, np.searchsorted(firsts, starts, "right") - 1)


@lru_cache(maxsize=4)
def _load(user_dictionary: str) -> tuple[fugashi.GenericTagger, re.Pattern[str]]:
    """MeCab with the user's words, and the pattern of what is hidden from it."""
    entries = read_entries(user_dictionary)
    # MeCab never sees Latin letters or spaces within a word, so such words get stand-ins too.
    mixed = {entry.surface for entry in entries if re.search(f"[ {_LETTERS}]", entry.surface)}
    hidden = re.compile(f"({_any_of(mixed)}|{_LATIN})" if mixed else f"({_LATIN})")
    options = f"{ipadic.MECAB_ARGS} {_FORMAT}"
    entries = [replace(e, surface=_widen(e.surface)) for e in entries if e.surface not in mixed]
    if not entries:
        return fugashi.GenericTagger(options), hidden
    with compiled_file(entries) as path:
        return fugashi.GenericTagger(f"{options} -u {shlex.quote(str(path))}"), hidden


def _any_of(words: set[str]) -> str:
    """A pattern for the longest of the words, grouped by first character to be quick."""
    endings = defaultdict(list)
    for word in sorted(words, key=len, reverse=True):
        boundary = f"(?![{_LETTERS}])" if word[-1].isascii() else ""
        endings[re.escape(word[0])].append(re.escape(word[1:]) + boundary)
    groups = "|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in endings.items())
    return f"(?=[{''.join(endings)}])(?:{groups})"


def _mask(text: str, hidden: re.Pattern[str]) -> tuple[str, list[str]]:
    """The text as MeCab should see it, and what its stand-ins stand for."""
    parts = hidden.split(text)
    latin = parts[1::2]
    parts[1::2] = [_NUMBER_STAND_IN if _IS_NUMBER(form) else _WORD_STAND_IN for form in latin]
    return _widen("".join(parts)), latin


def _widen(text: str) -> str:
    """IPADIC knows symbols in full width only, and takes the others for nouns."""
    for symbol, wide in _WIDE.items():
        text = text.replace(symbol, wide)
    return text


def _parse(
    blocks: list[str], tagger: fugashi.GenericTagger
) -> tuple[pa.DictionaryArray, NDArray[np.intp]]:
    """MeCab's line for each token, and the first token of each block."""
    outputs = [
        "\n".join(filter(None, map(tagger.parse, _stretches(block)))).encode() + b"\n"
        for block in blocks
    ]
    output = b"".join(outputs)
    # Arrow's own splitting is several times slower than marking the line ends in place.
    offsets = np.append(0, np.flatnonzero(np.frombuffer(output, np.uint8) == ord("\n")) + 1)
    lines = pa.LargeStringArray.from_buffers(
        len(offsets) - 1, *map(pa.py_buffer, (offsets, output))
    )
    block_offsets = np.cumsum([0, *map(len, outputs[:-1])])
    return lines.dictionary_encode(), np.searchsorted(offsets, block_offsets)


def _stretches(block: str) -> list[str]:
    """Short parts of a block. Spaces move to the start of a part, where MeCab reports them."""
    if len(block) <= STRETCH_CHARACTERS:
        return [block]
    parts = list(pieces(block, STRETCH_CHARACTERS))
    before = ["", *parts]
    return [" " * last.endswith(" ") + part for last, part in zip(before, parts, strict=False)]


def _node_type(node: str) -> tuple[str, ...]:
    form, tag, conjugation, base = f"{node.strip(_BLANKS)}   ".split(" ")[:4]
    if not form.isalpha():
        form = form.translate(_NARROW)
    tag = mended_tag(tag, form)
    if conjugation:
        tag = f"{tag}/{conjugation}"
    lemma = base if conjugation and base else form
    return form, lemma, universal_tag(tag, "ipadic"), tag, "ipadic"


def _latin_type(form: str) -> tuple[str, ...]:
    """A number or a noun. Addresses are re-tagged later, as for every analyzer."""
    if _IS_NUMBER(form):
        return form, form, "NUM", "名詞-数", "ipadic"
    return form, form, "NOUN", "名詞-一般", "ipadic"


def _sentence_starts(
    forms: pa.Array,
    type_ids: NDArray[np.int32],
    firsts: NDArray[np.intp],
) -> NDArray[np.intp]:
    """A sentence starts with each block, and after a stop that no bracket or stop follows."""
    stops = matches(forms, r"。|^[^\pL\pN]*[.!?]$")[type_ids]
    # The dot of "1." or "et al." ends nothing.
    stops[1:] &= ~(
        matches(forms, r"^(?:\d{1,2}|[A-Z]|al|etc|vs|e\.g|i\.e|No|Fig)$")[type_ids[:-1]]
        & matches(forms, r"^\.$")[type_ids[1:]]
    )
    is_start = np.zeros(len(type_ids), np.bool_)
    is_start[1:] = stops[:-1] & ~matches(forms, r"^[。.!?,、\p{Pe}]")[type_ids[1:]]
    is_start[firsts] = True
    return np.flatnonzero(is_start)
