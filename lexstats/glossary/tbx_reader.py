"""Reads TBX: the 2008 and 2019 editions, with data categories as attributes or as tags."""

from collections.abc import Iterator
from pathlib import Path

from lexstats.glossary import languages
from lexstats.glossary.entries import ADMITTED, FORBIDDEN, PREFERRED, Translation
from lexstats.glossary.lines import Line, Reading, at, fault
from lexstats.glossary.naming import clean_terms
from lexstats.model.report import counted
from lexstats.readers import elements
from lexstats.readers.decoding import TextFile
from lexstats.readers.elements import Element

_CONCEPTS = ("termEntry", "conceptEntry", "entry")
_LANGUAGES = ("langSet", "langSec", "langGroup")
_TERMS = ("tig", "ntig", "termSec", "termGroup")
_STATUSES = ("administrativeStatus", "normativeAuthorization", "termStatus", "usageStatus")
_USAGE_BY_START = {
    **dict.fromkeys(["preferred", "standardized", "legal", "regulated"], PREFERRED),
    **dict.fromkeys(["admitted", "allowed"], ADMITTED),
    **dict.fromkeys(
        ["deprecated", "superseded", "notrecommended", "obsolete", "forbid"], FORBIDDEN
    ),
}
# The values that a term has unless it says otherwise.
_PLAIN = {"term_type": "fullForm", "part_of_speech": "noun"}


def read(path: Path, language: str) -> Reading:
    """The terms in `language` make the concepts, and those in others are their translations."""
    with path.open("rb") as stream:
        root = elements.parse(str(path), [TextFile(str(path), stream).read().lstrip()])
    concepts = list(_below(root, _CONCEPTS))
    if not concepts and root.name.lower() not in ("martif", "tbx"):
        raise fault(str(path), f"this XML is not TBX: its root is <{root.name}>", "Export TBX")
    found = [list(_lines(path, concept, str(n), language)) for n, concept in enumerate(concepts)]
    if concepts and not any(found):
        raise fault(
            str(path),
            f"no term is in '{language}', the language of the corpus",
            "Choose another corpus with --corpus",
        )
    foreign = sum(not lines for lines in found)
    notes = [f"Passed over {counted(foreign, 'concept')} with no term in '{language}'."] * bool(
        foreign
    )
    return Reading([line for lines in found for line in lines], tuple(notes))


def _lines(path: Path, concept: Element, number: str, language: str) -> Iterator[Line]:
    own, others = [], []
    for section in _below(concept, _LANGUAGES):
        code = languages.code_of(section.get("lang")) or languages.UNKNOWN
        if languages.is_same(code, language):
            own.append(section)
        else:
            others.append((code, section))
    translations: dict[str, list[Translation]] = {}
    for code, section in others:
        for term in _terms(section):
            translation = Translation(code, _first(term, "term"), _usage(path, term))
            translations.setdefault(code, []).append(translation)
    terms = [term for section in own for term in _terms(section)]
    definitions = [text for part in (concept, *own, *terms) for text in _all(part, "definition")]
    foreign_definitions = [text for _, section in others for text in _all(section, "definition")]
    shared_notes = [text for part in (concept, *own) for text in _all(part, "note")]
    usages = [_usage(path, term) for term in terms]
    # Of several terms that may be used, none is preferred unless the file says so.
    unmarked = ADMITTED if sum(usage != FORBIDDEN for usage in usages) > 1 else None
    for index, (term, usage) in enumerate(zip(terms, usages, strict=True)):
        place = f"{path}, line {term.line}"
        texts = {
            "definition": "\n".join(dict.fromkeys(definitions or foreign_definitions)),
            "note": "\n".join([*([] if index else shared_notes), *_all(term, "note", "usageNote")]),
            "example": _first(term, "context"),
            "term_type": _first(term, "termType"),
            "part_of_speech": _first(term, "partOfSpeech"),
        }
        with at(place):
            (text,) = clean_terms([_first(term, "term")])
        said = {name: value for name, value in texts.items() if value not in ("", _PLAIN.get(name))}
        yield Line(
            place,
            text,
            usage=usage or unmarked,
            label=f"\n{number}",
            texts=said,
            translations=translations,
        )


def _terms(section: Element) -> list[Element]:
    return [term for term in _below(section, _TERMS) if _first(term, "term")]


def _usage(path: Path, term: Element) -> str | None:
    status = _first(term, *_STATUSES)
    key = status.lower().replace(" ", "")
    usage = next((u for start, u in _USAGE_BY_START.items() if key.startswith(start)), None)
    if status and usage is None:
        raise fault(f"{path}, line {term.line}", f"the status {status!r} is unknown")
    return usage


def _below(element: Element, names: tuple[str, ...]) -> Iterator[Element]:
    for child in element.children:
        if isinstance(child, Element):
            yield from [child] if child.name in names else _below(child, names)


def _all(element: Element, *categories: str) -> Iterator[str]:
    """The values that a concept, language or term has itself, and not through its parts."""
    for child in element.children:
        if isinstance(child, str) or child.name in (*_LANGUAGES, *_TERMS, "transacGrp"):
            continue
        if child.name in categories or child.get("type") in categories:
            yield from filter(None, [_text(child).strip()])
        elif child.name.endswith("Grp"):
            yield from _all(child, *categories)


def _first(element: Element, *categories: str) -> str:
    return next(_all(element, *categories), "")


def _text(element: Element) -> str:
    return "".join(child if isinstance(child, str) else _text(child) for child in element.children)
