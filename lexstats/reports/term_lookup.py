"""Finds the term that a user means, from any spelling of it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, product

from lexstats.analysis.normalise import normalise
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.store.scripts import script
from lexstats.store.session import Session

# A word can have a few keys, so a long text could have very many.
_MOST_KEYS = 64
_LAST_LETTER = "\U0010ffff"


@dataclass(frozen=True)
class FoundTerm:
    id: int
    term: str
    key: str


def tidy(text: str) -> str:
    """A user's word or phrase, with the widths and spaces that stored text has."""
    return " ".join(normalise(text).split())


def require_term(session: Session, corpus: Corpus, text: str) -> FoundTerm:
    """The term that `text` spells, or an error that suggests some."""
    if not tidy(text):
        raise UsageError("The term is empty.\nName one, such as one that `lexstats terms` lists.")
    if found := find_terms(session, corpus, [text]).get(text):
        return found
    near = session.rows(script("reports/terms/near_terms"), corpus_id=corpus.id, text=tidy(text))
    advice = f"Did you mean: {', '.join(term for (term,) in near)}? " if near else ""
    raise NotFoundError(
        f"{text!r} is not a term of the corpus {corpus.name!r}.\n"
        f"{advice}`lexstats kwic` finds any word or phrase."
    )


def find_terms(session: Session, corpus: Corpus, texts: Iterable[str]) -> dict[str, FoundTerm]:
    """The term of each text, whatever its case, number, hyphens or width. Others are left out."""
    tidied = {text: tidy(text) for text in texts}
    found: dict[str, FoundTerm] = {}
    for search in (_by_term, _by_form, _by_key, _by_acronym):
        if missing := sorted(set(tidied.values()) - found.keys() - {""}):
            found |= search(session, corpus, missing)
    return {text: found[clean] for text, clean in tidied.items() if clean in found}


def _by_term(session: Session, corpus: Corpus, texts: list[str]) -> dict[str, FoundTerm]:
    rows = session.rows(
        script("reports/terms/find_by_term"),
        corpus_id=corpus.id,
        texts=texts,
        low=texts[0],
        high=texts[-1],
    )
    return {term: FoundTerm(id, term, key) for id, term, key in rows}


def _by_form(session: Session, corpus: Corpus, texts: list[str]) -> dict[str, FoundTerm]:
    rows = session.rows(script("reports/terms/find_by_form"), corpus_id=corpus.id, texts=texts)
    return {text: FoundTerm(*term) for text, *term in rows}


def _by_acronym(session: Session, corpus: Corpus, texts: list[str]) -> dict[str, FoundTerm]:
    rows = session.rows(script("reports/terms/find_by_acronym"), corpus_id=corpus.id, texts=texts)
    return {text: FoundTerm(*term) for text, *term in rows}


def _by_key(session: Session, corpus: Corpus, texts: list[str]) -> dict[str, FoundTerm]:
    keys = possible_keys(session, corpus, texts)
    wanted = sorted({key for options in keys.values() for key in options})
    initials = [key[:1] for key in wanted]
    capitals = sorted(initial.upper() for initial in initials)
    rows = session.rows(
        script("reports/terms/find_by_key"),
        corpus_id=corpus.id,
        keys=wanted,
        low=initials[0],
        high=initials[-1] + _LAST_LETTER,
        upper_low=capitals[0],
        upper_high=capitals[-1] + _LAST_LETTER,
    )
    terms = {key: FoundTerm(id, term, key) for id, term, key in rows}
    # The first key that names a term wins.
    return {
        text: terms[key] for text, options in keys.items() for key in options[::-1] if key in terms
    }


def possible_keys(session: Session, corpus: Corpus, texts: list[str]) -> dict[str, list[str]]:
    """The keys that each text may have, the likeliest first."""
    if corpus.language == "ja":
        return _japanese_keys(texts)
    splits = {text: [re.split("[ -]+", text), text.split()] for text in texts}
    words = {
        spelling
        for ways in splits.values()
        for way in ways
        for word in way
        for spelling in singulars(word.lower())
    }
    known: dict[str, list[str]] = defaultdict(list)
    for word, lemma in session.rows(
        script("reports/terms/lemmas"), corpus_id=corpus.id, words=[*words]
    ):
        known[word] += [lemma, lemma.lower()] if lemma.isupper() else [lemma.lower()]

    def options(word: str) -> list[str]:
        keys = [key for base in singulars(word.lower()) for key in [*known[base], base]]
        # US is the acronym if there is one, and "us" is so only if there is nothing else.
        return sorted(dict.fromkeys(keys), key=lambda key: key.isupper() != word[:2].isupper())

    return {
        text: [
            joiner.join(keys)
            for way in ways
            for keys in islice(product(*map(options, way)), _MOST_KEYS)
            for joiner in " -"
        ]
        for text, ways in splits.items()
    }


def singulars(word: str) -> list[str]:
    """The word, and what it may be the plural of: the text need not have the plural."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ses", "sis"))
    return [word] + [
        word.removesuffix(plural) + singular
        for plural, singular in endings
        if word.endswith(plural) and len(word) > len(plural) + 1
    ]


def _japanese_keys(texts: list[str]) -> dict[str, list[str]]:
    from lexstats.analysis.variants import japanese_keys, split_words

    keys = {}
    for text, split in zip(texts, split_words(texts, "ja"), strict=True):
        spellings = ["".join(split), "".join(japanese_keys(split)), *japanese_keys([text])]
        keys[text] = [spellings[0], *(re.sub("[- ]", "", key).lower() for key in spellings)]
    return keys
