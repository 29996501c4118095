"""Finds phrases among the stored tokens of a corpus."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, product

from lexstats.languages import Language, language
from lexstats.matching.keys import Sense, corpus_readings, tidy
from lexstats.matching.matcher import JOINTS, START, Matcher, Word, exact_word, word
from lexstats.model.corpus import Corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session

# With more letters than this to look for, it is quicker to try every type.
_MOST_LETTERS = 1000
_LONGEST_NAME = 100


def occurrences(
    session: Session, corpus: Corpus, texts: Sequence[str], *, exact: bool = False
) -> dict[str, list[Sense]]:
    """Make the temporary table occurrences (phrase, token_id, tokens, sentence_id).

    `phrase` is an index in `texts`, and `token_id` the first of the tokens. The answer says
    what each word can be; it was taken as the first.
    """
    if exact:
        occurrences_of_keys(session, corpus, [[tidy(text)] for text in texts], exact=True)
        return {}
    readings, known = corpus_readings(session, corpus, texts)
    occurrences_of_keys(session, corpus, readings)
    return known


def occurrences_of_keys(
    session: Session, corpus: Corpus, readings: Sequence[Sequence[str]], *, exact: bool = False
) -> None:
    """The same for phrases that are each given as some readings: keys with spaces between them."""
    matcher = Matcher(readings)
    words = _candidates(session, corpus, readings, exact)
    session.run(
        script("matching/occurrences"),
        corpus_id=corpus.id,
        words=json.dumps([[id, number] for number, ids in enumerate(words.values()) for id in ids]),
        moves=json.dumps(list(_moves(matcher, list(words)))),
    )


def _candidates(
    session: Session,
    corpus: Corpus,
    readings: Sequence[Sequence[str]],
    exact: bool,
) -> dict[Word, list[int]]:
    """The ids of the types that may take part, under what the matcher sees of them."""
    rules = language(corpus.language)
    spellings = {_letters(reading) for found in readings for reading in found}
    stretches = {
        spelling[start:end]
        for spelling in spellings
        for start in range(len(spelling) + 1)
        for end in range(start, min(len(spelling), start + _LONGEST_NAME) + 1)
    }
    words = defaultdict(list)
    for type_id, form, key, base, pos in session.rows(
        script("matching/candidate_types"), corpus_id=corpus.id, names=_pattern(rules, readings)
    ):
        names = (form, *rules.parts(key), *rules.parts(base or ""))
        if form in JOINTS or not stretches.isdisjoint(map(_letters, names)):
            token = exact_word(form) if exact else word(rules, form, key, base, pos)
            # What no reading has is blanked, so that wind-powered and wind-blown are one word.
            seen = (tuple(p if _letters(p) in stretches else "\0" for p in n) for n in token.names)
            words[token._replace(names=frozenset(seen) - {("\0",)})].append(type_id)
    return words


def _pattern(rules: Language, phrases: Sequence[Sequence[str]]) -> str:
    """For names that start like a stretch of a reading, and compounds that have a word of one."""
    readings = {reading.lower() for found in phrases for reading in found}
    if sum(map(len, readings)) > _MOST_LETTERS:
        return ""
    spellings = list(map(_letters, readings))
    letters = re.escape("".join(sorted({*"".join(spellings), *JOINTS, *" ."})))
    starts = {spelling[at : at + 3] for spelling in spellings for at in range(len(spelling) - 2)}
    longer = "|".join("[ .-]*".join(map(re.escape, start)) for start in sorted(starts))
    pattern = f"(?i)^[ .-]*(?:(?:[{letters}][ .-]*){{0,2}}|(?:{longer or '$'})[{letters}]*)$"
    # Only a phrase's first and last word can lie within a compound that is not all in the phrase.
    outer = {word for words in map(str.split, readings) for word in words[:1] + words[-1:]}
    for part in map(re.escape, filter(lambda part: len(part) > 1, outer)):
        is_parted = rules.separator or part.isascii()
        pattern += f"|(?: |^){part} | {part}$" if is_parted else f"|{part}"
    return pattern


def _letters(name: str) -> str:
    return name.lower().replace(" ", "").replace("-", "").replace(".", "")


def _moves(matcher: Matcher, words: list[Word]) -> Iterator[list[int | None]]:
    """Rows of state, word, whether it is spaced, next state and phrase: all that can be reached."""
    joints = {index for index, token in enumerate(words) if token.is_joint}
    by_name, by_first_parts = defaultdict(set), defaultdict(set)
    for index, token in enumerate(words):
        for name in token.names:
            by_name["".join(name).replace(" ", "")].add(index)
            for first_parts in accumulate(name[:-1]):
                by_first_parts[first_parts].add(index)

    @cache
    def followers(spelt: str) -> list[tuple[int, bool]]:
        if not spelt:
            return [(index, False) for index in range(len(words))]
        # A word lies within the rest of a reading, or ends it with its first parts.
        found = set(joints)
        for rest in matcher.rests(spelt):
            starts = (by_name.get(start, ()) for start in accumulate(rest))
            found.update(by_first_parts.get(rest, ()), *starts)
        return list(product(found, (False, True)))

    states, numbers = [START], {START: 0}
    for number, state in enumerate(states):
        for index, is_spaced in followers(state.spelt):
            for after, phrase in {m[:2] for m in matcher.moves(state, words[index], is_spaced)}:
                if after and after not in numbers:
                    numbers[after] = len(states)
                    states.append(after)
                yield [number, index, int(is_spaced), numbers[after] if after else None, phrase]
