"""Stores what tells how neighbours are related. The similarity itself uses none of it."""

import pyarrow as pa

from lexstats.analysis import wordnet
from lexstats.languages import language
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script


def read_dictionary(job: Job) -> tuple[pa.Table, pa.Table]:
    """The senses of words, and the links between synsets. Needs the words."""
    return wordnet.tables() if language(job.corpus.language).has_wordnet else _synonym_groups(job)


def store_evidence(job: Job, senses: pa.Table, links: pa.Table) -> None:
    """Needs the temporary table `pair_cues`, and the neighbours."""
    job.progress.step("Relating neighbours")
    rules = language(job.corpus.language)
    with job.session.lending(senses=senses, synset_links=links):
        job.session.run(
            script("extraction/thesaurus/pair_evidence"),
            corpus_id=job.corpus.id,
            negations=rules.negations,
            link=f" {rules.link} ",
            dictionary=rules.dictionary,
        )


def _synonym_groups(job: Job) -> tuple[pa.Table, pa.Table]:
    """The language's own groups, in the shape of WordNet's tables. They have no links."""
    groups = language(job.corpus.language).synonym_groups
    entries = job.session.rows(
        "SELECT lower(word), word_class FROM lexstats_built.words WHERE corpus_id = $id",
        id=job.corpus.id,
    )
    senses = [
        {"synset": group, "lemma": word, "word_class": word_class, "sense": 1}
        for word, word_class in entries
        for group in groups(word)
    ]
    return pa.Table.from_pylist(senses, wordnet.SENSES), wordnet.LINKS.empty_table()
