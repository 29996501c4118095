"""All that is known of one term: measures, forms, longer and shorter terms, and examples."""

import re
from typing import Any

from lexstats.glossary.verdicts import verdicts
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report
from lexstats.reports.concordance import any_of, term_forms, whole_words
from lexstats.reports.term_lookup import require_term
from lexstats.store.scripts import script
from lexstats.store.session import Session

PARTS = (
    *("cohesion", "productivity", "specificity", "independence", "shape"),
    *("generality", "names", "noise", "attestation"),
)
# Examples and a definition are sought in this many documents, and among this many sentences.
_DOCUMENTS = 40
_SENTENCES = 2000
_EXAMPLES = 3
# Some longer terms prove to be unlisted, so this many times as many are fetched.
_SPARE = 3

# How a sentence that defines TERM begins, the surest way first.
_OPENING = r"^(?:(?:In|For) [^,]{1,40}, )?(?:[Aa]n? |[Tt]he (?:term )?)?\"?TERM\"?"
_ASIDE = r"(?: \([^()]*\))?(?:,? (?:or|also) [^,]{1,60}?,?)?"
_GLOSS = r"[」』]? ?(?:\([^()]*\))? ?"
_DEFINITIONS = {
    "en": (
        rf"{_OPENING}{_ASIDE} (?:(?:is|are|can be) defined as|refers? to|means|shall mean)\b",
        rf"{_OPENING}{_ASIDE} (?:is|are) (?:an?|the|any)\b(?! (?:most|same|only|first|best)\b)",
        r"\b(?:is|are) (?:called|known as|termed) (?:an? |the )?\"?TERM\"?[.,]",
    ),
    "ja": (
        rf"(?:^|[、,「『])TERM{_GLOSS}とは(?!異な|違|言え|いえ|限ら|別|対照|何|なに)",
        rf"を[、,]? ?[「『]?TERM{_GLOSS}と(?:呼|いう。|いいま|言う。|言いま|定義)",
        rf"^TERM{_GLOSS}は.*(?:のこと|の一つ|の一種|の総称)(?:である|です|だ|を指す)?[。.]$",
    ),
}


def term_page(session: Session, corpus: Corpus, text: str, top: int) -> Report:
    """One row, with up to `top` longer terms."""
    decided = verdicts(session, corpus)
    if text in decided.absent:
        raise NotFoundError(
            f"{text!r} has been reviewed, but is no candidate of the corpus, so it has no measures."
            "\n`lexstats glossary` shows its entry, and `lexstats kwic` its uses."
        )
    ids = {"corpus_id": corpus.id, "term_id": require_term(session, corpus, text).id}
    termhood = session.value(
        "SELECT termhood FROM lexstats_built.terms "
        "WHERE corpus_id = $corpus_id AND term_id = $term_id",
        **ids,
    )
    (page,) = session.report(script("reports/terms/measures"), termhood=termhood, **ids).records()
    page["forms"] = term_forms(session, corpus, ids["term_id"])
    partners = session.rows(script("reports/terms/acronyms"), **ids)
    page["acronyms"] = [text for is_acronym, text in partners if is_acronym]
    page["long_forms"] = [text for is_acronym, text in partners if not is_acronym]
    page["status"], rejected = decided.statuses.get(page["term"]), set(decided.rejected)
    for name, terms in _relatives(session, ids, top + len(rejected)).items():
        kept = [term for term in terms if term["term"] not in rejected]
        page[name] = kept[:top] if name == "longer" else kept
    page |= _sentences(session, ids, page["forms"], corpus.language)
    notes = [f"This term is {page['status']}; see `lexstats glossary`."] if page["status"] else []
    return decided.marking(Report(tuple(page), [tuple(page.values())], tuple(notes)))


def _relatives(session: Session, ids: dict[str, int], top: int) -> dict[str, list[dict[str, Any]]]:
    """The listed ones. `side` is where the longer of the two terms has its extra word."""
    edges = {
        name: session.rows(script(f"reports/terms/{name}"), top=_SPARE * top, **ids)
        for name in ("longer", "shorter")
    }
    term_ids = [term_id for rows in edges.values() for term_id, _ in rows]
    records = session.report(script("reports/terms/relatives"), term_ids=term_ids, **ids).records()
    terms = {record.pop("term_id"): record for record in records}
    return {
        name: [terms[id] | {"side": side} for id, side in dict.fromkeys(rows) if id in terms][:most]
        for (name, rows), most in zip(edges.items(), (top, None), strict=True)
    }


def _sentences(
    session: Session, ids: dict[str, int], forms: list[str], language: str
) -> dict[str, Any]:
    pattern = any_of(forms)
    found = session.report(
        script("reports/terms/term_sentences"),
        pattern=pattern,
        documents=_DOCUMENTS,
        top=_SENTENCES,
        **ids,
    )
    finder = whole_words(pattern, language)
    sentences = [row for row in found.records() if finder.search(row["text"])]
    definition = _definition([row["text"] for row in sentences], pattern, language)
    # Whole sentences that are quick to read come before headings and run-on text.
    least, most = (20, 120) if language == "ja" else (50, 250)
    sentences.sort(
        key=lambda row: (not least <= len(row["text"]) <= most, row["text"][-1] not in ".。")
    )
    distinct = {row["text"]: row for row in sentences if row["text"] != definition}
    return {"definition": definition, "examples": list(distinct.values())[:_EXAMPLES] or sentences}


def _definition(sentences: list[str], pattern: str, language: str) -> str | None:
    for template in _DEFINITIONS.get(language, ()):
        if found := next(
            filter(re.compile(template.replace("TERM", pattern)).search, sentences), None
        ):
            return found
    return None
