"""What HTML's tags mean for text, and what is done to markup before it is parsed."""

# ruff: noqa: SIM905
import re
from collections import Counter

from lexstats.readers import limits

# As in a browser, any other element is inline.
BLOCKS = frozenset(
    """address article aside blockquote body br caption center dd details dir div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu ol option
    p section summary table tbody td tfoot th thead tr ul""".split()
)
NOT_TEXT = frozenset(
    """audio button canvas datalist dialog iframe listing nav noembed noframes noscript object
    plaintext pre script select style template textarea title video xmp""".split()
)
# These stand within a sentence, and are not prose.
OMITTED = frozenset("img input math svg mml:math m:math mjx-container madcap:variable".split())
CODE = frozenset("code kbd samp tt".split())
# Tags that are empty, or that close themselves, so that they cannot nest.
FLAT = frozenset(
    """area base br col dd dt embed hr img input li link meta option p param rb rp rt source td
    th tr track wbr""".split()
)
# The parser keeps no positions, so text is preceded by a comment that gives its line.
LINE_COMMENT = "<!--lexstats "
# Stands for a "<" that is text, until there is no more markup to be told from it.
LESS_THAN = "\ufdd0"

_USUAL = "|".join(
    BLOCKS | CODE | {*"a b del em font html i o:p pre s script span strong style sub sup u".split()}
)
_SIGN = re.compile(
    rf"</(?:{_USUAL})>|<br ?/?>|<(?:p|li|hr)>|<img [^<>]*src=|&(?:[a-z]{{2,8}}|#x?[\da-f]{{2,6}});",
    re.IGNORECASE,
)
_TAG = re.compile(r"<(/?)([A-Za-z][\w:.-]*+)(?=[\s/>])([^<>]*+>)?")
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<(?P<raw>script|style|title|textarea)(?:\s[^<>]*+)?(?<!/)>"
    r".*?(?:</(?P=raw)\s*>|\Z)|<(?P<slash>/?)(?P<tag>[A-Za-z][\w:.-]*+)(?=[\s/>])(?:[^<>]*+>)?",
    re.IGNORECASE | re.DOTALL,
)


def has_markup(text: str) -> bool:
    """Whether text that should be plain has HTML's tags or entities in it."""
    return ("<" in text or "&" in text) and bool(_SIGN.search(text))


def escape_unclosed(text: str, among: frozenset[str] | None = None) -> str:
    """A tag that is never closed, such as <name> or <title> in a sentence, is itself text."""
    last_closed = {tag[2].lower(): tag.start() for tag in _TAG.finditer(text) if tag[1]}

    def escaped(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        is_markup = tag[1] or name in FLAT or tag[0].endswith("/>")
        if is_markup or last_closed.get(name, -1) > tag.start() or (among and name not in among):
            return tag[0]
        return tag[0] if "=" in tag[0] and name not in NOT_TEXT else LESS_THAN + tag[0][1:]

    return _TAG.sub(escaped, text)


def line_comment(line: int) -> str:
    return f"{LINE_COMMENT}{line}-->"


def with_lines(markup: str, line: int = 1) -> str:
    """Give the line of each piece of text that follows a tag."""
    position = 0

    def marked(found: re.Match[str]) -> str:
        nonlocal line, position
        if not found[0].endswith(">") or markup.startswith("<", found.end()):
            return found[0]
        line += markup.count("\n", position, found.end())
        position = found.end()
        return found[0] + line_comment(line)

    return line_comment(line) + _MARKUP.sub(marked, markup)


def prepared(name: str, markup: str) -> str:
    """Close XHTML's empty tags, which HTML would leave open, and refuse markup nested too deeply.

    The parser's time grows with the square of the depth.
    """
    opened: list[str] = []
    counts: Counter[str] = Counter()

    def checked(found: re.Match[str]) -> str:
        tag = (found["tag"] or "").lower()
        if not tag or tag in FLAT:
            return found[0]
        if found["slash"] and counts[tag]:
            while (closed := opened.pop()) != tag:
                counts[closed] -= 1
            counts[tag] -= 1
        elif found[0].endswith(('"/>', "'/>", " />", f"{found['tag']}/>")):
            return f"{found[0]}</{tag}>"
        elif not found["slash"] and tag != "a":
            opened.append(tag)
            counts[tag] += 1
            limits.check_depth(name, len(opened), limits.MAX_HTML_DEPTH)
        return found[0]

    return _MARKUP.sub(checked, markup).replace(LESS_THAN, "&lt;")
