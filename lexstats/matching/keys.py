"""From a user's text to the keys that it may stand for."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice, product
from typing import NamedTuple

from lexstats.analysis.normalise import normalise
from lexstats.languages import Language, language
from lexstats.model.corpus import Corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session

# A word can have a few keys, so a long text could have very many.
_MOST_READINGS = 64
_FEW_WORDS = 50
# Where a name may also be written with a space or a hyphen: Node.js, macOS.
_INNER_JOINT = re.compile(r"(?<=[^\W\d]{2})[.・](?=[^\W\d]{2})|(?<=[a-z]{2})(?=[A-Z]{2,}$)")
_INNER_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")


class Sense(NamedTuple):
    """A key that a word has in a corpus, with a lemma to show and the uses of that very word."""

    key: str
    lemma: str
    uses: int


def tidy(text: str) -> str:
    """A user's word or phrase, with the widths and spaces that stored text has."""
    return " ".join(normalise(text).split())


def phrase_keys(texts: Iterable[str], code: str) -> list[str]:
    """The key of each text as a term, whatever the corpus. Number is its only inflection."""
    rules = language(code)
    return [rules.separator.join(map(rules.headword, rules.split(tidy(text)))) for text in texts]


def possible_keys(session: Session, corpus: Corpus, texts: Iterable[str]) -> dict[str, list[str]]:
    """The keys that each text may have in a corpus: in its own case first, then the commonest."""
    return keys_and_senses(session, corpus, texts)[0]


def keys_and_senses(
    session: Session, corpus: Corpus, texts: Iterable[str]
) -> tuple[dict[str, list[str]], dict[str, list[Sense]]]:
    """The same, and the senses of each text as one word."""
    rules = language(corpus.language)
    ways = {text: _ways(rules, tidy(text)) for text in texts}
    words = {word for found in ways.values() for way in found for word in way}
    known = senses(session, corpus, words | ways.keys())

    def options(word: str) -> list[str]:
        return [sense.key for sense in known[word]] or _guesses(rules, word, is_alone=False)

    keys = {
        text: list(dict.fromkeys(k for way in found for k in _joined(map(options, way), rules)))
        for text, found in ways.items()
    }
    return keys, known


def senses(session: Session, corpus: Corpus, words: Iterable[str]) -> dict[str, list[Sense]]:
    """What each word is in a corpus: those that agree with its case first, then the commonest."""
    words = list(words)
    found = defaultdict(list)
    lower = sorted({word.lower() for word in words})
    # A pattern spares putting every form in lower case, which is half of the time.
    few = f"(?i)^(?:{'|'.join(map(re.escape, words))})$" if len(words) <= _FEW_WORDS else ""
    for word, *sense in session.rows(
        script("matching/keys_of_forms"), corpus_id=corpus.id, words=json.dumps(lower), few=few
    ):
        found[word].append(Sense(*sense))
    return {
        word: sorted(found[word.lower()], key=lambda sense: _case_distance(word, sense.key))
        for word in words
    }


def term_readings(rules: Language, text: str) -> list[str]:
    """What the names of tokens may spell to be a term: its words as given, or inflected."""
    phrase = tidy(text)
    readings = []
    for way in dict.fromkeys([phrase, _INNER_JOINT.sub(" ", phrase)]):
        words = rules.split(way)
        is_alone = len(words) == 1
        options = (
            [rules.headword(word), *_cases(rules, word, is_alone), *rules.inner_forms(word, after)]
            for word, after in zip(words, [*words[1:], ""], strict=False)
        )
        readings += [*_joined(options), _stems(rules, words), _literal(rules, way)]
    return list(dict.fromkeys(readings))


def corpus_readings(
    session: Session, corpus: Corpus, texts: Sequence[str]
) -> tuple[list[list[str]], dict[str, list[Sense]]]:
    """The same for any text, each of whose words is what it mostly is; and all their senses."""
    rules = language(corpus.language)
    ways = [
        [
            *(phrase, _INNER_JOINT.sub(" ", phrase), _INNER_HYPHEN.sub(" ", phrase)),
            *rules.without_auxiliaries(phrase)[:1],
        ]
        for phrase in map(tidy, texts)
    ]
    splits = {way: rules.split(way) for found in ways for way in found}
    known = senses(session, corpus, {word for words in splits.values() for word in words})

    def options(word: str, is_alone: bool) -> list[str]:
        if not known[word]:
            return _guesses(rules, word, is_alone)
        best, *others = (sense.key for sense in known[word])
        cased = [key for key in others if not is_alone and key.lower() != key]
        own = [] if best.lower() != best else [rules.key(word, word.lower(), "X"), word.lower()]
        # Sudachi, which cuts the phrase, may see a word that the corpus has only by chance.
        return [best, *cased, *own, *([] if rules.separator else [rules.headword(word)])]

    def readings(way: str) -> list[str]:
        words = splits[way]
        literal = [] if rules.separator else [_literal(rules, way)]
        return [*_joined(options(word, len(words) == 1) for word in words), *literal]

    return [list(dict.fromkeys(r for way in found for r in readings(way))) for found in ways], known


def _ways(rules: Language, phrase: str) -> list[list[str]]:
    """The words that a phrase may have been cut into."""
    whole = [phrase.replace(" ", "-"), phrase.replace(" ", "")]
    shorter = rules.without_auxiliaries(phrase)
    cuts = [rules.split(way) for way in (phrase, phrase.replace("-", " "), *shorter)]
    return [cuts[0], *([[w] for w in whole] if not rules.separator else []), *cuts[1:]]


def _guesses(rules: Language, word: str, is_alone: bool) -> list[str]:
    """The keys of a word that the corpus lacks in this form."""
    keys = [rules.headword(word), rules.headword(word.lower()), *rules.lemmas(word)]
    return [*keys, *(key for own in keys[:1] for key in _cases(rules, own, is_alone))]


def _cases(rules: Language, word: str, is_alone: bool) -> list[str]:
    """The keys in another case that a word may be. Alone, "us" is not US, and MW is never mW."""
    variants = rules.capitals(word)
    if rules.is_ordinary(word) and word.lower() in variants:
        return [] if is_alone else [rules.headword(variant) for variant in variants]
    if word in variants:
        return [] if word.lower() in variants else [word.lower()]
    return variants


def _case_distance(word: str, key: str) -> int:
    """0 for a key with the word's own capitals, 1 for one with none, and 2 for any other."""
    if key == key.lower():
        return 1
    return 0 if word.replace("-", " ").startswith(key) else 2


def _stems(rules: Language, words: list[str]) -> str:
    """Text in a language with no analyzer has stems for lemmas."""
    return "" if rules.analyzer else " ".join(rules.lemmas(word)[0] for word in words)


def _literal(rules: Language, phrase: str) -> str:
    return " ".join(map(rules.spelling, phrase.split()))


def _joined(options: Iterable[list[str]], rules: Language | None = None) -> list[str]:
    separator = rules.separator if rules else " "
    choices = product(*map(dict.fromkeys, options))
    return [separator.join(keys) for keys in islice(choices, _MOST_READINGS) if keys]
