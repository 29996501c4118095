"""TMX translation memories."""

from collections.abc import Iterator

from lexstats.readers.bilingual import markup, units
from lexstats.readers.bilingual.units import Unit
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions

_ATTRIBUTES = ("creationdate", "creationid", "changedate", "changeid")
# Tools keep a unit's neighbours in properties, to find exact matches.
_CONTEXTS = ("x-context", "prev", "next")


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """A unit's dates, authors and properties are its metadata."""
    return units.documents(file.name, _units(file), options, file.encoding)


def _units(file: TextFile) -> Iterator[Unit]:
    source, number = "", 0
    for element in markup.stream(file, "tmx", "header", "tu"):
        if markup.name_of(element) == "header":
            source = element.get("srclang", "")
            continue
        number += 1
        sides = [
            (markup.language_of(side), markup.text_of(next(side.iterchildren("{*}seg"), None)))
            for side in element.iterchildren("{*}tuv")
        ]
        first = element.get("srclang", source).lower()
        sides.sort(key=lambda side: (side[0].lower() != first, side[0][:2].lower() != first[:2]))
        part = f"unit {element.get('tuid') or number}"
        yield Unit(part, f"line {element.sourceline}", sides, metadata=_metadata(element))


def _metadata(unit: markup.Element) -> dict[str, str]:
    found = {key: value for key, value in unit.items() if key in _ATTRIBUTES}
    for key in found.keys() & {"creationdate", "changedate"}:
        if (day := found[key][:8]).isdigit():  # 20240131T093000Z
            found[key] = f"{day[:4]}-{day[4:6]}-{day[6:]}"
    for item in unit.iterchildren("{*}prop"):
        key, value = item.get("type", ""), (item.text or "").strip()
        if key and value and not key.lower().startswith(_CONTEXTS):
            found[key] = value
    return found
