"""AsciiDoc, by way of HTML: the marks within a paragraph."""

import re
from collections.abc import Mapping
from html import escape

from lexstats.readers import tags

_BUILT_IN = {
    **{"empty": "", "zwsp": "", "wj": "", "sp": " ", "nbsp": " ", "plus": "+", "cpp": "C++"},
    **{"amp": "&", "lt": "<", "gt": ">", "vbar": "|", "deg": "°", "apos": "'", "quot": '"'},
}
_REFERENCE = re.compile(r"(?<!\\)\{(\w[\w:-]{0,80})\}")
_PLUS = r"\+{1,3}(?P<literal>[^\s+](?:[^+]{0,500}[^\s+])?)\+{1,3}"
_MARK = re.compile(
    "|".join(
        [
            r"\\(?P<escaped>[^\w\s]|_)",
            r"""(?P<quote>["'])`(?P<quoted>[^`]{1,1000})`(?P=quote)|``(?P<old>[^`']{1,1000})''""",
            r"(?P<ticks>``?)\+?(?P<code>[^`]{1,500}?)\+?(?P=ticks)",
            rf"(?<![\w+]){_PLUS}(?!\w)",
            r"(?P<unseen>\[\[\[?[^\[\]]{1,200}\]\]\]?|\(\(\([^()]{1,200}\)\)\)"
            r"|\[[.#\w][^\[\]]{0,60}\](?=[#*_`]))",
            r"\(\((?P<indexed>[^()]{1,200})\)\)",
            r"<<(?P<id>[^<>,]{1,200})(?:, ?(?P<title>[^<>]{1,300}))?>>",
            r"(?P<macro>footnote:|\{[\w-]+\}|(?<![a-z])(?![a-z]*footnote:)[a-z]{2,20}2?:)"
            r"(?P<target>[^\s\[]{0,500})\[(?P<label>(?:[^\[\]]|\[[^\[\]]{0,300}\]){0,2000})\]",
            r"(?P<twice>\*\*|__|##)(?P<within>(?s:.){1,300}?)(?P=twice)",
            r"(?<![A-Za-z\d;:}])(?P<once>[*_#])(?P<marked>\S(?s:.){0,300}?)(?<!\s)(?P=once)(?![A-Za-z\d])",
            r"\^(?P<raised>[^\s^]{1,40})\^|~(?P<lowered>[^\s~]{1,40})~",
            r"(?P<unknown>\{\w[\w:-]{0,80}\})|(?P<break> \+$|(?<=\n)(?=\n)|^\s*[*.-]{1,5} )",
            r"(?P<sign>[<>]|&(?!#?\w+;))",
        ]
    ),
    re.M,
)
_UNSEEN_MACROS = ("anchor:", "indexterm:")
_OMITTED_MACROS = ("image:", "icon:", "stem:", "latexmath:", "asciimath:")


def substituted(text: str, attributes: Mapping[str, str]) -> str:
    """With the value of each attribute that is known."""
    return _REFERENCE.sub(
        lambda found: attributes.get(found[1], _BUILT_IN.get(found[1], found[0])), text
    )


def as_html(text: str, attributes: Mapping[str, str], line: int) -> str:
    """A paragraph that starts on this line, and then its footnotes."""
    source = substituted(text, attributes)
    footnotes: list[str] = []
    position, note_line = 0, line

    def replaced(mark: re.Match[str]) -> str:
        nonlocal position, note_line
        if mark["macro"] == "footnote:":
            note_line += source.count("\n", position, mark.start())
            position = mark.start()
            footnotes.append(f"<br>{tags.with_lines(_converted(mark['label']), note_line)}")
        markup = _html(mark)
        return markup + "\n" * (mark[0].count("\n") - markup.count("\n"))

    return tags.with_lines(_MARK.sub(replaced, source), line) + "".join(footnotes)


def _converted(text: str) -> str:
    return _MARK.sub(_html, text)


def _html(mark: re.Match[str]) -> str:
    if plain := mark["escaped"] or mark["literal"] or mark["sign"] or mark["lowered"]:
        return escape(plain)
    if quoted := mark["quoted"] or mark["old"]:
        return f"“{_converted(quoted)}”"
    if mark["code"]:
        return f"<code>{escape(mark['code'])}</code>"
    if mark["raised"]:
        return f"<sup>{escape(mark['raised'])}</sup>"
    if emphasised := mark["within"] or mark["marked"]:
        return f"<em>{_converted(emphasised)}</em>"
    if shown := mark["indexed"] or mark["title"]:
        return _converted(shown)
    if mark["macro"]:
        return _macro(mark["macro"], mark["target"], mark["label"])
    return "<img>" if mark["id"] or mark["unknown"] else "" if mark["unseen"] else "<br>"


def _macro(name: str, target: str, label: str) -> str:
    if name in _UNSEEN_MACROS or name == "footnote:":
        return ""
    if name == "menu:":
        return escape(" > ".join(filter(None, [target, label])))
    if name in ("kbd:", "pass:"):
        return f"<code>{escape(label)}</code>"
    label = re.split(r",\s*\w+=", label)[0].rstrip("^").strip('"')
    # A number in brackets is the section of a manual page.
    return (
        "<img>" if name in _OMITTED_MACROS or label.isdecimal() or not label else _converted(label)
    )
