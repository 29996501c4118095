"""Holds the translations of a bilingual file to the glossary."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lexstats.glossary.concepts import FORBIDDEN, Term
from lexstats.glossary.quotes import Quote
from lexstats.glossary.rules import Rules, Use
from lexstats.glossary.sources import Text
from lexstats.languages import language
from lexstats.matching.fresh import Tokens
from lexstats.matching.keys import tidy

MISSING, TRANSLATED = "missing its translation", "not to be translated"
# A shorter word is too often a chance part of another.
_SHORTEST_PART = 4


class Finding(NamedTuple):
    """`text` is the index in the batch of the text that is at fault."""

    text: int
    start: int
    form: str
    finding: str
    instead: str | None
    note: str | None
    quote: Quote

    @classmethod
    def of(cls, text: int, use: Use, quote: Quote) -> "Finding":
        return cls(text, use.match.start, use.form, use.finding or "", use.instead, use.note, quote)


def units(batch: Sequence[Text]) -> list[list[int]]:
    """The indices of the sides of each unit, the source first."""
    found: list[list[int]] = []
    for index, text in enumerate(batch):
        if index and text.continues(batch[index - 1]):
            found[-1].append(index)
        elif text.document.language:
            found.append([index])
    return found


def findings(batch: Sequence[Text], rules: Callable[[str], Rules]) -> Iterator[Finding]:
    """The source is not the translator's to mend, so it is read only for the terms that it has."""
    translated = [unit for unit in units(batch) if len(unit) > 1]
    codes = {index: batch[index].document.language or "" for unit in translated for index in unit}
    uses, concepts = _terms(batch, codes, rules)
    for source, *targets in translated:
        for target in targets:
            typed, original = batch[target].document.text, batch[source].document.text
            text, whole = tidy(typed).casefold(), Quote(typed, "", "", original)
            for use in uses[target]:
                # Any approved translation will do, as long as it is spelt as approved.
                if use.finding == FORBIDDEN or (use.finding and use.instead == use.rule.term.text):
                    quote = Quote.of(typed, use.match.start, use.match.end, original)
                    yield Finding.of(target, use, quote)
            for use in {use.rule.term.text: use for use in uses[source]}.values():
                # One spelling may stand in several concepts, and the translation of any will do.
                meanings = rules(codes[source]).homonyms(use.rule)
                if any(rule.concept.id in concepts[target] for rule in meanings):
                    continue
                approved = [
                    term
                    for rule in meanings
                    for term in rule.concept.terms(codes[target])
                    if term.status != FORBIDDEN
                ]
                if any(_is_within(term, text, codes[target]) for term in approved):
                    continue
                kept = [rule.term for rule in meanings if rule.term.do_not_translate]
                if kept and not any(tidy(it).casefold() in text for it in (use.form, kept[0].text)):
                    yield Finding(
                        target, 0, use.form, TRANSLATED, kept[0].text, kept[0].note, whole
                    )
                elif approved and not kept:
                    best = approved[0]
                    yield Finding(target, 0, use.form, MISSING, best.text, best.note, whole)


def _terms(
    batch: Sequence[Text], codes: Mapping[int, str], rules: Callable[[str], Rules]
) -> tuple[dict[int, list[Use]], dict[int, set[str]]]:
    """For each side: its uses of terms, and the concepts that it names, within longer terms too."""
    uses, concepts = defaultdict(list), defaultdict(set)
    for code in set(codes.values()):
        own = [index for index in codes if codes[index] == code]
        tokens = Tokens([batch[index].document.text for index in own], code)
        for use in rules(code).uses(tokens):
            uses[own[use.match.text]].append(use)
            concepts[own[use.match.text]].add(use.rule.concept.id)
        for text, rule in rules(code).named(tokens):
            if rule.term.status != FORBIDDEN:
                concepts[own[text]].add(rule.concept.id)
    return uses, concepts


def _is_within(term: Term, text: str, code: str) -> bool:
    """Whether a compound that no analyzer parts has the term: Schalter in Motorschalter."""
    rules = language(code)
    if rules.analyzer:
        return False
    parts = term.text.casefold(), rules.stem(term.text)
    return any(part in text for part in parts if len(part) >= _SHORTEST_PART or not rules.separator)
