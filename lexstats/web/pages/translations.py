"""Terms beside their proposed translations, and the evidence for one term's."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import permutations

from flask import g

from lexstats import LexstatsError, NotFoundError, StateError, UsageError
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
    # For each term, those of its translations that are accepted, forbidden or rejected.
    usages: dict[str, dict[str, str]]
    no_terms: set[str]

    @classmethod
    def read(cls, to: str) -> "_Decided":
        entries, no_terms, wrong = together(
            lambda: ask(db.glossary),
            lambda: ask(db.glossary, status="rejected"),
            lambda: ask(db.rejected_translations),
        )
        usages: dict[str, dict[str, str]] = defaultdict(dict)
        for row in wrong:
            if any(is_same(code, to) for code in row["languages"].split("+")):
                for term, text in permutations([row["first_term"], row["second_term"]]):
                    usages[term.lower()][text] = "rejected"
        for entry in entries:
            for other in (it for it in entry["translations"] if is_same(it["language"], to)):
                usage = "forbidden" if other["usage"] == "forbidden" else "accepted"
                usages[entry["term"].lower()][other["translation"]] = usage
        return cls(to, dict(usages), {row["term"].lower() for row in no_terms})

    def of(self, term: str) -> dict[str, str]:
        return self.usages.get(term.lower(), {})

    def is_shown(self, term: str, status: str | None) -> bool:
        """A term is reviewed once any of its pairs is."""
        if status == "accepted":
            return status in self.of(term).values()
        return term.lower() not in self.no_terms and not (status and self.of(term))

    def pair(self, term: str, proposed: list[Record]) -> Record:
        """A term with its rivals. The accepted come first, and those turned down last."""
        found, usages = {row["translation"]: row for row in proposed}, self.of(term)
        texts = dict.fromkeys([*(text for text in usages if usages[text] == "accepted"), *found])
        unseen = {"score": None, "together": None, "is_sure": False}
        rivals = [found.get(t, unseen) | {"translation": t, "usage": usages.get(t)} for t in texts]
        rivals.sort(key=lambda rival: rival["usage"] in ("forbidden", "rejected"))
        status = rivals[0]["usage"] if rivals else None
        return {"term": term, "status": status or "undecided", "rivals": rivals[:9]}


def _terms(decided: _Decided, search: str, status: str | None, top: int, offset: int) -> list[str]:
    """A phrase that is searched for comes first, be it a term or not."""
    needed = offset + top + len(decided.usages) + len(decided.no_terms)
    terms = [
        row["term"]
        for row in _ranked(decided.to, None if search or status == "accepted" else needed)
        if search.lower() in f"{row['term']}\n{row['translation'] or ''}".lower()
    ]
    if search:
        same = next((term for term in terms if term.lower() == search.lower()), None)
        if same or _rivals([search], decided.to):
            terms = list(dict.fromkeys([same or search, *terms]))
    return [term for term in terms if decided.is_shown(term, status)][offset : offset + top]


def _ranked(to: str | None, top: int | None) -> list[Record]:
    own = g.corpus
    return g.workspace.remembered(
        "translations", corpus=own["corpus"], from_=own["language"], to=to, top=top
    )


def _rivals(terms: list[str], to: str) -> list[Record]:
    own = g.corpus["language"]
    with suppress(UsageError):  # A search may be too long for a phrase.
        return ask_if_known(db.translations, terms, from_=own, to=to, top=_RIVALS) if terms else []
    return []


def _corpus(code: str | None) -> str | None:
    """The corpus that has the other side, if there is one."""
    stem = g.corpus["corpus"].removesuffix(f"-{g.corpus['language']}")
    names = (name for name in (f"{stem}-{code}", stem) if name in g.corpora)
    return next((name for name in names if g.corpora[name]["language"] == code), None)
