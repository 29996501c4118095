"""Builds XML elements, and writes them as text."""

from collections.abc import Iterator
from xml.sax.saxutils import escape, quoteattr

from lexstats.glossary.naming import without_controls
from lexstats.readers import elements
from lexstats.readers.elements import Element

# These hold elements alone, so the spaces between those mean nothing.
_CONTAINERS = (
    *("Grp", "Entry", "Set", "Sec", "tig", "List", "Stmt", "Desc", "Header"),
    *("refObject", "change", "back"),
)


def element(name: str, *children: Element | str | None, **attributes: str | None) -> Element:
    given = {key: value for key, value in attributes.items() if value is not None}
    return Element(name, given, 0, [child for child in children if child])


def parts(parent: Element) -> list[Element]:
    return [child for child in parent.children if isinstance(child, Element)]


def below(parent: Element, names: tuple[str, ...]) -> Iterator[Element]:
    """The outermost elements with these names."""
    for child in parts(parent):
        yield from [child] if child.name in names else below(child, names)


def text_of(node: Element | str) -> str:
    if isinstance(node, str):
        return node
    if node.name.endswith(_CONTAINERS):
        return "; ".join(filter(None, (text_of(child).strip() for child in parts(node))))
    return "".join(map(text_of, node.children))


def written(node: Element | str, indent: str | None = None) -> str:
    """On one line; or with an `indent`, each element of a container on a line of its own."""
    if isinstance(node, str):
        return escape(without_controls(node))
    start = node.name + "".join(
        f" {key}={quoteattr(without_controls(value))}" for key, value in node.attributes.items()
    )
    if not node.name.endswith(_CONTAINERS):
        content = "".join(map(written, node.children))
    elif indent is None:
        content = "".join(map(written, parts(node)))
    else:
        lines = (f"\n{indent}  {written(child, f'{indent}  ')}" for child in parts(node))
        content = f"{''.join(lines)}\n{indent}"
    return f"<{start}>{content}</{node.name}>" if content else f"<{start}/>"


def parsed(xml: str) -> list[Element]:
    return parts(elements.parse("XML", [f"<kept>{xml}</kept>"]))
