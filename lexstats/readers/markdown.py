"""Markdown, by way of the HTML that it stands for."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from lexstats.readers import html
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions

# The parser drops the rest of a file at this nesting, which by default is a list ten deep.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+) *\n(?=[\w#\"-]+ ?[:=]|#)(?:.*\n){1,200}?(?:\1|\.\.\.) *$", re.M
)
# Marks of common extensions: footnotes, task boxes, alerts, heading ids and containers.
_EXTENSION_MARKS = re.compile(
    r"\[\^[\w-]{1,40}\]:?|(?<=[-*] )\[[ xX]\](?= )|\[![A-Z]{3,9}\]|\{#[\w-]{1,80}\}|^:::.*",
    re.M,
)
_FORMULA = re.compile(r"^\$\$[^$]{1,5000}\$\$", re.M)


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document, without its front matter and code blocks."""
    source = file.read()
    if front := _FRONT_MATTER.match(source):
        source = "\n" * front[0].count("\n") + source[front.end() :]
    source = _FORMULA.sub(lambda formula: "\n" * formula[0].count("\n"), source)
    tokens = _PARSER.parse(_EXTENSION_MARKS.sub("", source))
    for token in tokens:
        if token.map and token.nesting == 1:
            token.attrSet(html.LINE_ATTRIBUTE, token.map[0] + 1)
            token.hidden = False  # the paragraphs of tight lists carry their lines too
        elif token.map and token.type == "html_block":
            token.content = html.with_lines(token.content, token.map[0] + 1)
        elif token.nesting == -1:
            token.hidden = False
    markup = _PARSER.renderer.render(tokens, _PARSER.options, {})
    yield html.page_text(file, markup, options.without_code)
