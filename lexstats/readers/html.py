"""HTML: the text that a reader of the page is meant to read."""

import re
from collections.abc import Iterator
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from lexstats.readers import furniture, tags
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions, Role
from lexstats.readers.paragraphs import LINE, LinePlace, Paragraphs

_ROLES = {
    **dict.fromkeys(["h1", "h2", "h3", "h4", "h5", "h6"], Role.HEADING),
    **dict.fromkeys(["b", "dfn", "em", "i", "mark", "strong"], Role.EMPHASIS),
    **{"dt": Role.TERM, "dd": Role.DEFINITION, "tr": Role.ROW, "td": Role.CELL, "th": Role.CELL},
}
# These vanish without cutting the sentence: ruby, deletions, footnote marks, heading anchors,
# what is hidden, and the bullets that Word writes out.
_UNSEEN = (
    'rt, rp, del, s, strike, sup.reference, sup.footnote-ref, sup:has(> a[href^="#"]), '
    'a[href^="#"]:has(> sup), a.footnote-reference, a.headerlink, span.mw-editsection, '
    r'a[epub\:type~="noteref"], a[role="doc-noteref"], [epub\:type~="pagebreak"], '
    'a[class*="footnote-back"], [hidden]:not([hidden="until-found"]), [style*="display:none" i], '
    '[style*="display: none" i], [style*="mso-list:Ignore" i]'
)
_FORMULAS = ".math, .katex, .MathJax, .mwe-math-element, .arithmatex"
# Normalising turns it back into a line end.
_KEPT_LINE_END = "\u2028"
_BLANK_LINE = re.compile(r"\n[ \t]*\n")


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. Its title goes into the metadata."""
    yield page(file, file.read(), options)


def page(file: TextFile, markup: str, options: ReadOptions) -> Document:
    """The document that is this markup."""
    text = Paragraphs(file.name)
    title = write(tags.with_lines(markup), text, without_code=options.without_code)
    return text.document(file.encoding, {"title": title} if title else {})


def fragment(name: str, markup: str, *, without_code: bool = False) -> Document:
    """Text with some HTML in it. Unless it starts as HTML does, its line ends stay."""
    markup = _BLANK_LINE.sub("<br>", tags.escape_unclosed(markup))
    if not markup.lstrip().lower().startswith(("<p", "<div", "<h", "<ul", "<ol", "<table", "<!")):
        markup = markup.replace(">\n<", "> <").replace("\n", f" {_KEPT_LINE_END}")
    text = Paragraphs(name)
    write(markup, text, "", without_code=without_code, is_page=False)
    found = text.document()
    return replace(found, text=found.text.replace(_KEPT_LINE_END, "\n"))


def write(
    markup: str,
    text: Paragraphs,
    place: str | LinePlace = LINE,
    *,
    without_code: bool = False,
    is_page: bool = True,
) -> str:
    """Add the text of markup, at one place or by its `tags.with_lines`. Gives its title."""
    tree = LexborHTMLParser(tags.prepared(text.name, markup))
    if tree.body is not None:
        omitted = ", ".join([_FORMULAS, *(tags.CODE if without_code else ())])
        unseen = _ids(tree, _UNSEEN) - _ids(tree, "html, body, main")
        unseen |= furniture.find(tree) if is_page else set()
        named = (lambda _: str(place)) if isinstance(place, str) else place
        with text.span():
            _walk(tree.body, unseen, _ids(tree, omitted), text, named)
    title = tree.css_first("head > title")
    return " ".join(title.text().split()) if title else ""


def _ids(tree: LexborHTMLParser, selector: str) -> set[int]:
    return {node.mem_id for node in tree.css(selector)}


def _walk(
    body: LexborNode, unseen: set[int], omitted: set[int], text: Paragraphs, place: LinePlace
) -> None:
    line = 1
    # None stands for the end of a block or of emphasis.
    waiting: list[LexborNode | None] = [body]
    while waiting:
        node = waiting.pop()
        if node is None:
            text.close()
        elif node.is_text_node:
            line = text.add_source(node.text_content or "", line, place)
        elif not node.is_element_node:
            given = (node.html or "").removeprefix(tags.LINE_COMMENT).removesuffix("-->")
            line = int(given) if given.isdecimal() and len(given) < 12 else line
        elif (tag := node.tag or "") in tags.NOT_TEXT and not _is_label(node):
            text.end()
        elif node.mem_id in unseen:
            if tag in tags.BLOCKS:
                text.end()
        elif tag in tags.OMITTED or (node.mem_id in omitted and tag not in tags.BLOCKS):
            text.omit()
        elif tag == "sup":
            text.add_raised(node.text(), place(line))
        elif node.mem_id not in omitted:
            if tag in tags.BLOCKS or tag in _ROLES:
                text.open(_ROLES.get(tag))
                waiting.append(None)
            waiting += reversed([*node.iter(include_text=True)])


def _is_label(node: LexborNode) -> bool:
    """A button that a sentence speaks of."""
    return node.tag == "button" and node.parent is not None and node.parent.tag == "p"
