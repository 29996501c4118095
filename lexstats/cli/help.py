"""Help pages with their options and commands under headings, and with examples."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import click

# The order in which the first help page lists the commands.
_PANELS = ("Corpus", "Terms", "Thesaurus", "Glossary", "Share")


class Command(click.Command):
    def __init__(self, name: str, panel: str, examples: Sequence[str], **settings: Any) -> None:
        super().__init__(name, **settings)
        self.panel = panel
        self.examples = [f"lexstats {example}" for example in examples]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = (p for p in self.get_params(ctx) if isinstance(p, click.Option))
        _write(
            formatter, ((getattr(p, "panel", "Options"), p.get_help_record(ctx)) for p in options)
        )

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            formatter.write("".join(f"  {example}\n" for example in self.examples))


class Group(click.Group):
    def __init__(self, name: str, panel: str = "", **settings: Any) -> None:
        super().__init__(name, **settings)
        self.panel = panel

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = [
            (getattr(command, "panel", ""), (name, command.get_short_help_str(200)))
            for name, command in self.commands.items()
        ]
        rows.sort(key=lambda row: [*_PANELS, row[0]].index(row[0]))
        _write(formatter, rows)


def _write(
    formatter: click.HelpFormatter, rows: Iterable[tuple[str, tuple[str, str] | None]]
) -> None:
    panels = defaultdict(list)
    for panel, row in rows:
        if row:
            panels[panel].append(row)
    for panel, listed in panels.items():
        with formatter.section(panel):
            formatter.write_dl(listed)
