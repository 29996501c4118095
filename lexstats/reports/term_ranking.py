"""The ranked list of terms."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from lexstats.glossary.entries import STATUSES
from lexstats.glossary.verdicts import verdicts
from lexstats.model.corpus import Corpus
from lexstats.model.errors import StateError, UsageError
from lexstats.model.report import Report
from lexstats.model.requests import check_choice
from lexstats.store.scripts import script
from lexstats.store.session import Session

FQ_MEASURES = ("con", "app", "pre", "suc", "cxt", "imp", "imp_star")
MEASURES = ("termhood", *FQ_MEASURES, "c_value", "flr", "freq")
CONTRASTS = ("log_likelihood", "log_ratio")
_LONG = 10_000


@dataclass(frozen=True)
class Selection:
    """Which terms to rank, by what, and which stretch of the ranking to give."""

    by: str
    top: int | None  # None for no limit
    offset: int = 0
    min_freq: int = 1
    min_words: int = 1
    unfiltered: bool = False
    search: str = ""
    new: bool = False
    status: str | None = None

    def __post_init__(self) -> None:
        check_choice("--by", self.by, (*MEASURES, "documents", *CONTRASTS))
        check_choice("--status", self.status, STATUSES)
        if self.new and self.status:
            raise UsageError("--new shows the terms that have no status.\nLeave out --status.")
        check_page(self.top, self.offset)
        check_least("--min-freq", self.min_freq, 0)
        check_least("--min-words", self.min_words, 0)


def check_page(top: int | None, offset: int = 0) -> None:
    """Refuse a number of rows, or of rows to skip, that makes no sense."""
    check_least("--top", 1 if top is None else top, 1)
    check_least("--offset", offset, 0)


def check_least(option: str, value: int, least: int) -> None:
    if not least <= value < 2**60:
        raise UsageError(f"{option} takes a whole number from {least} up, not {value!r}.")


def ranking(
    session: Session,
    corpus: Corpus,
    selection: Selection,
    against: Corpus | None = None,
    *,
    prune: bool = False,
) -> Report:
    """The terms with their measures and forms, best first."""
    if against is None and selection.by in CONTRASTS:
        raise UsageError(f"--by {selection.by} compares two corpora.\nAdd --against CORPUS.")
    if against is not None:
        _check_comparable(corpus, against)
    among, notes = _pruned(session, corpus, selection) if prune else (None, ())
    report = rank(session, corpus, selection, against, among).noting(*notes)
    report = _with_added(session, corpus, selection, report)
    return report if report.rows else report.noting(_why_empty(session, corpus, selection))


def rank(
    session: Session,
    corpus: Corpus,
    selection: Selection,
    against: Corpus | None = None,
    among: Sequence[int] | None = None,
) -> Report:
    """The ranking itself. `among` limits it to some term ids."""
    decided = verdicts(session, corpus)
    is_long = among is None and (selection.top is None or selection.top > _LONG)
    report = (session.long_report if is_long else session.report)(
        script("reports/terms/ranking"),
        corpus_id=corpus.id,
        against_id=against and against.id,
        among=among,
        left_out=[] if against else ["against_freq", *CONTRASTS],
        **asdict(selection),
        **decided.filters(selection.new, selection.status),
    )
    return decided.marking(report)


def _pruned(
    session: Session, corpus: Corpus, selection: Selection
) -> tuple[list[int] | None, tuple[str]]:
    """The ids of the terms that can be in the ranking, or None for all; and a note."""
    if selection.top is None:
        return None, ("Nothing was pruned, because --all needs every term.",)
    if selection.by not in FQ_MEASURES:
        return None, (f"Nothing was pruned: there are bounds for {', '.join(FQ_MEASURES)} only.",)
    if corpus.settings.smoothing != "none":
        return None, ("Nothing was pruned: the bounds do not hold for smoothed probabilities.",)
    from lexstats.reports.term_pruning import prune

    def allowed(term_ids: list[int]) -> set[str]:
        report = rank(session, corpus, replace(selection, top=None, offset=0), among=term_ids)
        return {row[report.columns.index("term")] for row in report.rows}

    among, note = prune(session, corpus, selection.by, selection.offset + selection.top, allowed)
    return among, (note,)


def _with_added(session: Session, corpus: Corpus, selection: Selection, report: Report) -> Report:
    """The glossary's terms that are no candidates have no measures, and come last."""
    room = None if selection.top is None else selection.top - len(report.rows)
    if room == 0 or selection.new or selection.min_freq > 1:
        return report
    added = [
        {"term": term, "status": status, "words": len(term.split()), "is_listed": True, "forms": []}
        for term, status in verdicts(session, corpus).added(selection.status)
        if selection.search in term.lower().replace("-", " ")
        and len(term.split()) >= selection.min_words
    ]
    if not added:
        return report
    ranked = selection.offset + len(report.rows)
    if selection.offset and not report.rows:
        ranked = len(rank(session, corpus, replace(selection, top=ranked, offset=0)).rows)
    records = [record | {"rank": place} for place, record in enumerate(added, ranked + 1)]
    shown = records[max(selection.offset - ranked, 0) :][:room]
    return replace(report, rows=[*report.rows, *(tuple(map(r.get, report.columns)) for r in shown)])


def _check_comparable(corpus: Corpus, against: Corpus) -> None:
    if against.id == corpus.id:
        raise UsageError(
            f"--against names the corpus that is being ranked, {corpus.name!r}.\n"
            "Name another one, or choose the one to rank with --corpus."
        )
    if against.language != corpus.language:
        raise StateError(
            f"The corpus {corpus.name!r} is in '{corpus.language}', but {against.name!r} is in "
            f"'{against.language}'.\nCompare it with a corpus in the same language."
        )
    if not against.is_built:
        raise StateError(
            f"The corpus {against.name!r} has not been built.\n"
            f"Run `lexstats build --corpus {against.name}`."
        )


def _why_empty(session: Session, corpus: Corpus, selection: Selection) -> str:
    if not session.value(
        "SELECT segment_words FROM lexstats_built.segment_totals WHERE corpus_id = $id",
        id=corpus.id,
    ):
        return f"The corpus {corpus.name!r} has no nouns, so it has no terms."
    advice = "" if selection.unfiltered else " --unfiltered shows the unlisted candidates too."
    return f"No term meets these conditions.{advice}"
