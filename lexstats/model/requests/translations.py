"""What can be asked of a translation memory."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Annotated

from lexstats.model.requests import Argument, Offset, Option, Request


class Translations(Request):
    texts: Annotated[
        Sequence[str] | None,
        Argument(
            help="Words or phrases. Without any, the ranked terms.",
            metavar="[TEXT]...",
            typed=list[str] | None,
            spread=True,
        ),
    ] = None
    _: KW_ONLY
    from_: Annotated[
        str | None,
        Option("--from", help="The language of the texts or terms.", metavar="LANG"),
    ] = None
    to: Annotated[
        str | None, Option(help="The language to give; each other one by default.", metavar="LANG")
    ] = None
    top: Annotated[
        int | None,
        Option(help="Translations of each text (5), or with no text, terms (all).", least=1),
    ] = None
    offset: Offset = 0
    parts: Annotated[bool, Option(help="Show the parts of each score.")] = False
