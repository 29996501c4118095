"""Concordance lines for any word or phrase."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from lexstats.model.corpus import Corpus
from lexstats.model.errors import UsageError
from lexstats.model.report import Report
from lexstats.reports.term_lookup import find_terms, tidy
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = ("document", "sentence", "left", "match", "right")
LONGEST_PHRASE = 1000
# The first page of a common word is in this many documents, so the rest are read only if need be.
_FIRST_DOCUMENTS = 128
_LATIN = "A-Za-z0-9À-ÖØ-öø-ɏ"
_SPECIAL = re.compile(r"[][\\.^$*+?{}()|]")

Line = tuple[str, int, str, str, str]


def concordance(
    session: Session, corpus: Corpus, text: str, top: int | None, offset: int, width: int
) -> Report:
    """The uses of `text` in any of its forms, in the order of the documents' names."""
    phrase = tidy(text)
    if not 0 < len(phrase) <= LONGEST_PHRASE:
        raise UsageError(f"Give a word or phrase of 1 to {LONGEST_PHRASE:,} characters.")
    phrases = [_word_forms(session, corpus, phrase)]
    term = find_terms(session, corpus, [phrase]).get(phrase)
    # The term US is not the "us" that the text has too.
    if term and not (term.term == phrase.upper() and term.term not in phrases[0][0]):
        phrases += [[[form]] for form in term_forms(session, corpus, term.id)]
    lines = _lines(session, corpus, phrases, width)
    rows = list(islice(lines, offset, None if top is None else offset + top))
    notes = () if rows or offset else (f"{text!r} is not in the corpus {corpus.name!r}.",)
    return Report(COLUMNS, rows, notes)


def term_forms(session: Session, corpus: Corpus, term_id: int) -> list[str]:
    rows = session.rows(script("reports/browsing/term_forms"), corpus_id=corpus.id, term_id=term_id)
    return [form for form, _ in rows]


def any_of(forms: Sequence[str]) -> str:
    """A pattern for these texts, the longest first, that Python and DuckDB read alike."""
    ordered = sorted(set(forms), key=lambda form: (-len(form), form))
    return "(?:" + "|".join(_SPECIAL.sub(r"\\\g<0>", form) for form in ordered) + ")"


def whole_words(pattern: str, language: str) -> re.Pattern[str]:
    """The pattern, where it does not cut a word. In Japanese only Latin words have visible ends."""
    letter = f"[{_LATIN}]" if language == "ja" else r"\w"
    edge = f"(?!(?<={letter}){letter})"
    return re.compile(f"{edge}(?:{pattern}){edge}")


def _word_forms(session: Session, corpus: Corpus, phrase: str) -> list[list[str]]:
    """For each word of the phrase, the forms that it has in the corpus."""
    words = phrase.split()
    rows = session.rows(
        script("reports/terms/word_forms"),
        corpus_id=corpus.id,
        words=[word.lower() for word in words],
    )
    forms = []
    for word in words:
        found = {
            (form, lemma) for form, lemma in rows if word.lower() in (form.lower(), lemma.lower())
        }
        # US and us are different words, where the corpus has both.
        alike = [form for form, lemma in found if _is_acronym(lemma) == _is_acronym(word)]
        forms.append(alike or [form for form, _ in found] or [word, word.lower(), word.title()])
    return forms


def _is_acronym(word: str) -> bool:
    return len(word) > 1 and word.isupper()


def _lines(
    session: Session, corpus: Corpus, phrases: list[list[list[str]]], width: int
) -> Iterator[Line]:
    phrases = sorted(phrases, key=lambda words: -sum(len(forms[0]) for forms in words))
    pattern = "|".join("[ -]".join(map(any_of, words)) for words in phrases)
    finder = whole_words(pattern, corpus.language)
    core = _common_part([form for words in phrases for form in max(words, key=lambda w: len(w[0]))])
    sought = {"corpus_id": corpus.id, "pattern": pattern, "core": core}
    first = session.rows(
        "SELECT document_id, document FROM lexstats_data.documents WHERE corpus_id = $id "
        f"ORDER BY document LIMIT {_FIRST_DOCUMENTS}",
        id=corpus.id,
    )
    rows = session.rows(
        script("reports/browsing/sentences"), documents=[id for id, _ in first], **sought
    )
    yield from cut_lines(rows, finder, width)
    if len(first) == _FIRST_DOCUMENTS:
        rows = session.rows(
            script("reports/terms/matching_sentences"), after=first[-1][1], **sought
        )
        yield from cut_lines(rows, finder, width)


def _common_part(texts: list[str]) -> str:
    """The longest stretch of the first text's beginning that all the texts have."""
    first = texts[0][:20]
    parts = (first[start:end] for end in range(len(first) + 1) for start in range(end + 1))
    return max((part for part in parts if all(part in text for text in texts)), key=len)


def cut_lines(
    sentences: Iterable[tuple[str, int, str]], finder: re.Pattern[str], width: int
) -> Iterator[Line]:
    """A line for each match in the sentences, which come with their document and number."""
    for document, number, sentence in sentences:
        for match in finder.finditer(sentence):
            start, end = match.span()
            left, right = sentence[max(0, start - width) : start], sentence[end : end + width]
            yield document, number, left, match.group(), right
