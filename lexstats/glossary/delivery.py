"""What an export delivers: the glossary's concepts, and in a draft the ranked terms too."""

from dataclasses import dataclass, field

from lexstats.glossary import queue, storage
from lexstats.glossary.concepts import (
    ACCEPTED,
    ACRONYM,
    VARIANT,
    Concept,
    Example,
    Language,
    Term,
)
from lexstats.model.corpus import Corpus
from lexstats.model.errors import StateError
from lexstats.model.report import Report
from lexstats.model.requests.export import Export
from lexstats.model.requests.terms import Terms
from lexstats.reports.term_ranking import ranking
from lexstats.store.session import Session


@dataclass(eq=False)
class Item:
    """A concept, and apart from it whatever lexstats proposes for it."""

    concept: Concept
    is_decided: bool = True  # or else it is one ranked term, and has no id
    variants: list[Term] = field(default_factory=list)  # other spellings and acronyms in the text
    # Those that another concept has, as when an acronym has two senses.
    shared: list[str] = field(default_factory=list)
    translations: dict[str, str] = field(default_factory=dict)  # by language
    definition: str | None = None
    example: Example | None = None

    def texts(self, language: str) -> list[str]:
        """All its names in the corpus's language, the head first."""
        terms = (*self.concept.terms(language), *self.variants)
        return [*(term.text for term in terms), *self.shared]

    def proposed_terms(self) -> list[Term]:
        """A mere spelling of a term that was decided is not offered to translators."""
        return [term for term in self.variants if not self.is_decided or term.term_type != VARIANT]


class Delivery:
    """The items that a request chooses. A writer adds to `notes` what it could not write."""

    def __init__(self, session: Session, corpus: Corpus, request: Export) -> None:
        self.session, self.corpus, self.request = session, corpus, request
        self.language = corpus.language
        self.termbase = storage.load(session, corpus)
        self.notes: list[str] = []
        self.decided = [Item(c) for c in self.termbase.concepts() if any(c.all_terms())]
        if not self.decided and request.accepted:
            raise StateError("exchange.none_accepted", corpus=corpus.name)
        if not self.decided and not corpus.is_built:
            raise StateError("exchange.nothing", corpus=corpus.name)
        # The items of each term, as the corpus lists it.
        self.owners: dict[str, list[Item]] = {}
        for item in self.decided:
            for name in dict.fromkeys(map(self.listed_as, item.texts(self.language))):
                self.owners.setdefault(name, []).append(item)

    def listed_as(self, text: str) -> str:
        return self.termbase.listed_as(text) or text

    def undecided(self, term: str) -> Item:
        return Item(Concept("", (Language(self.language, (Term(term),)),)), is_decided=False)

    def ranked(self, top: int | None) -> Report:
        if not self.corpus.is_built:
            return Report(("rank", "term"), [])
        status = ACCEPTED if self.request.accepted else None
        selection = Terms(top=top or 1, all=top is None, new=self.request.new, status=status)
        return ranking(self.session, self.corpus, selection)

    def items(self, *, linked_only: bool = False) -> list[Item]:
        """In the order of their best terms, each with its undecided variants and acronyms.

        With `linked_only` and no `top`, an undecided term needs such a partner to be an item.
        """
        top, linked = self.request.top, list(self.decided)
        for kind in (
            (ACRONYM, VARIANT) if self.corpus.is_built and not self.request.accepted else ()
        ):
            for pair in queue.likely(self.session, self.corpus, kind):
                linked += self._attach(pair)
        if linked_only and top is None:
            return linked
        joined = sum(max(len(item.texts(self.language)) - 1, 0) for item in linked)
        ranked = self.ranked(top and top + joined)
        found = (self.owners.get(term) or self.draft(term) for (term,) in ranked.only("term"))
        return list(dict.fromkeys([*(i for items in found for i in items), *self.decided]))[:top]

    def draft(self, term: str) -> list[Item]:
        return [] if self.request.accepted else [self.undecided(term)]

    def _attach(self, pair: queue.Candidate) -> list[Item]:
        """Give a term its variant. Returns the item that had to be made for that, if any."""
        known, new, kind = pair.term, pair.synonym, pair.kind
        other = self.owners[new][0] if new in self.owners else None
        is_alone = other and other.is_decided and len(other.texts(self.language)) == 1
        if is_alone and known not in self.owners:
            known, new, kind = new, known, VARIANT if kind == VARIANT else ""
        made = [] if known in self.owners else [self.undecided(known)]
        item = self.owners.setdefault(known, made)[0]
        if item not in self.owners.setdefault(new, [item]):
            item.shared.append(new)
        elif new not in item.texts(self.language):
            item.variants.append(Term(new, term_type=kind or None))
        return made
