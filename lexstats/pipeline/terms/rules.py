"""Gathers what decides the segments of a corpus, and finds the role of each token by it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexstats import languages
from lexstats.languages import Language
from lexstats.matching.stored import occurrences
from lexstats.model.messages import Message
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.joins import find_joins
from lexstats.pipeline.terms.vocabulary import Role, Vocabulary, load_vocabulary
from lexstats.pipeline.tokens import TokenBatch

Indices = NDArray[np.int64]
Roles = NDArray[np.int8]


@dataclass(frozen=True)
class Rules:
    language: Language
    is_paper: bool
    vocabulary: Vocabulary
    # Ids of tokens, in order: the joiners that are within a term and those that may end one, the
    # words of the user's stop list and known terms, and the last word of each known term.
    joined: Indices
    joined_ends: Indices
    stopped: Indices
    known: Indices
    known_ends: Indices

    @property
    def is_head_final(self) -> bool:
        language = self.language
        return language.is_head_final_in_paper if self.is_paper else language.is_head_final

    def roles(self, batch: TokenBatch) -> Roles:
        """The role of each token, after the joiners and the user's lists have had their say."""
        roles = self.vocabulary.role[batch.type_ids]
        _raise(roles, within(batch, self.joined), Role.MODIFIER)
        _raise(roles, within(batch, self.joined_ends), Role.NOUN)
        roles[within(batch, self.stopped)] = Role.NONE
        _raise(roles, within(batch, self.known), Role.MODIFIER)
        _raise(roles, within(batch, self.known_ends), Role.NOUN)
        return roles


def _raise(roles: Roles, positions: Indices, least: Role) -> None:
    roles[positions] = np.maximum(roles[positions], least)


def within(batch: TokenBatch, token_ids: Indices) -> Indices:
    """The positions in a batch of those of some ordered tokens that it has."""
    first = batch.first_token_id
    start, stop = np.searchsorted(token_ids, [first, first + len(batch.type_ids)])
    return token_ids[start:stop] - first


def load_rules(job: Job) -> Rules:
    """Also makes the temporary table known_uses, with the occurrences of the known terms."""
    vocabulary = load_vocabulary(job)
    joined, roles = (column.to_numpy() for column in find_joins(job, vocabulary).columns)
    stopped = _tokens(job, job.settings.stop_words, "stopped_uses")
    known = _tokens(job, job.settings.known_terms, "known_uses")
    ends = job.session.table("SELECT token_id + tokens - 1 AS id FROM known_uses ORDER BY id")
    return Rules(
        languages.language(job.corpus.language),
        job.settings.recipe == "paper",
        vocabulary,
        joined,
        joined[roles == Role.NOUN],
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
