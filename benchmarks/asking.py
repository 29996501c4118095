"""Times the questions of a corpus, from a warm process.

python -m benchmarks.asking DATABASE [--runs 5] [--threads N] [--only TEXT]

The database is not changed. The part is the half of the documents whose names come first.
"""

import argparse
import time
from statistics import median

import lexstats

NOUN = "SELECT word FROM words WHERE word_class = 'noun' ORDER BY freq DESC LIMIT 1"
MIDDLE = "SELECT quantile_disc(document, 0.5) FROM documents"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("database")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--key", default="source", help="the key of the trends")
    parser.add_argument("--only", default="", help="only the questions whose name has this")
    arguments = parser.parse_args()
    db = lexstats.open_rows(arguments.database, threads=arguments.threads, keep_open=True)
    (noun,), (middle,) = (db.sql(query).rows[0] for query in (NOUN, MIDDLE))
    part, word = [f"document<{middle}"], f'[lemma="{noun}"]'
    questions = {
        "concordance": lambda: db.kwic(noun),
        "concordance, sorted": lambda: db.kwic(noun, sort="right"),
        "concordance of a part": lambda: db.kwic(noun, where=part),
        "pattern of three tokens": lambda: db.kwic(cql=f'[tag="DET"] [tag="ADJ"] {word}'),
        "pattern of three tags": lambda: db.kwic(cql='[tag="ADJ"] [tag="NOUN"] [tag="NOUN"]'),
        "pattern with a gap": lambda: db.kwic(cql=f'[tag="VERB"] []{{0,2}} {word}'),
        "collocations": lambda: db.collocations(noun),
        "trend": lambda: db.trend(noun, by=arguments.key),
        "terms of a part": lambda: db.terms(where=part),
        "keywords of a part": lambda: db.terms(where=part, against_rest=True),
        "rising and falling terms": lambda: db.trend(by="document"),
        "map": db.map,
    }
    print(f"| Question, of {noun!r} | Seconds | CPU seconds |\n|---|--:|--:|")
    for name, ask in questions.items():
        if arguments.only in name:
            times = []
            for _ in range(arguments.runs + 1):
                wall, cpu = time.perf_counter(), time.process_time()
                ask()
                times.append((time.perf_counter() - wall, time.process_time() - cpu))
            wall, cpu = map(median, zip(*times[1:], strict=True))
            print(f"| {name} | {wall:.2f} | {cpu:.2f} |", flush=True)


if __name__ == "__main__":
    main()
