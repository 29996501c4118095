"""The terms stage of a build: from tokens to segments, to candidates, to ranked terms.

The steps hand each other temporary tables, which the scripts in sql/extraction/terms describe.
"""

from lexstats.pipeline.job import Job


def build(job: Job) -> None:
    """Fill the terms tables."""
    from lexstats.pipeline.terms.occurrences import count_occurrences
    from lexstats.pipeline.terms.spellings import describe_spellings
    from lexstats.pipeline.terms.vocabulary import load_vocabulary

    vocabulary = load_vocabulary(job)
    count_occurrences(job, vocabulary)
    describe_spellings(job, vocabulary)
    for script in ("name_terms", "candidates", "places", "term_counts"):
        _run(job, script)
    if job.settings.smoothing != "none":
        for words in range(1, job.settings.max_words + 2):
            _run(job, "smooth", words=words, smoothing=job.settings.smoothing)
    _run(job, "terms")


def _run(job: Job, script: str, **parameters: object) -> None:
    job.progress.step("Ranking terms")
    job.session.run(
        f"extraction/terms/{script}",
        corpus_id=job.corpus.id,
        max_words=job.settings.max_words,
        is_paper=job.settings.recipe == "paper",
        **parameters,
    )
