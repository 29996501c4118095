"""The command that holds documents to the glossary."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from lexstats.api import DEFAULT_PATH
from lexstats.cli.app import Target, command
from lexstats.cli.glossary import PANEL
from lexstats.cli.output import Output, print_table, readable
from lexstats.model.report import Report
from lexstats.model.requests import Argument, Option


@command("check docs/", "check manual.pdf --forbidden-only", "check docs/ --spelling", panel=PANEL)
def check(
    paths: Annotated[list[Path], Argument(help="Files and folders.")],
    target: Target,
    output: Output,
    spelling: Annotated[
        bool,
        Option("--spelling", help="Report terms spelt in several ways, glossary or not."),
    ] = False,
    forbidden_only: Annotated[
        bool, Option("--forbidden-only", help="Let forms pass that are only not preferred.")
    ] = False,
    input_format: Annotated[str | None, Option(help="As for ingest.")] = None,
    encoding: Annotated[str | None, Option(help="As for ingest.")] = None,
    text_column: Annotated[list[str] | None, Option(help="As for ingest.")] = None,
    skip_bad: Annotated[
        bool, Option("--skip-bad", help="Leave out the files that cannot be read.")
    ] = False,
) -> None:
    """Find forbidden and non-preferred forms in documents. Exits 1 on a finding.

    With no glossary yet, it finds the terms that the documents spell in more than one way.
    """
    # A database that was named must exist, or a misspelt name would let every document pass.
    is_named = target.db != Path(DEFAULT_PATH) or target.corpus is not None
    with target.open() as db:
        report = db.check(
            paths,
            spelling=spelling or not (is_named or forbidden_only or db.path.exists()),
            forbidden_only=forbidden_only,
            input_format=input_format,
            encoding=encoding,
            text_column=text_column,
            skip_bad=skip_bad,
        )
    output.show(report, page=_findings)
    if report.rows:
        raise SystemExit(1)


def _findings(report: Report) -> None:
    if report.rows and "use" not in report.columns:
        print_table(report.columns, report.rows)
        return
    for (file, place, form, finding, use, note), times in Counter(report.rows).items():
        repeats = f" ({times} times)" if times > 1 else ""
        advice = (f'; use "{use}"' if use else "") + (f" ({note})" if note else "")
        print(readable(f'{file}, {place}: "{form}"{repeats} is {finding}{advice}'))
