"""How Word's text looks, by its own properties and by those of its styles."""

import re
from collections.abc import Iterable

from lexstats.readers.elements import Element

# Word keeps the names of its own styles in English in every locale.
_NOT_TEXT = re.compile(
    r"toc ?\d|table of figures|(?:source )?code(?: block)?|html preformatted", re.I
)
_HEADING = re.compile(r"heading \d|title|subtitle", re.I)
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
        if _NOT_TEXT.fullmatch(about.get("name", "")):
            look["isNotText"] = "1"
        if _HEADING.fullmatch(about.get("name", "")):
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
