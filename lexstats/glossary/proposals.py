"""What the corpus can add to the items of an export: examples, definitions and translations."""

import json
from collections import defaultdict
from collections.abc import Sequence

from lexstats.glossary.concepts import Example
from lexstats.glossary.delivery import Delivery, Item
from lexstats.glossary.termbase import base
from lexstats.languages import language
from lexstats.matching.stored import occurrences
from lexstats.pipeline.corpora import family
from lexstats.store.scripts import script

MOST_UNDECIDED = 20_000
MOST_SOUGHT = 1_000
Translations = dict[str, dict[str, str]]


def translations(delivery: Delivery) -> Translations:
    """By term and language, the translation to propose."""
    found: Translations = defaultdict(dict)
    if not delivery.request.accepted:
        query = script("reports/translations/proposals")
        for term, code, text in delivery.session.rows(query, corpus=delivery.corpus.name):
            found[term][code] = text
    return found


def add_translations(delivery: Delivery, items: Sequence[Item], found: Translations) -> None:
    for item in items:
        if not item.is_decided:
            item.translations = found.get(item.texts(delivery.language)[0], {})


def add_sentences(delivery: Delivery, items: Sequence[Item], *, definitions: bool = False) -> None:
    """Give each decided item, and the first of the others, the sentences that it lacks.

    One that has only another language gets them from the part of the corpus in that language.
    """
    by_language = defaultdict(list)
    for index, item in enumerate(items):
        if item.is_decided or index < MOST_UNDECIDED:
            codes = {base(region.code) for region, _ in item.concept.all_terms()}
            if delivery.language in codes:
                by_language[delivery.language].append(item)
            elif len(codes) == 1:
                by_language[codes.pop()].append(item)
    for corpus in family(delivery.session, delivery.corpus.name):
        if corpus.is_built and corpus.language in by_language:
            is_own = corpus.id == delivery.corpus.id
            part = delivery if is_own else Delivery(delivery.session, corpus, delivery.request)
            _add_sentences(part, by_language[corpus.language], definitions)


def _add_sentences(delivery: Delivery, items: list[Item], definitions: bool) -> None:
    code = delivery.language
    heads = [item.concept.head(code) for item in items]
    found = _sentences(delivery, [term.text for _, term in heads], 1 + definitions)
    defined = _definitions(delivery, [term.text for _, term in heads]) if definitions else {}
    for index, (item, (region, term)) in enumerate(zip(items, heads, strict=True)):
        # Nothing tells which of its concepts a sentence means.
        if len(delivery.termbase.find(term.text, code)) > 1:
            continue
        sentences = found[index]
        if not (region.definition or item.concept.definition):
            item.definition = defined.get(term.text)
        if sentences and not term.examples:
            item.example = next((s for s in sentences if s.text != item.definition), sentences[0])


def _sentences(delivery: Delivery, terms: list[str], most: int) -> dict[int, list[Example]]:
    """By the index of each term, the sentences that show it best."""
    found: dict[int, list[Example]] = defaultdict(list)
    if not terms:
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


def _definitions(delivery: Delivery, texts: list[str]) -> dict[str, str]:
    """The likeliest definition of each text that has one."""
    best = dict(
        delivery.session.rows(
            "SELECT term, definition FROM term_definitions WHERE corpus = $corpus AND rank = 1",
            corpus=delivery.corpus.name,
        )
    )
    found = {text: best.get(delivery.listed_as(text)) for text in texts}
    return {text: definition for text, definition in found.items() if definition}
