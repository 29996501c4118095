"""HTML: the text that a reader of the page is meant to read."""

# ruff: noqa: SIM905
import re
from collections import Counter
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from lexstats.readers import limits
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import Paragraphs

# The parser keeps no positions, so each start tag is given its line in this attribute.
LINE_ATTRIBUTE = "data-lexstats-line"

_INLINE = frozenset(
    """a abbr acronym b bdi bdo big cite code data dfn em font i ins kbd label mark nobr q rb ruby
    samp small span strong sub sup time tt u var wbr""".split()
)
_NOT_TEXT = frozenset(
    """audio button canvas datalist dialog iframe listing math nav noframes noscript object pre
    script select style svg template textarea title video xmp""".split()
)
# These vanish without cutting the sentence: ruby, deletions, footnote marks and heading anchors.
_UNSEEN = (
    'rt, rp, del, s, strike, sup.reference, sup.footnote-ref, sup:has(> a[href^="#"]), '
    'a[href^="#"]:has(> sup), a.footnote-reference, a.headerlink, span.mw-editsection'
)
_FURNITURE_NAMES = """breadcrumb breadcrumbs cookie-banner footer menu navbar navbox navfooter
    navheader navigation nav pagination sidebar site-footer site-header skip-link sphinxsidebar
    table-of-contents toc""".split()
_FURNITURE = ", ".join(
    [
        '[hidden]:not([hidden="until-found"]), [style*="display:none"], [style*="display: none"]',
        *(f'[role="{role}"]' for role in ("navigation", "banner", "contentinfo", "search", "menu")),
        *(
            f'[class~="{name}" i], [id="{name}" i]:not(section, .section)'
            for name in _FURNITURE_NAMES
        ),
    ]
)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CONTENT = ("main", "article", "section")
# Tags that are empty, or that close themselves, so that they cannot nest.
_FLAT = frozenset(
    """a area base br col dd dt embed hr img input li link meta option p param rb rp rt source td
    th tr track wbr""".split()
)
_TAG = re.compile(r"<(/?)([A-Za-z][\w:-]*+)(?=[\s/>])([^<>]*+>)?")


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. Its title goes into the metadata."""
    yield page_text(file, with_lines(file.read()), options.without_code)


def page_text(file: TextFile, markup: str, without_code: bool = False) -> Document:
    """The text of markup whose tags carry their lines."""
    _check_depth(file.name, markup)
    tree = LexborHTMLParser(markup)
    paragraphs = Paragraphs(file.name)
    if tree.body is not None:
        code = {node.mem_id for node in tree.css("code, kbd, samp, tt")} if without_code else set()
        unseen = {node.mem_id for node in tree.css(_UNSEEN)}
        _walk(tree.body, _furniture(tree) | code, unseen, paragraphs)
    title = tree.css_first("head > title")
    words = title.text().split() if title else []
    return paragraphs.document(file.encoding, {"title": " ".join(words)} if words else {})


def _check_depth(name: str, markup: str) -> None:
    """The parser's time grows with the square of the depth, so that is bounded first."""
    opened: list[str] = []
    counts: Counter[str] = Counter()
    for match in _TAG.finditer(markup):
        slash, tag = match[1], match[2].lower()
        if slash and counts[tag]:
            while (closed := opened.pop()) != tag:
                counts[closed] -= 1
            counts[tag] -= 1
        elif not slash and tag not in _FLAT:
            opened.append(tag)
            counts[tag] += 1
            limits.check_depth(name, len(opened), limits.MAX_HTML_DEPTH)


def with_lines(markup: str, line: int = 1) -> str:
    """Write into each start tag the line on which its content begins."""
    position = 0

    def marked(match: re.Match[str]) -> str:
        nonlocal line, position
        slash, tag, rest = match.groups("")
        if slash:
            return match[0]
        line += markup.count("\n", position, match.start())
        position = match.start()
        # In XHTML <script/> is complete; to an HTML parser it would hold the rest of the page.
        end = f"</{tag}>" if rest.endswith(('"/>', " />")) or rest == "/>" else ""
        end = "" if tag.lower() in _FLAT - {"a"} else end
        content_line = line + rest.count("\n")
        return f'<{tag} {LINE_ATTRIBUTE}="{content_line}"{rest}{end}'

    return _TAG.sub(marked, markup)


def _furniture(tree: LexborHTMLParser) -> set[int]:
    """Menus, banners and footers. What holds the main text or the only title is none of them."""
    headings = tree.css("h1")
    vital = [*tree.css('main, [role="main"]'), *(headings if len(headings) == 1 else [])]
    holders = {node.mem_id for inner in vital for node in _self_and_ancestors(inner)}
    beside_content = (
        "header, footer, aside" if tree.css_first("main, article") else "header, footer"
    )
    of_the_page = [
        node
        for node in tree.css(beside_content)
        if not any(outer.tag in _CONTENT for outer in _self_and_ancestors(node))
    ]
    menus = [*tree.css(_FURNITURE), *_rows_of_links(tree)]
    named = [node for node in menus if node.tag not in _HEADINGS]
    return {node.mem_id for node in [*of_the_page, *named]} - holders


def _rows_of_links(tree: LexborHTMLParser) -> Iterator[LexborNode]:
    """The lists and blocks that hold several links and no other word."""
    links: dict[int, tuple[LexborNode, list[str]]] = {}
    for link in tree.css("a[href]"):
        holder = link.parent.parent if link.parent and link.parent.tag == "li" else link.parent
        if holder is not None and holder.tag not in _INLINE:
            links.setdefault(holder.mem_id, (holder, []))[1].append(link.text())
    for holder, texts in links.values():
        if len(texts) > 1 and _letters(holder.text()) == _letters("".join(texts)):
            yield holder


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _self_and_ancestors(start: LexborNode) -> Iterator[LexborNode]:
    node: LexborNode | None = start
    while node is not None:
        yield node
        node = node.parent


def _walk(body: LexborNode, furniture: set[int], unseen: set[int], paragraphs: Paragraphs) -> None:
    line = 1
    # None stands for the end of a block.
    waiting: list[LexborNode | None] = [*reversed([*body.iter(include_text=True)])]
    while waiting:
        node = waiting.pop()
        if node is None:
            paragraphs.end()
        elif node.is_text_node:
            line = paragraphs.add_source(node.text_content or "", line)
        elif node.is_element_node and node.mem_id not in unseen:
            given = node.attrs.get(LINE_ATTRIBUTE) or ""
            line = int(given) if given.isdecimal() else line
            if node.tag == "img":
                paragraphs.add_source(" ", line)
            elif node.tag not in _INLINE or node.mem_id in furniture:
                paragraphs.end()
                waiting.append(None)
            if node.tag not in _NOT_TEXT and node.mem_id not in furniture:
                waiting += reversed([*node.iter(include_text=True)])
