"""The command line. A command parses, calls one method of the public API and prints."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from lexstats.cli.app import app
from lexstats.cli.output import say
from lexstats.cli.streams import prepare_streams
from lexstats.model.errors import LexstatsError, UsageError

_PANELS = (
    "Corpus",
    "Terms",
    "Questions",
    "Translations",
    "Thesaurus",
    "Glossary",
    "Share",
    "Experiments",
)
# A look-up starts sooner with its own module alone.
_LOOK_UPS = {
    "terms": "terms",
    "term": "terms",
    "similar": "thesaurus",
    "kwic": "concordance",
    "info": "corpora",
}


def application(command: str = "") -> typer.Typer:
    """With all commands, or at least the one that is named. Each module registers its own."""
    modules = [module.name for module in iter_modules(__path__)]
    for module in [_LOOK_UPS[command]] if command in _LOOK_UPS else modules:
        import_module(f"{__name__}.{module}")
    app.registered_commands.sort(
        key=lambda it: [*_PANELS, it.rich_help_panel].index(it.rich_help_panel)
    )
    return app


def main() -> None:
    prepare_streams()
    try:
        # Left to find the arguments itself, Typer would expand *, ~ and %NAME% in all on Windows.
        application(*sys.argv[1:2])(sys.argv[1:], prog_name="lexstats")
    except LexstatsError as error:
        say(str(error))
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        say(f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.")
        sys.exit(1)
