"""Lets a user's SQL through only if it is one query that changes nothing.

A read-only attachment is not enough. COPY can write over the file, even from inside a SELECT, and
so can table functions such as enable_profiling.
"""

import re
from itertools import pairwise

import duckdb

from lexstats.model.errors import QueryError
from lexstats.store.session import Session

_READING_FUNCTIONS = re.compile(
    r"(read|parquet|duckdb|pragma|histogram)(_\w+)?|range|generate_series|unnest|repeat|glob"
    r"|json_each|json_tree|query_table|sniff_csv|summary"
)
_EXPLAIN = re.compile(r"\s*(explain(?:\s+analy[sz]e)?)\s", re.IGNORECASE)
# MULTI is a PIVOT, which first has to find its columns.
_QUERIES = (duckdb.StatementType.SELECT, duckdb.StatementType.MULTI)


def only_reading(session: Session, sql: str) -> str:
    """The statement to run in place of `sql`, which starts on its second line."""
    statements = session.connection.extract_statements(sql)
    if not statements:
        raise QueryError("queries.empty")
    if len(statements) > 1:
        raise QueryError("queries.several", statements=len(statements))
    if explain := _EXPLAIN.match(sql):
        return f"{explain[1]} {only_reading(session, sql[explain.end() :])}"
    if statements[0].type not in _QUERIES:
        raise QueryError("queries.not_a_query")
    tokens = _tokens(sql)
    _check_calls(session, tokens)
    # DuckDB takes nothing but a query as a subquery, and no COPY or INSERT within that.
    query = "".join(" " * len(text) if text.strip() == ";" else text for text, _ in tokens)
    return f"SELECT * FROM (\n{query}\n)"


def _tokens(sql: str) -> list[tuple[str, duckdb.token_type]]:
    """Each token with the space after it."""
    data = sql.encode()
    starts, kinds = zip(*duckdb.tokenize(sql), strict=True)
    texts = (data[start:end].decode() for start, end in pairwise([*starts, len(data)]))
    return list(zip(texts, kinds, strict=True))


def _check_calls(session: Session, tokens: list[tuple[str, duckdb.token_type]]) -> None:
    code = [(text.strip(), kind) for text, kind in tokens if kind != duckdb.token_type.comment]
    called = set()
    for (name, kind), (following, _) in pairwise(code):
        if following.startswith("("):
            if kind == duckdb.token_type.string_const:
                raise QueryError("queries.quoted_function", name=name)
            called.add(name.strip('"').lower())
    called = {name for name in called if not _READING_FUNCTIONS.fullmatch(name)}
    refused = called and session.value(
        "SELECT min(function_name) FROM duckdb_functions() "
        "WHERE function_type = 'table' AND list_contains($called, function_name)",
        called=sorted(called),
    )
    if refused:
        raise QueryError("queries.changing_function", name=refused)
