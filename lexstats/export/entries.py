"""Which terms an export holds, and the sheet that lists them."""

from typing import TypedDict

from lexstats.pipeline.corpora import Corpus
from lexstats.report import Report
from lexstats.reports.term_ranking import Selection, ranking
from lexstats.store.session import Session


class EntryOptions(TypedDict, total=False):
    """Each is as on the command line."""

    top: int | None


def term_sheet(session: Session, corpus: Corpus, options: EntryOptions) -> Report:
    """The ranked terms."""
    return ranking(session, corpus, Selection("termhood", options.get("top")))
