"""Applies the rows of a sheet that reject, reset, split or move a term."""

from dataclasses import replace

from lexstats.glossary import editing, joining
from lexstats.glossary.concepts import ACCEPTED, PREFERRED, REJECTED, Concept
from lexstats.glossary.exchange.facts import STATUS, Key
from lexstats.glossary.exchange.merging import CHANGED, CONFLICT, Merger
from lexstats.glossary.exchange.reading import Verdict
from lexstats.glossary.exchange.vocabulary import UNDECIDED
from lexstats.glossary.termbase import Termbase


def apply(merger: Merger, verdict: Verdict) -> None:
    termbase, code = merger.termbase, verdict.language
    text = merger.spellings.as_known(code, verdict.term)
    other = verdict.other and merger.spellings.as_known(code, verdict.other)
    exported = merger.history.exported(verdict.stamp, verdict.id)
    homes = editing.homes(termbase, code, text, verdict.id)
    is_together = bool(other) and any(editing.places(c, code, other or "") for c in homes)

    def is_allowed(field: str, old: str, new: str, *, overrules: bool) -> bool:
        """Notes the outcome. What was edited in an export overrules nothing."""
        keys = [
            (c.id, Key(it.code, text)) for c in homes for it, _ in editing.places(c, code, text)
        ]
        is_own = exported or (keys and all(merger.may_replace(*key) for key in keys))
        is_own = is_own or text in merger.history.rejected(merger.source)
        allowed = bool(not overrules or merger.overwrite or is_own)
        outcome = CHANGED if allowed else CONFLICT
        merger.note(outcome, verdict.place, text, Key(code, text, field), old, new)
        return allowed

    if other is None:
        is_rejected = termbase.is_rejected(code, text)
        old = ACCEPTED if homes else REJECTED if is_rejected else UNDECIDED
        new = REJECTED if verdict.action == "reject" else UNDECIDED
        if old != new and is_allowed(STATUS, old, new, overrules=old != UNDECIDED):
            (editing.reject if new == REJECTED else editing.reset)(termbase, code, text, verdict.id)
    elif verdict.action == "reject_pair":
        if text != other and not termbase.is_rejected(code, text, other):
            old = other if is_together else ""
            if is_allowed("synonym", old, f"{REJECTED}: {other}", overrules=is_together):
                joining.reject_pair(termbase, code, text, other)
    elif verdict.action == "reset_pair":
        is_apart = termbase.is_rejected(code, text, other)
        if is_apart and is_allowed("synonym", f"{REJECTED}: {other}", UNDECIDED, overrules=True):
            joining.reset_pair(termbase, code, text, other)
    elif verdict.action == "split":
        if homes and len(homes[0].terms(code)) > 1:
            head = homes[0].terms(code)[0].text
            if head != text and is_allowed("merge_into", head, text, overrules=True):
                joining.split(termbase, code, text, verdict.id)
    elif homes and not is_together and not (exported and editing.places(exported, code, other)):
        is_rejected = termbase.is_rejected(code, other)
        if is_allowed("merge_into", "", other, overrules=is_rejected):
            _move(termbase, homes[0], code, text, other)


def _move(termbase: Termbase, concept: Concept, code: str, text: str, into: str) -> None:
    """The term that heads a concept brings it along. Another goes alone."""
    if concept.terms(code)[0].text != text:
        language, term = editing.places(concept, code, text)[0]
        termbase.put(editing.without(concept, code, [text]))
        concept = editing.start(
            termbase, language.code, replace(term, status=term.status or PREFERRED)
        )
    joining.join(termbase, code, [into, text], concept.id)
