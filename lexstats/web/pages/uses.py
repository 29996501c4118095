"""The uses of a word, phrase or pattern: its lines, and its collocates."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import g, request

from lexstats import LexstatsError, Report
from lexstats.model.requests.asking import Collocations
from lexstats.model.requests.concordance import Kwic
from lexstats.web import forms
from lexstats.web.pages.asking import Page, argument, blueprint, choice, db, paged, show
from lexstats.web.pages.where import filtered, metadata_keys, where
from lexstats.web.workspace import Record

_WIDTH = 120
_OPENS_A_PATTERN = re.compile(r"\[\s*(\]|[!(\s]*\w+\s*!?=)")


@dataclass
class Answer:
    """Rows with their notes, or why there are none. A page shows either under its form."""

    page: Page | None = None
    notes: tuple[str, ...] = ()
    error: LexstatsError | None = None

    @classmethod
    def of(cls, method: Callable[..., Report], *arguments: Any, **options: Any) -> "Answer":
        answer = cls()

        def fetch(**stretch: int) -> list[Record]:
            report = method(*arguments, corpus=g.corpus["corpus"], **options, **stretch)
            answer.notes = report.notes
            return report.records()

        try:
            answer.page = paged(fetch)
        except LexstatsError as error:
            answer.error = error
        return answer


@blueprint.get("/concordance")
def concordance() -> str:
    text, answer = argument("q"), Answer()
    shown = choice("show", [key["key"] for key in metadata_keys()])
    if text and argument("form"):
        answer = Answer.of(db.term_uses, text, form=argument("form"), width=_WIDTH)
    elif text:
        options = forms.read(Kwic, "sort", "sample", "seed", "to") | _sought(text)
        answer = Answer.of(db.kwic, metadata=shown and [shown], width=_WIDTH, **options)
    return show("concordance", text=text, answer=answer, shown=shown, Kwic=Kwic)


@blueprint.get("/collocations")
def collocations() -> str:
    text = argument("q")
    options = forms.read(Collocations, "span", "side", "tag", "by", "min_freq")
    answer = Answer.of(db.collocations, **options, **_sought(text)) if text else Answer()
    values = {"text": text, "answer": answer, "by": options["by"]}
    return show("collocations", Collocations=Collocations, **values)


@blueprint.app_template_global()
def sought() -> dict[str, str]:
    """The arguments that say what is sought, for a link to another view of it."""
    return {name: request.args[name] for name in ("q", "find") if argument(name)} | filtered()


def _find(text: str) -> str | None:
    return choice(
        "find", ("exact", "as_term", "cql"), "cql" if _OPENS_A_PATTERN.match(text) else None
    )


def _sought(text: str) -> dict[str, Any]:
    find = _find(text)
    options: dict[str, Any] = {"cql": text} if find == "cql" else {"text": text}
    return options | {"where": where()} | ({find: True} if find and find != "cql" else {})
