"""Times every page of the explorer, then many clients at once with an ingest meanwhile.

python -m benchmarks.pages DATABASE [--runs 20] [--clients 20] [--only PAGE]

It works on a copy. Terms, words and documents are drawn afresh for each request.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import psutil

import lexstats
from lexstats.web.labels import MEASURES, SCORES

LEXSTATS = [sys.executable, "-m", "lexstats"]
SAMPLES = Path(__file__).parent.parent / "tests" / "samples" / "en"
Addresses = dict[str, Callable[[], str]]


def addresses(database: Path) -> Addresses:
    """For each kind of page, a function that draws an address of it."""
    db, draw = lexstats.open_rows(database), random.Random(1)

    def some(query: str) -> Callable[[], str]:
        values = [value for (value,) in db.sql(query, corpus="main").rows]
        return lambda: draw.choice(values)

    def page(path: str, **drawn: Callable[[], object]) -> Callable[[], str]:
        return lambda: f"{path}?{urlencode({name: value() for name, value in drawn.items()})}"

    term = some("SELECT term FROM terms WHERE is_listed ORDER BY termhood DESC, term LIMIT 2000")
    word = some("SELECT word FROM words WHERE word_class = 'noun' ORDER BY freq DESC LIMIT 2000")
    verb = some("SELECT word FROM words WHERE word_class = 'verb' ORDER BY freq DESC LIMIT 500")
    document = some("SELECT document FROM documents ORDER BY document")
    plain = ("", "synonyms", "glossary", "history", "export", "sweep", "categories", "sql")
    return {
        # First, so that the other pages are timed with a review under way.
        "a decision": page("decide", term=term, action=lambda: draw.choice(["accept", "reject"])),
        "terms": page("terms", offset=lambda: 50 * draw.randrange(20)),
        "terms, sorted": page("terms", by=lambda: draw.choice(list(MEASURES))),
        "terms, searched": page("terms", q=word),
        "terms, to review": page("terms", status=lambda: "undecided"),
        "term": page("term", q=term),
        "term, one common word": page("term", q=word),
        "term, misspelt": page("term", q=lambda: f"{term()}qq"),
        "concordance": page("concordance", q=term),
        "concordance, any text": page("concordance", q=verb),
        "concordance, sorted": page("concordance", q=word, sort=lambda: "left"),
        "concordance, pattern": page("concordance", q=lambda: f'[tag="ADJ"] [lemma=="{word()}"]'),
        "collocations": page("collocations", q=word),
        "changes": page("changes"),
        "documents": page("documents", q=word),
        "document": page("document", name=document),
        "thesaurus": page("thesaurus"),
        "word": page("thesaurus", q=word),
        "pair": page("pair", a=word, b=word),
        "concept": page("concept", q=term),
        "contexts": page("contexts", by=lambda: draw.choice(list(SCORES))),
        "compare": page("compare", min_freq=lambda: draw.randrange(3, 300)),
        "compare, seen before": page("compare"),
        "sql, running a query": page("sql", recipe=lambda: "best_terms"),
        **{path or "start": page(path) for path in plain},
    }


@contextmanager
def serving(database: Path) -> Iterator[tuple[str, psutil.Process]]:
    command = [*LEXSTATS, "serve", "--db", str(database), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            root = re.search(r"http\S+", server.stderr.readline())[0]
            threading.Thread(target=sys.stderr.writelines, args=[server.stderr]).start()
            yield root, psutil.Process(server.pid)
        finally:
            server.terminate()
            server.wait()


def fetch(address: str) -> tuple[float, int, bytes]:
    """The milliseconds that a request took, its status and its body."""
    body = b"" if "/decide" in address else None
    request, start = Request(address, body, {"Accept": "application/json"}), time.perf_counter()
    try:
        reply = build_opener(ProxyHandler({})).open(request)
    except HTTPError as error:
        reply = error
    with reply:
        text = reply.read()
    return 1000 * (time.perf_counter() - start), reply.status, text


def p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def time_pages(root: str, server: psutil.Process, pages: Addresses, runs: int) -> None:
    print(f"{'page':24}{'first':>7}{'median':>8}{'p95':>6}{'CPU':>6}  (ms)")
    for name, address in pages.items():
        first = fetch(root + address())[0]
        before = sum(server.cpu_times()[:4])
        times, statuses, _ = zip(*(fetch(root + address()) for _ in range(runs)), strict=True)
        cpu = 1000 * (sum(server.cpu_times()[:4]) - before) / runs
        odd = sorted(set(statuses) - {200}) or ""
        print(f"{name:24}{first:7.0f}{median(times):8.0f}{p95(times):6.0f}{cpu:6.0f}  {odd}")


def crowd(root: str, database: Path, pages: Addresses, clients: int) -> None:
    """Every client asks for pages without a pause, until an ingest has shown up."""
    is_over = threading.Event()

    def browse(seed: int) -> list[tuple[float, int]]:
        draw, seen = random.Random(seed), []
        while not is_over.is_set():
            seen.append(fetch(root + draw.choice(list(pages.values()))())[:2])
        return seen

    with ThreadPoolExecutor(clients) as pool:
        futures = [pool.submit(browse, seed) for seed in range(clients)]
        try:
            start = time.perf_counter()
            ingest(database, "meanwhile")
            seconds = time.perf_counter() - start
            is_shown = b"corpus=meanwhile" in fetch(root)[2]
            time.sleep(5)
        finally:
            is_over.set()
    times, statuses = zip(*(seen for future in futures for seen in future.result()), strict=True)
    counts = {status: statuses.count(status) for status in sorted(set(statuses))}
    print(f"{clients} clients: statuses {counts}, median {median(times):.0f} ms")
    print(f"The ingest meanwhile took {seconds:.0f} s, and is {'' if is_shown else 'NOT '}shown.")


def ingest(database: Path, corpus: str) -> None:
    command = [*LEXSTATS, "ingest", str(SAMPLES), "--db", str(database), "--corpus", corpus]
    subprocess.run(command, check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path, help="a file with the English corpus `main`")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--only", action="append", metavar="PAGE")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        database = Path(shutil.copy(options.database, folder))
        if len(lexstats.open_rows(database).info().rows) < 2:
            ingest(database, "other")
        pages = addresses(database)
        pages = {name: pages[name] for name in options.only or pages}
        with serving(database) as (root, server):
            if options.runs:
                time_pages(root, server, pages, options.runs)
            if options.clients:
                crowd(root, database, pages, options.clients)


if __name__ == "__main__":
    main()
