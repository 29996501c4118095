"""Rewrites the generated part of the pages on views, commands, Python and the cookbook.

python -m scripts.make_reference
"""

import inspect
import re
import tempfile
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import typer

import lexstats
from lexstats.cli import application
from lexstats.cli.app import SHARED

DOCS = Path(__file__).parent.parent / "docs" / "reference"
START = "<!-- From here to the end mark, scripts/make_reference.py writes the page. -->"
END = "<!-- end -->"
WIDTH = 100


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([line(header), "|" + "---|" * len(header), *map(line, rows)])


def prose(text: str) -> str:
    """Keep Markdown from reading the signs in plain text, outside its code spans."""
    return re.sub(r"(`[^`]*`)|[*<]", lambda found: found[1] or f"\\{found[0]}", text)


def verbatim(text: str) -> str:
    return f"```text\n{text}\n```"


def link(name: str) -> str:
    return f"[`{name}`](#{name.replace(' ', '-')})"


def views() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        db = lexstats.open_rows(Path(folder, "lexstats.duckdb"))
        db.ingest(texts=["One sentence is enough."], lang="en", no_build=True)
        columns = db.views().rows
    described = {view: list(rows) for view, rows in groupby(columns, lambda row: row[:2])}
    yield table(["View", "Holds"], ([link(view), prose(holds)] for view, holds in described))
    for (view, holds), rows in described.items():
        yield f"## {view}\n\n{prose(holds)}"
        yield table(
            ["Column", "Type", "Meaning"],
            ([f"`{column}`", type, prose(meaning)] for _, _, column, type, meaning in rows),
        )


def commands() -> Iterator[str]:
    found = dict(leaves(typer.main.get_command(application())))
    shared = [option for option in found["info"].params if not option.hidden]
    shared_rows = [option_row(option) for option in shared]
    yield table(
        ["Command", "Does"],
        ([link(name), prose(command.help.partition("\n")[0])] for name, command in found.items()),
    )
    yield "## Shared options"
    for scope, is_wanted in (
        ("Every command", True),
        ("Every command that prints a report", False),
    ):
        yield f"{scope} takes:"
        chosen = [option for option in shared if (option.rich_help_panel == SHARED) == is_wanted]
        yield table(["Option", "Meaning"], map(option_row, chosen))
    for name, command in found.items():
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        options = [p for p in command.params if p not in arguments]
        rows = [row for row in map(option_row, arguments + options) if row not in shared_rows]
        examples = command.epilog
        yield f"## {name}\n\n{prose(inspect.cleandoc(command.help))}\n\n{verbatim(examples)}"
        if rows:
            yield table(["Argument or option", "Meaning"], rows)


def leaves(group: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, command in sorted(group.commands.items()):
        if hasattr(command, "commands"):
            yield from leaves(command, f"{prefix}{name} ")
        elif not command.hidden:
            yield prefix + name, command


def option_row(option: Any) -> list[str]:
    meaning = prose(option.help or "")
    if option.param_type_name == "argument":
        name = (option.metavar or option.name.upper()).strip("[].…") + "…" * (option.nargs == -1)
        return [f"`{name}`" if option.required else f"`[{name}]`", meaning]
    name = ", ".join([*option.opts, *option.secondary_opts])
    if not option.is_flag:
        name += f" {option.metavar or 'TEXT'}"
        if option.default not in (None, ""):
            meaning += f" Default: `{option.default}`."
    if option.envvar:
        meaning += f" Or set `{option.envvar}`."
    return [f"`{name}`", meaning.strip()]


def python() -> Iterator[str]:
    yield "## Functions"
    for function in (lexstats.open, lexstats.open_rows, lexstats.nearest_neighbours):
        yield described("lexstats", function)
    yield "## Methods"
    for name, method in inspect.getmembers(lexstats.Database, inspect.isfunction):
        if not name.startswith("_"):
            yield described("db", method)
    yield "## Errors"
    errors = [lexstats.LexstatsError, *lexstats.LexstatsError.__subclasses__()]
    yield table(
        ["Class", "Raised when"],
        ([f"`{e.__name__}`", e.__doc__ or ""] for e in errors if e.__name__ in lexstats.__all__),
    )


def described(owner: str, function: Callable[..., Any]) -> str:
    """Its signature, without the types that an editor shows, and its docstring."""
    signature = inspect.signature(function)
    parameters = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    bare = inspect.Signature([p for p in parameters if p.name != "self"])
    name = f"{owner}.{function.__name__}"
    call = textwrap.fill(f"{name}{bare}", WIDTH, subsequent_indent="    ", break_on_hyphens=False)
    paragraphs = (inspect.getdoc(function) or "").split("\n\n")
    shown = (verbatim(text) if "\n " in text else prose(text) for text in paragraphs)
    return "\n\n".join([f"### {name}", verbatim(call), *shown])


def cookbook() -> Iterator[str]:
    for _, title, _, sql in lexstats.open_rows().cookbook().rows:
        yield f"## {title}\n\n```sql\n{sql}\n```"


PAGES = {"views.md": views, "commands.md": commands, "python.md": python, "cookbook.md": cookbook}


def regenerated(name: str) -> str:
    before, _, rest = (DOCS / name).read_text(encoding="utf-8").partition(START)
    return before + "\n\n".join([START, *PAGES[name](), END]) + rest.partition(END)[2]


if __name__ == "__main__":
    for page in PAGES:
        (DOCS / page).write_text(regenerated(page), encoding="utf-8", newline="\n")
