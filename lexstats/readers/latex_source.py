"""A stretch of LaTeX that is read from left to right, and knows its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_COMMENT = r"%.*"
_ESCAPED = r"\\(?s:.)"
_BRACE = re.compile(
    rf"\\(?:verb\*?(?P<bar>[^\w\s*]).*?(?P=bar)|(?:url|href)(?=\{{)(?:\{{[^{{}}\n]*\}}))|{_ESCAPED}|{_COMMENT}|[{{}}]"
)
_GROUP_START = re.compile(r"[ \t]*(?:%.*)?\n?[ \t]*\{")
_ADDRESS = re.compile(r"\{(?:https?|ftp):[^{}\s]*\}")
_ONE_TOKEN = re.compile(r" ?(?:\\[A-Za-z@]+|\\?[^\s{}])?")
_OPTIONAL = re.compile(r" ?\[((?:[^\[\]{}]|\{[^{}]{0,300}\}|\[[^\[\]]{0,80}\]){0,500}+)\]")
# Beamer's overlays, and the trimming of a rule.
_DECORATION = re.compile(r"<[-+\d,.]{1,20}>|\([lr]{1,2}\)")
_ARGUMENT_AHEAD = re.compile(r"(?:\[[^\[\]]{0,300}\])?(?=\{[^}])")
_PARAMETERS = re.compile(r"[^{}\n]{0,60}(?=\{)")
_VERBATIM = re.compile(r"(?:\[[^\]\n]{0,200}\])?(?:\{([^}\n]{0,500})\}|(\S)(.{0,500}?)\2)")
_LINE = re.compile(r"(?:[^\n\\{}$%]|\n(?![ \t]*\n)){0,300}")
_BODY_START = re.compile(r"^[^%\n]{0,200}?\\begin\{document\}", re.M)
_BODY_END = re.compile(r"^[ \t]*\\end\{document\}", re.M)
# A short name for the start or end of an environment, such as \be for \begin{equation}.
_ALIAS = re.compile(r"\\(?:def|newcommand)\{?(\\[A-Za-z]+)\}?\{(\\(?:begin|end)\{\w{1,30}\*?\})\}")


@dataclass
class Source:
    text: str
    line: int = 1
    # What a macro expands to is all on the line of its use.
    counts_lines: bool = True
    position: int = 0

    @classmethod
    def of_file(cls, text: str) -> "Source":
        """Up to the end of the document."""
        if aliases := dict(_ALIAS.findall(text)):
            text = re.sub(
                r"\\[A-Za-z]+", lambda name: aliases.get(name[0], name[0]), _ALIAS.sub("", text)
            )
        ends = [end.start() for end in _BODY_END.finditer(text)]
        return cls(text[: ends[-1]] if ends else text)

    def preamble(self) -> "Source | None":
        start = _BODY_START.search(self.text)
        return self._cut(start.end(), start.end()) if start else None

    def again(self) -> "Source":
        return Source(self.text, self.line, self.counts_lines)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Move past the pattern, if it stands here."""
        if found := pattern.match(self.text, self.position):
            self._move(found.end())
        return found

    def until(self, pattern: str, *, is_verbatim: bool = False) -> "Source":
        """What lies before the pattern."""
        passed = "" if is_verbatim else f"|{_ESCAPED}|{_COMMENT}"
        for found in re.compile(f"(?P<end>{pattern}){passed}").finditer(self.text, self.position):
            if found["end"] is not None:
                return self._cut(found.start(), found.end())
        return self._cut(len(self.text), len(self.text))

    def rest_of_group(self) -> "Source":
        """Up to the brace that closes the one just passed."""
        depth = 1
        for found in _BRACE.finditer(self.text, self.position):
            depth += (found[0] == "{") - (found[0] == "}")
            if not depth:
                return self._cut(found.start(), found.end())
        return self._cut(len(self.text), len(self.text))

    def rest_of_line(self) -> "Source":
        """The plain words that follow."""
        found = _LINE.match(self.text, self.position)
        assert found
        return self._cut(found.end(), found.end())

    def argument(self) -> "Source":
        """A group, or else one token."""
        if address := self.take(_ADDRESS):  # whose % starts no comment
            return Source(address[0][1:-1], self.line)
        if self.take(_GROUP_START):
            return self.rest_of_group()
        token = self.take(_ONE_TOKEN)
        return Source(token[0].strip() if token else "", self.line)

    def optional(self) -> "Source | None":
        line = self.line
        found = self.take(_OPTIONAL)
        return Source(found[1], line, self.counts_lines) if found else None

    def has_argument(self) -> bool:
        """Whether a group with something in it follows. Options before it are passed."""
        return bool(self.take(_ARGUMENT_AHEAD))

    def skip(self, arguments: int) -> "Source":
        """Pass so many arguments, and the optional ones before them."""
        for index in range(max(arguments, 1)):
            while self.take(_DECORATION) or self.optional():
                pass
            if index < arguments:
                self.argument()
        return self

    def verbatim(self) -> str:
        found = self.take(_VERBATIM)
        return found[1] or found[3] or "" if found else ""

    def definition(self) -> dict[str, tuple[int, bool, str]]:
        """What follows \\newcommand or \\def."""
        name = self.argument().text.strip().lstrip("\\")
        count, default = self.optional(), self.optional()
        parameters = self.take(_PARAMETERS)
        arguments = int(count.text) if count and count.text in [*"123456789"] else 0
        arguments += parameters[0].count("#") if parameters else 0
        return {name: (arguments, default is not None, self.argument().text)}

    def substituted(self, count: int, has_optional: bool, body: str) -> str:
        """A macro's body, with the arguments that follow in place of #1 and so on."""
        values = [self.optional() or Source("")] if has_optional else []
        values += [self.argument() for _ in range(count - len(values))]
        by_number = {f"#{number}": value.text for number, value in enumerate(values, 1)}
        return re.sub(r"#\d", lambda found: by_number.get(found[0], ""), body, count=20)

    def environment(self, name: str) -> "Source":
        """Up to the end of the environment that has just begun."""
        depth = 1
        edges = re.compile(rf"\\(begin|end)\{{{re.escape(name)}\}}|{_ESCAPED}|{_COMMENT}")
        for found in edges.finditer(self.text, self.position):
            depth += (found[1] == "begin") - (found[1] == "end")
            if not depth:
                return self._cut(found.start(), found.end())
        return self._cut(len(self.text), len(self.text))

    def split(self, separator: str) -> Iterator["Source"]:
        """At each separator that is in no group and no environment."""
        depth = 0
        pattern = rf"(?P<cut>{separator})|\\begin\b|\\end\b|{_ESCAPED}|{_COMMENT}|[{{}}]"
        for found in re.compile(pattern).finditer(self.text, self.position):
            depth += (found[0] in ("{", "\\begin")) - (found[0] in ("}", "\\end"))
            if found["cut"] and depth <= 0:
                yield self._cut(found.start(), found.end())
        yield self._cut(len(self.text), len(self.text))

    def _cut(self, end: int, resumed: int) -> "Source":
        part = Source(self.text[self.position : end], self.line, self.counts_lines)
        self._move(resumed)
        return part

    def _move(self, position: int) -> None:
        self.line += self.counts_lines and self.text.count("\n", self.position, position)
        self.position = position
