"""The terms stage of a build: from tokens to segments, to candidates, to ranked terms.

The steps hand each other arrays on a shelf, and the temporary tables that the scripts in
sql/extraction/terms describe.
"""

from lexstats.pipeline.job import Job

# With less memory than this for each token of the corpus, the shelf is kept in files.
_BYTES_A_TOKEN = 120


def build(job: Job) -> None:
    """Fill the terms tables."""
    from lexstats.pipeline.terms.shelf import Shelf
    from lexstats.pipeline.terms.steps import find_terms

    fits = job.token_count() * _BYTES_A_TOKEN < job.limits.working_bytes()
    with job.spill_folder() as folder:
        find_terms(job, Shelf(None if fits else folder))
