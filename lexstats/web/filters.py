"""How the templates write numbers, messages and highlighted text."""

import re
import time
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from flask import g
from markupsafe import Markup, escape

from lexstats import LexstatsError
from lexstats.model.messages import Message
from lexstats.web.jobs import Job

_TALLIES = ("corpus.tally", "corpus.beside", "corpus.removed", "exchange.summary")


def number(value: float | None) -> str:
    """Whole numbers in full, and others to three or four significant digits."""
    if value is None:
        return "–"
    size = abs(value)
    if isinstance(value, int) or size >= 1000 or not size:
        text = f"{value:,.0f}"
    else:
        text = f"{value:.2f}" if size >= 1 else f"{value:#.3g}" if size >= 1e-4 else f"{value:.2e}"
    return re.sub("^-", "−", text)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def worded(said: str | LexstatsError) -> str:
    """A note, or an error with its notes, for this visitor. Plain text stays as it is."""
    if isinstance(said, LexstatsError):
        return "\n".join(map(worded, [said.message, *said.notes]))
    return said.on_page(g.lang) if isinstance(said, Message) else said


def message(said: str | LexstatsError) -> Markup:
    """The same, with its `names` as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(worded(said)))))


def for_pages(notes: Iterable[str]) -> list[str]:
    """Not a signature, which is for programs, nor a note that was stored as English text."""
    return [it for it in notes if isinstance(it, Message) and it.kind != "evaluation.signature"]


def summary(job: Job) -> str:
    """The notes that count what a job did."""
    notes = job.result.notes if job.result else ()
    return " ".join(worded(it) for it in notes if getattr(it, "kind", None) in _TALLIES)


def utc(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(seconds))


def marked(text: str | None, words: Iterable[str | None]) -> Markup:
    """The text with the words highlighted, but not in the middle of a Latin word."""
    ordered = sorted(filter(None, words), key=len, reverse=True)
    pattern = "|".join(map(re.escape, ordered)) or "(?!)"
    pieces = re.split(
        f"(?<![a-z](?=[a-z]))((?:{pattern})(?:e?s)?)(?!(?<=[a-z])[a-z])", text or "", flags=re.I
    )
    return Markup().join(
        Markup("<mark>%s</mark>") % piece if place % 2 else piece
        for place, piece in enumerate(pieces)
    )
