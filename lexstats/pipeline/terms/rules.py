"""Gathers what decides the segments of a corpus, and finds the role of each token by it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats import languages
from lexstats.languages import Language
from lexstats.matching.stored import occurrences
from lexstats.model.messages import Message
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.vocabulary import Role, Vocabulary, load_vocabulary
from lexstats.pipeline.tokens import TokenBatch
from lexstats.store.scripts import script

Indices = NDArray[np.int64]
Roles = NDArray[np.int8]


@dataclass(frozen=True)
class Rules:
    language: Language
    is_paper: bool
    vocabulary: Vocabulary
    # Ids of tokens, in order: the links that join their neighbours, the words of the user's stop
    # list and known terms, and the last word of each known term.
    firm_links: Indices
    stopped: Indices
    known: Indices
    known_ends: Indices

    @property
    def is_head_final(self) -> bool:
        language = self.language
        return language.is_head_final_in_paper if self.is_paper else language.is_head_final

    def roles(self, batch: TokenBatch) -> Roles:
        """The role of each token, after the links and the user's lists have had their say."""
        roles = self.vocabulary.role[batch.type_ids]
        roles[within(batch, self.firm_links)] = Role.MODIFIER
        roles[within(batch, self.stopped)] = Role.NONE
        known = within(batch, self.known)
        roles[known] = np.maximum(roles[known], Role.MODIFIER)
        roles[within(batch, self.known_ends)] = Role.NOUN
        return roles


def within(batch: TokenBatch, token_ids: Indices) -> Indices:
    """The positions in a batch of those of some ordered tokens that it has."""
    first = batch.first_token_id
    start, stop = np.searchsorted(token_ids, [first, first + len(batch.type_ids)])
    return token_ids[start:stop] - first


def load_rules(job: Job) -> Rules:
    """Also makes the temporary table known_uses, with the occurrences of the known terms."""
    vocabulary = load_vocabulary(job)
    stopped = _tokens(job, job.settings.stop_words, "stopped_uses")
    known = _tokens(job, job.settings.known_terms, "known_uses")
    ends = job.session.table("SELECT token_id + tokens - 1 AS id FROM known_uses ORDER BY id")
    return Rules(
        languages.language(job.corpus.language),
        job.settings.recipe == "paper",
        vocabulary,
        _firm_links(job, vocabulary),
        stopped,
        known,
        ends["id"].to_numpy(),
    )


def note_unlisted(job: Job) -> None:
    """Say which known terms did not become terms."""
    query = "SELECT DISTINCT phrase FROM known_uses WHERE tokens <= $most"
    found = {index for (index,) in job.session.rows(query, most=job.settings.max_words)}
    missing = [text for index, text in enumerate(job.settings.known_terms) if index not in found]
    if missing:
        some = missing[:5] + ["…"] * (len(missing) > 5)
        job.notes.append(Message("terms.known_unlisted", count=len(missing), terms=some))


def _tokens(job: Job, phrases: Sequence[str], table: str) -> Indices:
    """The tokens of some phrases, whose occurrences are kept in a temporary table."""
    job.session.run(f"CREATE TEMP TABLE {table} (phrase INTEGER, token_id BIGINT, tokens INTEGER)")
    if phrases:
        occurrences(job.session, job.corpus, phrases)
        job.session.run(f"INSERT INTO {table} SELECT phrase, token_id, tokens FROM occurrences")
    query = f"SELECT unnest(range(token_id, token_id + tokens)) AS id FROM {table} ORDER BY id"
    return job.session.table(query)["id"].to_numpy()


def _firm_links(job: Job, vocabulary: Vocabulary) -> Indices:
    """The links that join the same two words often enough to be part of a term."""
    job.session.run("CREATE TEMP TABLE links (token_id BIGINT, before INTEGER, after INTEGER)")
    if (vocabulary.role == Role.LINK).any():
        for links in job.count("Finding links", partial(_links, vocabulary)):
            job.session.insert("links", links)
    firm = job.session.table(script("extraction/terms/firm_links"))
    job.session.run("DROP TABLE links")
    return firm["token_id"].to_numpy()


def _links(vocabulary: Vocabulary, batch: TokenBatch) -> pa.Table:
    """Each link, such as the "of" in "angle of attack", with the words around it."""
    roles = vocabulary.role[batch.type_ids]
    links = np.flatnonzero(roles[1:-1] == Role.LINK) + 1
    links = links[
        (roles[links - 1] == Role.NOUN)
        & (roles[links + 1] >= Role.MODIFIER)
        & (batch.sentence_ids[links - 1] == batch.sentence_ids[links + 1])
    ]
    before, after = (vocabulary.word_id[batch.type_ids[links + side]] for side in (-1, 1))
    return pa.table({"token_id": batch.first_token_id + links, "before": before, "after": after})
