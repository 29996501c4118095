"""How Word's text looks, by its own properties and by those of its styles."""

from collections.abc import Iterable

from lexstats.readers.document import Role
from lexstats.readers.elements import Element
from lexstats.readers.styles import is_skipped, role_of

_MAX_ANCESTORS = 20

# The value of each property that is set, such as `b`, `vanish` or `outlineLvl`.
Look = dict[str, str]


def own_look(properties: Element | None) -> Look:
    """What an `rPr` or a `pPr` sets. Of `rFonts`, the font of Latin letters."""
    children = properties.children if properties else ()
    return {
        child.name: child.get("ascii" if child.name == "rFonts" else "val")
        for child in children
        if isinstance(child, Element) and (child.name != "rFonts" or child.get("ascii"))
    }


def looks(styles: Iterable[Element]) -> dict[str, Look]:
    """Each style's look, with what it inherits, by its id."""
    own, parents = {}, {}
    for style in styles:
        about = own_look(style)
        look = own_look(style.find("pPr")) | own_look(style.find("rPr"))
        if is_skipped(about.get("name", "")):
            look["isNotText"] = "1"
        if role_of(about.get("name", "")) is Role.HEADING:
            look.setdefault("outlineLvl", "0")
        own[style.get("styleId")], parents[style.get("styleId")] = look, about.get("basedOn")
    found = {}
    for id, look in own.items():
        parent = parents[id]
        for _ in range(_MAX_ANCESTORS):
            if parent in own:
                # Templates base styles for prose on any other, so a name is not inherited.
                look, parent = own[parent] | {"isNotText": "0"} | look, parents[parent]
        found[id] = look
    return found
