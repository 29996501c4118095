"""What a spreadsheet or a TBX file says, before it is applied."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from lexstats.glossary.entries import ACCEPTED, Translation
from lexstats.model.errors import InputError, LexstatsError


@dataclass
class Line:
    """What one row says of a term, or of its pair with `synonym`. None says nothing."""

    place: str
    term: str
    # None makes it undecided.
    status: str | None = ACCEPTED
    usage: str | None = None
    synonym: str | None = None
    merge_into: str | None = None
    # Lines with one label are one concept.
    label: str | None = None
    # Fields of an Entry, such as its definition. An empty one is cleared.
    texts: dict[str, str] = field(default_factory=dict)
    # By language. An empty list clears that language.
    translations: dict[str, list[Translation]] = field(default_factory=dict)


@dataclass(frozen=True)
class Reading:
    lines: list[Line]
    notes: tuple[str, ...] = ()


def fault(place: str, cause: str, step: str = "Mend it") -> InputError:
    return InputError(f"{place}: {cause}.\nNothing was applied. {step}, and read the file again.")


@contextmanager
def at(place: str) -> Iterator[None]:
    """Report a refusal with the row that led to it."""
    try:
        yield
    except InputError:
        raise
    except LexstatsError as error:
        raise fault(place, str(error).replace("\n", " ").removesuffix(".")) from None
