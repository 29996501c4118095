"""What the corpus can add to the items of an export: examples, definitions and translations."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence

from lexstats.glossary.concepts import Example
from lexstats.glossary.delivery import Delivery, Item
from lexstats.languages import language
from lexstats.matching.stored import occurrences
from lexstats.model.corpus import Corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session

MOST_UNDECIDED = 20_000
MOST_SOUGHT = 1_000
# So many of a term's best sentences are tried as its definition.
_SENTENCES = 30


def translations(
    session: Session, corpus: Corpus, terms: Sequence[str]
) -> dict[str, dict[str, str]]:
    """By term and language, the translation to propose."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for term, code, text in session.rows(
        script("reports/translations/proposals"), corpus=corpus.name, terms=list(terms)
    ):
        found[term][code] = text
    return found


def add_translations(delivery: Delivery, items: Sequence[Item]) -> None:
    undecided = {item.texts(delivery.language)[0]: item for item in items if not item.is_decided}
    if undecided:
        for term, found in translations(delivery.session, delivery.corpus, [*undecided]).items():
            undecided[term].translations = found


def add_sentences(delivery: Delivery, items: Sequence[Item], *, definitions: bool = False) -> None:
    """Give each decided item, and the first of the others, the sentences that it lacks."""
    code = delivery.language
    items = [
        item
        for index, item in enumerate(items)
        if item.concept.terms(code) and (item.is_decided or index < MOST_UNDECIDED)
    ]
    heads = [item.concept.head(code) for item in items]
    found = _sentences(delivery, [term.text for _, term in heads], _SENTENCES if definitions else 1)
    patterns = [re.compile(p.replace("TERM", "TERM(?:e?s)?")) for p in language(code).definitions]
    for index, (item, (region, term)) in enumerate(zip(items, heads, strict=True)):
        # Nothing tells which of its concepts a sentence means.
        if len(delivery.termbase.find(term.text, code)) > 1:
            continue
        sentences = found[index]
        if definitions and not (region.definition or item.concept.definition):
            item.definition = _definition(term.text, [s.text for s in sentences], patterns)
        if sentences and not term.examples:
            item.example = next((s for s in sentences if s.text != item.definition), sentences[0])


def _sentences(delivery: Delivery, terms: list[str], most: int) -> dict[int, list[Example]]:
    """By the index of each term, the sentences that show it best."""
    found: dict[int, list[Example]] = defaultdict(list)
    if not (terms and delivery.corpus.is_built):
        return found
    session, corpus = delivery.session, delivery.corpus
    listed = json.dumps([delivery.listed_as(term) for term in terms])
    # The build has the uses of its own terms. Others, such as verbs, have to be looked for.
    uncounted = session.rows(
        script("reports/glossary/counted_uses"), corpus_id=corpus.id, terms=listed
    )
    sought = [index for (index,) in uncounted[:MOST_SOUGHT]]
    occurrences(session, corpus, [terms[index] for index in sought])
    for index, text, source in session.rows(
        script("reports/glossary/examples"),
        corpus_id=corpus.id,
        terms=json.dumps(terms),
        sought=sought,
        best_length=language(delivery.language).example_length[1],
        most=most,
    ):
        found[index].append(Example(text, source))
    return found


def _definition(term: str, sentences: list[str], patterns: list[re.Pattern[str]]) -> str | None:
    """The patterns name the term TERM, so each sentence is made to as well."""
    starts = ((text, text.lower().find(term.lower())) for text in sentences)
    named = {text: f"{text[:at]}TERM{text[at + len(term) :]}" for text, at in starts if at >= 0}
    found = (text for pattern in patterns for text in named if pattern.search(named[text]))
    return next(found, None)
