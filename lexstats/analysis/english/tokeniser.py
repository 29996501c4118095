"""English tokens and sentence starts. Each distinct chunk between spaces is examined once."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.analysis.annotations import matches
from lexstats.analysis.shapes import ADDRESS_OR_MARKUP, CODE
from lexstats.languages import english_lexicon

# Abbreviations that lead into what follows, and those that may also end a sentence.
_LEADING = (
    r"Mrs?|Ms|Messrs|Drs?|Prof|Rev|Hon|Gen|Col|Capt|Lt|Sgt|Gov|Sen|Rep|St|Mt|Asst|Assoc|[Vv]s|viz"
    r"|[Cc]f|[Ee]\.g|[Ii]\.e|[Ff]igs?|[Ee]qs?|Eqn|Refs?|[Vv]ols?|pp|[Aa]pprox|Sect?|Ch|ca|Nos"
)
_TRAILING = (
    r"(?:[A-Za-z]\.)+[A-Za-z]|Ph\.D|etc|al|Inc|Ltd|Corp|Co|Bros|Jr|Sr|Dept|Univ|spp?|resp|incl|eds?"
    r"|Jan|Feb|Apr|Aug|Sept?|Oct|Nov|Dec"
)
_ABBREVIATION = rf"(?:{_LEADING}|{_TRAILING})\."
# Letters, marks and digits by range: with \pL the pattern would take five times as long.
_PART = "[A-Za-z0-9À-ÖØ-öø-ʯ\u0300-\u1fff\u2c00-\u2dff\u3041-\ud7ff]+"
# The places in a chemical's name: 1,3-butadiene, N,N'-dimethylurea, 5'-UTR, (R)-limonene.
_PLACE = r"(?:\d\d?|[NOSα-ω])'?"
_PIECE = rf"(?:(?:{_PLACE}(?:,{_PLACE})+|\d'|\([RSEZ]\))-[A-Za-zα-ω])?{_PART}"
_WORD = rf"(?:\d+(?:,\d\d\d|:\d\d)+|{_PIECE})(?:(?:[-&'.]|_+){_PIECE})*(?:\+\+|#|\+$)?"
_TOKEN = "|".join(
    [
        ADDRESS_OR_MARKUP,
        rf"{_ABBREVIATION}\B",
        rf"[A-Z]{{1,4}}(?:/[A-Z]{{1,4}})+\b|{_WORD}",
        r"^\.[A-Z]{3}\b|'s\b|\.+|-+|=+|\*+|_+|#+|`+|.",
    ]
)
_OPENING = r"""^[("'`\[]+"""
_WITH_CODE = rf"(?:^| )(?:{ADDRESS_OR_MARKUP}|{CODE})|{_TOKEN}"
# The hyphen of a list item, written with no space after it, starts no option.
_TIGHT_BULLET = re.compile("^-(?=[a-z]{3,} [a-z])")
_SIMPLE_MARKS = '(),;:".'
_SIMPLE_CHUNK = r'^[("]*[A-Za-z0-9]+(?:-[A-Za-z0-9]+)*[),;:"]*\.?[),;:"]*$'
_CLITIC = r"(?i)(\pL|\d)(n't|'(?:s|re|ve|ll|d|m)) "

_OPEN, _CLOSE = r"""["'(\[]*""", r"""["')\]*_]*(?:\[\d+\]|[¹²³⁰-⁹])*"""
# Words that are capitalised only at the start of a sentence.
_OPENERS = (
    "The|An?|This|These|That|Those|It|Its|He|She|They|We|You|His|Her|Their|Our|There|In|On|At|As|"
    "For|If|When|While|However|But|And|Although|After|Since|Thus|Some|Many|Most|Each|All|Such|To|"
    "By|With|What|How|Then|Both|Other|Because|During|From|One|No"
)


@dataclass(frozen=True)
class Tokens:
    forms: pa.Array
    form_ids: NDArray[np.int32]
    spaced: NDArray[np.bool_]
    # For each sentence: its first token, and the block that it lies in.
    starts: NDArray[np.int32]
    blocks: NDArray[np.intp]


def tokenise(blocks: list[str]) -> Tokens:
    """Split blocks, none of them empty or padded, into sentences and tokens."""
    blocks = [_TIGHT_BULLET.sub("- ", block) if block[0] == "-" else block for block in blocks]
    split = pc.ascii_split_whitespace(pa.array(blocks, pa.string()))
    block_starts = split.offsets.to_numpy()[:-1]
    chunks = split.flatten().dictionary_encode()
    chunk_ids = chunks.indices.to_numpy()
    parts = _split_chunks(chunks.dictionary)
    forms = parts.flatten().dictionary_encode()
    tokens = pa.ListArray.from_arrays(parts.offsets, forms.indices).take(chunks.indices)
    first_tokens = tokens.offsets.to_numpy()[:-1]
    form_ids = tokens.flatten().to_numpy()
    spaced = np.zeros(len(form_ids), np.bool_)
    spaced[first_tokens] = True
    starts = _sentence_starts(chunks.dictionary, chunk_ids, block_starts)
    owners = np.searchsorted(block_starts, starts, "right") - 1
    return Tokens(forms.dictionary, form_ids, spaced, first_tokens[starts], owners)


def _split_chunks(chunks: pa.Array) -> pa.ListArray:
    """Put spaces between the tokens of each chunk, and split there."""
    # Most chunks are a word with punctuation around it, and need not meet the slow pattern.
    is_simple = matches(chunks, _SIMPLE_CHUNK) & ~matches(chunks, rf"\b{_ABBREVIATION}")
    simple = chunks.filter(is_simple)
    for mark in _SIMPLE_MARKS:
        simple = pc.replace_substring(simple, mark, f" {mark} ")
    others = _part_choices(_part_sentences(chunks.filter(~is_simple)))
    # Code starts a chunk, or follows its opening marks. Few have any, and it is slower yet.
    has_code = matches(others, rf"^(?:{_OPENING})?(?:{CODE})")
    code = pc.replace_substring_regex(others.filter(has_code), _OPENING, r"\0 ")
    code = pc.replace_substring_regex(code, _WITH_CODE, r"\0 ")
    others = pc.replace_substring_regex(others, _TOKEN, r"\0 ")
    others = pc.replace_with_mask(others, pa.array(has_code), code)
    others = pc.replace_substring_regex(others, _CLITIC, r"\1 \2 ")
    order = np.where(is_simple, np.cumsum(is_simple), len(simple) + np.cumsum(~is_simple)) - 1
    spaced = pa.concat_arrays([simple, others]).take(order)
    return pc.ascii_split_whitespace(pc.ascii_trim_whitespace(spaced))


def _part_sentences(chunks: pa.Array) -> pa.Array:
    """Open up "fluid.The". Code mostly has a short word and then a noun, as in time.Duration."""
    has_stop = matches(chunks, r"^[a-z]{2,}\.[A-Z][a-z]*[,:]?$")

    def parted(chunk: str) -> str:
        last, first = chunk.lower().rstrip(",:").split(".")
        is_prose = len(last) > 4 or english_lexicon.is_mostly_other_than_noun(first)
        is_stop = is_prose and english_lexicon.has(last) and english_lexicon.has(first)
        return chunk.replace(".", " . ") if is_stop else chunk

    replacements = pa.array(map(parted, chunks.filter(has_stop).to_pylist()), chunks.type)
    return pc.replace_with_mask(chunks, pa.array(has_stop), replacements)


def _part_choices(chunks: pa.Array) -> pa.Array:
    """Open up read/write/execute. The folders of a path are mostly named by nouns."""
    is_slashed = matches(chunks, r'^[("]*[a-z]+(?:/[a-z]+){2,}[),;:".]*$')

    def parted(chunk: str) -> str:
        words = re.findall("[a-z]+", chunk)
        others = sum(map(english_lexicon.is_mostly_other_than_noun, words))
        are_words = 2 * others > len(words) and all(map(english_lexicon.has, words))
        return chunk.replace("/", " / ") if are_words else chunk

    replacements = pa.array(map(parted, chunks.filter(is_slashed).to_pylist()), chunks.type)
    return pc.replace_with_mask(chunks, pa.array(is_slashed), replacements)


def _sentence_starts(
    chunks: pa.Array, chunk_ids: NDArray[np.int32], block_starts: NDArray[np.int32]
) -> NDArray[np.intp]:
    """The chunks that begin a sentence."""
    stops = np.flatnonzero(matches(chunks, rf"[.!?…]{_CLOSE}$")[chunk_ids[:-1]])
    stop, after = _Subset(chunks, chunk_ids[stops]), _Subset(chunks, chunk_ids[stops + 1])
    is_start = np.zeros(len(chunk_ids), np.bool_)
    is_start[block_starts] = True
    is_item_number = is_start[stops] & stop.matches(r"^(?:[\d.]{1,8}|\pL|[ivxIVX]+)\.$")
    leads = stop.matches(rf"^{_OPEN}(?:{_LEADING})\.$")
    is_doubtful = stop.matches(rf"(?:^|[-.,(\"])(?:{_TRAILING}|[A-Za-z]|No|Art)\.$")
    # Text in lower case only has sentences too, but a short word may be an abbreviation.
    is_plain = stop.matches(r"[a-z]{4}\.$") | after.matches("^(?:the|this|it|we)$")
    ends = np.where(
        is_doubtful,
        after.matches(rf"^{_OPEN}(?:{_OPENERS}),?$"),
        is_plain | ~after.matches(rf"^{_OPEN}\p{{Ll}}+(?:$|[^\pL\d])|^[.,;:!?)\]]"),
    )
    is_start[stops[ends & ~leads & ~is_item_number] + 1] = True
    return np.flatnonzero(is_start)


class _Subset:
    """Some occurrences of chunks, matched against patterns once for each distinct chunk."""

    def __init__(self, chunks: pa.Array, chunk_ids: NDArray[np.int32]) -> None:
        distinct, self.positions = np.unique(chunk_ids, return_inverse=True)
        self.chunks = chunks.take(distinct)

    def matches(self, pattern: str) -> NDArray[np.bool_]:
        return matches(self.chunks, pattern)[self.positions]
