"""Holds documents to the glossary, or to themselves."""

from collections import Counter
from functools import cache, partial
from itertools import combinations

from lexstats.glossary.concepts import FORBIDDEN
from lexstats.glossary.consistency import Consistency, Learner
from lexstats.glossary.quotes import Quote, quote
from lexstats.glossary.rules import Rules
from lexstats.glossary.sources import Sources, passages
from lexstats.glossary.spellings import DIFFERENCES, Spellings, difference
from lexstats.glossary.termbase import Termbase
from lexstats.glossary.units import Finding, findings, units
from lexstats.languages import language
from lexstats.model.messages import Message
from lexstats.model.report import Report

FINDING_COLUMNS = ("file", "place", "form", "finding", "use", "note", *Quote._fields)
SPELLING_COLUMNS = ("term", "form", "freq", "difference", "file", "place", *Quote._fields)


def against_glossary(sources: Sources, termbase: Termbase, forbidden_only: bool) -> Report:
    """A row for each use of a forbidden or non-preferred form, in reading order."""
    concepts = termbase.concepts()
    codes = {language(region.code).code for c in concepts for region in c.languages if region.terms}
    rules = cache(partial(Rules, concepts))
    rows: list[tuple[str | None, ...]] = []
    sides: Counter[bool] = Counter()
    targets: set[str] = set()
    for batch in sources.batches():
        plain = [index for index, text in enumerate(batch) if not text.document.language]
        found = [
            Finding.of(
                plain[part.indices[use.match.text]],
                use,
                quote(part.tokens, use.match.first, use.match.start, use.match.end),
            )
            for part in passages([batch[index] for index in plain], codes, termbase.language)
            for use in rules(part.tokens.language.code).uses(part.tokens)
            if use.finding == FORBIDDEN or (use.finding and not forbidden_only)
            if part.has(use.match.text, use.match.start)
        ]
        found += (
            it for it in findings(batch, rules) if it.finding == FORBIDDEN or not forbidden_only
        )
        found.sort(key=lambda it: (it.text, it.start))
        rows += [(*batch[it.text].locate(it.start), *it[2:-1], *it.quote) for it in found]
        sides.update(len(unit) > 1 for unit in units(batch))
        targets.update(batch[i].document.language or "" for _, *rest in units(batch) for i in rest)
    if unknown := sorted({language(code).code for code in targets} - codes):
        sources.notes.append(Message("check.no_terms_in", languages=unknown, known=sorted(codes)))
    if sides:
        sources.notes.append(
            Message("translations.checked_units", translated=sides[True], untranslated=sides[False])
        )
    summary = (
        Message("check.findings", findings=len(rows), files=sources.files, concepts=len(concepts))
        if rows
        else Message("check.no_findings", files=sources.files, concepts=len(concepts))
    )
    return Report(FINDING_COLUMNS, rows, (*sources.notes, summary))


def for_spellings(sources: Sources, termbase: Termbase, learn: Learner) -> Report:
    """A row for each spelling or translation of each term that has several, with its count."""
    spellings, consistency = Spellings(), Consistency()
    for batch in sources.batches():
        for part in passages(batch, [termbase.language], termbase.language):
            spellings.count(batch, part)
        consistency.add(batch)
    groups = [
        group
        for code, group in spellings.inconsistent()
        if not _is_settled(termbase, code, [spelling.form for spelling in group])
    ]
    groups.sort(
        key=lambda g: (DIFFERENCES.index(difference(g)), -sum(s.freq for s in g[1:]), g[0].form)
    )
    rows = [
        (g[0].form, s.form, s.freq, difference(g), *s.first.place, *s.first.quote())
        for g in groups
        for s in g
    ]
    summary = (
        Message("check.spellings", terms=len(groups), files=sources.files)
        if groups
        else Message("check.no_spellings", files=sources.files)
    )
    if translated := consistency.rows(learn):
        terms = len({term for term, *_ in translated})
        sources.notes.append(Message("translations.inconsistent", terms=terms))
    return Report(SPELLING_COLUMNS, [*translated, *rows], (*sources.notes, summary))


def without_quotes(report: Report) -> Report:
    kept = slice(-len(Quote._fields))
    return Report(report.columns[kept], [row[kept] for row in report.rows], report.notes)


def _is_settled(termbase: Termbase, code: str, forms: list[str]) -> bool:
    """Whether the forms are a rejected term, or have all been declared different things."""
    return any(termbase.is_rejected(code, form) for form in forms) or all(
        termbase.is_rejected(code, *pair) for pair in combinations(forms, 2)
    )
