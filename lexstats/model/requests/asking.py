"""What can be asked of a corpus's metadata, collocations, trends, changes and map."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Annotated

from lexstats.model.errors import UsageError
from lexstats.model.requests import All, Argument, Offset, Option, Request, Top, Where
from lexstats.model.requests.concordance import AsTerm, Search
from lexstats.model.requests.evaluation import Plot

ASSOCIATIONS = ("log_dice", "mi", "t_score", "freq")
PERIODS = ("day", "month", "year", "decade")
CHANGES = ("dropped", "added", "lowered", "raised")
MinWords = Annotated[int, Option(help="Only terms of this many words or more.", least=0)]


class Metadata(Request):
    key: Annotated[str | None, Argument(help="The key whose values to list.")] = None
    _: KW_ONLY
    top: Top = 100
    all: All = False


class Collocations(Search, kw_only=True):
    span: Annotated[int, Option(help="How many tokens on each side.", least=1, most=50)] = 5
    side: Annotated[
        str | None, Option(help="Only to the left, or to the right.", choices=("left", "right"))
    ] = None
    tag: Annotated[
        str | None, Option(help="Only collocates with these tags, such as ADJ,VERB.")
    ] = None
    by: Annotated[
        str, Option(help=f"The measure: {', '.join(ASSOCIATIONS)}.", choices=ASSOCIATIONS)
    ] = "log_dice"
    min_freq: Annotated[
        int | None,
        Option(help="The fewest uses together: 1, or by mi 3 for a word with 100 uses.", least=0),
    ] = None
    top: Top = 25
    all: All = False
    offset: Offset = 0


class Trend(Request):
    terms: Annotated[
        Sequence[str],
        Argument(
            help="Words or phrases. With none, the terms that rise and fall most.",
            typed=list[str],
            spread=True,
        ),
    ] = ()
    _: KW_ONLY
    by: Annotated[str, Option(help="The key of the metadata.", metavar="KEY")] = "year"
    per: Annotated[
        str | None, Option(help=f"Join dates by {', '.join(PERIODS)}.", choices=PERIODS)
    ] = None
    as_term: AsTerm = False
    where: Where = None
    top: Annotated[int, Option(help="How many terms to list each way.", least=1)] = 15
    min_words: MinWords = 1
    plot: Plot = None


class Changes(Request, kw_only=True):
    change: Annotated[
        str | None, Option(help=f"Only one kind: {', '.join(CHANGES)}.", choices=CHANGES)
    ] = None
    min_words: MinWords = 1
    top: Annotated[int, Option(help="How many terms to list of each kind.", least=1)] = 25
    all: All = False


class Map(Request, kw_only=True):
    top: Annotated[int, Option(help="How many terms to group.", least=1, most=1000)] = 80
    groups: Annotated[
        int | None, Option(help="How many groups; by default 9 for 80 terms.", least=1, most=40)
    ] = None
    min_words: MinWords = 1
    plot: Plot = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.groups and self.groups > self.top:
            raise UsageError(
                "options.out_of_range", name="groups", least=1, most=self.top, value=self.groups
            )
