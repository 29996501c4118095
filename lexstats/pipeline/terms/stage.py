"""The steps of the terms stage, in order."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.analysis.frequencies import dictionary_compounds
from lexstats.pipeline.aside import aside
from lexstats.pipeline.job import Job
from lexstats.pipeline.spill import Spill, stream
from lexstats.pipeline.terms.acronyms import store_acronyms
from lexstats.pipeline.terms.counting import count_uses
from lexstats.pipeline.terms.definitions import store_definitions
from lexstats.pipeline.terms.nearness import store_nearness
from lexstats.pipeline.terms.nesting import BYTES_A_CANDIDATE, nest
from lexstats.pipeline.terms.rules import Rules, load_rules, note_unlisted
from lexstats.pipeline.terms.statements import read_statements
from lexstats.pipeline.terms.uses import list_uses
from lexstats.pipeline.tokens import TokenBatch
from lexstats.pipeline.workers import Workers
from lexstats.store.scripts import script

_BYTES_A_TOKEN, _BYTES_A_TERM = 400, 3500
_ENOUGH_SHARES = 200
_NONE = np.empty(0, np.int32)
_NO_TOKENS = TokenBatch(0, _NONE, _NONE.astype(np.int64), _NONE, _NONE.astype(np.bool_))


def find_terms(job: Job) -> None:
    job.progress.step("Finding segments")
    compounds = dictionary_compounds(job.corpus.language)
    with job.session.lending(compounds=compounds):
        rules = load_rules(job)
    with job.spill_folder() as folder:
        room = job.limits.working_bytes() // 9
        listed, candidates, spellings, uses = (Spill(folder / str(n), room) for n in range(4))
        surprisals = _list(job, rules, listed)
        size = _count(job, rules, surprisals, listed, candidates, spellings, uses)
        job.progress.step("Ranking terms")
        with job.session.lending(
            counted=stream(candidates), all_spellings=stream(spellings.drain())
        ):
            _run(job, "shown")
        with aside(job, read_statements, is_light=True) as statements:
            _store(job, size, candidates, uses)
            _run(job, "word_classes")
            with job.session.lending(compounds=compounds):
                _run(job, "words")
            store_nearness(job)
            _run(job, "forms")
    definitions, acronyms = statements.result()
    store_definitions(job, definitions)
    store_acronyms(job, acronyms)
    with job.session.lending(compounds=compounds):
        _run(job, "cues")
    if job.settings.smoothing != "none":
        for words in range(1, job.settings.max_words + 2):
            _run(job, "smooth", words=words, smoothing=job.settings.smoothing)
    _score(job, size)
    note_unlisted(job)


def _list(job: Job, rules: Rules, listed: Spill) -> NDArray[np.float64]:
    """Share out the uses in one pass over the tokens. Gives −ln P(w) for each word."""
    shares = _share_count(job)
    # The measures of the longest candidates need their extensions too.
    list_batch = partial(list_uses, rules, job.settings.max_words + 1, shares)
    word_ids = rules.vocabulary.word_id
    freqs = np.zeros(word_ids.max(initial=0) + 1, np.int64)
    # An empty batch first gives every table its columns, even in a corpus with no tokens.
    for batch_shares in chain([list_batch(_NO_TOKENS)], job.count("Finding segments", list_batch)):
        for share, rows in enumerate(batch_shares):
            listed.add(share, rows)
            type_ids = rows["type_id"].to_numpy()[rows["words"].to_numpy() == 1]
            np.add.at(freqs, word_ids[type_ids], 1)
    return np.log(max(freqs.sum(), 1) / np.maximum(freqs, 1))


def _share_count(job: Job) -> int:
    """Small shares stay in the cache. But each batch writes to them all, so they must be few."""
    tokens = job.token_count()
    fitting = job.limits.working_bytes() // (_BYTES_A_TOKEN * job.limits.thread_count())
    return max(min(tokens // job.batch_size(), _ENOUGH_SHARES), tokens // fitting) + 1


def _count(
    job: Job,
    rules: Rules,
    surprisals: NDArray[np.float64],
    listed: Spill,
    candidates: Spill,
    spellings: Spill,
    uses: Spill,
) -> int:
    """Count each share, and number its candidates on from the last one's. Gives their number."""
    count, size = partial(count_uses, rules, surprisals), 0
    threads = Workers(job.limits.thread_count())
    for share, counts in enumerate(threads.map_arrays(count, listed.drain())):
        job.progress.step("Counting candidates", share, len(listed))
        candidates.add(share, _renumbered(counts.candidates, size))
        uses.add(share, _renumbered(counts.uses, size))
        spellings.add(share, _renumbered(counts.spellings, size))
        size += len(counts.candidates)
        job.limits.require(size * BYTES_A_CANDIDATE)
    return size


def _renumbered(rows: pa.RecordBatch, first_id: int) -> pa.RecordBatch:
    for place, name in enumerate(rows.column_names):
        if name in ("candidate_id", "prefix_id"):
            rows = rows.set_column(place, name, pc.add_checked(rows[name], np.int32(first_id)))
    return rows


def _store(job: Job, size: int, candidates: Spill, uses: Spill) -> None:
    """Store the candidates and their uses, each with its term."""
    homographs = job.session.table("SELECT candidate_id, term_id FROM homographs")
    term_ids = np.arange(size, dtype=np.int32)
    term_ids[homographs["candidate_id"]] = homographs["term_id"]
    nesting = nest(candidates, size, job.settings.max_words)
    with job.session.lending(
        counted=stream(_joined(candidates.drain(), term_id=term_ids, **nesting)),
        counted_uses=stream(_joined(uses.drain(), term_id=term_ids)),
    ):
        _run(job, "candidates")


def _score(job: Job, size: int) -> None:
    """DuckDB spills one large join, but not the several of term_scores at once: so go by ranges."""
    at_once = job.limits.working_bytes() // _BYTES_A_TERM
    for start in range(0, size, at_once):
        job.progress.step("Ranking terms", start, size)
        _run(job, "score", start=start, stop=start + at_once)
    job.session.run("DROP TABLE texts")


def _joined(shares: Iterable[pa.Table], **by_candidate: NDArray[np.int32]) -> Iterator[pa.Table]:
    for rows in shares:
        ids = rows["candidate_id"].to_numpy()
        for name, values in by_candidate.items():
            rows = rows.append_column(name, [values[ids]])
        yield rows


def _run(job: Job, name: str, **parameters: object) -> None:
    job.session.run(
        script(f"extraction/terms/{name}"),
        corpus_id=job.corpus.id,
        max_words=job.settings.max_words,
        is_paper=job.settings.recipe == "paper",
        **parameters,
    )
