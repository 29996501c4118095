"""The steps of the terms stage, in order."""

from lexstats.analysis.frequencies import dictionary_compounds
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.acronyms import store_acronyms
from lexstats.pipeline.terms.inserting import run_script
from lexstats.pipeline.terms.phrases import Phrases, find_phrases, note_unlisted
from lexstats.pipeline.terms.segments import shelve_segments
from lexstats.pipeline.terms.shelf import Shelf
from lexstats.pipeline.terms.spellings import Speller, Traits
from lexstats.pipeline.terms.tables import Tables
from lexstats.pipeline.terms.tree import Tree, count_parts, link_parts
from lexstats.pipeline.terms.vocabulary import load_vocabulary


def find_terms(job: Job, shelf: Shelf) -> None:
    vocabulary = load_vocabulary(job)
    stops = find_phrases(job, job.settings.stop_words)
    known = find_phrases(job, job.settings.known_terms)
    shelve_segments(job, shelf, vocabulary, stops, known)
    speller = Speller(job)
    count_parts(job, shelf, speller)
    shelf.remove("marks", "tokens", "documents")
    job.progress.step("Ranking terms")
    known_nodes = _link(job, shelf, known)
    with job.session.lending(compounds=dictionary_compounds(job.corpus.language)):
        for script in ("words", "splits", "forms"):
            run_script(job, script)
    tables = Tables(job, shelf, speller.word_ids)
    known_terms = {text: tables.terms_of(nodes) for text, nodes in known_nodes.items()}
    note_unlisted(job, [text for text, term_ids in known_terms.items() if not term_ids])
    tables.store_documents()
    tables.store_spans()
    defined = store_acronyms(job)
    known_ids = [id for ids in known_terms.values() for id in ids]
    tables.store_candidates(Traits(job, vocabulary.is_head_final), known_ids, defined)
    if job.settings.smoothing != "none":
        for words in range(1, job.settings.max_words + 2):
            run_script(job, "smooth", words=words, smoothing=job.settings.smoothing)
    tables.store_terms()
    job.session.run("DROP TABLE vocabulary; DROP TABLE splits")


def _link(job: Job, shelf: Shelf, known: Phrases) -> dict[str, list[int]]:
    """Link each node to its parts, and give the nodes of each known term."""
    tree = Tree(shelf)
    link_parts(job, shelf, tree)
    return {text: [*map(tree.find, readings)] for text, readings in known.readings.items()}
