"""LaTeX: the prose, with the file's own macros expanded.

pylatexenc gives the characters. Its parser is not used, since it pairs environments before any
macro is expanded.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lexstats.readers import latex_commands as known
from lexstats.readers import limits
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions, Role
from lexstats.readers.latex_source import Source
from lexstats.readers.paragraphs import LINE, Paragraphs

_TOKEN = re.compile(
    r"""(?P<text>[^\\{}$%&~\n]+)
    |(?P<blank>\n(?:[ \t]*\n)+|%.*\n(?:[ \t]*\n)+)|(?P<comment>%.*\n?[ \t]*)
    |(?P<accent>\\(?:['"`^~=.]|[bcdHkruv](?![A-Za-z]))\ ?(?:\{\\?[A-Za-z]\}|\\[ij]\b\ ?|[A-Za-z]))
    |\\(?P<command>[A-Za-z@]+)\*?|\\?(?s:.)""",
    re.VERBOSE,
)
_LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "`": "‘"}
_LIGATURE = re.compile("|".join(_LIGATURES))
_FORMULA_ENDS = {"$": r"\$|(?=\n[ \t]*\n)", "\\(": r"\\\)", "\\[": r"\\\]"}
# Macros may expand to this many times the file, and this deeply. The rest are left out.
_MAX_GROWTH, _MAX_EXPANSION_DEPTH = 10, 8


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. The files that it includes are not read."""
    source = Source.of_file(file.read())
    text = Paragraphs(file.name)
    writer = _Writer(text, options.without_code, _MAX_GROWTH * len(source.text) + 1000)
    if preamble := source.preamble():
        writer.text = Paragraphs(file.name)
        writer.write(preamble)
        writer.text = text
        writer.footnotes.clear()
        for title in writer.titles[-1:]:
            writer.write_block(title, Role.HEADING)
    writer.write(source)
    writer.end_paragraph()
    yield text.document(file.encoding)


@dataclass
class _Writer:
    text: Paragraphs
    without_code: bool
    allowance: int
    # By name: the number of arguments, whether the first is optional, and the body.
    macros: dict[str, tuple[int, bool, str]] = field(default_factory=dict)
    acronyms: dict[str, Source] = field(default_factory=dict)
    footnotes: list[Source] = field(default_factory=list)
    titles: list[Source] = field(default_factory=list)
    nesting: int = 0
    expansions: int = 0

    def write(self, source: Source) -> None:
        self.nesting += 1
        limits.check_depth(self.text.name, self.nesting, limits.MAX_LATEX_DEPTH)
        while token := source.take(_TOKEN):
            place, sign = LINE(source.line), token[0]
            if token["text"]:
                self.text.add(_LIGATURE.sub(lambda found: _LIGATURES[found[0]], sign), place)
            elif token["blank"]:
                self.end_paragraph()
            elif token["accent"]:
                self.text.add(known.accented(sign), place)
            elif token["command"]:
                self._command(token["command"], source)
            elif sign == "{":
                self.write(source.rest_of_group())
            elif sign in _FORMULA_ENDS:
                is_displayed = sign == "$" and source.take(re.compile(r"\$"))
                self._formula(source.until(r"\$\$" if is_displayed else _FORMULA_ENDS[sign]), place)
            elif sign in ("\n", "\\\\", "\\\n", "\\ ", "\\,", "\\;", "\\:", "~"):
                self.text.wrap()
                source.optional() if sign == "\\\\" else None
            elif sign == "&":
                self.text.end()
            elif sign[0] == "\\" and sign[1:] in ("&", "%", "$", "#", "_", "{", "}"):
                self.text.add(sign[1], place)
        self.nesting -= 1

    def write_block(self, source: Source, role: Role | None = None) -> None:
        with self.text.span(role):
            self.write(source)
        self.end_paragraph()

    def end_paragraph(self) -> None:
        """Footnotes follow their paragraph, so that they do not cut its sentences."""
        self.text.end()
        footnotes, self.footnotes = self.footnotes, []
        for footnote in footnotes:
            self.write_block(footnote)

    def _command(self, name: str, source: Source) -> None:
        if name in known.DEFINITIONS:
            self.macros.update(source.definition())
        elif name == "begin":
            self._environment(source.argument().text, source)
        elif name in ("end", "par", "item"):
            source.skip(name == "end")
            self.end_paragraph()
        elif name in known.HEADINGS or name == "caption":
            title = source.skip(0).argument()
            self.titles += [title.again()] if name == "title" else []
            self.write_block(title, None if name == "caption" else Role.HEADING)
        elif name in known.FOOTNOTES:
            self.footnotes.append(source.skip(0).argument())
        elif name in known.ACRONYM_DEFINITIONS:
            key, short = source.skip(0).argument().text, source.optional()
            self.acronyms[key] = short or (
                source.argument() if name == "newacronym" else Source(key)
            )
            self.write_block(source.argument())
        elif name == "iffalse":
            source.until(r"\\(?:fi|else)\b")
        elif name in known.SILENT:
            source.skip(known.SILENT[name])
        else:
            self._inline(name, source)

    def _inline(self, name: str, source: Source) -> None:
        place = LINE(source.line)
        if name in known.EMPHASES or name in known.EMPHASIS_SWITCHES:
            with self.text.span(Role.EMPHASIS):
                self.write(source.argument() if name in known.EMPHASES else source.rest_of_line())
        elif name in ("verb", "lstinline"):
            code = source.verbatim()
            self.text.omit() if self.without_code else self.text.add(code, place)
        elif name in known.OMITTED or (name in known.CODE and self.without_code):
            source.skip(known.OMITTED.get(name, 1))
            self.text.omit()
        elif name == "textsuperscript":
            self.text.add_raised(source.argument().text, place)
        elif name in known.ACRONYMS:
            key = source.skip(0).argument().text
            self._expand(self.acronyms.get(key, Source(key)).text + "s" * ("p" in name), source)
        elif name in self.macros:
            self._expand(source.substituted(*self.macros[name]), source)
        elif sign := known.symbol(name):
            self.text.add(sign, place)
            # TeX takes the space after a command for its end, as in "Stra\ss e".
            source.take(re.compile(" ")) if len(name) < 3 and sign.isalpha() else None
        elif source.has_argument():
            self.write(source.argument())
            while source.has_argument():
                self.text.omit()
                self.write(source.argument())
        else:
            self.text.omit()

    def _expand(self, body: str, source: Source) -> None:
        self.allowance -= len(body) + 1
        if self.allowance > 0 and self.expansions < _MAX_EXPANSION_DEPTH:
            self.expansions += 1
            self.write(Source(body, source.line, counts_lines=False))
            self.expansions -= 1

    def _formula(self, formula: Source, place: str) -> None:
        if simple := known.simple_formula(formula.text):
            self.text.add(simple[0], place)
            self.text.add_raised(simple[1], place)
        else:
            self.text.omit()

    def _environment(self, name: str, source: Source) -> None:
        if name.rstrip("*") in known.FORMULAS | known.NOT_TEXT:
            source.until(re.escape(f"\\end{{{name}}}"), is_verbatim=True)
            self.text.omit() if name.rstrip("*") in known.FORMULAS else self.text.end()
            return
        self.end_paragraph()
        source.skip(known.ENVIRONMENT_ARGUMENTS.get(name, 0))
        if name in known.TABLES:
            for row in source.environment(name).split(r"\\\\(?:\[[^\]\n]*\])?|\\tabularnewline"):
                with self.text.span(Role.ROW):
                    for cell in row.split("&"):
                        self.write_block(cell, Role.CELL)
        elif name == "description":
            for item in source.environment(name).split(r"\\item\b"):
                if term := item.optional():
                    self.write_block(term, Role.TERM)
                self.write_block(item, Role.DEFINITION if term else None)
        elif name == "frame" and source.has_argument():
            self.write_block(source.argument(), Role.HEADING)
