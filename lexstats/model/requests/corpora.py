"""What can be done to a corpus."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY
from pathlib import Path
from typing import Annotated, Any

from lexstats.model.errors import UsageError
from lexstats.model.requests import Argument, Option, PathName, Request

WordList = PathName | Sequence[str] | None
NoBuild = Annotated[bool, Option(help="Leave the terms and thesaurus to a later `build`.")]


def _setting(help: str, metavar: str = "N", typed: Any = None) -> Option:
    return Option(help=help, metavar=metavar, typed=typed, panel="Settings (remembered)")


def _input(help: str, metavar: str | None = None, typed: Any = None) -> Option:
    return Option(help=help, metavar=metavar, typed=typed, panel="Input")


class Build(Request, kw_only=True):
    """A setting that is left out stays as it was."""

    recipe: Annotated[
        str | None, _setting("Start again from the recipe `default` or `paper`.", "NAME")
    ] = None
    contexts: Annotated[
        str | Sequence[str] | None,
        _setting("Any of dependency, path, window and pattern.", "KIND,…", str),
    ] = None
    min_count: Annotated[int | None, _setting("Drop words and contexts rarer than this.")] = None
    measure: Annotated[str | None, _setting("Similarity: jaccard, cosine or lin.", "NAME")] = None
    select: Annotated[
        str | None,
        _setting("Choose contexts by df, ts, mi, ig, chi2, elite, cells, auto or none.", "NAME"),
    ] = None
    keep: Annotated[
        str | float | None, _setting("How much --select keeps, such as 10%.", "SHARE", str)
    ] = None
    pairs: Annotated[  # or a DataFrame
        Any, _setting("A table of word1, word2 and label; or `reviewed`.", "FILE", Path)
    ] = None
    neighbours: Annotated[int | None, _setting("Neighbours stored for each word.")] = None
    max_words: Annotated[int | None, _setting("The most words in a term.")] = None
    smoothing: Annotated[
        str | None, _setting("Smooth term probabilities: witten-bell, absolute or none.", "NAME")
    ] = None
    seed: Annotated[int | None, _setting("The seed for drawing labelled pairs.")] = None
    stop_words: Annotated[
        WordList, _setting("Words that are never part of a term, one a line.", "FILE", Path)
    ] = None
    known_terms: Annotated[
        WordList, _setting("Terms to list wherever they occur, one a line.", "FILE", Path)
    ] = None
    user_dictionary: Annotated[
        PathName | None,
        _setting("Words for MeCab to keep whole: one a line, or IPADIC CSV.", "FILE", Path),
    ] = None


class Ingest(Build):
    inputs: Annotated[  # also open binary files, a DataFrame or strings
        Any,
        Argument(help="Files, folders, or - for standard input.", metavar="PATH", typed=list[Path]),
    ] = None
    _: KW_ONLY
    texts: Iterable[str] | None = None
    lang: Annotated[
        str | None, _input("The language, such as en or ja; detected by default.", "CODE")
    ] = None
    detect: Annotated[bool, _input("Forget the language that these files were given before.")] = (
        False
    )
    analyzer: Annotated[str | None, _input("builtin, mecab or spacy:MODEL.", "NAME")] = None
    input_format: Annotated[
        str | None, _input("The format, such as csv or conllu; detected by default.", "NAME")
    ] = None
    encoding: Annotated[
        str | None, _input("The encoding, such as shift_jis; detected by default.", "NAME")
    ] = None
    text_column: Annotated[
        str | Sequence[str] | None,
        _input("The column of a table that holds text. Can repeat.", "NAME", list[str]),
    ] = None
    skip_bad: Annotated[bool, _input("Leave bad files out, and go on.")] = False
    drop_missing: Annotated[
        bool, _input("Remove the documents of files that have left these folders.")
    ] = False
    restore: Annotated[bool, _input("Bring back rows that were removed from these files.")] = False
    no_build: NoBuild = False
    scheduler: Annotated[
        str | None, Option(help="Work on this Dask scheduler's cluster.", metavar="ADDRESS")
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.inputs is None) == (self.texts is None):
            raise UsageError("corpus.no_inputs" if self.inputs is None else "corpus.two_inputs")


class Remove(Request):
    paths: Annotated[
        PathName | Iterable[PathName] | None,
        Argument(help="Files, folders or document names.", metavar="PATH", typed=list[str]),
    ] = None
    _: KW_ONLY
    no_build: NoBuild = False
    dry_run: Annotated[bool, Option(help="Only count the documents.")] = False
