"""Finds what the text offers as definitions: in its sentences, and in its headings and lists."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import pyarrow as pa

from lexstats.languages import Language
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.acronyms import listed_acronym
from lexstats.store.scripts import script

# How a definition was found, the surest first.
KINDS = ("glossary", "stated", "described", "named", "entry")
# A bullet, or the number of an item or section.
_NUMBER = (
    r"(?:[•*・■□●○◆◇①-⑳-] ?|\(\w{1,3}\) ?|[一二三四五六七八九十]{1,3} |[A-Z]?[0-9.]*[0-9][.)]? "
    r"|[0-9a-z]{1,2}[.)] )"
)
# In sentences.
_LONGEST_ENTRY = 5
_NUMBERED = re.compile(_NUMBER)
_LABELLED = re.compile(r"(.{1,60}?)(?: ?[:…]+ ?|(?<=】) ?| [-–—] | -- )(.{4,})")
_LABEL = re.compile(r"[「『【\"]?([^()「」【】\"。]{1,60}?)[」』】\"]? ?(?:\(([^()]*)\))?[:.]?")
_SCHEMA = pa.schema(
    {
        "label": pa.string(),
        "definition": pa.string(),
        "sentence_id": pa.int64(),
        "kind": pa.string(),
        "place": pa.int64(),
    }
)


class Found(NamedTuple):
    label: str
    definition: str
    sentence_id: int
    kind: str


class Entry(NamedTuple):
    """A row of entries.sql: a label, and the first sentence of each text that follows it."""

    document_id: int
    role: str
    label_id: int
    end_id: int
    label: str
    body_ids: list[int]
    bodies: list[str]


def load_entries(job: Job, rules: Language) -> list[Entry]:
    title = f"{_NUMBER}?(?:{rules.definitions.title})"
    query = script("extraction/terms/entries")
    return [Entry(*row) for row in job.session.rows(query, corpus_id=job.corpus.id, title=title)]


def store_definitions(job: Job, found: list[Found]) -> None:
    rows = [(*it, KINDS.index(it.kind)) for it in found]
    columns = [*zip(*rows, strict=True)] or [()] * len(_SCHEMA)
    with job.session.lending(found=pa.table(columns, schema=_SCHEMA)):
        job.session.run(script("extraction/terms/definitions"), corpus_id=job.corpus.id)


def find_definitions(
    sentences: Iterable[tuple[int, str]], entries: list[Entry], rules: Language
) -> tuple[list[Found], Counter[tuple[str, str]]]:
    """The definitions, and the acronyms that lists and tables spell out."""
    found = [*in_sentences(sentences, rules), *in_entries(entries, rules)]
    pairs = {(it.label, it.bodies[0]) for it in entries if it.role in ("term", "row")}
    pairs |= {(it.label, it.definition) for it in found if it.kind == "glossary"}
    # To spell out an acronym is not to define it.
    spelt = {pair: name for pair in pairs if (name := listed_acronym(*pair, rules))}
    return [it for it in found if it[:2] not in spelt], Counter(spelt.values())


def in_sentences(sentences: Iterable[tuple[int, str]], rules: Language) -> Iterator[Found]:
    patterns = [(kind, re.compile(pattern)) for kind, pattern in rules.definitions.sentences]
    for sentence_id, whole in sentences:
        text = _unnumbered(whole)
        for kind, pattern in patterns:
            if said := pattern.match(text):
                label = said["term"].strip()
                # An everyday word with no capital to open its sentence is a keyword of a program.
                is_keyword = text[0].islower() and text == whole and rules.is_ordinary(label)
                if not is_keyword and (kind == "stated" or not _is_remark(label, text, rules)):
                    yield Found(label, text, sentence_id, kind)
                break
        else:
            if (pair := _LABELLED.match(text)) and _reads_as_entry(pair[1], pair[2], rules):
                yield from _named(pair[1], pair[2], sentence_id, "entry")


def in_entries(entries: Iterable[Entry], rules: Language) -> Iterator[Found]:
    """In a glossary any text will do. Elsewhere it must read as a definition."""
    patterns = rules.definitions
    for entry, is_glossary in _sectioned(_by_headers(entries, rules), rules):
        label, text = _unnumbered(entry.label), entry.bodies[0].lstrip(":—– ")
        if is_glossary or entry.role == "headed":
            is_label = label.lower() in patterns.labels.split()
            if len(text) > 3 and not is_label and not re.match(patterns.reference, text):
                yield from _named(label, text, entry.body_ids[0], "glossary")
        elif entry.role != "line" and _reads_as_entry(label, text, rules):
            yield from _named(label, text, entry.body_ids[0], "entry")


def _by_headers(entries: Iterable[Entry], rules: Language) -> Iterator[Entry]:
    """A row keeps the cell under a glossary's header. With no such header it must have two."""
    term, meaning = rules.definitions.headers
    header, next_row_id = None, -1
    for entry in entries:
        if entry.role == "row" and entry.label_id != next_row_id:
            at = [n for n, text in enumerate(entry.bodies) if re.fullmatch(meaning, text)]
            header = entry if at and re.fullmatch(term, entry.label) else None
        if entry.role != "row":
            if entry.label_id >= next_row_id:
                yield entry
            continue
        next_row_id = entry.end_id + 1
        if not header and len(entry.bodies) == 1:
            yield entry
        elif header and header is not entry and len(entry.bodies) == len(header.bodies):
            bodies, ids = entry.bodies[at[0] :], entry.body_ids[at[0] :]
            yield entry._replace(role="headed", bodies=bodies, body_ids=ids)


def _sectioned(entries: Iterable[Entry], rules: Language) -> Iterator[tuple[Entry, bool]]:
    """The entries that may define, each with whether it is under the title of a glossary."""
    is_title = re.compile(f"{_NUMBER}?(?:{rules.definitions.title})").fullmatch
    is_fragment = re.compile(rules.definitions.fragment).match
    title, end_id = None, -1
    for entry in entries:
        is_line = entry.role == "line"
        if is_line and entry.label_id <= end_id:
            continue
        if entry.role in ("heading", "line") and is_title(entry.label):
            title, end_id = entry, entry.end_id
            continue
        if title and title.document_id != entry.document_id:
            title = None
        # In plain text, a glossary has ended once the text runs on without an entry.
        if is_line and (not title or entry.label_id > end_id + _LONGEST_ENTRY):
            continue
        label = _unnumbered(entry.label)
        if is_line and (pair := _LABELLED.match(label)):
            if _is_name(pair[1], rules) and is_fragment(pair[2]):
                end_id = entry.end_id
                yield entry._replace(label=pair[1], bodies=[pair[2]], body_ids=[end_id]), True
        elif entry.role not in ("heading", "line"):
            # A list within a definition is of its parts or options.
            yield entry, bool(title) and entry.end_id >= end_id
            end_id = max(end_id, entry.end_id)
        elif not is_line or _is_name(label, rules):
            has_text = bool(is_fragment(entry.bodies[0])) and _is_name(label, rules)
            title = title if title and _is_within(title, entry, default=has_text) else None
            end_id = entry.body_ids[0] if has_text else entry.end_id
            if has_text:
                yield entry, bool(title)


def _is_name(label: str, rules: Language) -> bool:
    words = label.partition("(")[0].lower().split()
    is_phrase = rules.acronyms.clause_words.isdisjoint(words) and label[-1:] not in ".。,、?"
    return is_phrase and len(words) <= 5 and len(label) < 60


def _is_within(title: Entry, heading: Entry, *, default: bool) -> bool:
    """Whether a heading is within a glossary, if its number tells, or it is a mere initial."""
    outer, inner = (it.label.removesuffix(_unnumbered(it.label)) for it in (title, heading))
    if outer[:1].isdigit() and inner[:1].isdigit():
        return inner.startswith(outer.rstrip(". ") + ".")
    return default or bool(re.fullmatch(r".行?|[0-9.]+", heading.label))


def _reads_as_entry(label: str, text: str, rules: Language) -> bool:
    """Whether it is a noun phrase that tells what something is, in other words than the label's."""
    return (
        bool(re.match(rules.definitions.phrase, text))
        and label.lower().removesuffix("s") not in text.lower()
        and not re.match(rules.definitions.reference, text)
        and not _is_remark(label, text, rules)
    )


def _is_remark(label: str, text: str, rules: Language) -> bool:
    return label.lower() in _general(rules) or bool(re.search(rules.definitions.doubt, text))


@cache
def _general(rules: Language) -> set[str]:
    return set(" ".join([*rules.general_words.values(), rules.definitions.labels]).split())


def _named(label: str, definition: str, sentence_id: int, kind: str) -> Iterator[Found]:
    """The definition under the label, and under its acronym: "write-ahead log (WAL)"."""
    if (names := _LABEL.fullmatch(label)) and len(names[1]) > 1 and not names[1].isdigit():
        yield Found(names[1], definition, sentence_id, kind)
        if names[2] and names[2].isupper():
            yield Found(names[2], definition, sentence_id, kind)


def _unnumbered(text: str) -> str:
    return text[number.end() :] if (number := _NUMBERED.match(text)) else text
