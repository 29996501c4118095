"""The commands for adding, building, removing and describing corpora."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from lexstats.cli.app import Target, command
from lexstats.cli.output import Output, print_table, readable, say
from lexstats.model.report import Report, counted
from lexstats.model.requests import Argument, Option
from lexstats.pipeline.options import BuildOptions

NoBuild = Annotated[
    bool, Option("--no-build", help="Leave the terms and thesaurus to a later `build`.")
]


def _setting(help: str, metavar: str = "N") -> Any:
    return Option(help=help, metavar=metavar, panel="Settings (remembered)")


def _input(help: str, metavar: str) -> Any:
    return Option(help=help, metavar=metavar, panel="Input")


@dataclass(frozen=True)
class Building:
    recipe: Annotated[
        str | None, _setting("Start again from the recipe `default` or `paper`.", "NAME")
    ] = None
    contexts: Annotated[
        str | None, _setting("Any of dependency, path, window and pattern.", "KIND,…")
    ] = None
    min_count: Annotated[int | None, _setting("Drop words and contexts rarer than this.")] = None
    measure: Annotated[str | None, _setting("Similarity: jaccard, cosine or lin.", "NAME")] = None
    select: Annotated[
        str | None,
        _setting("Choose contexts by df, ts, mi, ig, chi2, elite, cells, auto or none.", "NAME"),
    ] = None
    keep: Annotated[str | None, _setting("How much --select keeps, such as 10%.", "SHARE")] = None
    pairs: Annotated[
        Path | None, _setting("A table of word1, word2 and label; or `reviewed`.", "FILE")
    ] = None
    neighbours: Annotated[int | None, _setting("Neighbours stored for each word.")] = None
    max_words: Annotated[int | None, _setting("The most words in a term.")] = None
    smoothing: Annotated[
        str | None, _setting("Smooth term probabilities: witten-bell, absolute or none.", "NAME")
    ] = None
    seed: Annotated[int | None, _setting("The seed for drawing labelled pairs.")] = None
    stop_words: Annotated[
        Path | None, _setting("Words that are never part of a term, one a line.", "FILE")
    ] = None
    known_terms: Annotated[
        Path | None, _setting("Terms to list wherever they occur, one a line.", "FILE")
    ] = None

    def options(self) -> BuildOptions:
        return cast(BuildOptions, asdict(self))


@dataclass(frozen=True)
class Reading:
    lang: Annotated[
        str | None, _input("The language, such as en or ja; detected by default.", "CODE")
    ] = None
    analyzer: Annotated[str | None, _input("builtin, mecab or spacy:MODEL.", "NAME")] = None
    user_dictionary: Annotated[
        Path | None, _input("Words for MeCab to keep whole: one a line, or IPADIC CSV.", "FILE")
    ] = None
    input_format: Annotated[
        str | None, _input("The format, such as csv or conllu; detected by default.", "NAME")
    ] = None
    encoding: Annotated[
        str | None, _input("The encoding, such as shift_jis; detected by default.", "NAME")
    ] = None
    text_column: Annotated[
        list[str] | None, _input("The column of a table that holds text. Can repeat.", "NAME")
    ] = None
    skip_bad: Annotated[
        bool,
        Option("--skip-bad", help="Leave bad files out, and go on.", panel="Input"),
    ] = False


@command(
    "ingest texts/",
    "ingest papers.csv --text-column title --text-column abstract --corpus papers",
    "ingest news/ --analyzer spacy:en_core_web_sm --recipe paper",
    panel="Corpus",
)
def ingest(
    paths: Annotated[list[Path], Argument(help="Files, folders, or - for standard input.")],
    reading: Reading,
    building: Building,
    target: Target,
    output: Output,
    no_build: NoBuild = False,
    scheduler: Annotated[
        str | None, Option(help="Work on this Dask scheduler's cluster.", metavar="ADDRESS")
    ] = None,
) -> None:
    """Add documents, and build their terms and thesaurus."""
    with target.open() as db:
        summary = db.ingest(
            paths, no_build=no_build, scheduler=scheduler, **asdict(reading), **building.options()
        )
        output.show(summary, page=_corpus_page)


@command("build", "build --recipe paper", "build --select ig --keep 10%", panel="Corpus")
def build(building: Building, target: Target, output: Output) -> None:
    """Recompute the terms and thesaurus from the stored tokens."""
    with target.open() as db:
        output.show(db.build(**building.options()), page=_corpus_page)


@command("remove texts/draft.docx", "remove --corpus old --yes", panel="Corpus")
def remove(
    target: Target,
    output: Output,
    paths: Annotated[list[str] | None, Argument(help="Files, folders or document names.")] = None,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask first.")] = False,
    no_build: NoBuild = False,
) -> None:
    """Take out the documents of some files, or a whole corpus."""
    with target.open() as db:
        if not yes:
            counts = db.remove(paths or (), dry_run=True).rows
            what = " and ".join(f"{counted(n, 'document')} from {name!r}" for name, n in counts)
            if not paths:
                what += ", and the corpus itself with its glossary"
            _confirm(f"Remove {what}?")
        output.show(db.remove(paths or (), no_build=no_build))


@command("info", "info --format json", panel="Corpus")
def info(target: Target, output: Output) -> None:
    """Show what the database holds."""
    with target.open() as db:
        output.show(db.info(), page=_corpus_page)


def _confirm(question: str) -> None:
    try:
        typer.confirm(question, abort=True, err=True)
    except typer.Abort:
        say("Nothing was removed. Pass --yes to remove without being asked.")
        raise SystemExit(1) from None


def _corpus_page(report: Report) -> None:
    """A column for each corpus."""
    print_table(
        ["corpus", *(row[0] for row in report.rows)],
        [
            [name.replace("_", " "), *(f"{v:,}" if type(v) is int else readable(v) for v in values)]
            for name, *values in list(zip(report.columns, *report.rows, strict=True))[1:]
            if any(value != "" for value in values)
        ],
    )
