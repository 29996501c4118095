"""A glossary in one direction, as the tools that take pairs of terms want it."""

from typing import NamedTuple

from lexstats.glossary import proposals
from lexstats.glossary.concepts import FORBIDDEN, Concept, Term
from lexstats.glossary.delivery import Delivery, Item
from lexstats.glossary.languages import direction
from lexstats.glossary.termbase import base
from lexstats.model.errors import StateError, UsageError
from lexstats.model.messages import Message


class Pair(NamedTuple):
    item: Item
    source: Term
    targets: list[Term]  # those that may be used, the best first


def pairs_of(delivery: Delivery, *, proposed: bool) -> tuple[str, str, list[Pair]]:
    """The source and target languages, and a pair for each source term that has a translation."""
    items = delivery.items()
    if proposed:
        proposals.add_translations(delivery, items, proposals.translations(delivery))
    source, target = _languages(delivery, items)
    pairs, missing = [], 0
    for item in items:
        targets = usable(item.concept, target)
        targets += [Term(text) for code, text in item.translations.items() if code == base(target)]
        # A name that is kept has no entry of its own in the other languages.
        kept = [term for _, term in item.concept.all_terms() if term.do_not_translate]
        found = [
            Pair(item, term, [Term(term.text)] if term.do_not_translate else targets)
            for term in usable(item.concept, base(source)) or kept
            if targets or term.do_not_translate
        ]
        pairs += found
        missing += item.is_decided and not found
    if not pairs:
        raise StateError("exchange.no_pairs", source=source, target=target)
    if missing:
        delivery.notes.append(Message("exchange.no_pair", concepts=missing, language=target))
    return source, target, pairs


def usable(concept: Concept, code: str) -> list[Term]:
    """Those of just this region; failing that, of no region; failing that, of any."""
    regions = (concept.language(code), concept.language(base(code))) if code != base(code) else ()
    terms = next((own.ranked() for own in regions if own and own.terms), concept.terms(code))
    return list({term.text: term for term in terms if term.status != FORBIDDEN}.values())


def _languages(delivery: Delivery, items: list[Item]) -> tuple[str, str]:
    source, target = direction(delivery.request.languages)
    codes = {base(own.code) for item in items for own, _ in item.concept.all_terms()}
    codes |= {code for item in items for code in item.translations}
    if source is None and target == delivery.language and len(codes - {target}) == 1:
        (source,) = codes - {target}
    source = source or delivery.language
    others = sorted(codes - {base(source)})
    if target is None and len(others) > 1:
        raise UsageError(
            "exchange.several_languages", languages=others, source=source, first=others[0]
        )
    return source, target or next(iter(others), "und")
