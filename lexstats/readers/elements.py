"""Parse XML into a light tree that keeps line numbers. Nothing outside the file is ever read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html.entities import html5
from xml.parsers import expat

from lexstats.model.errors import InputError
from lexstats.readers import limits

# The name of the element that stands for an entity whose file is not read.
UNKNOWN_ENTITY = "&"


class Text(str):
    """Text between tags, from XML that was given as text."""

    line: int


@dataclass(slots=True)
class Element:
    """An element, named without its prefix."""

    name: str
    attributes: dict[str, str]
    line: int
    children: list["Element | str"] = field(default_factory=list)

    def find_all(self, name: str) -> Iterator["Element"]:
        """The outermost elements of this name below this one."""
        for child in self.children:
            if isinstance(child, Element):
                yield from [child] if child.name == name else child.find_all(name)

    def find(self, *path: str) -> "Element | None":
        """The first child of this name, or its child of the next name, and so on."""
        for child in self.children:
            if isinstance(child, Element) and child.name == path[0]:
                return child.find(*path[1:]) if path[1:] else child
        return None

    def text(self) -> str:
        """All the text within."""
        return "".join(child if isinstance(child, str) else child.text() for child in self.children)

    def get(self, name: str) -> str:
        """An attribute, whatever its prefix; empty if there is none."""
        for key, value in self.attributes.items():
            if key.endswith(name) and _local(key) == name:
                return value
        return ""


def parse(name: str, source: Iterable[str] | Iterable[bytes]) -> Element:
    """The root of the XML that comes in these pieces."""
    opened = [Element("", {}, 0)]
    parser = expat.ParserCreate()
    size = count = 0
    is_text = False

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        limits.check_elements(name, count)
        limits.check_depth(name, len(opened), limits.MAX_XML_DEPTH)
        element = Element(_local(tag), attributes, parser.CurrentLineNumber)
        opened[-1].children.append(element)
        opened.append(element)

    def add_text(text: str) -> None:
        nonlocal size
        size += len(text)
        limits.check_document(name, size)
        if is_text:
            # The parser stands at the end of the text that it has gathered.
            text = Text(text)
            text.line = max(parser.CurrentLineNumber - text.count("\n"), opened[-1].line)
        opened[-1].children.append(text)

    def add_entity(entity: str, is_parameter: bool) -> None:
        if known := html5.get(f"{entity};"):
            add_text(known)
        elif not is_parameter:
            opened[-1].children.append(Element(UNKNOWN_ENTITY, {}, parser.CurrentLineNumber))

    def read_nothing(context: str | None, *_: str | None) -> int:
        return 1 if context else parser.ExternalEntityParserCreate(None).Parse(b" ", True)

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: opened.pop()
    parser.CharacterDataHandler = add_text
    # These end a piece of text, so that the lines within them are counted.
    parser.CommentHandler = lambda _: None
    parser.ProcessingInstructionHandler = lambda *_: None
    # Entities such as &nbsp; are declared in a DTD, which is not fetched.
    parser.UseForeignDTD(True)
    # Expat ignores the declarations after a file of entities unless it has read one, however empty.
    parser.SetParamEntityParsing(expat.XML_PARAM_ENTITY_PARSING_ALWAYS)
    parser.ExternalEntityRefHandler = read_nothing
    parser.SkippedEntityHandler = add_entity
    try:
        for piece in source:
            is_text = isinstance(piece, str)
            parser.Parse(piece, False)
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise InputError("readers.bad_xml", name=name, line=error.lineno, cause=cause) from None
    return next(child for child in opened[0].children if isinstance(child, Element))


def _local(name: str) -> str:
    return name.rpartition(":")[2]
