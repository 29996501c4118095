"""What the directives and roles of Sphinx mean for text, in reStructuredText and in MyST."""

# ruff: noqa: SIM905
import re

# Any other directive holds prose.
_NOT_PROSE = frozenset(
    """autosummary bash bibliography code code-block code-cell code-tab contents csv-table digraph
    doctest dot graph graphviz highlight include index inheritance-diagram ipython js julia
    jupyter-execute literalinclude math mermaid meta ojs parsed-literal plantuml plot
    productionlist prompt python r raw sh sourcecode sql testcleanup testcode testoutput testsetup
    toctree todo uml""".split()
)
# What follows the name of these is text. For others it is a path, a signature or a version.
_TEXT_FIRST = frozenset(
    """admonition attention card caution centered danger dropdown epigraph error grid-item-card
    highlights hint important list-table margin note pull-quote rubric seealso sidebar tab tab-item
    table tip topic warning""".split()
)
_VERSIONED = re.compile("version|deprecated")
OPTION = re.compile(r"\s*:[\w-]+:(?:\s|$)")

_REFERENCES = frozenset("any doc download eq footcite numref ref".split())
_OMITTED_ROLES = frozenset("math cite".split())
_EMPHASISED = frozenset("dfn emphasis strong term".split())
_PLAIN = frozenset("abbr guilabel index menuselection pep rfc sub subscript title".split())
_TARGET = re.compile(r"(?<=\S)\s*<[^<>]*>\Z")


def is_prose(directive: str) -> bool:
    return directive.lower() not in _NOT_PROSE


def text_of_argument(directive: str, argument: str) -> str:
    """The text among what follows a directive's name on its line."""
    if _VERSIONED.match(directive):
        return argument.strip().partition(" ")[2]
    return argument.strip() if directive.lower() in _TEXT_FIRST else ""


def is_signature(directive: str) -> bool:
    """Whether what follows its name may run on over lines, and is no text."""
    return not _VERSIONED.match(directive) and directive.lower() not in _TEXT_FIRST


def as_html(role: str, content: str) -> tuple[str, str]:
    """The tag that a role amounts to, and its text. A bare label is omitted, as `img` is."""
    name = role.lower().rpartition(":")[2]
    title = _TARGET.sub("", content)
    if role.partition(":")[0] in _OMITTED_ROLES or (name in _REFERENCES and title == content):
        return "img", ""
    if name in ("sup", "superscript"):
        return "sup", content
    if name in _EMPHASISED:
        return "em", title
    if name in _REFERENCES or name in _PLAIN or title != content:
        return "span", re.sub(r"&(?=\w)", "", title.replace("-->", ">"))
    return "code", content.rpartition(".")[2] if content.startswith("~") else content.lstrip("!.")
