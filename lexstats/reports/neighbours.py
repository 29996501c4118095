"""The report of `similar`: stored neighbours, or exact ones computed on demand."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from lexstats.languages import language
from lexstats.matching.keys import tidy
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.thesaurus import Similar
from lexstats.reports.word_lookup import Entry, find_entries, other_readings, why_unknown
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = ("word", "rank", "neighbour", "similarity", "freq", "word_class", "relation", "evidence")
# Each unknown word costs a search for near spellings.
_MOST_EXPLAINED = 10
_MOST_NAMED = 5
_SCORES_AT_ONCE = 40_000_000

Rows = list[tuple[Any, ...]]
# For a word and its class, the ways that a list of words spells it.
Spellings = dict[tuple[str, str], list[str]]


def similar(
    session: Session, corpus: Corpus, request: Similar, within: Sequence[str] | None
) -> Report:
    found = find_entries(session, corpus, request.words, request.word_class)
    unknown = [text for text in request.words if text not in found]
    notes = [why_unknown(session, corpus, t, request.word_class) for t in unknown[:_MOST_EXPLAINED]]
    if rest := unknown[_MOST_EXPLAINED:]:
        notes.append(Message("thesaurus.nor_these", words=[*map(repr, rest)]))
    if not found:
        error = NotFoundError(notes[0])
        for note in notes[1:]:
            error.add(note)
        raise error
    if len(found) <= _MOST_EXPLAINED:
        notes += [note for item in found.items() for note in other_readings(*item)]

    listed = None if within is None else _listed(session, corpus, within, notes)
    entries = {text: next(iter(readings)) for text, readings in found.items()}
    neighbours = _neighbours(session, corpus, {*entries.values()}, request.top, listed)
    # Each word is answered once, under the list's spelling if it was asked for by that.
    asked = {
        (
            tidy(text) if tidy(text) in (listed or {}).get(_name(entry), ()) else entry.word,
            entry,
        ): None
        for text, entry in entries.items()
    }
    rows = [
        row
        for word, entry in asked
        for row in _respelt(word, entry, neighbours[_name(entry)], listed)[: request.top]
    ]
    if lonely := [word for word, entry in asked if not neighbours[_name(entry)]]:
        kind = "thesaurus.lonely" if within is None else "thesaurus.lonely_within"
        notes.append(Message(kind, words=_some(lonely)))
    return Report(COLUMNS, rows, tuple(notes))


def _name(entry: Entry) -> tuple[str, str]:
    return entry.word, entry.word_class


def _some(words: Sequence[str]) -> list[str]:
    rest = len(words) - _MOST_NAMED
    more = [Message("thesaurus.more", words=rest)] if rest > 0 else []
    return [*map(repr, words[:_MOST_NAMED]), *more]


def _listed(
    session: Session, corpus: Corpus, texts: Sequence[str], notes: list[Message]
) -> Spellings:
    """The entries that --within names. A list may have two spellings of one: centre, center."""
    found, rules = find_entries(session, corpus, texts), language(corpus.language)
    if not found:
        raise NotFoundError("thesaurus.none_within")
    if missing := [text for text in dict.fromkeys(texts) if text not in found]:
        notes.append(Message("thesaurus.lacks_within", count=len(missing), words=_some(missing)))
    listed: Spellings = defaultdict(list)
    for text, readings in found.items():
        word = tidy(text)
        for entry in {entry.word_class: entry for entry in reversed(readings)}.values():
            is_respelt = word.lower() != entry.word.lower() and entry.key == rules.key(
                word, word, "NOUN"
            )
            listed[_name(entry)].append(word if is_respelt else entry.word)
    return {name: list(dict.fromkeys(words)) for name, words in listed.items()}


def _respelt(word: str, entry: Entry, rows: Rows, listed: Spellings | None) -> Rows:
    """A row for each of the list's spellings. Another of the word's own has the same contexts."""
    if listed is None:
        return rows
    itself = (entry.word, 0, entry.word, 1.0, entry.freq, entry.word_class, "synonym", "spelling")
    own = [itself] if word in listed.get(_name(entry), ()) else []
    spelt = [
        (spelling, *rest)
        for _, _, neighbour, *rest in own + rows
        for spelling in listed[neighbour, entry.word_class]
        if spelling != word
    ]
    return [(word, rank, *row) for rank, row in enumerate(spelt, 1)]


def _neighbours(
    session: Session, corpus: Corpus, entries: set[Entry], top: int, listed: Spellings | None
) -> dict[tuple[str, str], Rows]:
    neighbours = defaultdict(list)
    for word_class in {entry.word_class for entry in entries}:
        chosen = [entry for entry in entries if entry.word_class == word_class]
        if listed is None and top <= corpus.settings.neighbours:
            words = sorted(entry.word for entry in chosen)
            rows = session.rows(
                script("reports/thesaurus/stored_neighbours"),
                corpus=corpus.name,
                word_class=word_class,
                words=words,
                first=words[0],
                last=words[-1],
                top=top,
            )
        else:
            rows = _scored(session, corpus, chosen, top, listed)
        for row in rows:
            if row[1] <= top:
                neighbours[row[0], word_class].append(row)
    return neighbours


def _scored(
    session: Session, corpus: Corpus, entries: list[Entry], top: int, listed: Spellings | None
) -> Rows:
    import numpy as np
    import pyarrow as pa

    from lexstats.pipeline.thesaurus.matrices import load_matrix
    from lexstats.pipeline.thesaurus.scoring import Scorer, best_first

    word_class = entries[0].word_class
    matrix = load_matrix(session, corpus.id, word_class, zeros=False)
    scorer, words = Scorer.of(corpus.settings, matrix), pa.array(matrix.words)
    candidates = np.flatnonzero([listed is None or (w, word_class) in listed for w in matrix.words])
    queries = np.searchsorted(matrix.word_ids, [entry.id for entry in entries])
    hidden = session.value(
        "SELECT count(*) FROM lexstats_formula.hidden_neighbours WHERE corpus_id = $id",
        id=corpus.id,
    )
    tables, step = [], max(1, _SCORES_AT_ONCE // len(matrix.words))
    for part in (queries[start : start + step] for start in range(0, len(queries), step)):
        scores = scorer.scores(matrix.weights, part)[:, candidates]
        best, values = best_first(candidates, scores, top + hidden)
        owners, places = np.nonzero(values)
        firsts, seconds = part[owners], best[owners, places]
        columns = {
            "word_id": matrix.word_ids[firsts],
            "word": words.take(firsts),
            "place": places,
            "neighbour_id": matrix.word_ids[seconds],
            "neighbour": words.take(seconds),
            "similarity": values[owners, places],
            "freq": matrix.freqs[seconds],
        }
        tables.append(pa.table(columns))
    with session.lending(scored_pairs=pa.concat_tables(tables)):
        return session.rows(
            script("reports/thesaurus/scored_neighbours"),
            corpus_id=corpus.id,
            word_class=word_class,
        )
