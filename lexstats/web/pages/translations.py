"""Terms beside their proposed translations, and the evidence for one term's."""

from collections import defaultdict
from dataclasses import dataclass, replace

from flask import g

from lexstats import LexstatsError, NotFoundError, StateError
from lexstats.languages.codes import is_same
from lexstats.web.pages.asking import (
    Page,
    argument,
    ask,
    ask_if_known,
    blueprint,
    choice,
    db,
    paged,
    show,
    together,
)
from lexstats.web.workspace import Record

_RIVALS, _LINES, _WHOLE_SENTENCE = 5, 12, 400


@blueprint.get("/translations")
def translations() -> str:
    try:
        targets = list(dict.fromkeys(row["target_language"] for row in _ranked(None, 200)))
    except (NotFoundError, StateError) as error:
        return show("translations", error=error)
    to = choice("to", targets, next(iter(targets), None))
    status = choice("status", ("undecided", "accepted"))
    page = Page([], 0, 0, False)
    if to:
        decided = _Decided.read(to)
        page = paged(_terms, decided, argument("q"), status)
        rivals = defaultdict(list)
        for row in _rivals(page.rows, to):
            rivals[row["term"]].append(row)
        page = replace(page, rows=[decided.pair(term, rivals[term]) for term in page.rows])
    return show("translations", page=page, to=to, targets=targets, status=status, back=_corpus(to))


@blueprint.get("/translation")
def translation() -> str | tuple[str, int]:
    text, own = argument("q"), g.corpus["language"]
    try:
        rivals = ask(db.translations, text, from_=own, to=argument("to") or None, top=_RIVALS)
    except LexstatsError as error:
        return show("translations", error=error), 404
    to = rivals[0]["target_language"]
    decided, lines = together(
        lambda: _Decided.read(to),
        lambda: ask_if_known(db.kwic, text, to=to, top=_LINES, width=_WHOLE_SENTENCE),
    )
    pair = decided.pair(text, [row for row in rivals if row["target_language"] == to])
    return show("translation", pair=pair, to=to, lines=lines)


@dataclass(frozen=True)
class _Decided:
    """What the glossary says of one language's translations. Its terms are in lower case."""

    to: str
    approved: dict[str, list[str]]
    forbidden: set[tuple[str, str]]
    rejected: set[str]

    @classmethod
    def read(cls, to: str) -> "_Decided":
        rejected = {row["term"].lower() for row in ask(db.glossary, status="rejected")}
        decided = cls(to, {}, set(), rejected)
        for entry in ask(db.glossary):
            for other in (it for it in entry["translations"] if is_same(it["language"], to)):
                term, text = entry["term"].lower(), other["translation"]
                if other["usage"] == "forbidden":
                    decided.forbidden.add((term, text))
                else:
                    decided.approved.setdefault(term, []).append(text)
        return decided

    def status(self, term: str) -> str:
        if term.lower() in self.approved:
            return "accepted"
        return "rejected" if term.lower() in self.rejected else "undecided"

    def pair(self, term: str, proposed: list[Record]) -> Record:
        """A term with its rivals. The glossary's come first, and those that it forbids last."""
        found = {row["translation"]: row for row in proposed}
        approved = self.approved.get(term.lower(), [])
        usages = {text: "forbidden" for text in found if (term.lower(), text) in self.forbidden}
        usages |= dict.fromkeys(approved, "accepted")
        texts = sorted(
            dict.fromkeys([*approved, *found]), key=lambda text: usages.get(text) == "forbidden"
        )
        unseen = {"score": None, "together": None, "is_sure": False}
        rivals = [found.get(t, unseen) | {"translation": t, "usage": usages.get(t)} for t in texts]
        return {"term": term, "status": self.status(term), "rivals": rivals[:9]}


def _terms(decided: _Decided, search: str, status: str | None, top: int, offset: int) -> list[str]:
    """A phrase that is searched for comes first, be it a term or not."""
    passed_over = len(decided.approved) + len(decided.rejected)
    most = None if search or status == "accepted" else offset + top + passed_over
    terms = [
        row["term"]
        for row in _ranked(decided.to, most)
        if search.lower() in f"{row['term']}\n{row['translation'] or ''}".lower()
    ]
    if search:
        same = next((term for term in terms if term.lower() == search.lower()), None)
        if same or _rivals([search], decided.to):
            terms = list(dict.fromkeys([same or search, *terms]))
    kept = [status] if status else ["undecided", "accepted"]
    return [term for term in terms if decided.status(term) in kept][offset : offset + top]


def _ranked(to: str | None, top: int | None) -> list[Record]:
    own = g.corpus
    return g.workspace.remembered(
        "translations", corpus=own["corpus"], from_=own["language"], to=to, top=top
    )


def _rivals(terms: list[str], to: str) -> list[Record]:
    own = g.corpus["language"]
    return ask_if_known(db.translations, terms, from_=own, to=to, top=_RIVALS) if terms else []


def _corpus(code: str | None) -> str | None:
    """The corpus that has the other side, if there is one."""
    stem = g.corpus["corpus"].removesuffix(f"-{g.corpus['language']}")
    names = (name for name in (f"{stem}-{code}", stem) if name in g.corpora)
    return next((name for name in names if g.corpora[name]["language"] == code), None)
