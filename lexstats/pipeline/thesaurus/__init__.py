"""The thesaurus stage of a build."""

from lexstats.pipeline.job import Job


def build(job: Job) -> None:
    """Fill the thesaurus tables."""
