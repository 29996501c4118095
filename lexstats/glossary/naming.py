"""Works out which term of the glossary a user's text means, and in which language."""

import re
from collections.abc import Iterable, Sequence

from lexstats.glossary import editing, joining, storage
from lexstats.glossary.concepts import FORBIDDEN
from lexstats.glossary.languages import require_code
from lexstats.glossary.links import has_same_key
from lexstats.glossary.termbase import base
from lexstats.languages import language
from lexstats.languages.codes import by_script
from lexstats.matching.keys import tidy
from lexstats.matching.stored import occurrences
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, UsageError
from lexstats.model.messages import Message
from lexstats.model.requests.glossary import Naming
from lexstats.pipeline.corpora import family
from lexstats.reports.term_lookup import find_terms, require_term
from lexstats.store.session import Session

LONGEST_TERM = 500
LONGEST_TEXT = 30_000
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_NUMBER = re.compile(r"(ies|y|es|is|s|e)$")


def clean_terms(texts: Iterable[str]) -> list[str]:
    """The terms as they are stored, each once."""
    terms = []
    for text in texts:
        if not isinstance(text, str) or not 0 < len(term := tidy(text)) <= LONGEST_TERM:
            raise UsageError("glossary.not_a_term", most=LONGEST_TERM, text=f"{text!r:.40}")
        terms.append(term)
    if not terms:
        raise UsageError("glossary.no_term")
    return list(dict.fromkeys(terms))


def clean_text(text: str) -> str | None:
    """A definition, note or example as it is stored: as written, less what XML cannot hold."""
    if len(text) > LONGEST_TEXT:
        raise UsageError("glossary.too_long", most=LONGEST_TEXT)
    return without_controls("\n".join(map(str.rstrip, text.splitlines()))).strip() or None


def without_controls(text: str) -> str:
    return _NOT_TEXT.sub("", text)


def is_same_spelling(code: str, first: str, second: str) -> bool:
    """Whether two texts are one word, and differ in letter case and a plural ending at most."""
    stems = {_NUMBER.sub("", text.lower()) for text in (first, second)}
    return len(stems) == 1 and has_same_key(code, first, second)


def language_of(text: str, usual: str) -> str:
    """The usual language, unless the letters of a text show another."""
    return usual if language(usual).script else by_script([text]) or usual


class Names:
    """The part of the glossary that some texts are about, and the term that each one means."""

    def __init__(
        self, session: Session, corpus: Corpus, request: Naming, texts: Sequence[str]
    ) -> None:
        typed = [without_controls(text) for text in texts if isinstance(text, str)]
        self._session, self._corpus = session, corpus
        self._corpora = {base(member.language): member for member in family(session, corpus.name)}
        self._given = request.lang and require_code(request.lang)
        self.only = request.concept
        self.termbase = storage.load_part(
            session, corpus, {*typed, *clean_terms(texts)}, [self.only] if self.only else []
        )
        # The decided texts of each language, the best liked first.
        self._decided: dict[str, dict[str, None]] = {}
        terms = [pair for concept in self.termbase.concepts() for pair in concept.all_terms()]
        for region, term in sorted(terms, key=lambda pair: pair[1].standing):
            self._decided.setdefault(base(region.code), {})[term.text] = None
        for ruling in self.termbase.rulings():
            if ruling.synonym is None:
                self._decided.setdefault(ruling.language, {})[ruling.term] = None
        if self.only and not self.termbase.concept(self.only):
            raise NotFoundError("glossary.no_concept", concept=self.only)

    def clean(self, text: str) -> str:
        """The text, tidied unless a client's term is written just so."""
        is_decided = any(text in texts for texts in self._decided.values())
        return text if is_decided else clean_terms([text])[0]

    def code(self, *texts: str, usual: str | None = None) -> str:
        """The language of some terms: by default the corpus's, unless only another has one."""
        own = usual or self.termbase.language
        codes = [own, *self._decided, *self._corpora]
        known = (code for text in texts for code in codes if self._known(code, text))
        return self._given or next(known, None) or language_of(" ".join(texts), own)

    def find(self, code: str, text: str) -> str | None:
        """The decided term that is spelt so, or else the term of which the text is a form."""
        if known := self._known(code, text):
            return known
        corpus = self._corpora.get(base(code))
        if corpus and corpus.is_built and (text.islower() or " " in text):
            # Such a text says nothing by its case, as AIDS does.
            found = find_terms(self._session, corpus, [text]).get(text)
            if found and found.term.lower() == text.lower():
                return found.term
        return None

    def require(self, code: str, text: str) -> str:
        """As `find`, but a text that is neither in the glossary nor in the corpus is refused."""
        if found := self.find(code, text):
            return found
        corpus = self._corpora.get(base(code))
        if corpus and self._session.rows(
            "SELECT 1 FROM lexstats_built.class_words WHERE corpus_id = $id AND term = $text",
            id=corpus.id,
            text=text,
        ):
            return text  # a ranked verb or adjective
        try:
            if corpus is None or not corpus.is_built:
                raise NotFoundError("glossary.absent", text=text)
            near = require_term(self._session, corpus, text).term
            raise NotFoundError("glossary.another_term", text=text, near=near)
        except NotFoundError as error:
            error.add(Message("glossary.add_it"))
            raise

    def translated(self, code: str, text: str) -> str:
        """As `require`, but any phrase of the corpus will do, as it does for `translations`."""
        if (corpus := self._corpora.get(base(code))) and not self.find(code, text):
            occurrences(self._session, corpus, [text])
            if self._session.value("SELECT count(*) FROM occurrences"):
                return text
        return self.require(code, text)

    def is_decided(self, code: str, text: str) -> bool:
        return bool(self.termbase.find(text, code)) or self.termbase.is_rejected(code, text)

    def decided_in(self, text: str) -> list[str]:
        """The languages in which a concept has this very text."""
        return [code for code in self._decided if self.termbase.find(text, code)]

    def allowed(self, code: str, text: str) -> str:
        """The term that a report lists, but if that spelling is forbidden, one that is not."""
        if text != self.termbase.listed_as(text, code) or not self._is_forbidden(code, text):
            return text
        return next(
            (t for t in self._spellings(code, text) if not self._is_forbidden(code, t)), text
        )

    def spelt(self, code: str, text: str) -> str:
        """The text as it was typed, unless a known term differs from it only in case or number."""
        found = self._known(code, text)
        return found if found and is_same_spelling(code, found, text) else text

    def apart(self, code: str, texts: Sequence[str]) -> list[str]:
        """A term for each text. Forms of one term stay as typed, to tell them from each other."""
        names = [self.spelt(code, text) for text in texts]
        return [
            text if names.count(name) > 1 else name for text, name in zip(texts, names, strict=True)
        ]

    def pair(self, code: str, first: str, second: str) -> list[str]:
        """Two terms, or two words of the thesaurus."""
        if first == second:
            raise UsageError("glossary.own_synonym", text=first)
        for text in (first, second):
            if not self.find(code, text) and not self._is_word(code, text):
                self.require(code, text)
        return self.apart(code, [first, second])

    def attach(self, code: str, text: str, apart_from: str | None = None) -> str:
        """If a text is a new spelling of an accepted term, put it in that term's concept."""
        termbase = self.termbase
        if not termbase.find(text, code) and not termbase.ruling(code, text).memory:
            for known in self._spellings(code, text):
                if termbase.find(known, code) and not termbase.is_rejected(code, known, text):
                    if known != apart_from:
                        joining.join(termbase, code, [known, text], self.only)
                    break
        return text

    def adopt(self, code: str, text: str) -> str:
        """Accept a text as it is spelt."""
        if not self.termbase.find(self.attach(code, text), code):
            editing.allow(self.termbase, code, text)
        return text

    def _known(self, code: str, text: str) -> str | None:
        decided = self._decided.get(base(code), {})
        if text in decided:
            return text
        spellings, listed = self._spellings(code, text), self.termbase.listed_as(text, code)
        alike = [term for term in decided if is_same_spelling(code, term, text)]
        usable = [term for term in spellings if not self._is_forbidden(code, term)]
        return next(filter(None, [*alike, *usable, listed]), None)

    def _spellings(self, code: str, text: str) -> list[str]:
        """The decided texts that stand for the same term of the corpus."""
        listed = self.termbase.listed_as(text, code)
        known = self._decided.get(base(code), {}) | {listed or text: None}
        decided = (term for term in known if self.is_decided(code, term))
        return [
            term for term in decided if listed and self.termbase.listed_as(term, code) == listed
        ]

    def _is_forbidden(self, code: str, text: str) -> bool:
        homes = self.termbase.find(text, code)
        statuses = {term.status for home in homes for _, term in editing.places(home, code, text)}
        return statuses == {FORBIDDEN}

    def _is_word(self, code: str, text: str) -> bool:
        return self._session.value(
            "SELECT count(*) > 0 FROM lexstats_built.words WHERE corpus_id = $id AND word = $word",
            id=self._corpora.get(base(code), self._corpus).id,
            word=text,
        )
