"""What can be asked of the thesaurus."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY
from pathlib import Path
from typing import Annotated

from lexstats.model.errors import UsageError
from lexstats.model.requests import Argument, Offset, Option, PathName, Request, Top

WORD_CLASSES = ("noun", "verb", "adjective")
SCORES = ("df", "ts", "mi", "ig", "chi2")
WordClass = Annotated[
    str | None,
    Option(
        help="noun, verb or adjective. By default a word is a noun where a tenth of its uses are.",
        choices=WORD_CLASSES,
    ),
]


class Similar(Request):
    words: Annotated[
        Sequence[str],
        Argument(help="Words or terms.", metavar="WORD", typed=list[str], spread=True),
    ]
    _: KW_ONLY
    top: Annotated[int, Option(help="How many neighbours to show for each word.", least=1)] = 10
    within: Annotated[
        PathName | Iterable[str] | None,
        Option(help="Rank only these words, one a line.", typed=Path),
    ] = None
    word_class: WordClass = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.words:
            raise UsageError("thesaurus.no_word")


class Explain(Request):
    first: Annotated[str, Argument(help="A word or term.")]
    second: Annotated[str, Argument(help="Another, of the same class.")]
    _: KW_ONLY
    top: Annotated[int, Option(help="How many shared contexts to show.", least=1)] = 10
    word_class: WordClass = None


class Profile(Request):
    word: str
    _: KW_ONLY
    top: Top = 8
    word_class: WordClass = None


class Contexts(Request):
    by: Annotated[
        str | None,
        Option(
            help="df, ts, mi, ig or chi2; ig by default, or df with no labelled pairs.",
            choices=SCORES,
        ),
    ] = None
    _: KW_ONLY
    top: Annotated[
        int | None, Option(help="How many to show: 20, or with --word 8 in each relation.", least=1)
    ] = None
    category: Annotated[str | None, Option(help="Only those of this category.")] = None
    elite: Annotated[bool, Option(help="Only those in the top tenth by df, ts, ig and chi2.")] = (
        False
    )
    word: Annotated[str | None, Option(help="Show this word's typical contexts, by relation.")] = (
        None
    )
    word_class: WordClass = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.word is None and self.word_class is not None:
            raise UsageError("options.needs", name="word_class", other="word")
        for name in ("by", "category", "elite"):
            if self.word is not None and getattr(self, name):
                raise UsageError("options.clash", name="word", other=name)


class Words(Request):
    word: str | None = None
    _: KW_ONLY
    word_class: WordClass = None
    top: Top = 50
    offset: Offset = 0


class Matrix(Request, kw_only=True):
    word_class: Annotated[str, Option(help="The rows.", choices=WORD_CLASSES)] = "noun"
    values: Annotated[str, Option(help="The cells.", choices=("weight", "freq"))] = "weight"
