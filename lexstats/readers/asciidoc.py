"""AsciiDoc, by way of HTML: its blocks. No well-kept library with a permissive licence reads it."""

import re
from collections.abc import Iterator

from lexstats.readers import asciidoc_inline, html
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import Paragraphs

_CODE_FENCE = re.compile(r"(-{4,}|\.{4,}|\+{4,}|/{4,})$|(```)[^`]*$")
_FRAME = re.compile(r"(?:={4,}|\*{4,}|_{4,}|--|\+|'{3,}|<<<|\w+::\S*\[.*\])$")
_CODE_STYLE = re.compile(
    r"\[(?:,|source|listing|literal|comment|pass|stem|\w+math|plantuml|ditaa|mermaid)"
)
_BLOCK_ATTRIBUTES = re.compile(r"\[(?:\[[^\]]*\]|[^\[\]]*)\]$")
_ATTRIBUTE = re.compile(r":(!?\w[\w-]*!?):(?:\s+(.*))?$")
_UNSEEN = re.compile(r"//(?!//)|(?:ifn?def|ifeval|endif)::")
_HEADING = re.compile(r"(?:={1,6}|#{1,6}) +(?=\S)")
_UNDERLINE = re.compile(r"([=~^+-])\1+$")
_ITEM = re.compile(r"\s*(?:[*.]{1,5}|-|\d+\.|<[\d.]+>)\s+(?:\[[ x*]\] )?")
_LEAD = re.compile(r"(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): |\.(?=[^\s.])|> ")
_TERM = re.compile(r"(\S.{0,300}?)(?::{2,4}|;;)(?:\s+|$)")
_TABLE = re.compile(r"[|,:]={3,}$")
_CELL = r"(?:(?<!\S)(?:(\d{1,3})?(?:\.\d+)?[+*])?[<^>]?(?:\.[<^>])?[adehlms]?)?(?<!\\)\|"
_COLUMNS = re.compile(r"""cols=(?:"([^"]*)"|'([^']*)'|([^,\]]*))""")
_CODE_IN_CELL = re.compile(r"^(?:\[.*\]|(-{4,}|\.{4,})\n(?s:.*?)(?:\n\1|\Z))$", re.M)


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. The files that it includes are not read."""
    markup = "".join(_Blocks(file.read()).as_html())
    text = Paragraphs(file.name)
    html.write(markup, text, without_code=options.without_code, is_page=False)
    yield text.document(file.encoding)


class _Blocks:
    def __init__(self, source: str) -> None:
        self._lines = [line.rstrip() for line in source.split("\n")]
        self._index = 0
        self._attributes: dict[str, str] = {}

    def as_html(self) -> Iterator[str]:
        style = ""  # what the brackets above the next block say
        follows_term = False
        while self._index < len(self._lines):
            first, line = self._index, self._lines[self._index]
            self._index += 1
            if not line or _UNSEEN.match(line):
                continue
            if _BLOCK_ATTRIBUTES.match(line):
                style += line
                continue
            if attribute := _ATTRIBUTE.match(line):
                self._define(attribute[1], attribute[2] or "")
                continue
            if line[0] == "." and _LEAD.match(line):
                yield self._block("p", line[1:], first)
                continue
            is_code = bool(_CODE_STYLE.search(style))
            if fence := _CODE_FENCE.match(line):
                self._until(fence[1] or fence[2])
            elif is_code:
                self._until("--" if line == "--" else "")
            elif _TABLE.match(line):
                yield self._table(line[0], "\n".join(self._until(line)), first + 1, style)
            elif not _FRAME.match(line):
                yield self._text(line, first, follows_term)
            style = ""
            follows_term = bool((term := _TERM.match(line.lstrip())) and term[0] == line.lstrip())

    def _text(self, line: str, first: int, follows_term: bool) -> str:
        if heading := _HEADING.match(line):
            # The author and the revision follow the document's title.
            while line[:2] == "= " and first < 20 and re.match(r"\w", self._peek()):
                self._index += 1
            return self._block("h2", line[heading.end() :].rstrip("= "), first)
        if _UNDERLINE.match(self._peek()) and abs(len(self._peek()) - len(line)) < 3:
            self._index += 1
            return self._block("h2", line, first)
        if lead := _ITEM.match(line) or _LEAD.match(line):
            return self._block("p", line[lead.end() :] + self._rest(), first)
        if term := _TERM.match(line := line.lstrip() if follows_term else line):
            definition = line[term.end() :] + self._rest() if line[term.end() :] else ""
            return self._block("dt", term[1], first) + self._block("dd", definition, first)
        text = line + self._rest()
        return "" if line[0].isspace() else self._block("dd" if follows_term else "p", text, first)

    def _peek(self) -> str:
        return self._lines[self._index] if self._index < len(self._lines) else ""

    def _until(self, closer: str) -> list[str]:
        start = self._index
        while self._index < len(self._lines) and self._peek() != closer:
            self._index += 1
        self._index += 1
        return self._lines[start : self._index - 1]

    def _rest(self) -> str:
        """The further lines of a paragraph."""
        lines = [""]
        ends = (_CODE_FENCE, _FRAME, _BLOCK_ATTRIBUTES, _ITEM, _TABLE)
        while (line := self._peek()) and not any(end.match(line) for end in ends):
            if not _UNSEEN.match(line) and _TERM.match(line.lstrip()):
                break
            lines.append("" if _UNSEEN.match(line) else line)
            self._index += 1
        return "\n".join(lines)

    def _define(self, name: str, value: str) -> None:
        is_continued = value.endswith(" \\")
        while is_continued and self._peek():
            is_continued = self._peek().endswith(" \\")
            value = (value.removesuffix("\\") + self._peek().strip())[:1000]
            self._index += 1
        self._attributes[name] = asciidoc_inline.substituted(value, self._attributes)[:1000]

    def _block(self, tag: str, text: str, index: int) -> str:
        markup = asciidoc_inline.as_html(text, self._attributes, index + 1)
        return f"<{tag}>{markup}</{tag}>"

    def _table(self, separator: str, body: str, index: int, style: str) -> str:
        """Cells fill rows of as many columns as the table states, or as its first line has."""
        body = re.sub("^//.*", "", body, flags=re.M)
        separator = "," if "format=csv" in style else separator
        if separator != "|":
            body = re.sub(
                rf'^(?=.)|{separator}|"([^"\n]*)"', lambda m: m[1] or " |", body, flags=re.M
            )
        columns = _column_count(style) or len(re.findall(_CELL, body.strip().partition("\n")[0]))
        before, *pieces = re.split(_CELL, body)
        index += before.count("\n")
        cells, filled = [], 0
        for span, cell in zip(pieces[::2], pieces[1::2], strict=True):
            prose = _CODE_IN_CELL.sub(lambda code: "\n" * code[0].count("\n"), cell)
            start = "<tr>" if filled % max(columns, 1) == 0 else ""
            cells.append(start + self._block("td", prose.replace("\\|", "|"), index))
            filled += int(span or 1)
            index += cell.count("\n")
        return f"<table>{''.join(cells)}</table>"


def _column_count(style: str) -> int:
    """`cols="1,2"`, `cols="3*"` and `cols=3` are ways to state it."""
    stated = "".join(found.groups("")) if (found := _COLUMNS.search(style)) else ""
    columns = re.split("[,;]", stated) if stated else []
    repeats = (
        re.match(r"\s*(\d{1,3})\*" if columns[1:] else r"(\d{1,3})(?:\*|$)", c) for c in columns
    )
    return sum(int(repeat[1]) if repeat else 1 for repeat in repeats)
