"""Gathers the rows of a sheet into concepts, and refuses rows that contradict each other."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lexstats.glossary.concepts import FORBIDDEN, PREFERRED
from lexstats.glossary.exchange.facts import EXAMPLE, STATUS, Key, terms_of
from lexstats.glossary.exchange.history import mark_of
from lexstats.glossary.exchange.reading import Entry, Reading, Verdict, fault
from lexstats.glossary.termbase import base
from lexstats.model.messages import Message

# A row is compared with so many earlier rows of its term.
_MOST_SENSES = 100


class Line(NamedTuple):
    """A row that accepts a term."""

    entry: Entry
    sheet: str
    language: str
    term: str
    merge_into: str | None
    label: str | None  # rows that share one are one concept
    mark: str | None = None  # in an export, that of the term which the row had


def entries_of(lines: list[Line], reading: Reading) -> list[Entry]:
    """Rows are one concept by id, label or merge, or if they repeat a term and do not differ."""
    _detach_copies(lines)
    _check_verdicts(lines, reading.verdicts)
    groups = _Groups(lines)
    for head, index in _bans(lines):
        groups.join(head, index)
    for index, line in enumerate(lines):
        if line.entry.id or line.label:
            groups.tie(index, (line.sheet, line.entry.id, None if line.entry.id else line.label))
    for index, line in enumerate(lines):
        for first in groups.rows[line.term][:_MOST_SENSES]:
            is_named = any(row.entry.id or row.label for row in (line, lines[first]))
            if first == index or not (is_named or _differ(line, lines[first])):
                groups.join(first, index)
                break
    for index, line in enumerate(lines):
        target = line.merge_into or (line.label if line.label in groups.rows else None)
        if target:
            _merge(groups, index, groups.spelt(target), reading)
    return [_combined(group) for group in groups.all()]


def _detach_copies(lines: list[Line]) -> None:
    """A row that was copied and typed over still has its id, in a column that is hidden."""
    exported = {line.mark for line in lines}
    kept = {(line.entry.id, line.mark) for line in lines if line.mark == mark_of(line.term)}
    for line in lines:
        is_stray = (line.entry.id, line.mark) in kept or mark_of(line.term) in exported
        if line.mark not in (None, mark_of(line.term)) and is_stray:
            line.entry.id, line.entry.named = None, set()


def _bans(lines: list[Line]) -> Iterator[tuple[int, int]]:
    """In a list of pairs, a forbidden pair belongs to the approved one that shares a side with it.

    Only its other side is forbidden.
    """
    approved: dict[tuple[str, str], int] = {}
    banned = {}
    for index, line in enumerate(lines):
        terms = terms_of(line.entry.facts)
        if len(terms) > 1 and not (line.entry.id or line.label or line.merge_into):
            if line.entry.facts.get(Key(line.language, line.term, STATUS)) == FORBIDDEN:
                banned[index] = terms
            else:
                approved |= {term: index for term in terms if term not in approved}
    for index, terms in banned.items():
        if shared := [term for term in terms if term in approved]:
            facts = lines[index].entry.facts
            said = terms_of(lines[head := approved[shared[0]]].entry.facts)
            if set(terms) - set(said):
                del facts[Key(lines[index].language, lines[index].term, STATUS)]
                facts |= {Key(c, t, STATUS): FORBIDDEN for c, t in terms if (c, t) not in said}
                yield head, index


class _Groups:
    """Disjoint sets of rows. The root of each is the row that heads it."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.rows: dict[str, list[int]] = defaultdict(list)
        for index, line in enumerate(lines):
            self.rows[line.term].append(index)
        self.merged: set[int] = set()
        self._by_lower_case = {term.lower(): term for term in self.rows}
        self._parents = list(range(len(lines)))
        self._ties: dict[object, int] = {}

    def spelt(self, text: str) -> str:
        return text if text in self.rows else self._by_lower_case.get(text.lower(), text)

    def root(self, index: int) -> int:
        while (parent := self._parents[index]) != index:
            self._parents[index] = index = self._parents[parent]
        return index

    def join(self, head: int, index: int) -> None:
        self._parents[self.root(index)] = self.root(head)

    def tie(self, index: int, name: object) -> None:
        self.join(self._ties.setdefault(name, index), index)

    def all(self) -> list[list[Line]]:
        found = defaultdict(list)
        for index in range(len(self.lines)):
            found[self.root(index)].append(index)
        ordered = (sorted(rows, key=self.merged.__contains__) for rows in found.values())
        return [[self.lines[index] for index in rows] for rows in ordered]


def _merge(groups: _Groups, index: int, target: str, reading: Reading) -> None:
    line, rows = groups.lines[index], groups.rows.get(target, [])
    entry = line.entry
    is_together = any(groups.root(row) == groups.root(index) for row in rows)
    if target == line.term or (entry.id and not is_together):
        if line.merge_into:
            action = "split" if target == line.term else "move"
            reading.verdicts.append(
                Verdict(
                    entry.place, action, line.language, line.term, target, entry.id, entry.stamp
                )
            )
    elif is_together and (entry.id or line.label):
        groups.merged.add(index)
    elif is_together and _leads_back(groups, index):
        raise fault(entry.place, Message("exchange.cycle", term=line.term, target=target))
    elif rows:
        groups.merged.add(index)
        groups.join(rows[0], index)
    else:
        entry.facts = {Key(line.language, target): True} | entry.facts
        entry.plain.add(Key(line.language, target))
        groups.tie(index, target)
    if not rows:
        reading.wanted.append((entry.place, line.language, target))


def _leads_back(groups: _Groups, index: int) -> bool:
    seen = set()
    while index not in seen:
        seen.add(index)
        line = groups.lines[index]
        if not (rows := groups.rows.get(groups.spelt(line.merge_into or ""))) or rows[0] == index:
            return False
        index = rows[0]
    return True


def _differ(first: Line, second: Line) -> bool:
    """Two rows for one term are two concepts if they translate or define it differently."""

    def said(line: Line) -> dict[object, object]:
        found: dict[object, object] = {"merge": line.merge_into} if line.merge_into else {}
        found |= {k: v for k, v in line.entry.facts.items() if k.name in ("definition", "subject")}
        for code, text in terms_of(line.entry.facts):
            is_banned = line.entry.facts.get(Key(code, text, STATUS)) == FORBIDDEN
            if base(code) != base(line.language) and not is_banned:
                found.setdefault(code, text)
        return found

    one, other = said(first), said(second)
    return any(one[key] != other[key] for key in one.keys() & other.keys())


def _combined(lines: list[Line]) -> Entry:
    whole = lines[0].entry
    for entry in (line.entry for line in lines[1:]):
        for key, value in entry.facts.items():
            while (key.is_field or key.name == EXAMPLE) and whole.facts.get(key, value) != value:
                key = key._replace(number=key.number + 1)
            old = whole.facts.get(key)
            if old and value and old != value:
                if key.name == STATUS:
                    cause = Message(
                        "exchange.two_statuses", term=key.term, other=_short(whole.place)
                    )
                    raise fault(entry.place, cause)
                value = f"{old}\n{value}"
            whole.facts[key] = value or old
        whole.plain |= entry.plain
        whole.named |= entry.named
        whole.listed |= entry.listed
        whole.if_new |= entry.if_new
        whole.is_merge |= entry.is_merge
        whole.id, whole.stamp = whole.id or entry.id, whole.stamp or entry.stamp
    # An export repeats the preferred forms that a client's file had.
    preferred: dict[str, Line] = {}
    for line in lines if whole.stamp is None else ():
        if whole.facts.get(Key(line.language, line.term, STATUS)) == PREFERRED:
            other = preferred.setdefault(line.language, line)
            if other.term != line.term:
                cause = Message(
                    "exchange.two_preferred",
                    terms=[other.term, line.term],
                    other=_short(other.entry.place),
                )
                raise fault(line.entry.place, cause)
    return whole


def _short(place: str) -> str:
    """Such as "row 4"."""
    return place.rpartition(", ")[2]


def _check_verdicts(lines: list[Line], verdicts: list[Verdict]) -> None:
    refused = {(v.term, v.id): v for v in verdicts if v.other is None}
    for line in lines:
        if verdict := refused.get((line.term, line.entry.id)):
            cause = Message("exchange.two_statuses", term=line.term, other=_short(line.entry.place))
            raise fault(verdict.place, cause)
        if (line.merge_into, None) in refused:
            raise fault(line.entry.place, Message("exchange.refused_target", term=line.merge_into))
