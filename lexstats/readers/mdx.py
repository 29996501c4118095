"""MDX: Markdown with imports, components and expressions, which are code."""

import re
from collections.abc import Iterator

from lexstats.readers import markdown
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import Paragraphs

_START = re.compile(
    rf"{markdown.CODE}|\\.|(?P<module>^(?:import|export) )|(?P<expression>\{{)"
    r"|<(?P<slash>/?)(?P<tag>[A-Za-z][\w.:-]*+(?=[\s>]|/>)|(?=>))",
    re.MULTILINE,
)
_MODULE = re.compile(
    r"""import\s+(?:["'{*]|\w+\s*(?:,|from\b))|export\s+(?:const|let|var|default|function|async|class|[{*])"""
)
_SCRIPT_PIECE = re.compile(
    r"""/\*(?s:.*?)(?:\*/|\Z)|`[^`]*+`|(?<!\w)(?:"[^"\n]*+"|'[^'\n]*+')|[{}()\[\]>]|\n[ \t]*\n"""
)
_LINE_START, _LINE_END = re.compile(r"(?:\A|\n)[ \t]*\Z"), re.compile(r"[ \t]*(?:\n|\Z)")


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document."""
    text = Paragraphs(file.name)
    source = _without_script(markdown.without_front_matter(file.read()))
    markdown.write(source, text, without_code=options.without_code, is_mdx=True)
    yield text.document(file.encoding)


def _without_script(source: str) -> str:
    """Lines keep their numbers, and tags lose their attributes."""
    pieces, position, is_sound = [], 0, True
    while is_sound and (found := _START.search(source, position)):
        pieces.append(source[position : found.start()])
        position = found.end()
        is_script = found["expression"] or found["tag"] is not None
        if not (is_script or (found["module"] and _MODULE.match(source, found.start()))):
            pieces.append(found[0])
        elif (end := _end_of_script(source, found)) is None:
            pieces.append(found[0])
            is_sound = False  # so the rest is read as plain Markdown
        else:
            pieces.append(_stand_in(source, found, end))
            position = end
    return "".join([*pieces, source[position:]])


def _end_of_script(source: str, start: re.Match[str]) -> int | None:
    """An expression ends at its brace, a tag at its `>`, and a module's code at a blank line."""
    closer = "\n" if start["module"] else "}" if start["expression"] else ">"
    opening, closing = ("{([", "})]") if start["module"] else ("{", "}")
    depth = 0
    for piece in _SCRIPT_PIECE.finditer(source, start.end()):
        if not depth and piece[0][0] == closer:
            return piece.start() if start["module"] else piece.end()
        depth += (piece[0] in opening) - (piece[0] in closing)
    return len(source) if start["module"] and not depth else None


def _stand_in(source: str, found: re.Match[str], end: int) -> str:
    script = source[found.start() : end]
    line_ends = script.count("\n")
    filler = "\nx" * line_ends  # attributes, which keep the lines of a tag from being blank
    starts_line = _LINE_START.search(source[max(found.start() - 100, 0) : found.start()])
    ends_line = _LINE_END.match(source, end)
    tag = found["tag"] or ""
    if "code" in tag.lower() and tag[0].isupper():
        tag = "pre" if "block" in tag.lower() else "code"
    if found["module"] or (starts_line and ends_line and not tag.islower()):
        return "\n" * line_ends
    if found["expression"]:
        is_silent = script.startswith(("{/*", "{#")) or script in ("{' '}", '{" "}')
        return ("<wbr" if is_silent else "<img") + filler + ">"
    if tag.islower():
        return f"<{found['slash']}{tag}" + filler + ("/>" if script.endswith("/>") else ">")
    # A component that closes at the end of its line is a block, unless text goes on below.
    is_block = (
        ends_line and found["slash"] and source[ends_line.end() :][:100].lstrip().startswith("<")
    )
    name = "br" if is_block else "img" if script.endswith("/>") else "wbr"
    return f"<{name}" + filler + ">"
