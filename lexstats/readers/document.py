"""What readers return: documents of raw text, or documents that are already analysed."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    import pyarrow as pa
    from numpy.typing import NDArray


@dataclass(frozen=True)
class ReadOptions:
    """The user's say in how files are read. None means: find out."""

    input_format: str | None = None
    encoding: str | None = None
    text_columns: tuple[str, ...] = ()
    # Leave out the code within sentences of markup, as blocks of code always are.
    without_code: bool = False
    # Read translations that are fuzzy or not confirmed too.
    with_drafts: bool = False
    # Finds how many may share a long PDF. It changes no result, so digests must not see it.
    processes: Callable[[], int] | None = field(default=None, repr=False)


class Role(StrEnum):
    """What a document's formatting says of a span of its text."""

    HEADING = "heading"
    EMPHASIS = "emphasis"  # bold, italic, or marked as a term, within a paragraph
    TERM = "term"  # of a definition list; the definitions that follow it are its own
    DEFINITION = "definition"
    ROW = "row"
    CELL = "cell"


class Span(NamedTuple):
    """`text[start:end]` has this role. All but emphasis cover whole paragraphs."""

    role: Role
    start: int
    end: int


@dataclass(frozen=True)
class Document:
    """One document. In `text` a blank line is a hard break; a single line end may be a wrap."""

    text: str
    # The id that the file gives it (an id column, a newdoc line), if any.
    id: str | None = None
    # Where it lies in its file: a member of an archive, a sheet, a row number. Empty if the
    # document is the whole file.
    part: str = ""
    metadata: Mapping[str, str] = field(default_factory=dict)
    # (offset in text, "page 3"), ascending. Empty if the lines of `text` are those of the file.
    places: tuple[tuple[int, str], ...] = ()
    # The encoding that it was decoded from, if it was stored as text.
    encoding: str | None = None
    # In the order of their starts, an outer span before those within it. None is empty.
    spans: tuple[Span, ...] = ()
    # The code of its language, if the file declares it. The sides of a translation unit do, and
    # they share their `part`.
    language: str | None = None

    def locate(self, offset: int) -> str:
        """Name the line, page, slide or row that holds a position of `text`."""
        if not self.places:
            line = self.text.count("\n", 0, offset) + 1
            return f"line {line}"
        found = bisect_right(self.places, offset, key=lambda place: place[0])
        return self.places[max(found - 1, 0)][1]


@dataclass(frozen=True)
class Annotation:
    """The sentences and tokens of a list of documents, in columns and in reading order."""

    # document (int32, index in the list), text (string), tokens (int32, at least 1).
    sentences: pa.Table
    # The distinct kinds of token, all strings and never null: form, lemma, pos (a Universal
    # Dependencies tag), tag (the analyzer's own) and tagset (which says how to read `tag`).
    types: pa.Table
    # For each token: its row in `types`, and whether a space comes before it.
    type_ids: NDArray[np.int32]
    spaced: NDArray[np.bool_]
    # None without a parse. head and dependent (int64, indices of tokens), label (string), and
    # before and after (string or null): the slots that RASP writes on either side of the two.
    relations: pa.Table | None = None


@dataclass(frozen=True)
class AnalysedDocuments:
    """Documents that came with their analysis. Their `text` is empty."""

    documents: list[Document]
    annotation: Annotation
    analyzer: str  # the name of the format, such as "conllu"
