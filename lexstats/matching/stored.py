"""Finds phrases among the stored tokens of a corpus."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from lexstats.languages import language
from lexstats.matching.keys import corpus_readings, tidy
from lexstats.matching.matcher import JOINTS, START, Matcher, Word, exact_word, word
from lexstats.model.corpus import Corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session

# With more letters than this to look for, it is quicker to try every type.
_MOST_LETTERS = 3000
_LONGEST_NAME = 100


def occurrences(
    session: Session, corpus: Corpus, texts: Sequence[str], *, exact: bool = False
) -> None:
    """Make the temporary table occurrences (phrase, token_id, tokens, sentence_id).

    `phrase` is an index in `texts`, and `token_id` the first of the tokens.
    """
    readings = (
        [[tidy(text)] for text in texts] if exact else corpus_readings(session, corpus, texts)
    )
    occurrences_of_keys(session, corpus, readings, exact=exact)


def occurrences_of_keys(
    session: Session, corpus: Corpus, readings: Sequence[Sequence[str]], *, exact: bool = False
) -> None:
    """The same for phrases that are each given as some readings: keys with spaces between them."""
    matcher = Matcher(readings)
    words = _candidates(session, corpus, readings, matcher, exact)
    moves = json.dumps(list(_moves(matcher, words)))
    session.run(script("matching/occurrences"), corpus_id=corpus.id, moves=moves)


def _candidates(
    session: Session,
    corpus: Corpus,
    readings: Sequence[Sequence[str]],
    matcher: Matcher,
    exact: bool,
) -> dict[Word, list[int]]:
    """The ids of the types that may take part, under what the matcher sees of them."""
    rules = language(corpus.language)
    takes_all = sum(map(len, matcher.spellings)) > _MOST_LETTERS
    spellings = [] if takes_all else [re.sub("[-.]", "", s.lower()) for s in matcher.spellings]
    stretches = {
        spelling[start:end]
        for spelling in spellings
        for start in range(len(spelling))
        for end in range(start, min(len(spelling), start + _LONGEST_NAME) + 1)
    }
    # Only a phrase's first and last word can lie within a compound that is not all in the phrase.
    outer = {
        part
        for reading in ([] if takes_all else [r for found in readings for r in found])
        for part in reading.split()[:1] + reading.split()[-1:]
    }
    edge = r"\b" if rules.separator else ""
    pattern = "|".join(edge * part.isascii() + re.escape(part) for part in outer if part.isalnum())
    words = defaultdict(list)
    for type_id, form, key, base, pos in session.rows(
        script("matching/candidate_types"),
        corpus_id=corpus.id,
        takes_all=takes_all,
        stretches=json.dumps([*stretches, *JOINTS]),
        words=pattern or "^$",
        is_unspaced=not rules.separator,
    ):
        words[exact_word(form) if exact else word(rules, form, key, base, pos)].append(type_id)
    return words


def _moves(matcher: Matcher, words: dict[Word, list[int]]) -> Iterator[list[int | None]]:
    """Rows of state, type, whether it is spaced, next state and phrase: all that can be reached."""
    by_first_part = defaultdict(set)
    for token in words:
        for first in {JOINTS[0]} if token.is_joint else {name[0] for name in token.names}:
            by_first_part[first].add(token)
    states, numbers = [START], {START: 0}
    for number, state in enumerate(states):
        firsts = {*matcher.continuations(state), JOINTS[0]} if number else ()
        tokens = {t for first in firsts for t in by_first_part.get(first, ())} if number else words
        for token in tokens:
            for is_spaced in (0, 1) if number else (0,):
                for after, phrase in {m[:2] for m in matcher.moves(state, token, bool(is_spaced))}:
                    if after and after not in numbers:
                        numbers[after] = len(states)
                        states.append(after)
                    following = numbers[after] if after else None
                    yield from ([number, id, is_spaced, following, phrase] for id in words[token])
