"""Reads a query in CQL, the query language of CQP and Sketch Engine, as a pattern."""

import re
from functools import cache
from math import inf
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedInput, v_args
from lark.exceptions import VisitError

from lexstats.analysis.normalise import normalise
from lexstats.matching.patterns import MOST_STATES, Pattern, Repeat, Test
from lexstats.model.errors import UsageError
from lexstats.model.messages import Message
from lexstats.store.patience import regex_fault
from lexstats.store.session import Session

_GRAMMAR = r"""
query: choices ["within" SENTENCE]
choices: sequence ("|" sequence)*
sequence: item+
?item: atom | atom TIMES -> repeat
?atom: "[" "]" -> any | "[" either "]" | TEXT [FLAG] -> word | "(" choices ")"
?either: both | either "|" both
?both: test | both "&" test
?test: NAME SIGN TEXT [FLAG] -> comparison | "!" test -> negation | "(" either ")"
NAME: /\w+/
SIGN: /!?==?/
TEXT: /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/
FLAG: "%c"
TIMES: /[?*+]|\{ *(\d+ *(, *\d* *)?|, *\d+ *)\}/
SENTENCE: /s|<s *\/?>/
%ignore /\s+/
"""
_COLUMNS = {
    "word": "form",
    "form": "form",
    "lemma": "lemma",
    "tag": "pos",
    "pos": "pos",
    "lc": "lower(form)",
    "lemma_lc": "lower(lemma)",
}
_SHOWN = {"NAME": "word, lemma, tag", "SIGN": "=", "TEXT": '"…"', "TIMES": "{m,n}", "SENTENCE": "s"}
_TIMES = {"?": "0,1", "*": "0,", "+": "1,"}
# DuckDB's own \w knows only ASCII.
_LETTER = r"\pL\pM\pN_"


def parse(session: Session, query: str) -> tuple[Pattern, ...]:
    """A wrong query is refused with the place and the cause."""
    try:
        tree = _parser().parse(query)
    except UnexpectedInput as error:
        raise _refusal(query, *_cause(query, error)) from None
    try:
        return _Builder(session, query).transform(tree)
    except (VisitError, RecursionError) as error:
        cause = getattr(error, "orig_exc", error)
        is_deep = isinstance(cause, RecursionError)
        raise (_refusal(query, 0, Message("patterns.too_deep")) if is_deep else cause) from None


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="query", parser="lalr")


def _cause(query: str, error: Any) -> tuple[int, Message]:
    names = error.allowed if isinstance(error, UnexpectedCharacters) else error.accepts
    expected = sorted(
        _SHOWN.get(name) or _parser().get_terminal(name).pattern.value for name in names - {"$END"}
    )
    if not isinstance(error, UnexpectedCharacters) and error.token.type == "$END":
        return len(query), Message("patterns.ends_early", expected=expected)
    at = error.pos_in_stream
    if isinstance(error, UnexpectedCharacters) and query[at] in "'\"":
        return at, Message("patterns.open_quote")
    found = str(getattr(error, "token", query[at]))
    return at, Message("patterns.unexpected", found=found, expected=expected or ["…"])


def _refusal(query: str, at: int | None, cause: Message) -> UsageError:
    from rich.cells import cell_len

    line = re.sub(r"\s", " ", query)
    pointer = " " * cell_len(line[:at]) + "^"
    return UsageError("patterns.wrong", at=(at or 0) + 1, cause=cause, query=line, pointer=pointer)


@v_args(inline=True)
class _Builder(Transformer[Token, tuple[Pattern, ...]]):
    """Has a method for each rule of the grammar."""

    def __init__(self, session: Session, text: str) -> None:
        super().__init__()
        self.session, self.text = session, text

    def query(self, whole: Pattern, _: Token | None) -> tuple[Pattern, ...]:
        is_plain = isinstance(whole, Repeat) and whole == Repeat(whole.choices[:1])
        return whole.choices[0] if isinstance(whole, Repeat) and is_plain else (whole,)

    def choices(self, *sequences: tuple[Pattern, ...]) -> Pattern:
        return Repeat(sequences)

    def sequence(self, *items: Pattern) -> tuple[Pattern, ...]:
        return items

    def repeat(self, pattern: Pattern, times: Token) -> Pattern:
        low, comma, high = _TIMES.get(times, times.strip("{}").replace(" ", "")).partition(",")
        least, most = int(low or 0), int(high) if high else inf if comma else int(low)
        if not max(least, 1) <= most or (least if most == inf else most) > MOST_STATES:
            cause = Message("patterns.bad_times", most=MOST_STATES)
            raise _refusal(self.text, times.start_pos, cause)
        return Repeat(((pattern,),), least, most)

    def any(self) -> Test:
        return Test()

    def word(self, text: Token, flag: Token | None) -> Test:
        return self.comparison(Token("NAME", "word"), "=", text, flag)

    def either(self, one: Test, other: Test) -> Test:
        return Test(f"({one.condition} OR {other.condition})", one.values + other.values)

    def both(self, one: Test, other: Test) -> Test:
        return Test(f"({one.condition} AND {other.condition})", one.values + other.values)

    def negation(self, test: Test) -> Test:
        return Test(f"(NOT {test.condition})", test.values)

    def comparison(self, name: Token, sign: str, text: Token, flag: Token | None) -> Test:
        if (column := _COLUMNS.get(name.lower())) is None:
            cause = Message("patterns.no_attribute", name=str(name), names=list(_COLUMNS))
            raise _refusal(self.text, name.start_pos, cause)
        value = text[1:-1]
        if sign.endswith("=="):
            value = re.escape(re.sub(r"\\(['\"\\])", r"\1", value))
        regex = ("(?i)" if flag or column == "pos" else "") + _for_stored_text(value)
        if fault := regex_fault(self.session, regex):
            raise _refusal(self.text, text.start_pos, Message("patterns.bad_regex", cause=fault))
        test = Test(f"regexp_full_match({column}, ?)", (regex,))
        return self.negation(test) if sign.startswith("!") else test


def _for_stored_text(regex: str) -> str:
    """With the widths that stored text has, and the letters of every script."""

    def widened(piece: re.Match[str]) -> str:
        if piece[0].startswith("["):
            return re.sub(r"\\.", lambda it: _LETTER if it[0] == r"\w" else it[0], piece[0])
        return {r"\w": f"[{_LETTER}]", r"\W": f"[^{_LETTER}]"}.get(piece[0], piece[0])

    regex = re.sub(r"\\.|\[(?:\\.|[^]\\])*\]", widened, regex)
    return re.sub(r"[^\0-\x7f]+", lambda run: re.escape(normalise(run[0])), regex)
