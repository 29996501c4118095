"""A note or an error as data: a kind and its values, which each interface words for its reader.

The kind `terms.unknown` is the table `[unknown]` of lexstats/messages/terms.toml:

    en = "There is no term {text!r}."          what happened, in words that suit every interface
    ja = "「{text}」という用語はありません。"
    command = "Try `lexstats kwic`."           the next step at the command line and in Python
    page.en = "Try the concordance."           the next step in the explorer
    page.ja = "用例を試してください。"

The last three may be left out. Fields are those of `str.format`, and also:

    {files:file|files}    1 file, 1,200 files
    {names}               a list, with commas between its items; also {names:or} and {names:lines}
    {--top}               an option, which a page shows without its dashes
    {name:option}         the same, for an option whose name is a value
    {cause}               another message, worded for the same reader
"""

from __future__ import annotations

import json
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from string import Formatter
from typing import Any, Self

FOLDER = Path(__file__).parent.parent / "messages"
_BETWEEN = {"en": {"": ", ", "or": " or "}, "ja": {"": "、", "or": " または "}}


class Message(str):
    """As text, it is worded for the command line and Python."""

    kind: str
    values: dict[str, Any]

    def __new__(cls, kind: str, /, **values: Any) -> Self:
        message = super().__new__(cls, _Wording("en", on_page=False).of(kind, values))
        message.kind, message.values = kind, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.kind, **self.values), ()

    def on_page(self, language: str) -> str:
        """Worded for the explorer, in `en` or `ja`."""
        return _Wording(language, on_page=True).of(self.kind, self.values)


def dumps(message: object) -> str:
    """A message as JSON, to be stored; or lists that have some."""

    def data(value: Any) -> Any:
        if isinstance(value, Message):
            return {"kind": value.kind, "values": {k: data(v) for k, v in value.values.items()}}
        return [data(item) for item in value] if isinstance(value, list | tuple) else value

    return json.dumps(data(message), ensure_ascii=False, default=str)


def loads(text: str) -> Any:
    def message(data: dict[str, Any]) -> Any:
        return (
            Message(data["kind"], **data["values"]) if data.keys() == {"kind", "values"} else data
        )

    return json.loads(text, object_hook=message)


@cache
def catalogue(area: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads((FOLDER / f"{area}.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class _Wording(Formatter):
    language: str
    on_page: bool

    def of(self, kind: str, values: Mapping[str, Any]) -> str:
        area, _, name = kind.partition(".")
        entry = catalogue(area)[name]
        step = entry.get("page", {}).get(self.language) if self.on_page else entry.get("command")
        return self.vformat("\n".join(filter(None, [entry[self.language], step])), (), values)

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        name = str(key)
        return self._option(name) if name.startswith("--") else kwargs[name]

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message) and self.on_page:
            return value.on_page(self.language)
        if isinstance(value, list | tuple):
            between = _BETWEEN[self.language].get(format_spec, "\n")
            return between.join(self.format_field(item, "") for item in value)
        if format_spec == "option":
            return self._option(value)
        if "|" in format_spec:
            return f"{value:,} {format_spec.split('|')[value != 1]}"
        return format(value, format_spec)

    def _option(self, name: str) -> str:
        words = name.removeprefix("--").replace("_", "-")
        return f"“{words.replace('-', ' ')}”" if self.on_page else f"--{words}"
