"""The entry editor. It is one form, so that every button also saves what has been typed."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import Any

from flask import g, request
from werkzeug import Response

from lexstats import LexstatsError, StateError, UsageError
from lexstats.model.messages import Message
from lexstats.web.pages.asking import argument, ask, blueprint, db, decided, go, go_back, show, tell
from lexstats.web.preferences import translate as _
from lexstats.web.replies import status_of
from lexstats.web.workspace import Record

# The fields of `Edit` at each level.
OF_CONCEPT = ("subject", "concept_note")
OF_LANGUAGE = ("definition",)
OF_TERM = ("part_of_speech", "note", "example", "source", "do_not_translate")
_MOST_PROPOSED = 9  # each has a digit


def control(name: str, row: Record) -> str:
    """The name in the form of a field or a button, for the concept, language or term of a row."""
    level = 0 if name in OF_CONCEPT else 1 if name in (*OF_LANGUAGE, "new", "new_forbidden") else 2
    return json.dumps([name, *(row["language"], row["term"])[:level]], ensure_ascii=False)


def _text(value: Any) -> str:
    lines = ("1" if value is True else value or "").splitlines()
    return "\n".join(map(str.rstrip, lines)).strip()


@dataclass
class Entry:
    """One concept as it is stored now, a row for each term; or the one row of an undecided term."""

    rows: list[Record]
    others: list[Record]  # the heads of the term's other concepts

    @classmethod
    def load(cls, text: str, concept: str | None) -> "Entry":
        found = ask(db.glossary_entry, text, concept=concept)
        first, *others = (list(rows) for _id, rows in groupby(found, itemgetter("id")))
        return cls(first, [rows[0] for rows in others])

    @property
    def head(self) -> Record:
        return self.rows[0]

    @property
    def languages(self) -> list[list[Record]]:
        return [list(rows) for _code, rows in groupby(self.rows, itemgetter("language"))]

    def fields(self) -> dict[str, tuple[str, Record]]:
        """By control: the field, and the first row that has it."""
        names = (*OF_CONCEPT, *OF_LANGUAGE, *OF_TERM)
        return {control(name, row): (name, row) for row in self.rows[::-1] for name in names}

    def proposals(self) -> list[Record]:
        """The definitions that the text has for its terms, each with its language."""
        found: list[Record] = []
        for first, *others in self.languages:
            terms = [row["listed_as"] or row["term"] for row in (first, *others)]
            if first["corpus"]:
                place = {"language": first["language"], "corpus": first["corpus"]}
                rows = db.definitions(terms, corpus=first["corpus"]).records()
                found += {row["definition"]: row | place for row in rows}.values()
        return found[:_MOST_PROPOSED]


@dataclass
class Saving:
    """What one press of a button does. `errors` are by the control that caused them."""

    entry: Entry
    typed: dict[str, str]  # the fields that differ from what the form began with
    errors: dict[str, Message | LexstatsError] = field(default_factory=dict)
    lines: list[Record] = field(default_factory=list)  # of the history

    def find_conflicts(self) -> None:
        fields = self.entry.fields()
        if gone := [json.loads(key)[-1] for key in self.typed if key not in fields]:
            raise StateError("web.left_entry", names=gone)
        for key, text in self.typed.items():
            name, row = fields[key]
            if (now := _text(row[name])) not in (text, _text(request.form.get(f"was {key}"))):
                self.errors[key] = Message("web.saved_since", text=now)

    def save_fields(self) -> None:
        fields, edits = self.entry.fields(), defaultdict[tuple[str, str], Record](dict)
        for key, text in self.typed.items():
            name, row = fields[key]
            edit = edits[row["language"], row["term"]]
            edit[name] = bool(text) if isinstance(row[name], bool) else text
            if name == "example" and text:  # which would else lose its source
                edit.setdefault("source", request.form.get(control("source", row)))
        for (code, term), edit in edits.items():
            with self._blaming(control(next(iter(edit)), {"language": code, "term": term})):
                self._decide(db.review_edit, term, lang=code, **edit)

    def add_terms(self, pressed: str) -> None:
        head = self.entry.head
        for best, *_others in self.entry.languages:
            if text := argument(key := control("new", best)):
                with self._blaming(key):
                    if pressed == control("new_forbidden", best):
                        self._decide(
                            db.review_forbid, text, use=best["term"], lang=best["language"]
                        )
                    else:
                        self._decide(db.review_join, best["term"], text, lang=best["language"])
            elif pressed in (key, control("new_forbidden", best)):
                self.errors[key] = Message("web.no_term")
        if text := argument("translation"):
            with self._blaming("translation"):
                if not (code := argument("language")):
                    raise UsageError("web.no_language", text=text)
                pair = {code: text}
                self._decide(
                    db.review_accept, head["term"], lang=head["language"], translations=pair
                )

    def act(self, pressed: str) -> None:
        methods = {
            "accept": db.review_add,
            "prefer": db.review_prefer,
            "forbid": db.review_forbid,
            "split": db.review_split,
            "reset": db.review_reset,
        }
        for row in self.entry.rows:
            for name, method in methods.items():
                if pressed == control(name, row):
                    with self._blaming(pressed):
                        self._decide(method, row["term"], lang=row["language"])
                    return
        if pressed and not self.lines and not self.has_new_terms:
            raise StateError("web.entry_changed")

    @property
    def has_new_terms(self) -> bool:
        return any(argument(control("new", row)) for row in self.entry.rows)

    def _decide(self, method: Any, *terms: str, **options: Any) -> None:
        head = self.entry.head
        if not (head["status"] or head["listed_as"] or self.lines):  # It is in no corpus.
            self.lines += decided(db.review_add, head["term"], lang=head["language"])
        self.lines += decided(method, *terms, concept=head["id"], **options)

    @contextmanager
    def _blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except LexstatsError as error:
            self.errors[key] = error


@blueprint.get("/concept")
def concept() -> str:
    return _show(Entry.load(argument("q"), argument("concept") or None), {}, {})


@blueprint.post("/concept")
def save_concept() -> Response | tuple[str, int]:
    form, pressed = request.form, argument("action")
    entry = Entry.load(argument("q"), argument("concept") or None)
    began = {key[4:]: _text(text) for key, text in form.items() if key.startswith("was ")}
    typed = {key: _text(form.get(key)) for key in began if _text(form.get(key)) != began[key]}
    if taken := argument("take"):  # A definition from the text goes after what was typed.
        key, _tab, text = taken.partition("\t")
        typed[key] = "\n".join(filter(None, [typed.get(key), text]))
    saving = Saving(entry, typed)
    saving.find_conflicts()
    for step in (
        saving.save_fields,
        lambda: saving.add_terms(pressed),
        lambda: saving.act(pressed),
    ):
        if not saving.errors:
            step()
    if saving.errors:
        error = next(iter(saving.errors.values()))
        page = _show(Entry.load(entry.head["term"], entry.head["id"]), typed, saving.errors)
        return page, status_of(error) if isinstance(error, LexstatsError) else 409
    tell(_("Saved") if saving.lines else _("Nothing changed"))
    if argument("back") and not pressed and not saving.has_new_terms:
        return go_back(argument("back"))
    return go("concept", q=argument("q"), concept=entry.head["id"], back=argument("back") or None)


def _show(entry: Entry, typed: dict[str, str], errors: dict[str, Any]) -> str:
    lines = ask(db.review_history, entry.head["term"], top=12)
    groups = [list(group) for _review, group in groupby(lines, itemgetter("review"))]
    codes = {row["language"] for row in entry.rows}
    usual = (*(corpus["language"] for corpus in g.corpora.values()), "en", "ja")
    return show(
        "concept",
        entry=entry,
        control=control,
        stored={key: _text(row[name]) for key, (name, row) in entry.fields().items()},
        typed=typed,
        errors=errors,
        proposals=entry.proposals(),
        decisions=[group[0] | {"lines": group} for group in groups],
        new_language=next((code for code in usual if code not in codes), ""),
    )
