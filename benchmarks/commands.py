"""Times each command from a cold start, its method in a warm process, and each public view.

python -m benchmarks.commands [DATABASE…] [--concepts N…] [--runs 3] [--only TEXT] [--warm]

A database is asked questions, and is not changed. Give it a small one, a large one and a memory.
Each N makes a glossary of that size, with a document and a translation that grow with it, so that
what is worse than linear shows. `benchmarks.pages` times the explorer.
"""

import argparse
import os
import random
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import duckdb

import lexstats
from benchmarks.measure import LEXSTATS, run
from benchmarks.translations import write_memory
from lexstats.export.formats import FORMATS

WORDS_A_CONCEPT = 125
VIEWS = """SELECT table_name, list(column_name) FROM duckdb_columns()
    WHERE schema_name = 'main' AND NOT internal GROUP BY table_name ORDER BY table_name"""
# What a user looks a row up by, the likeliest first.
KEYS = ("term", "word", "word1", "acronym", "context", "document", "category", "corpus")


class Call:
    """A method with its arguments, and so a command. `printed` is the command's --format."""

    def __init__(
        self, method: str, *arguments: object, printed: str = "", **options: object
    ) -> None:
        self.method, self.arguments, self.options = method, arguments, options
        name = method.replace("review_", "review ").replace("_", "-")
        self.words = [*name.split(), *arguments]
        for option, value in (options | ({"format": printed} if printed else {})).items():
            self.words += ["--" + option.replace("_", "-"), *[value] * (value is not True)]

    def __str__(self) -> str:
        return " ".join(word.name if isinstance(word, Path) else str(word) for word in self.words)


class Taken(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int = 0


def questions(database: Path, folder: Path) -> Iterator[Call]:
    """Of the commonest words, which are the slowest. The part is half of the documents."""
    db = lexstats.open_rows(database)

    def column(query: str) -> list[str]:
        return [row[0] for row in db.sql(query, corpus="main").rows]

    noun, other = column("FROM words SELECT word WHERE word_class = 'noun' ORDER BY -freq LIMIT 2")
    (middle,) = column("SELECT quantile_disc(document, 0.5) FROM documents")
    term, part = db.terms(min_words=2).records()[0]["term"], f"document<={middle}"
    yield from map(Call, ("info", "terms", "metadata", "changes", "map", "contexts", "views"))
    yield from (Call(method, term) for method in ("term", "similar", "kwic", "collocations"))
    yield from (Call(method, noun) for method in ("term", "similar", "kwic", "collocations"))
    yield Call("explain", noun, other)
    yield Call("contexts", word=noun)
    yield Call("key_terms", middle)
    yield Call("key_terms", printed="csv")
    yield Call("terms", by="c_value")
    yield Call("terms", search=noun)
    yield Call("terms", word_class="verb")
    yield Call("terms", where=part)
    yield Call("terms", where=part, against_rest=True)
    for corpus in db.info().records()[1:2]:
        if corpus["language"] == db.info().records()[0]["language"]:
            yield Call("terms", against=corpus["corpus"])
        else:
            yield Call("translations", term)
            yield Call("translations", "in the case of")
            yield Call("translations", printed="csv")
    yield Call("kwic", "the")
    yield Call("kwic", noun, sort="right")
    yield Call("kwic", noun, where=part)
    yield Call("kwic", noun[:3] + "*")
    yield Call("kwic", cql=f'[tag="DET"] [tag="ADJ"] [lemma="{noun}"]')
    yield Call("kwic", cql=f'[tag="VERB"] []{{0,2}} [lemma="{noun}"]')
    yield Call("kwic", cql='[tag="ADJ"] [tag="NOUN"] [tag="NOUN"]')
    yield Call("trend", noun, by="source")
    yield Call("trend", by="document")
    yield Call("review_queue")
    yield Call("review_queue", kind="acronym", all=True)
    yield Call("sql", "FROM term_definitions", printed="csv")
    for to in "xlsx", "tbx", "skos", "solr":
        yield Call("export", to=to, top=1000, output=folder / to)
    for to in "csv", "parquet", "solr":
        yield Call("export", to=to, output=folder / to)
    yield Call("terms", all=True, printed="csv")
    yield Call("terms", all=True)
    yield Call("kwic", "the", all=True, printed="csv")


def glossary_work(size: int, folder: Path) -> Iterator[Call]:
    """Each concept has a definition, a translation and a forbidden term. The order matters."""
    chance = random.Random(0)
    names = ["".join(letters) + "ator" for letters in product("bdfgklmnprt", "aeiou", repeat=2)]
    nouns = chance.sample(names, min(len(names), size // 5))
    terms = [*{" ".join(chance.sample(nouns, 2)): None for _ in range(3 * size)}][: 2 * size]
    good, bad = terms[:size], terms[size:]
    rows = (f"{good[n]},The part number {n}.,部品{n}号,{bad[n]}\n" for n in range(size))
    sheet, manual, tbx = folder / "client.csv", folder / "manual.txt", folder / "tbx"
    sheet.write_text("English,definition,Japanese,forbidden\n" + "".join(rows), "utf-8")
    units = [
        (f"The {good[a]} is placed on the first {b}.", f"部品{a + (n % 9 == 0)}号を上に置く。")
        for n in range(size * WORDS_A_CONCEPT // 10)
        for a, b in [(chance.randrange(size), chance.choice(good if n % 9 else bad))]
    ]
    manual.write_text("\n\n".join(source for source, _ in units), "utf-8")
    yield Call("ingest", manual)
    yield Call("export", to="tbx", top=size, output=tbx)
    yield Call("review_import", sheet)
    yield Call("publish")
    for format in FORMATS.values():
        if format.name not in ("postgresql", "kuromoji"):  # They need a server, and Japanese.
            yield Call("export", to=format.name, accepted=True, output=folder / format.name)
    for name in "tbx", "xlsx", "multiterm":
        suffix = FORMATS[name].suffix
        if (folder / name).exists():
            yield Call("review_import", Path(shutil.copy(folder / name, folder / f"a{suffix}")))
    yield Call("check", manual)
    yield Call("check", manual, spelling=True)
    yield Call("check", write_memory(folder / "translation.tmx", units[:size]))
    yield Call("glossary", top=100)
    yield Call("glossary", good[0])
    yield Call("glossary", printed="csv")
    yield from map(Call, ("terms", "review_history", "review_queue", "review_pairs"))
    yield Call("review_add", "wind farm")
    yield Call("review_edit", good[0], note="Checked.")
    yield Call("review_join", good[1], good[2])
    yield Call("review_prefer", good[2])
    yield Call("review_split", good[2])
    yield Call("review_forbid", "windmill", use=good[3])
    yield Call("review_reject", good[4])
    yield Call("review_reset", good[4])
    yield Call("review_accept", good[4])
    yield Call("review_undo")
    yield Call("build")
    yield Call("review_undo", 1)


def timed(action: Callable[[], object], runs: int = 1) -> Taken:
    """The median times, and the highest peak of a command."""
    taken = []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), _cpu_seconds()
        peak = getattr(action(), "peak_bytes", 0)
        taken.append((time.perf_counter() - wall, _cpu_seconds() - cpu, peak))
        if taken[0][0] > 3:  # A slow one is run once.
            break
    walls, cpus, peaks = zip(*taken, strict=True)
    return Taken(median(walls), median(cpus), max(peaks))


def _cpu_seconds() -> float:
    return time.process_time() + os.times().children_user + os.times().children_system


def time_calls(calls: Iterator[Call], cold: Path | None, warm: Path, runs: int) -> None:
    print("| | cold, s | CPU s | GB | warm, s | CPU s |\n|---|--:|--:|--:|--:|--:|")
    with lexstats.open_rows(warm, keep_open=True) as db:
        for call in calls:
            status = int(call.method == "check")  # A finding gives 1.
            command = partial(run, *LEXSTATS, *call.words, "--db", cold, most_status=status)
            seconds, cpu, peak = timed(command, runs) if cold else Taken(0, 0)
            own = timed(partial(getattr(db, call.method), *call.arguments, **call.options), runs)
            print(
                f"| `{call}` | {seconds:.2f} | {cpu:.2f} | {peak / 1e9:.1f} "
                f"| {own.seconds:.2f} | {own.cpu_seconds:.2f} |",
                flush=True,
            )


def time_views(database: Path, runs: int, only: str) -> None:
    """In a bare client: every column of the rows of one value, and an aggregate over all."""
    print("\n| | rows | look-up by | s | CPU s | aggregate, s | CPU s |\n|---" + "|--:" * 6 + "|")
    with duckdb.connect(database, read_only=True) as client:

        def ask(query: str, *values: object) -> list[tuple]:
            return client.execute(query, values).fetchall()

        for view, columns in ask(VIEWS):
            if only in f"view {view}":
                key = next(key for key in KEYS if key in columns)
                ((rows, value),) = ask(f"SELECT count(*), mode({key}) FROM {view}")
                one = timed(partial(ask, f"FROM {view} WHERE {key} = ?", value or ""), runs)
                aggregate = f"SELECT corpus, max(COLUMNS(*)) FROM {view} GROUP BY corpus"
                every = timed(partial(ask, aggregate), runs)
                times = " | ".join(f"{time:.3f}" for time in (*one[:2], *every[:2]))
                print(f"| view {view} | {rows:,} | {key} | {times} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("databases", nargs="*", type=Path, help="with the corpus `main` in English")
    parser.add_argument("--concepts", nargs="+", type=int, default=[], metavar="N")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="", metavar="TEXT", help="the questions that have this")
    parser.add_argument("--warm", action="store_true", help="no commands, but only their methods")
    options = parser.parse_args()
    bare = timed(partial(run, sys.executable, "-c", "import duckdb"), 7)
    print(f"`import duckdb` takes {bare.seconds:.3f} s, and {bare.cpu_seconds:.3f} CPU s.")
    for database in options.databases:
        print(f"\n## {database.name}\n")
        with TemporaryDirectory() as name:
            calls = (call for call in questions(database, Path(name)) if options.only in str(call))
            time_calls(calls, None if options.warm else database, database, options.runs)
        time_views(database, options.runs, options.only)
    for size in options.concepts:
        print(f"\n## {size:,} concepts\n")
        with TemporaryDirectory() as name:
            cold, warm = None if options.warm else Path(name, "cold.duckdb"), Path(name, "a.duckdb")
            time_calls(glossary_work(size, Path(name)), cold, warm, runs=1)
            time_views(warm, options.runs, "view glossary")


if __name__ == "__main__":
    main()
