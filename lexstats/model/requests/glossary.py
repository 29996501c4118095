"""What can be decided of terms, and asked of the glossary."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Annotated

from lexstats.model.errors import UsageError
from lexstats.model.requests import All, Argument, Offset, Option, Request, Top

STATUSES = ("accepted", "forbidden", "rejected")
CANDIDATE_KINDS = ("variant", "acronym", "neighbours")
Translations = Annotated[
    Mapping[str, str | Sequence[str]] | Sequence[str] | None,
    Option(
        "--translation",
        help="Such as de=Gondel. Repeat it for more.",
        metavar="LANGUAGE=TEXT",
        typed=list[str],
    ),
]


class Naming(Request, kw_only=True):
    """Says which term a text means, where the text alone does not."""

    lang: Annotated[
        str | None,
        Option(help="The term's language, such as de or en-GB, if not the corpus's."),
    ] = None
    concept: Annotated[
        str | None,
        Option(help="The id of the concept, for a term that stands in several.", metavar="ID"),
    ] = None


class OnTerm(Naming):
    term: Annotated[str, Argument(help="A term.")]


class OnTerms(Naming):
    terms: Annotated[
        Sequence[str], Argument(help="One or more terms.", typed=list[str], spread=True)
    ] = ()


class Judge(OnTerms, kw_only=True):
    synonym: Annotated[
        str | None, Option(help="Decide on the pair with this term instead.", metavar="TERM")
    ] = None
    translations: Translations = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.translations and len(self.terms) > 1:
            raise UsageError("glossary.translation_of_several")


class Forbid(OnTerm, kw_only=True):
    use: Annotated[str | None, Option(help="What to write instead.", metavar="TERM")] = None


class Edit(OnTerm, kw_only=True):
    definition: Annotated[str | None, Option(help="The definition in this language.")] = None
    note: Annotated[str | None, Option(help="A note on this term.")] = None
    example: Annotated[str | None, Option(help="A sentence that uses it.")] = None
    translations: Translations = None
    add_example: Annotated[str | None, Option(help="A further sentence that uses it.")] = None
    source: Annotated[str | None, Option(help="Where the example is from.")] = None
    language_note: Annotated[str | None, Option(help="A note on this language's terms.")] = None
    subject: Annotated[str | None, Option(help="The concept's subject field.")] = None
    concept_note: Annotated[str | None, Option(help="A note on the whole concept.")] = None
    part_of_speech: Annotated[str | None, Option(help="Such as noun or verb.")] = None
    do_not_translate: Annotated[
        bool | None,
        Option("--do-not-translate/--translate", help="Whether a translation must keep the term."),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.given():
            raise UsageError("glossary.nothing_to_edit")
        if self.example is not None and self.add_example is not None:
            raise UsageError("options.clash", name="example", other="add_example")

    def given(self) -> set[str]:
        """The fields of the entry that are to change."""
        values = vars(self) | {"translations": self.translations or None}
        return {name for name, value in values.items() if value is not None} - {*vars(OnTerm(""))}


class Undo(Request):
    review: Annotated[
        int | None, Argument(help="A number from the history.", metavar="NUMBER", least=0)
    ] = None


class Glossary(Request):
    term: Annotated[str | None, Argument(help="Only this term's concepts.")] = None
    _: KW_ONLY
    status: Annotated[
        str | None, Option(help="accepted, forbidden or rejected.", choices=STATUSES)
    ] = None
    search: Annotated[str | None, Option(help="Only entries that contain this.")] = None
    top: Annotated[int | None, Option(help="How many rows to show; all by default.", least=1)] = (
        None
    )
    offset: Offset = 0
    by_concept: bool = False


class History(Request):
    term: Annotated[str | None, Argument(help="Only decisions on this term.")] = None
    _: KW_ONLY
    top: Top = 50
    all: All = False
    offset: Offset = 0


class Queue(Request, kw_only=True):
    kind: Annotated[
        str | None, Option(help="variant, acronym or neighbours.", choices=CANDIDATE_KINDS)
    ] = None
    top: Top = 25
    all: All = False
    offset: Offset = 0
