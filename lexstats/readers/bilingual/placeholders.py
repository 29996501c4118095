"""What stands in a string for a program to fill in or act on, and is not text."""

import html
import re

from lexstats.readers import tags
from lexstats.readers.paragraphs import OMISSION

# Stands for a code until its neighbours are known.
CODE = "\ufffc"
_SIGN = re.compile(rf"[%{{$<&_~{CODE}]")
_PLACEHOLDER = re.compile(
    r"""(?<!\d)%(?:\(\w+\)|\d+\$)?[-+#0']*(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:hh?|ll?|[zjtL])?
        (?:[sdiufFeEgGxXcprmS](?![a-z])|@)   # printf
      | (?<!\d)%(?:[A-Z_]{3,}%?|\w+%|L?\d\d?(?![\dA-F$])|n\b)    # %NAME, %name%, Qt's %1
      | [$%]?\{\{\ ?[\w.-]+\ ?\}\} | [$%]?\{\ ?\$?[\w.-]*(?:[:!,][^{}]{0,30})?\ ?\}
      | \$\(\w+\) | \$[A-Z_]{2,}\$?""",
    re.VERBOSE | re.ASCII,
)
_TAG = re.compile(r"<(/?)([A-Za-z][\w:.-]*+|\d+)(?:\s[^<>]*+)?/?>")
_ENTITY = re.compile(r"&(?:[A-Za-z][\w.]{1,30}|#x?[\da-fA-F]{1,6});")
# How Japanese and Chinese add the key: ファイル(&F).
_ADDED_KEY = re.compile(r" ?[(（][&_~][A-Za-z\d][)）]")
_MARKED_WORD = re.compile(r"(?<![\w&~/.=-])([^\W\d_]*+)([&_~])([^\W\d_]++)(?![\w&~/=]|\.\w)")
# Only a label, which is short, has an accelerator.
_LABEL_CHARACTERS = 80
_OUTER_CODES = re.compile(rf"^[\s{CODE}]++|(?<![\s{CODE}])[\s{CODE}]++$")
_INNER_CODES = re.compile(rf"{CODE}(?:\s*+{CODE})*")


def without_placeholders(sides: list[str]) -> list[str]:
    """The sides of one unit, less placeholders, tags and accelerator marks."""
    return [
        _cleaned(text, [*sides[:index], *sides[index + 1 :]])
        if _SIGN.search(text)
        else text.strip()
        for index, text in enumerate(sides)
    ]


def _cleaned(text: str, others: list[str]) -> str:
    def tag(found: re.Match[str]) -> str:
        name = found[2].lower()
        is_markup = found[1] or "=" in found[0] or found[0].endswith("/>") or name in tags.FLAT
        if not (is_markup or name in closed):
            return found[0]
        return "\n\n" if name in tags.BLOCKS else CODE if name in tags.OMITTED else ""

    def entity(found: re.Match[str]) -> str:
        character = html.unescape(found[0])
        return CODE if character.endswith(";") else character

    def accelerator(found: re.Match[str]) -> str:
        before, mark, after = found.groups()
        # A name, such as R&D or file_name, is the same in translation.
        is_name = any(found[0] in other for other in others) or bool(
            before and (after[0].isupper() or (mark == "_" and before.islower() and not has_key))
        )
        return found[0] if is_name else before + after

    closed = {found[2].lower() for found in _TAG.finditer(text) if found[1]}
    text = _ENTITY.sub(entity, _TAG.sub(tag, text))
    text = "%".join(_PLACEHOLDER.sub(CODE, piece) for piece in text.split("%%"))
    if len(text) <= _LABEL_CHARACTERS:
        has_key = any(map(_ADDED_KEY.search, others))
        text = _MARKED_WORD.sub(accelerator, text).replace(" && ", " & ")
    text = _OUTER_CODES.sub("", _ADDED_KEY.sub("", text))
    return _INNER_CODES.sub(OMISSION, text)
