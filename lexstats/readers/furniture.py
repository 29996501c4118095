"""Find the menus, banners and footers of a web page."""

# ruff: noqa: SIM905
import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from lexstats.readers.tags import BLOCKS

_ROLES = ", ".join(
    f'[role="{role}"]' for role in ("navigation", "banner", "contentinfo", "search", "menu")
)
_SURE_NAMES = """cookie-banner navbox navfooter navheader site-footer site-header skip-link
    sphinxsidebar""".split()
# A manual may have a section about any of these.
_LIKELY_NAMES = """breadcrumb breadcrumbs footer menu navbar navigation nav pagination sidebar
    table-of-contents toc""".split()
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CONTENT = ("main", "article", "section")
_SENTENCE_END = re.compile(r"[^\W\d]{2}[.!?](?!\S)|。")
_LEGAL = re.compile("©|copyright|rights reserved", re.IGNORECASE)


def find(tree: LexborHTMLParser) -> set[int]:
    """The `mem_id` of each. What holds the main text or the only title is none of them."""
    titles = tree.css("h1")
    vital = [*tree.css('main, [role="main"]'), *(titles if len(titles) == 1 else [])]
    holders = {node.mem_id for inner in vital for node in _self_and_ancestors(inner)}
    beside = "header, footer, aside" if tree.css_first("main, article") else "header, footer"
    content = {node.mem_id for node in tree.css(f":is({', '.join(_CONTENT)}) :is({beside})")}
    found = [
        *(node for node in tree.css(beside) if node.mem_id not in content),
        *tree.css(f"{_ROLES}, {_named(_SURE_NAMES)}"),
        *(node for node in tree.css(_named(_LIKELY_NAMES)) if not _is_prose(node)),
        *_rows_of_links(tree),
    ]
    return {node.mem_id for node in found if node.tag not in _HEADINGS} - holders


def _named(names: list[str]) -> str:
    return ", ".join(f'[class~="{name}" i], [id="{name}" i]' for name in names)


def _is_prose(node: LexborNode) -> bool:
    """Whether it is part of a sentence, a section, or mostly sentences that are not links."""
    names = f"{node.id} {node.attrs.get('class')}".lower().split()
    if node.tag not in BLOCKS or node.tag in ("dt", "dd", "section") or "section" in names:
        return True
    text = node.text(separator=" ")
    linked = sum(_letters(link.text()) for link in node.css("a[href]"))
    if 2 * linked > _letters(text) or _LEGAL.search(text):
        return False
    heading = node.css_first(", ".join(_HEADINGS))
    if heading and node.id and node.id.lower() in heading.text().lower():
        return True
    return "footer" not in names and bool(_SENTENCE_END.search(text))


def _rows_of_links(tree: LexborHTMLParser) -> Iterator[LexborNode]:
    """The lists and blocks that hold several links and no other word."""
    links: dict[int, tuple[LexborNode, list[str]]] = {}
    for link in tree.css("a[href]"):
        holder = link.parent.parent if link.parent and link.parent.tag == "li" else link.parent
        if (
            holder is not None
            and holder.tag in BLOCKS
            and holder.tag not in ("dt", "td", "th", "body")
        ):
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
