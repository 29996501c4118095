"""Works out which entry of the glossary a user's text means."""

import re
from collections.abc import Iterable, Sequence

from lexstats.glossary import log
from lexstats.glossary.entries import ACCEPTED
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.reports.term_lookup import require_term, singulars, tidy
from lexstats.store.session import Session

LONGEST_TERM = 500
LONGEST_TEXT = 30_000
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def clean_terms(texts: Iterable[str]) -> list[str]:
    """The terms as they are stored, each once."""
    terms = []
    for text in texts:
        if not isinstance(text, str) or not 0 < len(term := tidy(text)) <= LONGEST_TERM:
            raise UsageError(
                f"A term is a text of 1 to {LONGEST_TERM} characters, not {text!r:.40}."
            )
        terms.append(term)
    if not terms:
        raise UsageError("No term was named.\nName one, such as one that `lexstats terms` lists.")
    return list(dict.fromkeys(terms))


def clean_text(text: str) -> str | None:
    """A definition, note or example as it is stored: as written, less what XML cannot hold."""
    if len(text) > LONGEST_TEXT:
        raise UsageError(f"A text of the glossary has at most {LONGEST_TEXT:,} characters.")
    return without_controls("\n".join(map(str.rstrip, text.splitlines()))).strip() or None


def without_controls(text: str) -> str:
    return _NOT_TEXT.sub("", text)


def is_same_spelling(first: str, second: str) -> bool:
    """Whether two texts differ in letter case and a plural ending at most."""
    return first.lower() in singulars(second.lower()) or second.lower() in singulars(first.lower())


class Names:
    """The part of the glossary that some texts are about, and the entry that each one means."""

    def __init__(self, session: Session, corpus: Corpus, texts: Sequence[str]) -> None:
        self._session = session
        self._corpus = corpus
        self.glossary = log.load(session, corpus, texts)
        self._by_lower_case = {entry.term.lower(): entry.term for entry in self.glossary.terms()}

    def find(self, text: str) -> str | None:
        """The entry that is spelt so, or else the entry or term of which it is a form."""
        if self.glossary.entry(text).status:
            return text
        if shown := self.glossary.links.get(text):
            spellings = [entry.term for entry in self.glossary.spellings(shown)]
            alike = [term for term in spellings if is_same_spelling(term, text)]
            return [*alike, *spellings, shown][0]
        return self._by_lower_case.get(text.lower())

    def require(self, text: str) -> str:
        """As `find`, but a text that is neither in the glossary nor in the corpus is refused."""
        try:
            return self.find(text) or require_term(self._session, self._corpus, text).term
        except NotFoundError as error:
            raise NotFoundError(f"{error} `lexstats review add` adds a missed term.") from None

    def spelt(self, text: str) -> str:
        """The text as it was typed, unless a known term differs from it only in case or number."""
        found = self.find(text)
        return found if found and is_same_spelling(found, text) else text

    def apart(self, texts: Sequence[str]) -> list[str]:
        """An entry for each text. Forms of one term stay as typed, to tell them from each other."""
        names = [self.spelt(text) for text in texts]
        return [
            text if names.count(name) > 1 else name for text, name in zip(texts, names, strict=True)
        ]

    def pair(self, first: str, second: str) -> list[str]:
        """Two terms, or two words of the thesaurus."""
        if first == second:
            raise UsageError(f"{first!r} cannot be a synonym of itself.\nName two terms.")
        for text in (first, second):
            if not self.find(text) and not self._is_word(text):
                self.require(text)
        return self.apart([first, second])

    def adopt(self, text: str) -> str:
        """Accept a text. A new spelling of an accepted term goes into that term's concept."""
        entry = self.glossary.entry(text)
        if entry.status != ACCEPTED:
            known = [e.term for e in self.glossary.spellings(entry.shown) if e.status == ACCEPTED]
            self.glossary.join([*known[:1], text])
        return text

    def _is_word(self, text: str) -> bool:
        return self._session.value(
            "SELECT count(*) > 0 FROM lexstats_built.words WHERE corpus_id = $id AND word = $word",
            id=self._corpus.id,
            word=text,
        )
