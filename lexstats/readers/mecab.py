"""Japanese with one token a line: MeCab (IPADIC or UniDic), ChaSen and CaboCha."""

import csv
import re
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexstats.model.messages import Message
from lexstats.readers import analysed
from lexstats.readers.analysed import Batch, Indices, Mask, TokenType, to_numpy
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import AnalysedDocuments, ReadOptions
from lexstats.readers.sniffing import JAPANESE_TAG

_SENTENCE_END = re.compile(r"^EOS\n", re.MULTILINE)
# A CaboCha chunk: its number, the chunk that it depends on, and where its head word is.
_CHUNK = r"^\* (?P<number>\d{1,9}) (?P<target>-?\d{1,9})[A-Z]*(?: (?P<word>\d{1,9})/\d+)?(?: |$)"
_UNIDIC_ONLY = re.compile(
    r"名詞-(?:普通名詞|数詞)|補助記号|接尾辞|接頭辞|形状詞|代名詞|空白|動詞-一般"
)
_FULL_STOPS = ("。", "．", "！", "？")


def read(file: TextFile, options: ReadOptions) -> Iterator[AnalysedDocuments]:
    """The file is one document. The layout of each line shows which tool wrote it."""
    for batch in analysed.batches(file, _SENTENCE_END):
        is_chunk = to_numpy(pc.match_substring_regex(batch.lines, _CHUNK))
        is_end = to_numpy(pc.match_substring_regex(batch.lines, r"^(?:EOS)?\s*$"))
        is_comment = to_numpy(pc.match_substring_regex(batch.lines, r"^#[^\t]*$"))
        lines = np.flatnonzero(~(is_chunk | is_end | is_comment))
        if not len(lines):
            continue
        types, type_ids = _types(batch, lines)
        # EOS ends a line of input, which may be a paragraph. A parse keeps its own sentences.
        ends = np.cumsum(is_end)[lines]
        if not is_chunk.any():
            ends += _full_stops_before(types, type_ids)
        opens = np.diff(ends, prepend=-1) > 0
        tokens = analysed.Tokens(types, type_ids, lines, opens, _spaced(types, type_ids))
        relations = _relations(batch, is_chunk, is_end, tokens) if is_chunk.any() else None
        analyzer = "cabocha" if is_chunk.any() else options.input_format or "mecab"
        yield analysed.assemble(batch, analyzer, tokens, relations=relations)


def _types(batch: Batch, lines: Indices) -> tuple[list[TokenType], Indices]:
    distinct, type_ids = analysed.parse_distinct(
        batch, lines, _entry, Message("readers.mecab_line")
    )
    is_unidic = any(_UNIDIC_ONLY.match(tag) for _, _, tag in distinct)
    tagset = "unidic" if is_unidic else "ipadic"
    return [TokenType(form, lemma, "", tag, tagset) for form, lemma, tag in distinct], type_ids


def _entry(line: str) -> tuple[str, str, str] | None:
    """The form, lemma and tag of a line in any of the layouts."""
    form, *fields = line.split("\t")
    if not form or not fields:
        return None
    if "," in fields[0] and JAPANESE_TAG.match(fields[0]):
        features = next(csv.reader(fields[:1]))
        levels, (_, conjugation) = features[:4], [*features[4:6], "", ""][:2]
        lemma = _feature_lemma(features)
    else:
        # ChaSen has the tag in its fourth column, UniDic in its fifth; the lemma comes before it.
        order = (3, 2) if len(fields) > 5 else (2, 3)
        at = next((i for i in order if JAPANESE_TAG.match("".join(fields[i : i + 1]))), None)
        if at is None:
            return None
        levels, (_, conjugation) = [fields[at]], [*fields[at + 1 : at + 3], "", ""][:2]
        lemma = _without_gloss(fields[at - 1]) if at == 3 else fields[at - 1]
    tag = "-".join(level for level in levels if level not in ("*", ""))
    if conjugation not in ("*", ""):
        tag += f"/{conjugation}"
    return form, form if lemma in ("*", "") else lemma, tag


def _feature_lemma(features: list[str]) -> str:
    """IPADIC has nine features or so. UniDic has far more, with the written base form 11th."""
    if len(features) > 12:
        return features[10]
    return features[6] if len(features) > 6 else ""


def _without_gloss(lemma: str) -> str:
    """UniDic tells homonyms apart as in ヘッド-head."""
    return lemma if lemma[:1].isascii() else lemma.partition("-")[0]


def _full_stops_before(types: list[TokenType], type_ids: Indices) -> Indices:
    """For each token, how many sentences have ended. A stop before a closing mark ends none."""
    is_stop = np.array([kind.form in _FULL_STOPS for kind in types])[type_ids]
    closes = np.array([kind.form in _FULL_STOPS or "括弧閉" in kind.tag for kind in types])[
        type_ids
    ]
    is_digit = np.array([kind.form.isdigit() for kind in types])[type_ids]
    is_decimal = np.roll(is_digit, 1) & np.roll(is_digit, -1)
    return np.cumsum(np.append(False, (is_stop & ~is_decimal)[:-1] & ~closes[1:]))


def _spaced(types: list[TokenType], type_ids: Indices) -> Mask:
    """These tools drop spaces, but two Latin words in a row must have had one."""
    is_latin = np.array(
        [len(kind.form) > 1 and kind.form.isascii() and kind.form.isalpha() for kind in types]
    )[type_ids]
    return is_latin & np.roll(is_latin, 1)


def _relations(batch: Batch, is_chunk: Mask, is_end: Mask, tokens: analysed.Tokens) -> pa.Table:
    """Link the head words of chunks, under the particle that ends the dependent chunk, if any."""
    lines = np.flatnonzero(is_chunk)
    fields = pc.extract_regex(batch.lines.filter(is_chunk), _CHUNK)
    number, target, word = (
        to_numpy(pc.utf8_lpad(fields.field(name), 1, "0").cast(pa.int64()))
        for name in ("number", "target", "word")
    )
    firsts = np.searchsorted(tokens.lines, lines)
    ends = np.append(firsts[1:], len(tokens.lines))
    sentences = np.cumsum(is_end)[lines]
    linked = np.arange(len(lines)) + np.where(target < 0, 0, target - number)
    inside = linked.clip(0, len(lines) - 1)
    is_sound = (linked == inside) & (sentences[inside] == sentences) & (firsts + word < ends)
    if not is_sound.all():
        cause = Message("readers.cabocha_link")
        raise batch.error(lines[is_sound.argmin()], cause)
    words = firsts + word
    has_head = linked != np.arange(len(lines))
    labels = pa.array([kind.form if kind.tag[:2] == "助詞" else "dep" for kind in tokens.types])
    is_mark = np.array(["記号" in kind.tag[:4] for kind in tokens.types])[tokens.type_ids]
    last_word = np.maximum.accumulate(np.where(is_mark, 0, np.arange(len(is_mark))))
    lasts = np.maximum(last_word[ends - 1], words)
    return analysed.relation_table(
        words[linked[has_head]], words[has_head], labels.take(tokens.type_ids[lasts[has_head]])
    )
