"""The concepts that an export delivers: the glossary's, and the ranked terms that it lacks."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from lexstats.glossary import log, queue
from lexstats.glossary.entries import ACCEPTED, ACRONYM, ADMITTED, VARIANT, Entry, Glossary
from lexstats.model.corpus import Corpus
from lexstats.reports.term_ranking import Selection, rank
from lexstats.store.session import Session


@dataclass
class Concept:
    """Its terms, the head first. In a concept that nobody has reviewed, they have no usage."""

    terms: list[Entry]
    # Its variants and acronyms that another concept has, as when an acronym has two senses.
    shared: list[str] = field(default_factory=list)

    @property
    def head(self) -> Entry:
        return self.terms[0]

    @property
    def texts(self) -> list[str]:
        return [*(entry.term for entry in self.terms), *self.shared]

    @property
    def is_reviewed(self) -> bool:
        return self.head.status == ACCEPTED


class Grouping:
    """Which concept each text belongs to, by the glossary or else as a variant or acronym."""

    def __init__(self, session: Session, corpus: Corpus) -> None:
        self.glossary: Glossary = log.load(session, corpus)
        self.concepts = [Concept(members) for members in self.glossary.concepts()]
        self._owners = {e.shown: c for c in self.concepts for e in c.terms}
        self._owners |= {e.term: c for c in self.concepts for e in c.terms}
        for kind in (ACRONYM, VARIANT):
            for candidate in queue.candidates(session, corpus, kind):
                self._attach(candidate)

    def concept_of(self, term: str) -> Concept:
        return self._owners.get(term) or Concept([Entry(term, listed_as=term)])

    def count_joined(self) -> int:
        """How many terms have no concept of their own."""
        return sum(len(concept.terms) - 1 for concept in self.concepts)

    def _attach(self, pair: queue.Candidate) -> None:
        known, new, kind = pair.term, pair.synonym, pair.kind
        other = self._owners.get(new)
        if other and other.is_reviewed and len(other.terms) == 1 and known not in self._owners:
            known, new, kind = new, known, VARIANT if kind == VARIANT else ""
        concept = self.concept_of(known)
        if known not in self._owners:
            self._owners[known] = concept
            self.concepts.append(concept)
        if self._owners.setdefault(new, concept) is not concept:
            concept.shared.append(new)
        elif all(entry.term != new for entry in concept.terms):
            usage = ADMITTED if concept.is_reviewed else None
            concept.terms.append(Entry(new, usage=usage, term_type=kind or None, listed_as=new))


def concepts(
    session: Session, corpus: Corpus, top: int | None, accepted: bool, *, linked_only: bool = False
) -> list[Concept]:
    """The concepts in the order of their best terms.

    With `linked_only` and no `top`, an unreviewed term needs a variant or an acronym to be one.
    """
    grouping = Grouping(session, corpus)
    known = [concept for concept in grouping.concepts if concept.is_reviewed or not accepted]
    if linked_only and top is None:
        return known
    limit = None if top is None else top + grouping.count_joined()
    ranked = map(grouping.concept_of, _ranked(session, corpus, limit, accepted))
    reviewed = (concept for concept in known if concept.is_reviewed)
    return list({concept.head.term: concept for concept in (*ranked, *reviewed)}.values())[:top]


def _ranked(session: Session, corpus: Corpus, top: int | None, accepted: bool) -> Iterator[str]:
    ranking = rank(
        session, corpus, Selection("termhood", top, status=ACCEPTED if accepted else None)
    )
    column = ranking.columns.index("term")
    return (row[column] for row in ranking.rows)
