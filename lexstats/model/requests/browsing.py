"""What can be asked when paging through a corpus. These have no commands."""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from lexstats.model.requests import Offset, Request, Top


class Documents(Request, kw_only=True):
    search: str = ""
    top: Top = 50
    offset: Offset = 0


class Document(Request):
    name: str
    _: KW_ONLY
    top: Top = 200
    offset: Offset = 0


class Words(Request):
    word: str | None = None
    _: KW_ONLY
    word_class: str | None = None
    top: Top = 50
    offset: Offset = 0


class Definitions(Request):
    terms: Sequence[str]
    _: KW_ONLY
    top: Top = 5


class Decisions(Request):
    review: int | None = None
    _: KW_ONLY
    top: Top = 50
    offset: Offset = 0
    lines: Top = 4
    lines_offset: Offset = 0
