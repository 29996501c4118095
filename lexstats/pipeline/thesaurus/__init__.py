"""The thesaurus stage of a build: contexts, weights and neighbours."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lexstats.pipeline.job import Job


def build(job: "Job") -> None:
    """Fill the thesaurus tables."""
    # Look-ups and context selection import parts of this package, and must not load the rest.
    from lexstats.pipeline.thesaurus.stage import build_thesaurus

    build_thesaurus(job)
