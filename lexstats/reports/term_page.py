"""All that is known of one term: measures, forms, longer and shorter terms, and examples."""

from typing import Any

from lexstats.languages import language
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.reports.term_lookup import FoundTerm, find_uses, term_and_others
from lexstats.store.scripts import script
from lexstats.store.session import Session

PARTS = (
    *("cohesion", "productivity", "specificity", "independence", "shape"),
    *("generality", "names", "noise", "attestation", "nearness"),
)
# Examples are sought among this many sentences.
_SENTENCES = 2000
_EXAMPLES = 3


def term_page(session: Session, corpus: Corpus, text: str, top: int) -> Report:
    """One row, with up to `top` longer terms."""
    if session.value(
        "SELECT NOT is_candidate FROM lexstats_formula.term_statuses "
        "WHERE corpus_id = $id AND term = $text",
        id=corpus.id,
        text=text,
    ):
        raise NotFoundError("terms.no_candidate", text=text)
    term, notes = term_and_others(session, corpus, text)
    ids = {"corpus": corpus.name, "corpus_id": corpus.id, "term": term.term, "term_id": term.id}
    (page,) = session.report(script("reports/terms/measures"), **ids).records()
    page["forms"] = [form for form, _ in session.rows(script("reports/terms/forms"), **ids)]
    partners = session.rows(script("reports/terms/acronyms"), **ids)
    page["acronyms"] = [text for is_acronym, text in partners if is_acronym]
    page["long_forms"] = [text for is_acronym, text in partners if not is_acronym]
    page |= {"longer": [], "shorter": []}
    for relative in session.report(script("reports/terms/relatives"), top=top, **ids).records():
        page[relative.pop("relation")].append(relative)
    page["definition"] = session.value(
        "SELECT definition FROM lexstats_built.definitions "
        "WHERE corpus_id = $corpus_id AND term_id = $term_id AND rank = 1",
        **ids,
    )
    page["examples"] = _examples(session, corpus, term, page["definition"])
    if page["status"]:
        notes.append(Message("terms.decided", status=page["status"]))
    return Report(tuple(page), [tuple(page.values())], tuple(notes))


def _examples(
    session: Session, corpus: Corpus, term: FoundTerm, definition: str | None
) -> list[dict[str, Any]]:
    find_uses(session, corpus, term)
    sentences = session.report(script("reports/terms/term_sentences"), top=_SENTENCES).records()
    # Whole sentences that are quick to read come before headings and run-on text.
    least, _, most = language(corpus.language).example_length
    sentences.sort(
        key=lambda row: (not least <= len(row["text"]) <= most, row["text"][-1] not in ".。")
    )
    distinct = {row["text"]: row for row in sentences if row["text"] != definition}
    return list(distinct.values())[:_EXAMPLES] or sentences
