"""A glossary in memory, or the part of one that a decision is about. It knows what has changed."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from lexstats.glossary.concepts import REJECTED, Concept, Field, Ruling

# What a client's file says of the whole glossary is kept as a shelved concept with this id.
_HEADER = ""
OWN_ID = "lx-"  # starts each id that lexstats made
RulingKey = tuple[str, str, str | None]


def base(code: str) -> str:
    """A language without its region."""
    return code.partition("-")[0]


def ruling_key(language: str, term: str, synonym: str | None = None) -> RulingKey:
    if synonym is None:
        return base(language), term, None
    return base(language), min(term, synonym), max(term, synonym)


def translation_key(first: tuple[str, str], second: tuple[str, str]) -> RulingKey:
    """That of a term and its translation, each with its language. It has both, as in en+ja."""
    return ruling_key(
        "+".join(sorted(base(code) for code, _ in (first, second))), first[1], second[1]
    )


class Termbase:
    def __init__(
        self,
        language: str,
        concepts: Iterable[Concept] = (),
        rulings: Iterable[Ruling] = (),
    ) -> None:
        self.language = language  # that of the corpus through which it was opened
        self.corpus_languages = {language}  # those of all the corpora that share it
        # How the corpus of a language lists a text, by language and text.
        self.links: dict[tuple[str, str], str] = {}
        self.edited: set[str] = set()  # the concepts that a decision other than an import changed
        self.other_ids: set[str] = set()  # of the concepts that were not loaded
        self.old_concepts: dict[str, Concept] = {}
        self.old_rulings: dict[RulingKey, Ruling] = {}
        self._concepts: dict[str, Concept] = {}
        self._rulings: dict[RulingKey, Ruling] = {}
        self._ids: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        self.include(concepts, rulings)

    def include(self, concepts: Iterable[Concept], rulings: Iterable[Ruling]) -> None:
        """Take in what is stored."""
        for concept in concepts:
            self.old_concepts[concept.id] = concept
            self._index(concept)
        for ruling in rulings:
            key = ruling.language, ruling.term, ruling.synonym
            self.old_rulings[key] = self._rulings[key] = ruling

    def concepts(self) -> list[Concept]:
        """The concepts that stand, in the order in which they were added."""
        return [concept for concept in self._concepts.values() if not concept.is_shelved]

    def concept(self, id: str) -> Concept | None:
        """The concept with this id, even if it is shelved."""
        return self._concepts.get(id)

    def find(self, text: str, language: str) -> list[Concept]:
        """The concepts that have a term spelt just so, in any region of a language."""
        return [self._concepts[id] for id in self._ids.get((base(language), text), ())]

    def listed_as(self, text: str, language: str | None = None) -> str | None:
        """The term of the corpus that a decided text stands for."""
        return self.links.get((base(language or self.language), text))

    def new_id(self, text: str, language: str) -> str:
        """An unused id for a concept that starts with this term. Equal work gives equal ids."""
        seeds = (f"{base(language)}:{text}" + "'" * tries for tries in count())
        ids = (OWN_ID + hashlib.sha256(seed.encode()).hexdigest()[:10] for seed in seeds)
        return next(id for id in ids if not self.is_taken(id))

    def is_taken(self, id: str) -> bool:
        return id in self._concepts or id in self.other_ids

    def put(self, concept: Concept) -> None:
        """Add a concept, or replace the one with its id. A term new to it is no longer rejected."""
        for language, term in () if concept.is_shelved else concept.all_terms():
            if concept.id not in self._ids.get((base(language.code), term.text), ()):
                self._rulings.pop(ruling_key(language.code, term.text), None)
        self._index(concept)

    def remove(self, id: str) -> None:
        self._unindex(id)
        self._concepts.pop(id, None)

    @property
    def fields(self) -> tuple[Field, ...]:
        """What clients' files said of the glossary as a whole."""
        header = self.concept(_HEADER)
        return header.fields if header else ()

    @fields.setter
    def fields(self, fields: tuple[Field, ...]) -> None:
        if fields != self.fields:
            self.put(Concept(_HEADER, fields=fields, is_shelved=True))

    def ruling(self, language: str, term: str, synonym: str | None = None) -> Ruling:
        """The ruling on a term or pair. It has no status if there is none."""
        key = ruling_key(language, term, synonym)
        return self._rulings.get(key) or Ruling(*key)

    def rulings(self) -> list[Ruling]:
        return list(self._rulings.values())

    def rule(self, ruling: Ruling) -> None:
        key = ruling.language, ruling.term, ruling.synonym
        if ruling != Ruling(*key):
            self._rulings[key] = ruling
        else:
            self._rulings.pop(key, None)

    def is_rejected(self, language: str, term: str, synonym: str | None = None) -> bool:
        """Whether a term has been rejected; or, with `synonym`, the pair."""
        return self.ruling(language, term, synonym).status == REJECTED

    def changed_concepts(self) -> dict[str, Concept | None]:
        """Each concept that differs from what was loaded, by id. None is one that was removed."""
        ids = self.old_concepts | self._concepts
        return {id: new for id in ids if (new := self.concept(id)) != self.old_concepts.get(id)}

    def changed_rulings(self) -> list[Ruling]:
        keys = self.old_rulings | self._rulings
        return [self.ruling(*k) for k in keys if self._rulings.get(k) != self.old_rulings.get(k)]

    def _index(self, concept: Concept) -> None:
        self._unindex(concept.id)
        self._concepts[concept.id] = concept
        for language, term in () if concept.is_shelved else concept.all_terms():
            self._ids[base(language.code), term.text][concept.id] = None

    def _unindex(self, id: str) -> None:
        for language, term in self._concepts[id].all_terms() if id in self._concepts else ():
            self._ids[base(language.code), term.text].pop(id, None)
