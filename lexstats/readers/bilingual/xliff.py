"""XLIFF 1.2 and 2, with the segments and states of Trados and memoQ."""

from collections.abc import Iterator

from lexstats.readers.bilingual import markup, units
from lexstats.readers.bilingual.markup import Element
from lexstats.readers.bilingual.units import Unit
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions

_CONFIRMED_IN_TRADOS = ("Translated", "ApprovedTranslation", "ApprovedSignOff")
_MEMOQ_STATUS = "{MQXliff}status"
_DRAFTS_IN_MEMOQ = (
    "NotStarted",
    "PreTranslated",
    "PartiallyEdited",
    "AssembledFromFragments",
    "MachineTranslated",
    "Rejected",
)
_SUGGESTIONS = ("fuzzy-match", "mt-suggestion", "leveraged-mt", "tm-suggestion", "rejected-")
# The id of a segment (empty if it is the whole unit), its two elements, and whether it is a draft.
_Segment = tuple[str, Element | None, Element | None, bool]


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """Each segment is a unit. Suggestions, notes and what is not to be translated are left out."""
    return units.documents(file.name, _units(file), options, file.encoding)


def _units(file: TextFile) -> Iterator[Unit]:
    for element in markup.stream(file, "xliff", "trans-unit", "unit"):
        inherited: dict[str, str] = {}
        for outer in [*reversed(list(element.iterancestors())), element]:
            inherited.update(outer.attrib)
        if (
            inherited.get("translate") == "no"
            or inherited.get("restype") == "x-gettext-domain-header"
        ):
            continue
        tags = (
            inherited.get("source-language") or inherited.get("srcLang", ""),
            inherited.get("target-language") or inherited.get("trgLang", ""),
        )
        metadata = {"original": inherited["original"]} if inherited.get("original") else {}
        is_first_version = markup.name_of(element) == "trans-unit"
        segments = list(_segments_1(element) if is_first_version else _segments_2(element))
        for own, source, target, is_draft in segments:
            sides = [
                (tag or markup.language_of(side), markup.text_of(side))
                for tag, side in zip(tags, (source, target), strict=True)
                if side is not None
            ]
            # Trados shows the number of a segment, and never the id of its unit.
            if element.find("{*}seg-defs") is not None and own:
                name = own
            else:
                name = element.get("id", "") + (f"/{own}" if len(segments) > 1 else "")
            if source is not None:
                line = f"line {source.sourceline}"
                yield Unit(f"unit {name}".strip(), line, sides, is_draft, metadata=metadata)


def _segments_1(unit: Element) -> Iterator[_Segment]:
    target = unit.find("{*}target")
    is_draft = _is_draft(unit, target)
    sources, targets = _marked(unit.find("{*}seg-source")), _marked(target)
    states = {state.get("id"): state.get("conf") for state in unit.iterfind("{*}seg-defs/{*}seg")}
    if not sources or (target is not None and not targets):
        yield "", unit.find("{*}source"), target, is_draft
        return
    for own, source in sources.items():
        state = states.get(own.replace("_x0020_", " "), "Translated")
        yield own, source, targets.get(own), is_draft or state not in _CONFIRMED_IN_TRADOS


def _marked(side: Element | None) -> dict[str, Element]:
    marks = () if side is None else side.iter("{*}mrk")
    return {mark.get("mid", ""): mark for mark in marks if mark.get("mtype") == "seg"}


def _is_draft(unit: Element, target: Element | None) -> bool:
    if target is None or unit.get("approved") == "yes":
        return False
    if state := target.get("state"):
        return state.startswith(("new", "needs-"))
    is_suggested = target.get("state-qualifier", "").startswith(_SUGGESTIONS)
    return is_suggested or unit.get(_MEMOQ_STATUS) in _DRAFTS_IN_MEMOQ


def _segments_2(unit: Element) -> Iterator[_Segment]:
    for number, segment in enumerate(unit.iterchildren("{*}segment"), 1):
        sides = segment.find("{*}source"), segment.find("{*}target")
        yield segment.get("id", str(number)), *sides, segment.get("state") == "initial"
