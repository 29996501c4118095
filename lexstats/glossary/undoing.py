"""Takes a decision back, whenever it was made."""

from typing import Any, NamedTuple

from lexstats.glossary.concepts import Ruling
from lexstats.glossary.reverting import Reverting
from lexstats.glossary.storage import concept_of, load_part, query, ruling_of
from lexstats.glossary.termbase import Termbase
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StateError
from lexstats.model.messages import Message
from lexstats.store.session import Session

_MOST_NAMED = 10


class Change(NamedTuple):
    """What a decision did to one concept or ruling, and the decisions on it since."""

    key: Any
    before: Any
    after: Any
    later: list[int]


class Undone(NamedTuple):
    review: int
    termbase: Termbase
    notes: list[Message]


def undo(session: Session, corpus: Corpus, review: int | None) -> Undone:
    """The glossary without a decision; by default, without the last that stands.

    One that later decisions build on is refused. Of an import, only what they need stays.
    """
    standing = query(session, corpus, "standing_review", review=review).rows
    if not standing and review is None:
        raise NotFoundError("glossary.nothing_to_undo")
    if not standing:
        raise NotFoundError("glossary.no_such_decision", review=review)
    ((number, action),) = standing
    concepts, rulings = _changes(session, corpus, number)
    texts = {text for change in rulings for text in change.key[1:] if text}
    termbase = load_part(session, corpus, texts, [change.key for change in concepts])
    reverting, built_on = Reverting(termbase.language), []

    def reverted(change: Change, now: Any) -> Any:
        clashes = reverting.clashes
        state = reverting.of(change.before, change.after, now)
        if reverting.clashes > clashes:
            built_on.append(change)
        return state

    states = [reverted(change, termbase.ruling(*change.key)) for change in rulings]
    for change in concepts:
        if concept := reverted(change, termbase.concept(change.key)):
            termbase.put(concept)
        else:
            termbase.remove(change.key)
    for ruling in states:
        if ruling.synonym or not ruling.status or not termbase.find(ruling.term, ruling.language):
            termbase.rule(ruling)
    later = sorted({other for change in built_on for other in change.later}, reverse=True)
    if later and action != "import":
        raise StateError("glossary.built_on", review=number, later=later[:_MOST_NAMED])
    notes = [Message("glossary.work_stays", later=later[:_MOST_NAMED])] if later else []
    return Undone(number, termbase, notes)


def _changes(session: Session, corpus: Corpus, review: int) -> tuple[list[Change], list[Change]]:
    def ruling(key: list[Any], state: list[Any] | None) -> Ruling:
        return ruling_of([*key, *state]) if state else Ruling(*key)

    concepts = query(session, corpus, "concepts_around", review=review).rows
    rulings = query(session, corpus, "rulings_around", review=review).rows
    return (
        [Change(id, concept_of(a), concept_of(b), later or []) for id, a, b, later in concepts],
        [Change(key, ruling(key, a), ruling(key, b), later or []) for *key, a, b, later in rulings],
    )
