"""The stage of a build that finds translations."""

from dataclasses import replace

from lexstats.model.messages import Message
from lexstats.pipeline import synonyms
from lexstats.pipeline.job import Job
from lexstats.pipeline.translations import glosses
from lexstats.pipeline.translations.partners import is_aligned, partners
from lexstats.store.scripts import script


def build(job: Job) -> None:
    """The terms of both sides are needed, so the side that is built last aligns the two."""
    glosses.build(job)
    for other, units in partners(job.session, job.corpus):
        if other.is_built and not other.is_stale and is_aligned(job.corpus, other):
            from lexstats.pipeline.translations import memory

            job.progress.step("Aligning translations")
            memory.build(job, other)
            synonyms.build(replace(job, corpus=other))  # Its translations are evidence too.
            job.notes.append(
                Message(
                    "translations.aligned",
                    units=units,
                    languages=sorted([job.corpus.language, other.language]),
                )
            )
    if lone := job.session.value(
        script("extraction/translations/lone_units"), corpus_id=job.corpus.id
    ):
        job.notes.append(Message("translations.lone_units", units=lone, corpus=job.corpus.name))
