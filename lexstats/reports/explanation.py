"""Why two words are similar: each shared context's part, and the contexts that set them apart."""

from collections.abc import Iterable
from itertools import permutations
from math import fsum
from typing import Any, NamedTuple

from lexstats.model import measures
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.pipeline.thesaurus.nesting import parts_of
from lexstats.pipeline.thesaurus.plan import measure_of
from lexstats.pipeline.thesaurus.rescaling import STEM_BONUS, bounded
from lexstats.reports.evidence import Cell, cells_of, examples
from lexstats.reports.word_lookup import Entry, require_entries
from lexstats.store.session import Session

Cells = dict[str, Cell]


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
    code = measures.MEASURES.index(measure)
    overlaps = {
        context: measures.overlap(code, cell.weight, second[context].weight)
        for context, cell in first.items()
        if context in second
    }
    total = fsum(overlaps.values())
    unscaled = total and measures.similarity(code, total, _size(code, first), _size(code, second))
    score = _score(*entries, measure, min(1.0, unscaled))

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
    report = Report(Part._fields + Score._fields, rows)
    if not shared:
        return report.noting(
            Message("thesaurus.nothing_shared", first=score.first, second=score.second)
        )
    if any(a.scale and a.key in parts_of(b.key, b.is_term) for a, b in permutations(entries)):
        return report.noting(Message("thesaurus.nested"))
    return report


def _pair(
    session: Session, corpus: Corpus, texts: tuple[str, str], word_class: str | None
) -> tuple[Entry, Entry]:
    """The two words' entries in the first class that has both."""
    firsts, seconds = require_entries(session, corpus, texts, word_class)
    pairs = [(a, b) for a in firsts for b in seconds if a.word_class == b.word_class]
    if not pairs:
        a, b = next(iter(firsts)), next(iter(seconds))
        raise NotFoundError(
            "thesaurus.different_classes",
            first=a.word,
            first_class=Message(f"thesaurus.class_{a.word_class}"),
            second=b.word,
            second_class=Message(f"thesaurus.class_{b.word_class}"),
        )
    if pairs[0][0] == pairs[0][1]:
        raise UsageError("thesaurus.same_word", word=pairs[0][0].word)
    return pairs[0]


def _size(measure: int, cells: Cells) -> float:
    weights = (cell.weight for cell in cells.values())
    return measures.size(measure, fsum(measures.overlap(measure, w, w) for w in weights))


def _score(first: Entry, second: Entry, measure: str, unscaled: float) -> Score:
    names, a, b = (first.word, second.word, first.word_class), first.scale, second.scale
    if a is None or b is None:
        return Score(*names, unscaled, measure, unscaled)
    bonus = STEM_BONUS if first.stem == second.stem else 1.0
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
