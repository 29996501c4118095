"""How each markup reader's CPU time grows from a usual file to one of ten times the size.

    python benchmarks/readers.py [--marks]

A file is one of the tests' samples, repeated. With --marks it is also each mark of markup, repeated
and never closed, which is what makes a parser quadratic. A linear reader has a ratio near 10.
"""

import argparse
import io
import time
from contextlib import suppress
from pathlib import Path

from lexstats.model.errors import InputError
from lexstats.readers.document import ReadOptions
from lexstats.readers.formats import read

SAMPLES = Path(__file__).parent.parent / "tests/readers/samples"
USUAL_CHARACTERS, MARK_CHARACTERS = 100_000, 5_000
MARKS = [
    *"`*_[({<$|^+\\&# a",
    *("a ", "a\n", "a\n\n", "` ", "*a ", "_a ", "[a](", "[[", "{{", "{% ", "$a ", "<a ", "<b>"),
    *("<!--", "<title>", "<b>a</b>", "<sup>1</sup>", "- a\n", "a::", "a:[", ":a:`", "|a", "(("),
    *("<<", ":::{a}\n", "!!! a\n", "```\n", ".. a::\n", "[a]\n"),
    *("\\a", "\\a[", "\\begin{a}", "{}", "\\em a"),
]  # fmt: skip


def seconds(name: str, unit: str, characters: int) -> float:
    """The CPU time to read a file, or to refuse it."""
    source = unit * (characters // len(unit))
    data = (f"<topics>{source}</topics>" if name.endswith(".dita") else source).encode()
    started = time.process_time()
    with suppress(InputError):
        list(read(name, io.BytesIO(data), ReadOptions()))
    return time.process_time() - started


def main() -> None:
    """Print each format's times, and the marks whose time grows much faster than their number."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--marks", action="store_true")
    marks = MARKS if parser.parse_args().marks else []
    print(f"{'format':8} {'100 kB':>8} {'1 MB':>8} {'ratio':>6}")
    for sample in sorted(SAMPLES.glob("manual.*")):
        unit = sample.read_text(encoding="utf-8") + "\n"
        seconds(sample.name, unit, len(unit))  # imports
        usual, large = (seconds(sample.name, unit, USUAL_CHARACTERS * times) for times in (1, 10))
        print(f"{sample.suffix:8} {usual:8.2f} {large:8.2f} {large / usual:6.1f}", flush=True)
        for mark in marks:
            usual, large = (
                seconds(sample.name, mark, MARK_CHARACTERS * times) for times in (1, 10)
            )
            if large > max(20 * usual, 0.5) or large > 2:
                print(f"  {mark!r}: {usual:.2f} s, then {large:.2f} s", flush=True)


if __name__ == "__main__":
    main()
