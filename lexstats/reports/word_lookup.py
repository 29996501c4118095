"""Finds the entry of the thesaurus that a user means, from any form of it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import starmap

from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StateError, UsageError
from lexstats.reports.term_lookup import find_terms, singulars, tidy
from lexstats.store.scripts import script
from lexstats.store.session import Session

Keys = dict[str, list[str]]
# What follows a Japanese word as it inflects, and is cut off as tokens of its own.
_AUXILIARIES = re.compile(
    "(?:す[るれ]|でき|られ|な(?:い|く|かっ)|ま[すしせ]|です|よう|[しさせれただてでいるんうばなに])+"
)


@dataclass(frozen=True)
class Entry:
    id: int
    key: str
    word: str
    word_class: str
    is_term: bool
    freq: int


def find_entries(
    session: Session, corpus: Corpus, texts: Iterable[str], word_class: str | None = None
) -> dict[str, list[Entry]]:
    """The entries of each text that has any, a noun first, whatever its case or inflection."""
    spellings = {text: tidy(text) for text in texts}
    found: dict[str, list[Entry]] = {}
    for search in (_as_written, _by_lemma, _by_term):
        if missing := sorted(set(spellings.values()) - found.keys() - {""}):
            found |= _entries(session, corpus, search(session, corpus, missing), word_class)
    return {text: found[spelling] for text, spelling in spellings.items() if spelling in found}


def require_entries(
    session: Session, corpus: Corpus, text: str, word_class: str | None
) -> list[Entry]:
    """The entries of a text, or an error that says why there are none."""
    if entries := find_entries(session, corpus, [text], word_class).get(text):
        return entries
    raise NotFoundError(why_unknown(session, corpus, text, word_class))


def why_unknown(session: Session, corpus: Corpus, text: str, word_class: str | None) -> str:
    """A message for a text that has no entry. An empty text or thesaurus is an error."""
    if not tidy(text):
        raise UsageError("A word is empty.\nName one, such as one that `lexstats terms` lists.")
    require_thesaurus(session, corpus)
    if word_class and (others := find_entries(session, corpus, [text]).get(text)):
        classes = " or ".join(dict.fromkeys(entry.word_class for entry in others))
        return f"The thesaurus has no {word_class} {text!r}. Try --word-class {classes}."
    message = f"{text!r} is not in the thesaurus."
    spelling = [tidy(text)]
    if _by_lemma(session, corpus, spelling) or _by_term(session, corpus, spelling):
        classes = "a noun" if corpus.settings.recipe == "paper" else "a noun, verb or adjective"
        message += f" It is in the text, but too rarely as {classes}; see `lexstats kwic`."
    near = session.rows(
        script("reports/thesaurus/near_words"),
        corpus_id=corpus.id,
        text=tidy(text).lower(),
        word_class=word_class,
    )
    if near:
        return f"{message} Did you mean: {', '.join(word for (word,) in near)}?"
    return f"{message} The view `words` lists the entries."


def require_thesaurus(session: Session, corpus: Corpus) -> None:
    where = "WHERE corpus_id = $id LIMIT 1"
    if session.value(f"SELECT 1 FROM lexstats_built.words {where}", id=corpus.id):
        return
    if session.value(f"SELECT kinds FROM lexstats_built.thesauri {where}", id=corpus.id):
        raise StateError("thesaurus.empty", corpus=corpus.name)
    raise StateError("thesaurus.empty_without_parse", corpus=corpus.name)


def other_classes(entries: list[Entry]) -> list[str]:
    """A note if the word is commoner in another class than in the first."""
    first, commonest = entries[0], max(entries, key=lambda entry: entry.freq)
    if commonest.word_class == first.word_class:
        return []
    return [
        f"{first.word!r} is taken as a noun. For the commoner {commonest.word_class}, "
        f"add --word-class {commonest.word_class}."
    ]


def _entries(
    session: Session, corpus: Corpus, keys: Keys, word_class: str | None
) -> dict[str, list[Entry]]:
    texts_by_key = defaultdict(list)
    for text, options in keys.items():
        for key in options:
            texts_by_key[key].append(text)
    found = defaultdict(list)
    rows = session.rows(
        script("reports/thesaurus/find_words"), corpus_id=corpus.id, keys=[*texts_by_key]
    )
    for entry in starmap(Entry, rows):
        if word_class in (None, entry.word_class):
            for text in texts_by_key[entry.key]:
                found[text].append(entry)
    return found


def _as_written(session: Session, corpus: Corpus, texts: list[str]) -> Keys:
    return {text: [text.lower()] for text in texts}


def _by_lemma(session: Session, corpus: Corpus, texts: list[str]) -> Keys:
    forms = {text: _forms(text.lower(), corpus.language) for text in texts}
    lemmas = defaultdict(list)
    for form, key in session.rows(
        script("reports/thesaurus/lemmas_of_forms"),
        corpus_id=corpus.id,
        forms=[form for options in forms.values() for form in options],
    ):
        lemmas[form].append(key)
    # The first form that the text has wins.
    return {text: lemmas[form] for text in texts for form in forms[text][::-1] if form in lemmas}


def _forms(text: str, language: str) -> list[str]:
    """The text, and then the tokens that it may be an inflection of."""
    if language == "ja":
        ends = range(len(text) - 1, 0, -1)
        return [text, *(text[:end] for end in ends if _AUXILIARIES.fullmatch(text, end))]
    if language != "en":
        return [text]
    stem = re.sub("(?:ed|ing)$", "", text)
    undone = (stem + "e", stem, re.sub("(.)\\1$", "\\1", stem), re.sub("i$", "y", stem))
    return [*singulars(text), *(undone if re.search("...(?:ed|ing)$", text) else ())]


def _by_term(session: Session, corpus: Corpus, texts: list[str]) -> Keys:
    terms = find_terms(session, corpus, texts)
    return {text: [found.term.lower(), found.key.lower()] for text, found in terms.items()}
