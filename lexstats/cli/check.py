"""The command that holds documents to the glossary."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lexstats.api import DEFAULT_PATH
from lexstats.cli.app import Target, command
from lexstats.cli.glossary import PANEL
from lexstats.cli.output import Output, print_table, readable
from lexstats.model.report import Report
from lexstats.model.requests.check import Check


@command("check docs/", "check manual.pdf --forbidden-only", "check docs/ --spelling", panel=PANEL)
def check(request: Check, target: Target, output: Output) -> None:
    """Find forbidden and non-preferred forms in documents. Exits 1 on a finding.

    With no glossary yet, it finds the terms that the documents spell in more than one way.
    In a TMX, XLIFF or PO file it checks how each unit translates the terms of its source.
    """
    # A database that was named must exist, or a misspelt name would let every document pass.
    is_named = target.db != Path(DEFAULT_PATH) or target.corpus is not None
    with target.open() as db:
        has_glossary = is_named or request.forbidden_only or db.path.exists()
        report = db.check(**vars(request if has_glossary else replace(request, spelling=True)))
    with suppress(SystemExit):  # A finding counts even if nobody reads to the end.
        output.show(report, page=_findings)
    if report.rows:
        raise SystemExit(1)


def _findings(report: Report) -> None:
    if report.rows and "use" not in report.columns:
        print_table(report.columns, report.rows)
        return
    for (file, place, form, finding, use, note, *quote), times in Counter(report.rows).items():
        repeats = f" ({times} times)" if times > 1 else ""
        advice = (f'; use "{use}"' if use else "") + (f" ({note})" if note else "")
        print(readable(f'{file}, {place}: "{form}"{repeats} is {finding}{advice}'))
        if quote:
            *sentence, source = quote
            for line in filter(None, [source, "".join(sentence)]):
                print(readable(f"    {line}"))
