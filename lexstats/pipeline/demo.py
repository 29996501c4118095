"""English that every user has: the docstrings of NumPy, SciPy, pandas and the standard library."""

import json
import re
import sysconfig
from collections.abc import Iterator
from importlib.machinery import PathFinder
from io import BytesIO
from pathlib import Path

from lexstats.model.errors import StateError
from lexstats.store.session import Session

CORPUS = "demo"
# The metadata by which the demo knows its own documents.
MARK = {"made_by": "lexstats demo"}
_PACKAGES = ("numpy", "scipy", "pandas")
_NOT_PROSE = {"test", "tests", "site-packages", "dist-packages", "idlelib", "lib2to3", "encodings"}
# Parsing every module would take ten times as long as finding its triple quotes.
_DOCSTRING = re.compile(r'^ *r?"""(.*?)"""', re.DOTALL | re.MULTILINE)
_MARKUP = re.compile(r"(:\w+)*:?``?[^`]*``?_*|\[\w+\]_|\*+")
_WORD = re.compile(r"\(?[A-Za-z][a-z'-]*\)?[,.;:]?")


def require_own(session: Session, path: Path) -> None:
    """Refuse a database that the demo did not make."""
    if not session.value(
        "SELECT count(*) > 0 FROM main.document_metadata WHERE corpus = $corpus AND value = $mark",
        corpus=CORPUS,
        mark=MARK["made_by"],
    ):
        raise StateError("options.not_the_demo", path=path)


def json_lines() -> BytesIO:
    """A document for each module."""
    rows = (json.dumps({"id": name, "text": text, **MARK}) for name, text in _docstrings())
    return BytesIO("\n".join(rows).encode())


def _docstrings() -> Iterator[tuple[str, str]]:
    """Each module's name and prose. A paragraph that many docstrings repeat is given once."""
    roots = {"": Path(sysconfig.get_path("stdlib"))}
    for package in _PACKAGES:
        if (spec := PathFinder.find_spec(package)) and spec.origin:
            roots[package] = Path(spec.origin).parent
    seen: set[str] = set()
    for package, root in roots.items():
        for path in _modules(root):
            source = path.read_text(encoding="utf-8", errors="replace")
            paragraphs = [p for p in dict.fromkeys(_paragraphs(source)) if p not in seen]
            if paragraphs:
                seen.update(paragraphs)
                name = ".".join(Path(package, path.relative_to(root)).with_suffix("").parts)
                yield name, "\n\n".join(paragraphs)


def _modules(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.suffix == ".py":
            yield path
        elif path.name not in _NOT_PROSE and (path / "__init__.py").exists():
            yield from _modules(path)


def _paragraphs(source: str) -> Iterator[str]:
    for docstring in _DOCSTRING.findall(source):
        prose = re.split(r"\n *References\n *-{3,}", docstring)[0]
        # A line that is underlined, or that names a parameter and its type, stands apart.
        for block in re.split(r"\n *\n|\n.*\n *-{3,} *(?=\n)|\n *[\w*, ]+ : .*", prose):
            words = _MARKUP.sub("…", block).split()
            is_plain = sum(bool(_WORD.fullmatch(word)) for word in words) >= 0.8 * len(words)
            if len(words) >= 6 and is_plain and ">>>" not in block and words[-1].endswith("."):
                yield " ".join(words)
