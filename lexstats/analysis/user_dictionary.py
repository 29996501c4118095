"""Read a user's MeCab dictionary, and compile it for IPADIC."""

import csv
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

import ipadic

from lexstats.analysis.normalise import normalise
from lexstats.model.errors import InputError

# IPADIC has this many context ids. These are the ones of the nouns that users add.
_CONTEXTS = 1316
_NOUN_CONTEXTS = {
    "サ変接続": 1283,
    "一般": 1285,
    "形容動詞語幹": 1287,
    "固有名詞": 1288,
    "接尾": 1298,
}
# Low enough to beat any split of the word, not so low as to cut into its neighbours.
_DEFAULT_COST = 1000
_MAX_COST = 2**15 - 1
_PLAIN_NOUN = ("名詞", "一般", "*", "*", "*", "*", "*")
_PREFIX, _LOADING_SECONDS = "lexstats-dictionary-", 600


@dataclass(frozen=True)
class Entry:
    surface: str
    left: int
    right: int
    cost: int
    # Four levels of the part of speech, conjugation type and form, base form.
    features: tuple[str, ...]


def read_entries(text: str) -> list[Entry]:
    """The entries of rows in IPADIC's CSV format, or of lines that begin with a word."""
    entries = []
    for number, line in enumerate(normalise(text).split("\n"), 1):
        try:
            fields = [field.strip() for field in next(csv.reader([line.replace("\t", ",")]))]
            if fields and fields[0] and not fields[0].startswith("#"):
                entries.append(_entry(fields))
        except (ValueError, csv.Error) as error:
            raise InputError("analysis.bad_entry", line=number, cause=str(error)) from error
    return entries


def _entry(fields: list[str]) -> Entry:
    surface, *rest = fields
    left, right, cost, *given = rest if len(rest) > 3 else ("", "", "")
    # A comma would shift the features that MeCab prints.
    given = [feature.replace(",", "，") or "*" for feature in given]
    features = (*given, *_PLAIN_NOUN[len(given) :])[: len(_PLAIN_NOUN)]
    context = _NOUN_CONTEXTS.get(features[1], _NOUN_CONTEXTS["一般"])
    return Entry(
        surface,
        _number(left, context, range(_CONTEXTS)),
        _number(right, context, range(_CONTEXTS)),
        _number(cost, _DEFAULT_COST, range(-_MAX_COST, _MAX_COST + 1)),
        features,
    )


def _number(field: str, default: int, allowed: range) -> int:
    if field in ("", "*") or (field == "-1" and allowed.start == 0):
        return default
    if not field.removeprefix("-").isdecimal() or int(field) not in allowed:
        raise ValueError(f"'{field}' is not a number from {allowed[0]} to {allowed[-1]}")
    return int(field)


@contextmanager
def compiled_file(entries: Iterable[Entry]) -> Iterator[Path]:
    """The entries as a binary dictionary, in a temporary file.

    Windows cannot delete one that MeCab has loaded until the process ends, so a later use does it.
    """
    for left in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > _LOADING_SECONDS:
                shutil.rmtree(left)
    with TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as folder:
        yield _compile(entries, Path(folder))


def _compile(entries: Iterable[Entry], folder: Path) -> Path:
    """Write the entries into `folder` as a binary dictionary, and return its path."""
    source, target = folder / "user.csv", folder / "user.dic"
    with source.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(
            (entry.surface, entry.left, entry.right, entry.cost, *entry.features)
            for entry in entries
        )
    options = ["-d", ipadic.DICDIR, "-u", str(target), "-f", "utf8", "-t", "utf8", str(source)]
    # The compiler prints its progress and exits on an error, so it gets a process of its own.
    script = "import fugashi, sys; fugashi.build_dictionary(sys.argv[1])"
    command = [sys.executable, "-P", "-c", script, shlex.join(["mecab-dict-index", *options])]
    result = subprocess.run(command, capture_output=True, check=False)
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip()
        raise InputError("analysis.refused_dictionary", cause=cause)
    return target
