"""What can be asked of the terms."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Annotated

from lexstats.model.errors import UsageError
from lexstats.model.requests import (
    All,
    Argument,
    Offset,
    Option,
    Request,
    Top,
    Where,
    check_choice,
    listed,
)
from lexstats.model.requests.thesaurus import WORD_CLASSES

FQ_MEASURES = ("con", "app", "pre", "suc", "cxt", "imp", "imp_star")
# Each is a column of the view `terms`.
MEASURES = ("termhood", *FQ_MEASURES, "c_value", "flr", "freq")
CONTRASTS = ("log_likelihood", "log_ratio")
KINDS = ("common", "name", "label")
_FOR_ANY_CLASS = ("corpus", "word_class", "by", "top", "all", "offset", "min_freq", "search")
_STATUSES = ("accepted", "forbidden", "rejected")


class Terms(Request, kw_only=True):
    by: Annotated[
        str | None,
        Option(
            help=f"The measure to rank by: {', '.join(MEASURES)} or documents; with --against "
            f"also {' or '.join(CONTRASTS)}. The first is the default.",
            choices=(*MEASURES, "documents", *CONTRASTS),
        ),
    ] = None
    top: Top = 50
    all: All = False
    min_freq: Annotated[int, Option(help="Only terms that occur this often.", least=0)] = 1
    min_words: Annotated[int, Option(help="Only terms of this many words or more.", least=0)] = 1
    against: Annotated[
        str | None, Option(metavar="CORPUS", help="Rank by contrast with another corpus.")
    ] = None
    unfiltered: Annotated[bool, Option(help="Show the unlisted candidates too.")] = False
    prune: Annotated[
        bool, Option(help="Find the top of an FQ measure without visiting every candidate.")
    ] = False
    search: Annotated[
        str | None, Option(help="Only terms that contain this text, in any of its forms.")
    ] = None
    new: Annotated[bool, Option(help="Only terms that are not in the glossary, nor rejected.")] = (
        False
    )
    status: Annotated[
        str | None,
        Option(help="Only the accepted, forbidden or rejected terms.", choices=_STATUSES),
    ] = None
    offset: Offset = 0
    kind: Annotated[
        str | Sequence[str] | None,
        Option(
            help="Only these kinds of term, with commas between: common, name, or label (of an "
            "interface).",
            typed=str,
        ),
    ] = None
    word_class: Annotated[
        str | None,
        Option(help="Rank the noun phrases, the verbs or the adjectives.", choices=WORD_CLASSES),
    ] = None
    where: Where = None
    against_rest: Annotated[
        bool, Option(help="Rank by contrast of --where with the other documents.")
    ] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.new and self.status:
            raise UsageError("options.clash", name="new", other="status")
        if self.against_rest and not self.where:
            raise UsageError("options.needs", name="against_rest", other="where")
        if self.where and self.is_of_other_class:
            raise UsageError("options.needs", name="word_class", other="against_rest")
        if self.where and self.against is not None:
            raise UsageError("options.clash", name="where", other="against")
        if self.by in CONTRASTS and self.against is None and not self.against_rest:
            raise UsageError("terms.needs_against", by=self.by)
        if self.kind is not None:
            listed("kind", self.kind, KINDS)
        if self.is_of_other_class:
            for name, value in vars(self).items():
                if name not in _FOR_ANY_CLASS and value != getattr(Terms, name):
                    raise UsageError("options.clash", name="word_class", other=name)
            check_choice("by", self.by, ("termhood", "freq"))

    @property
    def is_of_other_class(self) -> bool:
        """Whether it asks for the ranking of verbs or adjectives, which keywords include."""
        return self.word_class not in (None, "noun") and not self.against_rest

    @property
    def measure(self) -> str:
        is_contrast = self.against is not None or self.against_rest
        return self.by or (CONTRASTS[0] if is_contrast else "termhood")

    @property
    def limit(self) -> int | None:
        return None if self.all else self.top


class Term(Request):
    text: Annotated[str, Argument(help="The term, in any of its spellings.")]
    _: KW_ONLY
    top: Annotated[int, Option(help="How many longer terms to show.", least=1)] = 10


class KeyTerms(Request):
    document: Annotated[
        str | None, Argument(help="A document's name or file; every document if left out.")
    ] = None
    _: KW_ONLY
    top: Annotated[int, Option(help="How many terms to show for a document.", least=1)] = 10
