"""reStructuredText, with the directives and roles of Sphinx, by way of HTML."""

import re
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Directive, Parser, directives, roles, states

from lexstats.readers import archives, html, sphinx, tags
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import Paragraphs

_TAGS = {
    **{"title": "h2", "subtitle": "h2", "rubric": "h2", "definition_list": "dl", "term": "dt"},
    **{"definition": "dd", "table": "table", "row": "tr", "entry": "td", "literal": "code"},
    **{"emphasis": "em", "strong": "strong", "title_reference": "em"},
}
_NOT_TEXT = (
    *(nodes.Invisible, nodes.FixedTextElement, nodes.label, nodes.field_name, nodes.option_group),
    *(nodes.footnote_reference, nodes.citation_reference, nodes.classifier),
)
_DIRECTIVE = re.compile(r"\.\. +(?:\|[^|\n]+\| +)?([\w.:+-]{1,60}) ?::")
_ROLE = re.compile(r":([\w.:+-]{1,60}):`|`:([\w.:+-]{1,60}):")
# These are left to docutils, which makes tables and substitutions of them.
_NATIVE = ("csv-table", "list-table", "replace", "unicode")
_RULES_AND_OPTIONS = re.compile(r"[=+~^#-]{3,}|^\.\. .*|^ *+(?::.*|(?:[*-] )+)|(?<=\S)   +", re.M)
_PIECE = re.compile(r".{1,3000}(?:[.。]\s|\Z)|.{1,3000}", re.DOTALL)
_TITLE = re.compile(r"\n\n(?=(?:[=~^*#-]{4,}\n *)?\w.*\n[=~^*#-]{4,}\n)")
_PART_CHARACTERS = 30_000
# Sphinx takes these fields at the top of a file for settings.
_SETTINGS = ("orphan", "tocdepth", "nocomments", "nosearch", "no-search")


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. The files that it includes are not read."""
    text = Paragraphs(file.name)
    markup = as_html(file.name, file.read())
    html.write(markup, text, without_code=options.without_code, is_page=False)
    yield text.document(file.encoding)


def as_html(name: str, source: str, first_line: int = 1) -> str:
    """The prose, as HTML that gives its lines."""
    # docutils drops the text of whatever it has not been told of, and keeps one list for all.
    for directive in {found.lower() for found in _DIRECTIVE.findall(source)} - {*_NATIVE}:
        directives.register_directive(directive, _AnyDirective)
    for role in {"".join(found) for found in _ROLE.findall(source)}:
        roles.register_local_role(role, _any_role)  # type: ignore[arg-type]
    settings = frontend.get_default_settings(Parser)
    vars(settings).update(
        report_level=5, halt_level=5, file_insertion_enabled=False, line_length_limit=len(source)
    )
    # docutils would also count these as line ends.
    source = re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", source)
    parts = [(part, utils.new_document(name, settings)) for part in _parts(source)]
    substitutions: dict[str, Any] = {}
    markup: list[str] = []
    for part, document in parts:
        with archives.reporting_damage(name, "reStructuredText"):
            Parser(inliner=_inliner()).parse(part, document)
        substitutions.update(document.substitution_defs)
    for part, document in parts:
        markup += _Renderer(substitutions, part, first_line).block(document)
        first_line += part.count("\n")
    return "".join(markup)


def _parts(source: str) -> Iterator[str]:
    """docutils copies the rest of its input at each list, so a long file is cut at its titles."""
    start = 0
    while title := _TITLE.search(source, start + _PART_CHARACTERS):
        yield source[start : title.end()]
        start = title.end()
    yield source[start:]


def _inliner() -> states.Inliner:
    """Its time grows with the square of a paragraph's length, so it gets a long one in pieces."""
    inliner = states.Inliner()
    parse = inliner.parse

    def parse_pieces(text: str, *context: Any) -> tuple[list[nodes.Node], list[Any]]:
        return [node for piece in _PIECE.findall(text) for node in parse(piece, *context)[0]], []

    vars(inliner)["parse"] = parse_pieces
    return inliner


class _AnyDirective(Directive):
    """Takes its argument and options as content, and parses what is prose."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        node = nodes.container()
        if not sphinx.is_prose(self.name) or not self.content:
            return []
        lines = self.content[:]
        lines.disconnect()
        has_argument = bool(self.block_text.partition("\n")[0].partition("::")[2].strip())
        is_markup = has_argument and sphinx.is_signature(self.name)
        if has_argument:
            lines[0] = sphinx.text_of_argument(self.name, lines[0])
        for index, line in enumerate(self.content):
            if not line:
                break
            if is_markup := is_markup or bool(sphinx.OPTION.match(line)):
                lines[index] = ""
        if self.name == "glossary":
            # Of several terms for one definition docutils would make a paragraph.
            for index, (line, following) in enumerate(pairwise(lines.data)):
                if line[:1].strip() and following[:1].strip():
                    lines[index] = f"- {line}"
        self.state.nested_parse(lines, self.content_offset, node, match_titles=True)
        return [node]


def _any_role(name: str, source: str, text: str, *_: Any) -> tuple[list[nodes.Node], list[Any]]:
    tag, content = sphinx.as_html(name, utils.unescape(text))
    return [nodes.inline(source, content, tag=tag)], []


class _Renderer:
    def __init__(self, substitutions: dict[str, Any], source: str, first_line: int) -> None:
        self._substitutions = substitutions
        self._lines = source.split("\n")
        self._first_line = first_line
        self._index = 0

    def block(self, node: nodes.Element) -> Iterator[str]:
        if isinstance(node, nodes.system_message):
            # A table that is out of line, or a title with the wrong underline, is still text.
            for lost in node.findall(nodes.literal_block) if node["level"] > 2 else ():
                words = _RULES_AND_OPTIONS.sub("|", lost.astext())
                self._index = max(node.get("line", 1) - 1, 0)
                tag = "h2" if "title" in node[0].astext().lower() else "p"
                yield f"<{tag}>{self._mark(0)}{escape(words).replace('|', '<br>')}</{tag}>"
        elif isinstance(node, _NOT_TEXT) or (
            node.tagname == "field" and node[0].astext() in _SETTINGS
        ):
            return
        else:
            tag = _TAGS.get(node.tagname or "", "div")
            yield f"<{tag}>"
            if isinstance(node, nodes.TextElement):
                self._find(node)
                yield from self._inline(node)
            else:
                for child in node.children:
                    yield from self.block(child) if isinstance(child, nodes.Element) else ()
            yield f"</{tag}>"

    def _find(self, node: nodes.Element) -> None:
        """docutils gives titles, terms and cells a line that is a little off, or none."""
        start = node.rawsource.partition("\n")[0].strip()[:40]
        given = max((node.line or 0) - 1, 0)
        near = (given + step for step in (0, -1, 1, -2, 2))
        ahead = range(self._index, self._index + 50)
        indices = (*ahead, *near) if given <= self._index else (*near, *ahead)
        found = (i for i in indices if 0 <= i < len(self._lines) and start in self._lines[i])
        self._index = next(found, given or self._index)

    def _mark(self, lines: int) -> str:
        return tags.line_comment(self._first_line + self._index + lines)

    def _inline(self, node: nodes.Element) -> Iterator[str]:
        lines = 0
        for child in node.children:
            yield self._mark(lines)
            if not isinstance(child, nodes.Element):
                yield escape(child.astext())
                lines += child.count("\n") if isinstance(child, str) else 0
            elif not isinstance(child, nodes.target) or child.children:
                yield self._element(child)
                lines += child.rawsource.count("\n")

    def _element(self, node: nodes.Element) -> str:
        if isinstance(node, nodes.substitution_reference) or node.next_node(
            nodes.substitution_reference
        ):
            definition = self._substitutions.get(node.astext())
            return escape(definition.astext()[:200]) if definition else "<img>"
        if isinstance(node, nodes.problematic) or (
            isinstance(node, _NOT_TEXT) and node.tagname != "target"
        ):
            return escape(node.astext().strip("`*")) if isinstance(node, nodes.problematic) else ""
        tag = node.get("tag") or _TAGS.get(node.tagname or "", "span")
        return f"<{tag}>{escape(node.astext())}</{tag}>"
