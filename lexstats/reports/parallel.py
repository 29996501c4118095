"""Gives the lines of a concordance the other side of their units."""

from lexstats.languages import language
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report
from lexstats.model.requests.concordance import Kwic
from lexstats.pipeline.translations.partners import partners
from lexstats.reports.concordance import concordance
from lexstats.reports.translations import renderings
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = ("target_language", "target_text", "translation", "translation_start")


def parallel_concordance(session: Session, corpus: Corpus, request: Kwic) -> Report:
    """A text that this side of a memory lacks is sought on the others."""
    lines = concordance(session, corpus, request)
    for other, _ in (
        [] if lines.rows or request.as_term or request.where else partners(session, corpus)
    ):
        if other.language != request.to and (more := concordance(session, other, request)).rows:
            return _with_other_side(session, other, more, request.text or "", request.to)
    return _with_other_side(session, corpus, lines, request.text or "", request.to)


def _with_other_side(
    session: Session, corpus: Corpus, lines: Report, text: str, to: str | None
) -> Report:
    """`translation` is the best rendering of the text that the other side has, as it stands there.

    Of several other languages, `to` picks one; else it is the one with the most units.
    """
    others = sorted(partners(session, corpus), key=lambda found: -found[1])
    chosen = [other for other, _ in others if not to or other.language == language(to).code]
    if to and not chosen:
        languages = [other.language for other, _ in others] or [corpus.language]
        raise NotFoundError("translations.unknown_language", given=to, languages=languages)
    if not chosen:
        return lines
    code, documents = chosen[0].language, [name for (name,) in lines.only("document")]
    sides = dict(
        session.rows(
            script("reports/translations/other_sides"),
            corpus_id=corpus.id,
            target_corpus_id=chosen[0].id,
            documents=documents,
        )
    )
    rivals = renderings(session, corpus, code, text) if sides and text else []
    marks = dict(zip(sides, _marks(rivals, [*sides.values()], code), strict=True))
    rows = [
        (*row, code, sides[document], *marks[document])
        if document in sides
        else (*row, *[None] * 4)
        for row, document in zip(lines.rows, documents, strict=True)
    ]
    return Report((*lines.columns, *COLUMNS), rows, lines.notes)


def _marks(rivals: list[str], texts: list[str], code: str) -> list[tuple[str | None, int | None]]:
    marks: list[tuple[str | None, int | None]] = [(None, None)] * len(texts)
    if rivals:
        from lexstats.matching.fresh import find

        for match in sorted(find(rivals, texts, code), key=lambda it: (-it.phrase, -it.start)):
            marks[match.text] = texts[match.text][match.start : match.end], match.start
    return marks
