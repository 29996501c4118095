"""Finds what the text offers as definitions: in its sentences, and in its headings and lists."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import pyarrow as pa

from lexstats.languages import Language, language
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script

# How a definition was found, the surest first.
KINDS = ("glossary", "stated", "described", "named", "entry")
_NUMBER = r"(?:[•*・■□●○◆◇-] ?|\(\w{1,3}\) ?|[①-⑳] ?|[A-Z]?[0-9.]*[0-9][.)]? |[0-9a-z]{1,2}[.)] )"
_NUMBERED = re.compile(f"{_NUMBER}?")
_LABELLED = re.compile(r"(.{1,60}?)(?: ?[:—…]+ ?| [-–] | -- )(.{4,})")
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


def store_definitions(job: Job) -> list[tuple[str, str]]:
    """Fill the table of definitions. Gives each label of a list or table, with its texts."""
    rules = language(job.corpus.language)
    patterns = rules.definitions
    values = {"corpus_id": job.corpus.id, "cue": patterns.cue}
    values["title"] = f"{_NUMBER}?(?:{patterns.title})"
    sentences = job.session.rows(script("extraction/terms/defining"), **values)
    entries = [
        Entry(*row) for row in job.session.rows(script("extraction/terms/entries"), **values)
    ]
    found = [*in_sentences(sentences, rules), *in_entries(entries, rules)]
    columns = [*zip(*((*it, KINDS.index(it.kind)) for it in found), strict=True)] or [()] * 5
    with job.session.lending(found=pa.table(columns, schema=_SCHEMA)):
        job.session.run(script("extraction/terms/definitions"), corpus_id=job.corpus.id)
    listed = [(it.label, it.bodies[0]) for it in entries if it.role in ("term", "row")]
    return list({*listed, *((it.label, it.definition) for it in found if it.kind == "glossary")})


def in_sentences(sentences: Iterable[tuple[int, str]], rules: Language) -> Iterator[Found]:
    patterns = [(kind, re.compile(pattern)) for kind, pattern in rules.definitions.sentences]
    for sentence_id, whole in sentences:
        text = _unnumbered(whole)
        for kind, pattern in patterns:
            if said := pattern.match(text):
                label = said["term"].strip()
                if kind == "stated" or not _is_remark(label, text, rules):
                    yield Found(label, text, sentence_id, kind)
                break
        else:
            if (pair := _LABELLED.match(text)) and _reads_as_entry(pair[1], pair[2], rules):
                yield from _named(pair[1], pair[2], sentence_id, "entry")


def in_entries(entries: Iterable[Entry], rules: Language) -> Iterator[Found]:
    """In a glossary any text will do. Elsewhere it must read as a definition."""
    for entry, label, body, body_id, is_glossary in _pairs(entries, rules):
        if is_glossary:
            is_label = label.lower() in rules.definitions.labels.split()
            if len(body) > 3 and not is_label and not re.match(rules.definitions.reference, body):
                yield from _named(label, body, body_id, "glossary")
        elif entry.role != "line" and _reads_as_entry(label, body, rules):
            yield from _named(label, body, body_id, "entry")


def _pairs(
    entries: Iterable[Entry], rules: Language
) -> Iterator[tuple[Entry, str, str, int, bool]]:
    """Each label with its text, and whether a title or a table's header says that it defines."""
    title = header = None
    column, end_id, next_row_id = 0, -1, -1
    for entry in entries:
        label, body, body_id = _unnumbered(entry.label), entry.bodies[0], entry.body_ids[0]
        if entry.role == "line" and entry.label_id <= end_id:
            continue
        end_id = entry.end_id
        if title and title.document_id != entry.document_id:
            title = None
        if entry.role == "row":
            is_first, next_row_id = entry.label_id != next_row_id, entry.end_id + 1
            if is_first:
                found = _definition_column(label, entry.bodies, rules)
                header, column = (None, 0) if found is None else (entry, found)
            if entry is not header and len(entry.bodies) == (len(header.bodies) if header else 1):
                is_glossary = bool(title or header)
                yield entry, label, entry.bodies[column], entry.body_ids[column], is_glossary
        elif re.fullmatch(rules.definitions.title, label):
            title = entry
        elif entry.role == "term":
            yield entry, label, body, body_id, bool(title)
        elif entry.role == "line" and (pair := _LABELLED.match(label)):
            yield entry, pair[1], pair[2], entry.label_id, bool(title)
        elif entry.role == "heading" or (len(label) < 60 and label[-1:] not in ".。,、)"):
            is_fragment = bool(re.match(rules.definitions.fragment, body))
            if title and not _is_within(title, entry, default=is_fragment):
                title = None
            if is_fragment:
                end_id = body_id
                yield entry, label, body.lstrip(":—– "), body_id, bool(title)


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
        and label.lower() not in text.lower()
        and not _is_remark(label, text, rules)
    )


def _is_remark(label: str, text: str, rules: Language) -> bool:
    return label.lower() in _general(rules) or bool(re.search(rules.definitions.doubt, text))


@cache
def _general(rules: Language) -> set[str]:
    return set(" ".join([*rules.general_words.values(), rules.definitions.labels]).split())


def _definition_column(first: str, others: list[str], rules: Language) -> int | None:
    """Which of the other cells heads the definitions, if this row is the header of a glossary."""
    term, meaning = rules.definitions.headers
    found = (place for place, text in enumerate(others) if re.fullmatch(meaning, text))
    return next(found, None) if re.fullmatch(term, first) else None


def _named(label: str, definition: str, sentence_id: int, kind: str) -> Iterator[Found]:
    """The definition under the label, and under its acronym: "write-ahead log (WAL)"."""
    if (names := _LABEL.fullmatch(label)) and len(names[1]) > 1 and not names[1].isdigit():
        yield Found(names[1], definition, sentence_id, kind)
        if names[2] and names[2].isupper():
            yield Found(names[2], definition, sentence_id, kind)


def _unnumbered(text: str) -> str:
    return text[next(_NUMBERED.finditer(text)).end() :]
