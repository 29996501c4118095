"""A glossary as the rows of a sheet: one for each source term, with translations in columns.

Whatever has no column there goes on a second sheet, a fact a row.
"""

from collections.abc import Iterator
from typing import Any

from lexstats.glossary.concepts import ACCEPTED, FORBIDDEN, PREFERRED, Concept, Example, Field, Term
from lexstats.glossary.delivery import Item
from lexstats.glossary.exchange import vocabulary
from lexstats.glossary.exchange.cells import PROPOSED, escaped, joined
from lexstats.glossary.exchange.facts import EXAMPLE, OF_TERM, STATUS, Facts, Key, facts_of, shown
from lexstats.glossary.exchange.history import mark_of
from lexstats.glossary.termbase import base
from lexstats.readers.records import column_key

# The column that lets a sheet be read back: the glossary's stamp and the term's mark, then any of
# the flags below, and the mark of each proposal.
STAMP = "lexstats"
UNMARKED = "unmarked"  # the term has no status
SHARED = "shared"  # the definition is that of the whole concept
REGIONLESS = "regionless:"  # the cells under the code that follows name no region
FIELD = "field: "
DETAIL_COLUMNS = ("id", "language", "of_term", "detail", "value", "source", "xml")
ORDER = (
    *("rank", "term", "status", "translation", "definition", "example", "example_source"),
    *("note", "merge_into", "forbidden", "part_of_speech", "term_type", "do_not_translate"),
    *("subject", "language", "id", STAMP),
)
Cells = dict[str, Any]


def rows_of(item: Item, language: str, stamp: str) -> tuple[list[Cells], list[tuple[Any, ...]]]:
    """The rows of a concept on the first sheet, and those on the second."""
    concept = item.concept
    left = facts_of(concept)
    own = concept.regions(concept.head(language)[0].code)
    terms = [(region.code, term) for region in own for term in region.terms]
    terms.sort(key=lambda pair: pair[1].standing)
    rows = [_term_cells(left, code, term, len(terms) == 1) for code, term in terms]
    head, flags = rows[0], [_flags(stamp, term, item) for _, term in terms]
    if not head["definition"] and Key("", "", "definition") in left:
        head["definition"] = _take(left, Key("", "", "definition"))
        flags[0].append(SHARED)
    head["subject"] = _take(left, Key("", "", "subject"))
    for other in concept.languages:
        if other not in own and other.terms:
            head |= _translation_cells(left, other.code, other.ranked())
    head |= _field_cells(left)
    for name, text in _proposals(item).items():
        if not head.get(name):
            head[name] = escaped(text) if name.startswith(EXAMPLE) else PROPOSED + text
            flags[0].append(mark_of(head[name]))
    for row, flagged in zip(rows, flags, strict=True):
        row[STAMP] = " ".join(flagged)
        row["merge_into"] = None if row is head else head["term"]
        row |= {"id": escaped(concept.id)} if item.is_decided else {STATUS: None}
    return rows, list(_details(concept, left))


def bare_columns(terms: list[str], language: str, stamp: str) -> dict[str, list[str | None]]:
    """What `rows_of` gives for undecided terms with no proposals, a column at a time."""
    return {
        "term": [*map(escaped, terms)],
        "language": [language] * len(terms),
        STAMP: [f"{stamp} {mark_of(term)}" for term in terms],
    }


def share_columns(rows: list[Cells]) -> None:
    """Put ja under ja-JP, if that is its only region, so that a language has one column."""
    kinds = ("translation", "forbidden", "definition", "note")
    names = {name for row in rows for name in row if name.startswith("translation_")}
    codes = {name.removeprefix("translation_") for name in names}
    for code in codes:
        regions = [other for other in codes if other != code and base(other) == code]
        for row in rows if len(regions) == 1 else ():
            if f"translation_{code}" in row and f"translation_{regions[0]}" not in row:
                for kind in (kind for kind in kinds if f"{kind}_{code}" in row):
                    row[f"{kind}_{regions[0]}"] = row.pop(f"{kind}_{code}")
                row[STAMP] += f" {REGIONLESS}{regions[0]}"


def column_order(name: str) -> tuple[int, str]:
    """Each language's column follows the plain one, and a client's own come after the subject."""
    kind, code = vocabulary.heading_of(name) or (name if name in ORDER else "subject", "~")
    return ORDER.index(kind), code or ""


def _flags(stamp: str, term: Term, item: Item) -> list[str]:
    is_unmarked = item.is_decided and term.status is None
    return [stamp, mark_of(term.text), *[UNMARKED] * is_unmarked]


def _term_cells(left: Facts, code: str, term: Term, is_alone: bool) -> Cells:
    del left[Key(code, term.text)]
    cells: Cells = {name: _take(left, Key(code, term.text, name)) for name in OF_TERM}
    # A term alone is just accepted, so that merging two rows makes no two preferred forms.
    if term.status is None or (term.status == PREFERRED and is_alone):
        cells[STATUS] = ACCEPTED
    example: Example | None = left.pop(Key(code, term.text, EXAMPLE), None)
    return cells | {
        "term": escaped(term.text),
        "language": code,
        "definition": _take(left, Key(code, "", "definition")),
        EXAMPLE: escaped(example.text) if example else None,
        "example_source": escaped(example.source) if example else None,
    }


def _translation_cells(left: Facts, code: str, terms: list[Term]) -> Cells:
    usable = [term.text for term in terms if term.status != FORBIDDEN]
    forbidden = [term.text for term in terms if term.status == FORBIDDEN]
    for term in terms:
        del left[Key(code, term.text)]
    for text in forbidden:
        del left[Key(code, text, STATUS)]
    cells = {f"translation_{code}": joined(usable), f"forbidden_{code}": joined(forbidden)}
    if vocabulary.heading_of(f"note_{code}") == ("note", code):
        cells[f"definition_{code}"] = _take(left, Key(code, "", "definition"))
        cells[f"note_{code}"] = _take(left, Key(code, usable[0], "note")) if usable else None
    return cells


def _field_cells(left: Facts) -> Cells:
    """A client's column comes back as a column, if its heading can mean nothing else."""
    taken = (*vocabulary.REPORT_HEADINGS, *vocabulary.NUMBERING, *DETAIL_COLUMNS[2:4])
    return {
        key.name: _take(left, key)
        for key, value in list(left.items())
        if key.is_field and not (key.language or value.xml) and key.number == 1
        if not vocabulary.heading_of(key.name) and column_key(key.name) not in taken
    }


def _proposals(item: Item) -> dict[str, str]:
    texts = {f"translation_{code}": joined([text]) for code, text in item.translations.items()}
    texts["definition"] = item.definition
    if item.example:
        texts |= {EXAMPLE: item.example.text, "example_source": item.example.source}
    return {name: text for name, text in texts.items() if text}


def _details(concept: Concept, left: Facts) -> Iterator[tuple[Any, ...]]:
    for key, value in left.items():
        yield (
            *(escaped(concept.id), key.language, escaped(key.term)),
            FIELD + key.name if key.is_field else key.name,
            escaped(shown(value)),
            escaped(value.source) if isinstance(value, Example) else None,
            value.xml if isinstance(value, Field) else None,
        )


def _take(left: Facts, key: Key) -> str | None:
    return escaped(shown(left.pop(key, None))) or None
