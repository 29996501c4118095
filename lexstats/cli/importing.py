"""The command that reads a glossary, or a reviewed sheet, from a file."""

from lexstats.cli.app import Target, command
from lexstats.cli.glossary import decide, review
from lexstats.cli.output import Output
from lexstats.model.requests.export import Import


@command(
    "review import terms.xlsx",
    "review import client.tbx --dry-run",
    "review import glossary.txt --languages en,de",
    name="import",
    group=review,
)
def import_file(request: Import, target: Target, output: Output) -> None:
    """Read a reviewed spreadsheet, or load a glossary. On any fault nothing is applied.

    Where a client's file differs from your own work, yours stays and the conflict is listed.
    """
    if request.dry_run:
        with target.open() as db:
            output.show(db.review_import(**vars(request)))
    else:
        decide(target, output, lambda db: db.review_import(**vars(request)))
