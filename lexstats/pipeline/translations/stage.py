"""The stage of a build that finds translations."""

from dataclasses import replace

from lexstats.languages import language
from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.pipeline import synonyms
from lexstats.pipeline.corpora import family
from lexstats.pipeline.job import Job
from lexstats.pipeline.translations import glosses
from lexstats.store.scripts import script
from lexstats.store.session import Session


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


def is_aligned(*pair: Corpus) -> bool:
    """A memory of 24 languages has 276 pairs, of which those with no terms are left out."""
    return any(language(it.language).analyzer or it.name == it.family for it in pair)


def partners(session: Session, corpus: Corpus) -> list[tuple[Corpus, int]]:
    """The corpora that have the other side of some of a corpus's units, and of how many."""
    others = family(session, corpus.name)[1:]
    units = dict(
        session.rows(
            "SELECT target_corpus_id, count(*) FROM lexstats_formula.unit_pairs "
            "WHERE corpus_id = $id GROUP BY ALL",
            id=corpus.id,
        )
        if others
        else ()
    )
    return [(other, units[other.id]) for other in others if other.id in units]
