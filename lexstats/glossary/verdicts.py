"""What the reports on terms and neighbours need to know of the decisions, inbox included."""

from dataclasses import dataclass, replace
from typing import Any

from lexstats.glossary.concepts import ACCEPTED, REJECTED
from lexstats.model.corpus import Corpus
from lexstats.model.report import Report
from lexstats.store.session import Session


@dataclass(frozen=True)
class Verdicts:
    """Terms are named as the reports show them."""

    # accepted, forbidden or rejected.
    statuses: dict[str, str]
    # The decided terms that are no candidates of the corpus.
    absent: list[str]

    @property
    def rejected(self) -> list[str]:
        return self.having(REJECTED)

    def having(self, *statuses: str) -> list[str]:
        return [term for term, status in self.statuses.items() if status in statuses]

    def added(self, status: str | None) -> list[tuple[str, str]]:
        """The absent terms that a ranking shows, with their statuses."""
        return [
            (t, self.statuses[t]) for t in self.absent if self.statuses[t] == (status or ACCEPTED)
        ]

    def filters(self, new: bool, status: str | None) -> dict[str, list[str] | None]:
        """For a ranking: the terms to list anyway, to hide, and to keep to. None is no rule."""
        if status:
            return {"kept": self.having(status), "hidden": None, "only": self.having(status)}
        hidden = list(self.statuses) if new else self.rejected
        return {"kept": self.having(ACCEPTED) or None, "hidden": hidden or None, "only": None}

    def marking(self, ranking: Report) -> Report:
        """A ranking with its columns `status` and `is_listed` as the decisions have them."""
        if not self.statuses:
            return ranking
        term = ranking.columns.index("term")

        def marked(row: tuple[Any, ...]) -> tuple[Any, ...]:
            record = dict(zip(ranking.columns, row, strict=True))
            status = record["status"] = self.statuses[row[term]]
            record["is_listed"] = status == ACCEPTED or (status != REJECTED and record["is_listed"])
            return tuple(record.values())

        rows = [marked(row) if row[term] in self.statuses else row for row in ranking.rows]
        return replace(ranking, rows=rows)


def verdicts(session: Session, corpus: Corpus) -> Verdicts:
    rows = _rows(
        session, corpus, "SELECT term, status, is_candidate FROM lexstats_formula.term_statuses"
    )
    return Verdicts(
        {term: status for term, status, _ in rows},
        sorted(term for term, _, is_candidate in rows if not is_candidate),
    )


def rejected_pairs(session: Session, corpus: Corpus) -> set[tuple[str, str]]:
    """The pairs that are no synonyms, in both orders."""
    return set(
        _rows(session, corpus, "SELECT word, neighbour FROM lexstats_formula.rejected_pairs")
    )


def _rows(session: Session, corpus: Corpus, query: str) -> list[Any]:
    return session.rows(f"{query} WHERE corpus_id = $id", id=corpus.id)
