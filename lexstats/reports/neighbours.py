"""The report of `similar`: stored neighbours, or exact ones computed on demand."""

from collections import defaultdict
from collections.abc import Sequence

from lexstats.glossary.verdicts import rejected_pairs, verdicts
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report, counted
from lexstats.reports.word_lookup import Entry, find_entries, other_classes, why_unknown
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = ("word", "rank", "neighbour", "similarity")
# Each unknown word costs a search for near spellings.
_MOST_EXPLAINED = 10
_SCORES_AT_ONCE = 40_000_000

# The neighbours of each entry id, best first, with their similarities.
Neighbours = dict[int, list[tuple[str, float]]]


def similar(
    session: Session,
    corpus: Corpus,
    texts: Sequence[str],
    top: int,
    word_class: str | None,
    within: Sequence[str] | None,
) -> Report:
    found = find_entries(session, corpus, texts, word_class)
    notes = _unknown(session, corpus, [text for text in texts if text not in found], word_class)
    if not found:
        raise NotFoundError("\n".join(notes))
    entries = list(dict.fromkeys(options[0] for options in found.values()))
    if len(entries) <= _MOST_EXPLAINED:
        notes += [note for options in found.values() for note in other_classes(options)]

    rejected, apart = (
        set(verdicts(session, corpus).rejected),
        rejected_pairs(session, corpus),
    )
    wanted = top + len(rejected) + len(apart)
    if within is None and top <= corpus.settings.neighbours:
        neighbours = _stored(session, corpus, entries, wanted)
    else:
        allowed = None if within is None else _allowed(session, corpus, within, notes)
        neighbours = _computed(session, corpus, entries, wanted, allowed)
    for entry in entries:
        neighbours[entry.id] = [
            (word, similarity)
            for word, similarity in neighbours[entry.id]
            if (entry.word, word) not in apart
            and (word not in rejected or entry.word_class != "noun")
        ][:top]
    rows = [
        (entry.word, rank, *neighbour)
        for entry in entries
        for rank, neighbour in enumerate(neighbours[entry.id], 1)
    ]
    if lonely := [entry.word for entry in entries if not neighbours[entry.id]]:
        others = "other word" if within is None else "listed word of its class"
        notes.append(f"No {others} shares a context with {_some(lonely)}.")
    return Report(COLUMNS, rows, tuple(notes))


def _unknown(
    session: Session, corpus: Corpus, texts: list[str], word_class: str | None
) -> list[str]:
    notes = [why_unknown(session, corpus, text, word_class) for text in texts[:_MOST_EXPLAINED]]
    if rest := texts[_MOST_EXPLAINED:]:
        notes.append(f"Nor are these in the thesaurus: {', '.join(map(repr, rest))}.")
    return notes


def _some(words: Sequence[str]) -> str:
    more = f" and {len(words) - 5:,} more" if len(words) > 5 else ""
    return ", ".join(map(repr, words[:5])) + more


def _allowed(session: Session, corpus: Corpus, texts: Sequence[str], notes: list[str]) -> list[int]:
    """The ids of the entries that --within names."""
    found = find_entries(session, corpus, texts)
    if not found:
        raise NotFoundError(
            "No word of --within is in the thesaurus.\nGive a file with one word or term a line."
        )
    if missing := [text for text in dict.fromkeys(texts) if text not in found]:
        notes.append(
            f"The thesaurus lacks {counted(len(missing), 'word')} of --within: {_some(missing)}."
        )
    return [entry.id for entries in found.values() for entry in entries]


def _stored(session: Session, corpus: Corpus, entries: list[Entry], top: int) -> Neighbours:
    neighbours = defaultdict(list)
    for word_id, neighbour, similarity in session.rows(
        script("reports/thesaurus/stored_neighbours"),
        corpus_id=corpus.id,
        word_ids=[entry.id for entry in entries],
        top=top,
    ):
        neighbours[word_id].append((neighbour, similarity))
    return neighbours


def _computed(
    session: Session, corpus: Corpus, entries: list[Entry], top: int, allowed: list[int] | None
) -> Neighbours:
    import numpy as np

    from lexstats.pipeline.thesaurus.matrices import load_matrix
    from lexstats.pipeline.thesaurus.scoring import Scorer, best_first

    neighbours = {}
    for word_class in {entry.word_class for entry in entries}:
        matrix = load_matrix(session, corpus.id, word_class, zeros=False)
        scorer = Scorer.of(corpus.settings, matrix)
        ids = [entry.id for entry in entries if entry.word_class == word_class]
        candidates = np.flatnonzero(
            np.isin(matrix.word_ids, matrix.word_ids if allowed is None else allowed)
        )
        step = max(1, _SCORES_AT_ONCE // len(matrix.words))
        for part in (ids[start : start + step] for start in range(0, len(ids), step)):
            scores = scorer.scores(matrix.weights, np.searchsorted(matrix.word_ids, part))
            best, values = best_first(candidates, scores[:, candidates], top)
            for word_id, rows, row in zip(part, best.tolist(), values.tolist(), strict=True):
                ranked = zip(rows, row, strict=True)
                neighbours[word_id] = [(matrix.words[i], value) for i, value in ranked if value > 0]
    return neighbours
