"""What can be asked of the concordance."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from lexstats.model.requests import All, Argument, Offset, Option, Request, Top

Width = Annotated[int, Option(help="Characters to show on each side.", least=0)]
WIDTH = 60


@dataclass(frozen=True)
class Kwic(Request):
    text: Annotated[str, Argument(help="Any word or phrase.")]
    _: KW_ONLY
    as_term: Annotated[bool, Option(help="Only the uses that the term's freq counts.")] = False
    exact: Annotated[bool, Option(help="Only this very form, in this case.")] = False
    to: Annotated[
        str | None, Option(help="The language to show, of a memory with several.", metavar="LANG")
    ] = None
    top: Top = 25
    all: All = False
    offset: Offset = 0
    width: Width = WIDTH


@dataclass(frozen=True)
class TermUses(Request):
    term: str
    _: KW_ONLY
    form: str | None = None
    per_document: Annotated[int | None, Option(help="Lines of each document.", least=1)] = None
    top: Top = 25
    offset: Offset = 0
    width: Width = WIDTH
