"""The terms stage of a build: from tokens to segments, to candidates, to ranked terms.

The steps hand each other arrays on a shelf, and the temporary tables that the scripts in
sql/extraction/terms describe.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from lexstats.pipeline.job import Job

# An array that needs more than this share of the memory allowed is kept in a file.
_SHELF_SHARE = 1 / 30


def build(job: Job) -> None:
    """Fill the terms tables."""
    from lexstats.pipeline.terms.shelf import Shelf
    from lexstats.pipeline.terms.steps import find_terms

    spill = Path(job.session.value("SELECT current_setting('temp_directory')"))
    spill.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=spill) as folder:
        find_terms(job, Shelf(Path(folder), int(job.limits.memory_bytes() * _SHELF_SHARE)))
