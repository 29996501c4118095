"""How fast PDFs are read, and how well they agree with the same manual's HTML.

    apt install debian-reference-en debian-reference-ja
    python benchmarks/pdf.py agreement
    python benchmarks/pdf.py speed --runs 5
    python benchmarks/pdf.py speed --cpu

Agreement compares the sentences of at least 8 tokens that end in a stop, without their spaces,
quotation marks and list markers. Speed compares each command on the PDF and on its text as a
plain file: by the clock on all cores, or with --cpu by the CPU time on one thread.
"""

import argparse
import os
import re
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import measure

from lexstats.analysis.analyzers import analyse
from lexstats.readers import formats
from lexstats.readers.document import Document, ReadOptions

MANUAL = Path("/usr/share/debian-reference")
ANALYZERS = {"en": "builtin", "ja": "mecab"}
FORBIDDEN = {"en": "windmill", "ja": "風車"}
LEAST_TOKENS = 8


def text_of(path: Path) -> str:
    with path.open("rb") as stream:
        (document,) = formats.read(path.name, stream, ReadOptions())
    assert isinstance(document, Document)
    return document.text


def sentences(paths: list[Path], language: str) -> set[str]:
    found = analyse([text_of(path) for path in paths], ANALYZERS[language]).sentences
    return {
        re.sub(r"^(?:[•–*]|\d+\.)|[\s\"']", "", row["text"])
        for row in found.to_pylist()
        if row["tokens"] >= LEAST_TOKENS and row["text"].endswith((".", "。"))
    }


def agreement(language: str) -> None:
    pdf = sentences([MANUAL / f"debian-reference.{language}.pdf"], language)
    html = sentences(sorted(MANUAL.glob(f"*.{language}.html")), language)
    both = len(pdf & html)
    print(
        f"{language}: {both / len(html):.1%} of the HTML's {len(html):,} sentences are in the PDF; "
        f"{both / len(pdf):.1%} of the PDF's {len(pdf):,} are in the HTML"
    )


def speed(language: str, runs: int, folder: Path, by_cpu: bool) -> None:
    pdf, plain = MANUAL / f"debian-reference.{language}.pdf", folder / "plain.txt"
    plain.write_text(text_of(pdf), encoding="utf-8")
    database = folder / "a.duckdb"

    def lexstats(*arguments: object) -> measure.Measured:
        command = *measure.LEXSTATS, *arguments, "--db", database
        if not by_cpu:
            return measure.run(*command)
        before = sum(os.times()[2:4])
        measured = measure.run(*command, "--threads", 1)
        return replace(measured, seconds=sum(os.times()[2:4]) - before)

    def ingest(path: Path) -> measure.Measured:
        database.unlink(missing_ok=True)
        return lexstats("ingest", path)

    def compare(name: str, command: "partial[measure.Measured]") -> None:
        slow, quick = measure.alternate(runs, partial(command, pdf), partial(command, plain))
        print(
            f"{language} {name}: PDF {slow.seconds:.2f} s, plain {quick.seconds:.2f} s, "
            f"{slow.seconds / quick.seconds:.2f} times"
        )

    ingest(plain)  # compiles what Numba has not yet cached
    compare("ingest", partial(ingest))
    # The text lacks the form, since a finding would end the command with a failure.
    lexstats("review", "forbid", FORBIDDEN[language])
    compare("check", partial(lexstats, "check"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=["agreement", "speed"])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--cpu", action="store_true")
    arguments = parser.parse_args()
    for language in ANALYZERS:
        if arguments.what == "agreement":
            agreement(language)
        else:
            with tempfile.TemporaryDirectory() as folder:
                speed(language, arguments.runs, Path(folder), arguments.cpu)


if __name__ == "__main__":
    main()
