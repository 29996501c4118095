"""The command for translations."""

from itertools import groupby
from operator import itemgetter

from lexstats.cli.app import Target, command
from lexstats.cli.output import Output, print_table, readable
from lexstats.model.report import Report
from lexstats.model.requests.translations import Translations

_UNSHOWN = ("is_sure", "language", "evidence", "document", "example", "target_example")


@command(
    'translations "circuit breaker" 電動機',
    "translations --top 100",
    "translations --from ja --format csv",
    panel="Translations",
)
def translations(request: Translations, target: Target, output: Output) -> None:
    """Show how a memory translates a word or phrase, or list the terms with their translations."""
    with target.open() as db:
        report = db.translations(**vars(request))
    output.show(report, brief=_shown(report), page=_rivals_page if request.texts else None)


def _shown(report: Report) -> list[str]:
    languages = {row["target_language"] for row in report.records()}
    unshown = (*_UNSHOWN, "target_language") if len(languages) < 2 else _UNSHOWN
    return [name for name in report.columns if name not in unshown]


def _rivals_page(report: Report) -> None:
    """A table for each text, and then an example of each of its translations."""
    columns = _shown(report)
    for number, (_, group) in enumerate(groupby(report.records(), itemgetter("term"))):
        rows = list(group)
        print(end="\n" if number else "")
        print_table(columns, ([row[name] for name in columns] for row in rows))
        for row in rows:
            print("\n" + readable(f"{row['translation']}: {row['document']}"))
            for text in filter(None, (row["example"], row["target_example"])):
                print(f"    {readable(text)}")
