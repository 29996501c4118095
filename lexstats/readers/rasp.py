"""RASP grammatical relations: split the file into sentences, each with its first parse."""

import re
from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from lexstats.model.messages import Message
from lexstats.readers import analysed, limits
from lexstats.readers.analysed import Batch
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import AnalysedDocuments, ReadOptions
from lexstats.readers.rasp_sentences import Sentence, resolve

_LABEL = re.compile(
    r"(?:nc|x|c|p|det|arg_)?(?:mod|subj|comp)|[di]?obj2?|det|aux|conj|ta|arg|passive|clausal"
    r"|dependent|subj_dobj"
)
# A Lisp symbol: bars and backslashes protect what is special.
_SYMBOL = r"(?:\|(?:\\.|[^|\\])*+\||\\.|[^\s()|\\])++"
_SYMBOLS = re.compile(_SYMBOL)
_GROUP = re.compile(rf"\s*\(((?:\s*+{_SYMBOL})++)\s*\)[\s,]*")
_QUOTING = re.compile(r"\\(.)|\|")
_SENTENCE = re.compile(r"\((.*)\) (-?\d{1,9}) ;")
_SECTION = re.compile(r"([a-z-]+): *(\d*)$")
_SENTENCE_START = re.compile(r"\n(?=\(.*\) -?\d+ ;)")
_NO_LAYOUT = Message("readers.rasp_layout")


def read(file: TextFile, options: ReadOptions) -> Iterator[AnalysedDocuments]:
    """The file is one document."""
    for batch in analysed.batches(file, _SENTENCE_START):
        if sentences := [found for found in _sentences(batch) if found.words or found.relations]:
            yield _assemble(batch, sentences)


def _sentences(batch: Batch) -> list[Sentence]:
    sentences = [Sentence(0)]
    is_skipping = follows_blank = False
    for index, line in enumerate(map(str.strip, batch.lines.to_pylist())):
        current = sentences[-1]
        if header := _SENTENCE.match(line):
            sentences.append(Sentence(index, _symbols(header[1]), parses=int(header[2])))
            is_skipping = False
        elif section := _SECTION.match(line):
            is_skipping = section[1] != "gr-list" or section[2] not in ("", "1")
            if not is_skipping and current.relations:
                sentences.append(Sentence(index))
        elif follows_blank and current.relations and current.parses > 1:
            is_skipping = True  # older releases set further parses apart by a blank line alone
        elif line and not is_skipping and not line.startswith((";", "%", "#")):
            _add_line(batch, index, line, sentences, follows_blank)
        follows_blank = not line
    for sentence in sentences:
        if sentence.words and not sentence.relations and sentence.is_typed:
            raise batch.error(sentence.line, _NO_LAYOUT)
    return sentences


def _add_line(
    batch: Batch, index: int, line: str, sentences: list[Sentence], follows_blank: bool
) -> None:
    """A line of relations, or a sentence that was typed above its relations."""
    groups = _groups(line)
    if groups and _LABEL.fullmatch(groups[0][0].lower()):
        if not all(2 <= len(group) <= 5 for group in groups):
            raise batch.error(index, Message("readers.rasp_slots"))
        if follows_blank and sentences[-1].relations:
            sentences.append(Sentence(index))
        sentences[-1].relations.extend(groups)
        if len(sentences[-1].relations) > limits.MAX_RASP_RELATIONS:
            cause = Message("readers.rasp_relations", limit=limits.MAX_RASP_RELATIONS)
            raise batch.error(index, cause)
    elif line.startswith("(") and (len(groups) != 1 or (sentences[-1].words and not follows_blank)):
        raise batch.error(index, _NO_LAYOUT)
    else:
        words = groups[0] if groups else re.findall(r"\w[\w'’-]*|\S", line)
        sentences.append(Sentence(index, words, is_typed=True))


def _groups(line: str) -> list[list[str]]:
    """The bracketed lists of a line; none, if it holds anything else."""
    groups, position = [], 0
    while group := _GROUP.match(line, position):
        groups.append(_symbols(group[1]))
        position = group.end()
    return groups if position == len(line) else []


def _symbols(text: str) -> list[str]:
    symbols = _SYMBOLS.findall(text)
    if "\\" in text:
        return [_QUOTING.sub(r"\1", symbol) or "|" for symbol in symbols]
    return [symbol.replace("|", "") or "|" for symbol in symbols]


def _assemble(batch: Batch, sentences: list[Sentence]) -> AnalysedDocuments:
    types: list[analysed.TokenType] = []
    lengths, links = [], []
    for sentence in sentences:
        words, relations = resolve(sentence)
        links += [
            link._replace(head=link.head + len(types), dependent=link.dependent + len(types))
            for link in relations
        ]
        types += words
        lengths.append(len(words))
    lines = np.repeat([sentence.line for sentence in sentences], lengths)
    opens = np.zeros(len(types), bool)
    opens[np.cumsum(lengths) - lengths] = True
    tokens = analysed.Tokens(types, np.arange(len(types)), lines, opens, ~opens)
    relations_table = analysed.relation_table(
        np.array([link.head for link in links], np.int64),
        np.array([link.dependent for link in links], np.int64),
        pa.array([link.label for link in links], pa.string()),
        [link.before for link in links],
        [link.after for link in links],
    )
    return analysed.assemble(batch, "rasp", tokens, relations=relations_table)
