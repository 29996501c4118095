"""Holds documents to the glossary, or to themselves."""

from functools import cache, partial
from itertools import combinations

from lexstats.glossary.concepts import FORBIDDEN
from lexstats.glossary.rules import Rules
from lexstats.glossary.sources import Sources, passages
from lexstats.glossary.spellings import DIFFERENCES, Spellings, difference
from lexstats.glossary.termbase import Termbase
from lexstats.languages import language
from lexstats.model.messages import Message
from lexstats.model.report import Report

FINDING_COLUMNS = ("file", "place", "form", "finding", "use", "note")
SPELLING_COLUMNS = ("term", "form", "freq", "difference", "file", "place")


def against_glossary(sources: Sources, termbase: Termbase, forbidden_only: bool) -> Report:
    """A row for each use of a forbidden or non-preferred form, in reading order."""
    concepts = termbase.concepts()
    codes = {language(region.code).code for c in concepts for region in c.languages if region.terms}
    rules = cache(partial(Rules, concepts))
    rows = []
    for batch in sources.batches():
        found = [
            (part.indices[use.match.text], use.match.start, use)
            for part in passages(batch, codes, termbase.language)
            for use in rules(part.tokens.language.code).uses(part.tokens)
            if use.finding == FORBIDDEN or (use.finding and not forbidden_only)
            if part.has(use.match.text, use.match.start)
        ]
        rows += [
            (*batch[text].locate(start), use.form, use.finding, use.instead, use.note)
            for text, start, use in sorted(found, key=lambda item: item[:2])
        ]
    summary = (
        Message("check.findings", findings=len(rows), files=sources.files, concepts=len(concepts))
        if rows
        else Message("check.no_findings", files=sources.files, concepts=len(concepts))
    )
    return Report(FINDING_COLUMNS, rows, (*sources.notes, summary))


def for_spellings(sources: Sources, termbase: Termbase) -> Report:
    """A row for each spelling of each term that has several, with its count and its first use."""
    spellings = Spellings()
    for batch in sources.batches():
        for part in passages(batch, [termbase.language], termbase.language):
            spellings.count(batch, part)
    groups = [
        group
        for code, group in spellings.inconsistent()
        if not _is_settled(termbase, code, [spelling.form for spelling in group])
    ]
    groups.sort(
        key=lambda g: (DIFFERENCES.index(difference(g)), -sum(s.freq for s in g[1:]), g[0].form)
    )
    rows = [(g[0].form, s.form, s.freq, difference(g), *s.first[1]) for g in groups for s in g]
    summary = (
        Message("check.spellings", terms=len(groups), files=sources.files)
        if groups
        else Message("check.no_spellings", files=sources.files)
    )
    return Report(SPELLING_COLUMNS, rows, (*sources.notes, summary))


def _is_settled(termbase: Termbase, code: str, forms: list[str]) -> bool:
    """Whether the forms are a rejected term, or have all been declared different things."""
    return any(termbase.is_rejected(code, form) for form in forms) or all(
        termbase.is_rejected(code, *pair) for pair in combinations(forms, 2)
    )
