"""What a file says, before it is compared with the glossary."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from lexstats.glossary.concepts import Field
from lexstats.glossary.exchange.facts import Facts, Key
from lexstats.glossary.naming import LONGEST_TERM, LONGEST_TEXT, without_controls
from lexstats.model.errors import InputError, StateError
from lexstats.model.messages import Message


@dataclass
class Entry:
    """One concept of a file."""

    place: str
    facts: Facts = field(default_factory=dict)
    id: str | None = None
    # Of an export of lexstats: the state of the glossary that it was made from.
    stamp: str | None = None
    # Terms that are accepted and no more: the first is preferred, unless another is.
    plain: set[Key] = field(default_factory=set)
    # Facts that count only for a term that is new to the glossary.
    if_new: set[Key] = field(default_factory=set)
    # The terms whose own rows have its id, so that a new spelling there is a correction.
    named: set[Key] = field(default_factory=set)
    # The languages of which it names every term that may be used.
    listed: set[str] = field(default_factory=set)
    is_whole: bool = False  # what it does not say has been deleted
    is_merge: bool = False  # it says in so many words that its terms are one concept


class Verdict(NamedTuple):
    """A row that changes where a term stands, and describes nothing."""

    place: str
    # reject, reset or split a term; reject_pair or reset_pair with `other`; or move it into that
    action: str
    language: str
    term: str
    other: str | None = None
    id: str | None = None
    stamp: str | None = None


@dataclass
class Reading:
    language: str  # of its source terms
    source: str | None = None  # the file, as the history names it
    entries: list[Entry] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    # Terms to merge into that have no row, and so have to be known: place, language and text.
    wanted: list[tuple[str, str, str]] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)  # of the glossary as a whole
    undecided: int = 0  # rows and entries that decide nothing
    notes: list[str] = field(default_factory=list)

    def mentions(self) -> list[str]:
        """The texts that name a term which exists, and do not spell a new one."""
        named = (text for verdict in self.verdicts for text in (verdict.term, verdict.other))
        return [*filter(None, named), *(text for _, _, text in self.wanted)]


def fault(place: str, cause: Message) -> InputError:
    return InputError("exchange.fault", place=place, cause=cause)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Report a refusal of the glossary with the row that led to it."""
    try:
        yield
    except StateError as error:
        raise fault(place, error.message) from None


def term_at(place: str, text: str) -> str:
    """A term as the file spells it: a client may well forbid one width and prefer the other."""
    term = unicodedata.normalize("NFC", " ".join(without_controls(text).split()))
    if len(term) > LONGEST_TERM:
        raise fault(place, Message("exchange.long_term", most=LONGEST_TERM))
    return term


def text_at(place: str, text: str) -> str | None:
    if len(text) > LONGEST_TEXT:
        raise fault(place, Message("exchange.long_text", most=LONGEST_TEXT))
    return without_controls("\n".join(map(str.rstrip, text.splitlines()))).strip() or None
