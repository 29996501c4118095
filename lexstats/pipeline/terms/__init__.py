"""The terms stage of a build: from tokens to segments, to candidates, to ranked terms.

The steps hand each other temporary tables, which the scripts in sql/extraction/terms describe.
"""

from lexstats.pipeline.job import Job


def build(job: Job) -> None:
    """Fill the terms tables."""
    from lexstats.pipeline.terms.acronyms import store_acronyms
    from lexstats.pipeline.terms.occurrences import count_occurrences
    from lexstats.pipeline.terms.phrases import find_phrases, note_unlisted
    from lexstats.pipeline.terms.spellings import Describer
    from lexstats.pipeline.terms.vocabulary import load_vocabulary

    vocabulary = load_vocabulary(job)
    stops = find_phrases(job, job.settings.stop_words)
    known = find_phrases(job, job.settings.known_terms)
    count_occurrences(job, vocabulary, stops, known)
    describer = Describer(job)
    describer.add_text("counted_spellings", "spellings")
    _run(job, "splits")
    describer.add_traits("sorted_splits", "splits")
    _run(job, "other_splits")
    _run(job, "places")
    store_acronyms(job)
    with job.session.lending(known_terms=known.table()):
        _run(job, "candidates")
    if job.settings.smoothing != "none":
        for words in range(1, job.settings.max_words + 2):
            _run(job, "smooth", words=words, smoothing=job.settings.smoothing)
    _run(job, "containers")
    _run(job, "terms")
    note_unlisted(job, known)


def _run(job: Job, script: str, **parameters: object) -> None:
    job.progress.step("Ranking terms")
    job.session.run(
        f"extraction/terms/{script}",
        corpus_id=job.corpus.id,
        max_words=job.settings.max_words,
        is_paper=job.settings.recipe == "paper",
        **parameters,
    )
