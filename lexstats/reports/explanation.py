"""Why two words are similar: each shared context's part, and the contexts that set them apart."""

from collections.abc import Callable, Iterable
from math import fsum, hypot
from typing import Any, NamedTuple

from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.model.report import Report
from lexstats.pipeline.thesaurus.plan import measure_of
from lexstats.pipeline.thesaurus.rescaling import STEM_BONUS, bounded, stem_of
from lexstats.reports.evidence import Cell, cells_of, examples
from lexstats.reports.word_lookup import Entry, require_entries
from lexstats.store.session import Session

Cells = dict[str, Cell]
# What one shared context adds to the numerator of each measure.
_OVERLAPS: dict[str, Callable[[float, float], float]] = {
    "jaccard": min,
    "cosine": lambda a, b: a * b,
    "lin": lambda a, b: a + b,
}


class Score(NamedTuple):
    """The similarity is `unscaled` times the three factors, bounded; with none, `unscaled`."""

    first: str
    second: str
    word_class: str
    similarity: float
    measure: str
    unscaled: float
    first_scale: float | None = None
    second_scale: float | None = None
    stem_bonus: float | None = None


class Part(NamedTuple):
    """Shares add up to 1, and contributions to the similarity."""

    section: str  # shared, rest (the other shared contexts), first only, second only
    contexts: int = 1
    share: float = 0.0
    contribution: float = 0.0
    context: str | None = None
    category: str | None = None
    relation: str | None = None
    filler: str | None = None
    first_freq: int | None = None
    second_freq: int | None = None
    first_weight: float | None = None
    second_weight: float | None = None
    example: str | None = None
    second_example: str | None = None


def explain(
    session: Session, corpus: Corpus, texts: tuple[str, str], word_class: str | None, top: int
) -> Report:
    entries = _pair(session, corpus, texts, word_class)
    first, second = (
        {cell.context: cell for cell in cells if cell.is_selected}
        for cells in cells_of(session, corpus, *entries)
    )
    measure = measure_of(corpus.settings)
    overlaps = {
        context: _OVERLAPS[measure](cell.weight, second[context].weight)
        for context, cell in first.items()
        if context in second
    }
    total = fsum(overlaps.values())
    unscaled = min(1.0, total / _denominator(measure, first, second, total)) if total else 0.0
    score = _score(session, corpus, entries, measure, unscaled)

    shared = sorted(overlaps, key=lambda context: (-overlaps[context], context))
    sections = [("shared", (first[context], second[context])) for context in shared[:top]]
    apart: list[tuple[str, tuple[Cell | None, Cell | None]]] = [
        *(("first only", (cell, None)) for cell in _lacking(first, second, top)),
        *(("second only", (None, cell)) for cell in _lacking(second, first, top)),
    ]
    places = examples(session, corpus, (c for _, cells in sections + apart for c in cells if c))

    def weighed(part: Part, contexts: Iterable[str]) -> Part:
        share = fsum(overlaps[context] for context in contexts) / total
        return part._replace(share=share, contribution=share * score.similarity)

    parts = [
        weighed(_part(name, cells, corpus.language, places), [cells[0].context])
        for name, cells in sections
    ]
    if rest := shared[top:]:
        parts.append(weighed(Part("rest", len(rest)), rest))
    parts += [_part(name, cells, corpus.language, places) for name, cells in apart]
    rows: list[tuple[Any, ...]] = [(*part, *score) for part in parts]
    notes = () if shared else (f"{score.first!r} and {score.second!r} share no context.",)
    return Report(Part._fields + Score._fields, rows, notes)


def _pair(
    session: Session, corpus: Corpus, texts: tuple[str, str], word_class: str | None
) -> tuple[Entry, Entry]:
    """The two words' entries in the first class that has both."""
    firsts, seconds = (require_entries(session, corpus, text, word_class) for text in texts)
    pairs = [(a, b) for a in firsts for b in seconds if a.word_class == b.word_class]
    if not pairs:
        a, b = firsts[0], seconds[0]
        raise NotFoundError(
            f"{a.word!r} ({a.word_class}) and {b.word!r} ({b.word_class}) are of different "
            "classes, which are not compared.\nName two nouns, two verbs or two adjectives."
        )
    if pairs[0][0] == pairs[0][1]:
        raise UsageError(
            f"Both words are {firsts[0].word!r}.\nName two, or see `lexstats contexts --word`."
        )
    return pairs[0]


def _denominator(measure: str, first: Cells, second: Cells, overlap: float) -> float:
    a, b = ([cell.weight for cell in cells.values()] for cells in (first, second))
    if measure == "cosine":
        return hypot(*a) * hypot(*b)
    return fsum(a) + fsum(b) - (overlap if measure == "jaccard" else 0)


def _score(
    session: Session, corpus: Corpus, entries: tuple[Entry, Entry], measure: str, unscaled: float
) -> Score:
    first, second = entries
    names = (first.word, second.word, first.word_class)
    query = "SELECT scale FROM lexstats_built.word_scales WHERE corpus_id = $id AND word_id = $word"
    a, b = (session.value(query, id=corpus.id, word=entry.id) for entry in entries)
    if a is None:
        return Score(*names, unscaled, measure, unscaled)
    stems = {stem_of(entry.key, entry.is_term) for entry in entries}
    bonus = STEM_BONUS if len(stems) == 1 else 1.0
    return Score(*names, bounded(unscaled * a * b * bonus), measure, unscaled, a, b, bonus)


def _lacking(own: Cells, other: Cells, top: int) -> list[Cell]:
    """The most typical of a word's contexts whose filler the other lacks: one for a filler."""
    seen = {cell.filler for cell in other.values()}
    distinct: dict[str, Cell] = {}
    for cell in own.values():
        if cell.filler not in seen:
            distinct.setdefault(cell.filler, cell)
    return list(distinct.values())[: (top + 1) // 2]


def _part(
    section: str, cells: tuple[Cell | None, Cell | None], language: str, places: dict[int, str]
) -> Part:
    first, second = cells
    present = [cell for cell in cells if cell]
    return Part(
        section,
        context=present[0].context,
        category=present[0].category,
        relation=present[0].relation(language),
        filler=present[0].filler,
        first_freq=first.freq if first else None,
        second_freq=second.freq if second else None,
        first_weight=first.weight if first else 0.0,
        second_weight=second.weight if second else 0.0,
        example=places.get(present[0].first_position),
        second_example=places.get(second.first_position) if first and second else None,
    )
