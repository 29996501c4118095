"""What can be asked of the concordance."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Annotated

from lexstats.model.errors import UsageError
from lexstats.model.requests import All, Argument, Offset, Option, Request, Top, Where

Width = Annotated[int, Option(help="Characters to show on each side.", least=0)]
AsTerm = Annotated[bool, Option(help="Only the uses that the term's freq counts.")]
Exact = Annotated[bool, Option(help="Only this very form, in this case.")]
WIDTH, LINES = 60, 25
SORTS = ("left", "right", "match")


class Search(Request):
    """The uses of a text or of a pattern, in a part of the corpus."""

    text: Annotated[
        str | None, Argument(help="Any word or phrase. * stands for any letters, and ? for one.")
    ] = None
    _: KW_ONLY
    cql: Annotated[
        str | None, Option(help="A pattern of tokens, in place of TEXT.", metavar="QUERY")
    ] = None
    as_term: AsTerm = False
    exact: Exact = False
    where: Where = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.text is None) == (self.cql is None):
            raise UsageError("concordance.text_or_cql")
        if self.cql is not None and (self.as_term or self.exact):
            raise UsageError(
                "options.clash", name="cql", other="exact" if self.exact else "as_term"
            )

    @property
    def sought(self) -> str:
        return self.text or self.cql or ""


class Kwic(Search, kw_only=True):
    sort: Annotated[
        str | None,
        Option(help="Order by the words to the left or right, or of the match.", choices=SORTS),
    ] = None
    sample: Annotated[int | None, Option(help="Draw this many lines at random.", least=1)] = None
    seed: Annotated[int, Option(help="Another seed draws another sample.", least=0)] = 0
    metadata: Annotated[
        str | Sequence[str] | None,
        Option(help="Keys to show as columns, with commas.", metavar="KEY,…", typed=list[str]),
    ] = None
    to: Annotated[
        str | None, Option(help="The language to show, of a memory with several.", metavar="LANG")
    ] = None
    top: Annotated[
        int | None, Option(help=f"How many rows to show: {LINES}, or a whole sample.", least=1)
    ] = None
    all: All = False
    offset: Offset = 0
    width: Width = WIDTH


class TermUses(Request):
    term: str
    _: KW_ONLY
    form: str | None = None
    per_document: Annotated[int | None, Option(help="Lines of each document.", least=1)] = None
    top: Top = LINES
    offset: Offset = 0
    width: Width = WIDTH
