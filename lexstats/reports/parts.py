"""A part of a corpus: the documents whose metadata meet some conditions."""

import json
import operator
from collections import defaultdict
from collections.abc import Iterable

from lexstats.model.conditions import Condition, conditions
from lexstats.model.corpus import Corpus
from lexstats.model.errors import StateError, UsageError
from lexstats.model.messages import Message
from lexstats.model.requests.terms import Terms
from lexstats.reports.metadata import Scale, hint, scale_of
from lexstats.store.scripts import script
from lexstats.store.session import Session

_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_EARLIEST = (0, 1, 1, 0, 0, 0)


def choose_part(
    session: Session, corpus: Corpus, where: str | Iterable[str] | None
) -> list[Message]:
    """Make the table `part`, with the rows of its documents. The notes tell its size.

    Every condition must hold, but of those with `=` on one key, any will do.
    """
    total = session.value(
        "CREATE OR REPLACE TEMP TABLE part AS "
        "FROM lexstats_formula.family_documents WHERE corpus_id = $id",
        id=corpus.id,
    )
    notes: list[Message] = []
    asked = conditions(where)
    scales = {key: scale_of(session, corpus, key) for key in {it.key: 0 for it in asked}}
    tests: dict[tuple[str, str, int], set[str]] = defaultdict(set)
    for number, condition in enumerate(asked):
        scale = scales[condition.key]
        values = _meeting(scale, condition)
        if not values and condition.operator not in _ORDERS:
            near = hint(condition.value, scale.points)
            notes.append(
                Message("asking.no_value", key=scale.key, value=condition.value, hint=near)
            )
        tests[scale.key, condition.operator, 0 if condition.operator == "=" else number] |= values
    every = {scale.key: scale.points.keys() for scale in scales.values()}
    for (key, sign, _), values in tests.items():
        # The empty value stands for the documents that lack the key.
        has_lacking = "" in values
        session.run(
            script("reports/asking/narrow_part"),
            corpus_id=corpus.id,
            key=key,
            values=json.dumps(list(every[key] - values if has_lacking else values)),
            is_negated=has_lacking != (sign == "!="),
        )
    if asked:
        ((documents, tokens),) = session.rows("SELECT count(*), coalesce(sum(tokens), 0) FROM part")
        notes.append(Message("asking.part", documents=documents, total=total, tokens=tokens))
    return notes


def part_terms(session: Session, corpus: Corpus, request: Terms) -> tuple[str, list[Message]]:
    """The name of a temporary view that is `terms` with a part's counts, and notes."""
    notes = choose_part(session, corpus, request.where)
    size = session.value("SELECT count(*) FROM part")
    total = "SELECT count(*) FROM lexstats_data.documents WHERE corpus_id = $id"
    if request.against_rest and size == session.value(total, id=corpus.id):
        raise StateError("asking.no_rest")
    is_contrast = request.against_rest and size > 0
    values = vars(request) | {"corpus": corpus.name, "corpus_id": corpus.id, "by": request.measure}
    values |= {"against_rest": is_contrast, "with_words": is_contrast and request.min_words <= 1}
    session.run(script("reports/asking/part_words"), **values)
    session.run(script("reports/asking/part_terms"), best=_enough(session, request), **values)
    if not request.against_rest:
        return "part_terms", notes
    session.run(script("reports/asking/keywords"))
    return "keywords", notes


def _enough(session: Session, request: Terms) -> int | None:
    """How many of the best terms are sure to fill the rows, if that can be told."""
    is_narrowed = request.search or request.status or request.kind
    if request.all or is_narrowed or request.measure not in ("termhood", "log_likelihood", "freq"):
        return None
    decided = session.value("SELECT count(*) FROM lexstats_formula.term_statuses")
    return request.offset + request.top + decided


def _meeting(scale: Scale, condition: Condition) -> set[str]:
    """The values that are in that order to the condition's, or else equal to it."""
    _, sign, value = condition
    if value not in scale.points and len(value) > 1 and value[0] == value[-1] in "'\"":
        value = value[1:-1]
    point = scale.read(value) if value else None
    if sign not in _ORDERS:
        if not value or point is None or scale.kind == "text":
            return {value} & {"", *scale.points}
        if scale.is_ambiguous and value in scale.points:
            return {value}
    if point is None:
        raise UsageError(f"asking.not_a_{scale.kind}", key=scale.key, value=value)
    scale.require_order()
    holds = _ORDERS.get(sign, operator.eq)
    points = {text: own for text, own in scale.points.items() if own}
    if scale.kind == "date":
        # A date is taken to the units of the condition: all of March is in "date<=2020-03".
        points = {
            text: (*own, *_EARLIEST[len(own) :])[: len(point)] for text, own in points.items()
        }
    return {text for text, own in points.items() if holds(own, point)}
