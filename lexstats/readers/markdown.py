"""Markdown, with the marks of GitHub, MkDocs, MyST, Pandoc and site generators, by way of HTML."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from lexstats.readers import html, limits, sphinx, tags
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import LINE, LinePlace, Paragraphs

# A fenced block, or code within a paragraph.
CODE = (
    r"^[ \t>]*+(?P<fence>`{3,}+(?![^\n`]*`)|~{3,}+)(?s:.*?)(?:^[ \t>]*+(?P=fence)[`~]*+[ \t]*$|\Z)"
    r"|(?P<ticks>`++)(?:(?!\n\n)(?s:.)){1,500}?(?<!`)(?P=ticks)(?!`)"
)
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+) *\n(?=[\w#\"-]+ ?[:=]|#)(?:.*\n){1,200}?(?:\1|\.\.\.) *$", re.M
)
# What no plugin reads. Code comes first, so that it is left as it is.
_MARKS = re.compile(
    "|".join(
        [
            CODE,
            # Displayed formulas, and the code and comments of Jekyll and Hugo.
            r"(?P<block>^[ \t]*+\$\$[^$]{1,5000}+\$\$"
            r"|^[ \t]*+\\begin\{(?P<formula>[a-z]+\*?)\}(?s:.){1,5000}?\\end\{(?P=formula)\}"
            r"|\{(?:%|\{[<%])-? ?(?P<code>highlight|comment)\b"
            r"(?s:.){1,5000}?(?:end|/)(?P=code)[^\n}]*+\}+)",
            # Template tags, attributes, MyST's labels, snippets, task boxes and alerts.
            r"(?P<silent>\{%[^{}]{1,500}%\}|\{\{[<%] ?(?!ref|relref)[^{}]{1,500}\}\}"
            r"|\{(?::| ?[#.][A-Za-z]|(?<=\)\{)[\w-]+=)[^{}\n]{0,200}+\}"
            r"|^\([\w:.-]+\)=$|^[ \t]*+--8<--.*"
            r"|^\[TOC\]$|^\*\[[^\]\n]+\]:"
            r"|(?<=[-*] )\[[ xX]\](?= )|(?<=> )\[![A-Za-z]{3,9}\][+-]?"
            r"|(?<=\]\()\{\{[^{}\n]{1,200}\}\})",
            # Variables, formulas within a sentence, and Pandoc's citations.
            r"(?P<omitted>\{\{[^{}\n]{1,200}\}\}"
            r"|(?<![\\$A-Za-z\d])\$\$?(?![\s$])[^$\n`]{1,300}+(?<![\s(-])\$\$?(?![A-Za-z\d{(])"
            r"|\[-?@[^\[\]\n]{1,200}\](?![(\[]))",
            r"\[\[(?:[^\[\]|\n]{1,200}\|)?(?P<wiki>[^\[\]|\n]{1,200})\]\](?![(\[])",
            r"(?<=[\w)])(?:\^(?P<raised>[\w,+–−-]{1,12})\^|~(?P<lowered>[a-z\d]{1,3})~(?!~))",
            r"^(?P<tab>[ \t]*+)===[!+]? (?=\")",
            r"^(?P<container>[ \t]*+)(?::::++|///++)(?P<title>.*)",
        ]
    ),
    re.M,
)
_DIRECTIVE = re.compile(r"\{([\w:-]+)\}(.*)")
_COLON_FENCE = re.compile(r"^([ \t]*+)(:::++)(.*)", re.M)
_DIRECTIVE_OPTIONS = re.compile(r"---\n(?:.*\n)*?---\n|(?:[ \t]*:[\w-]+:.*\n)+")
_ROLE = re.compile(r"\{([\w:+-]{1,40})\}\Z")
_MAX_DIRECTIVE_DEPTH = 20


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document, without its front matter and code blocks."""
    if re.search(r"""^import \w+ from ["']@(?:theme|site)/""", file.head, re.M):
        from lexstats.readers import mdx

        yield from mdx.read(file, options)
        return
    text = Paragraphs(file.name)
    write(without_front_matter(file.read()), text, without_code=options.without_code)
    yield text.document(file.encoding)


def without_front_matter(source: str) -> str:
    """Lines keep their numbers."""
    front = _FRONT_MATTER.match(source)
    return "\n" * front[0].count("\n") + source[front.end() :] if front else source


def write(
    source: str,
    text: Paragraphs,
    place: LinePlace = LINE,
    *,
    without_code: bool = False,
    is_mdx: bool = False,
) -> None:
    """Add the text of Markdown."""
    markup = _Renderer(text.name, _parser(is_mdx)).render(_with_myst_fences(source), 1)
    html.write(markup, text, place, without_code=without_code, is_page=False)


@cache
def _parser(is_mdx: bool) -> MarkdownIt:
    # The parser drops the rest of a file at this nesting, which by default is a list ten deep.
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    parser.use(admon_plugin).use(deflist_plugin)
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.inline.ruler.before("text", "line", _note_line)
    for unseen in ("footnote_ref", "footnote_reference_open", "footnote_reference_close"):
        parser.add_render_rule(unseen, lambda *_: "")
    return parser.disable(["code", "html_block"]) if is_mdx else parser


def _note_line(state: StateInline, silent: bool) -> bool:
    """Code and links swallow the line ends within them, so lines are counted in the source."""
    position, lines = vars(state).get("counted", (0, 0))
    if not silent and state.pos > position:
        passed = state.src.count("\n", position, state.pos)
        vars(state)["counted"] = state.pos, lines + passed
        if passed:
            state.push("line", "", 0).meta = {"lines": lines + passed}
    return False


def _with_myst_fences(source: str) -> str:
    """A directive between colons is one between tildes. Other containers only frame their text."""
    are_directives: list[bool] = []

    def fence(found: re.Match[str]) -> str:
        indent, colons, rest = found.groups()
        if rest.strip():
            are_directives.append(bool(_DIRECTIVE.match(rest.strip())))
        is_directive = bool(are_directives) and (
            are_directives[-1] if rest.strip() else are_directives.pop()
        )
        return f"{indent}{'~' * len(colons)}{rest}" if is_directive else found[0]

    return _COLON_FENCE.sub(fence, source)


def _rewritten(found: re.Match[str]) -> str:
    """A mark of some dialect, as plain Markdown of as many lines."""
    if found["block"] or found["silent"]:
        return "\n" * found[0].count("\n")
    if omitted := found["omitted"]:
        from lexstats.readers.latex_commands import simple_formula

        simple = simple_formula(omitted.strip("$"))
        return "{}<sup>{}</sup>".format(*simple) if simple else "![]()"
    if found["tab"] is not None:
        return f"{found['tab']}!!! tab "
    if found["container"] is not None:
        title = re.match(r" ?[\w-]+(?:\[(.*)\]| \|? ?([^{]*))", found["title"])
        return f"{found['container']}###### {title[1] or title[2]}" if title else ""
    if found["raised"]:
        return f"<sup>{found['raised']}</sup>"
    return found["wiki"] or found["lowered"] or found[0]


class _Renderer:
    """Markdown to HTML that gives the line of its text."""

    def __init__(self, name: str, parser: MarkdownIt) -> None:
        self._name, self._parser = name, parser
        self._depth = 0

    def render(self, source: str, first_line: int) -> str:
        source = tags.escape_unclosed(_MARKS.sub(_rewritten, source), tags.NOT_TEXT)
        head, closer, tail = source.rpartition("-->")
        source = head + closer + tail.replace("<!--", f"{tags.LESS_THAN}!--")
        env: dict[str, object] = {}
        tokens = self._parser.parse(source, env)
        blocks = {name for name in re.findall(r"</(\w+)>", source.lower()) if name in tags.BLOCKS}
        line, is_untitled = first_line, False
        for token in tokens:
            line = first_line + token.map[0] if token.map else line
            token.hidden = False  # the paragraphs of tight lists are blocks too
            if token.type == "admonition_open":
                is_untitled = len(token.info.split()) == 1 or token.info.endswith(("inline", "end"))
            elif token.type == "inline":
                token.children = [] if is_untitled else _inline(token.children or [], line, blocks)
                is_untitled = False
            elif token.type == "html_block":
                token.content = tags.with_lines(token.content, line)
            elif token.type == "fence" and (directive := _DIRECTIVE.match(token.info.strip())):
                token.type = "html_block"
                token.content = self._directive(directive[1], directive[2], token.content, line)
        return self._parser.renderer.render(tokens, self._parser.options, env)

    def _directive(self, name: str, argument: str, body: str, line: int) -> str:
        if name == "eval-rst":
            from lexstats.readers import rst

            return rst.as_html(self._name, body, line + 1)
        if not sphinx.is_prose(name):
            return "<br>"
        if options := _DIRECTIVE_OPTIONS.match(body):
            body = "\n" * options[0].count("\n") + body[options.end() :]
        if name == "glossary":
            body = re.sub(r"^(\S.*\n) +", r"\1: ", body, flags=re.M)
        self._depth += 1
        limits.check_depth(self._name, self._depth, _MAX_DIRECTIVE_DEPTH)
        title = self.render(sphinx.text_of_argument(name, argument), line)
        markup = title + self.render(body, line + 1)
        self._depth -= 1
        return markup


def _inline(tokens: list[Token], line: int, blocks: set[str]) -> list[Token]:
    """With the lines, MyST's roles, and as text any tag that the paragraph does not close.

    The `blocks` are closed elsewhere.
    """
    closed = {token.content.lower() for token in tokens if token.type == "html_inline"}
    for previous, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "line":
            token.type, token.content = "html_inline", tags.line_comment(line + token.meta["lines"])
        elif token.type == "html_inline":
            name = re.split(r"[\s>]", token.content[1:].lower(), maxsplit=1)[0]
            if f"</{name}>" not in closed and name not in blocks:
                token.content = tags.escape_unclosed(token.content)
        elif (
            token.type == "code_inline"
            and previous
            and (role := _ROLE.search(previous.content[-50:]))
        ):
            previous.content = previous.content.removesuffix(role[0])
            tag, content = sphinx.as_html(role[1], token.content)
            token.type, token.content = "html_inline", f"<{tag}>{escape(content)}</{tag}>"
    return [Token("html_inline", "", 0, content=tags.line_comment(line)), *tokens]
