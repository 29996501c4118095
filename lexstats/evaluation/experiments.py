"""Sets up an experiment on a thesaurus from the user's references, queries and protocol."""

import hashlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from lexstats.evaluation.gold import add_gold, read_words
from lexstats.languages import language
from lexstats.model.errors import InputError, StateError
from lexstats.model.messages import Message
from lexstats.model.requests.evaluation import WORDNET, Words, Yardstick
from lexstats.pipeline.selection.benchmark import Benchmark
from lexstats.pipeline.selection.context_scores import Ranking
from lexstats.pipeline.selection.labelling import PairSource, source_of_build
from lexstats.pipeline.selection.references import MOST_QUERIES, Reference
from lexstats.pipeline.selection.study import Study
from lexstats.readers.tables import source_of


@dataclass(frozen=True)
class Experiment:
    study: Study
    benchmark: Benchmark
    source: PairSource  # the pairs of `build --pairs`, or else those of the reference
    settings: dict[str, Any]
    notes: tuple[str, ...]

    def rankings(self, purpose: Message) -> list[Ranking]:
        return self.study.rankings(self.benchmark, self.source, purpose)


def set_up(study: Study, request: Yardstick) -> Experiment:
    vocabulary, corpus = study.vocabulary, study.corpus
    if not vocabulary.words:
        raise StateError("evaluation.no_nouns", corpus=corpus.name)
    notes: list[str] = []
    seed = corpus.settings.seed if request.seed is None else request.seed
    reference, names = _reference(study, request, notes)
    is_candidate = np.ones(len(vocabulary.words), bool)
    if request.within is not None:
        is_candidate[:] = False
        is_candidate[_listed(study, request.within, "--within", notes)] = True
    if request.queries is not None:
        queries = _listed(study, request.queries, "--queries", notes)
    else:
        queries = reference.default_queries(vocabulary)
        if len(reference.synonyms) > MOST_QUERIES:
            notes.append(
                Message(
                    "evaluation.commonest_queries", most=MOST_QUERIES, nouns=len(reference.synonyms)
                )
            )
    benchmark = Benchmark.of(
        reference,
        queries,
        is_candidate,
        held_out=request.protocol == "held-out",
        seed=seed,
        senses=vocabulary.senses if language(corpus.language).has_wordnet else None,
    )
    notes.extend(_coverage(benchmark, reference))
    source = (
        source_of_build(corpus, vocabulary)[0]
        if corpus.settings.pairs
        else PairSource.of(reference, queries, seed)
    )
    settings = {
        "protocol": request.protocol,
        "seed": seed,
        "gold": names,
        "queries": benchmark.queries,
        "pairs": len(benchmark.graded),
        "ranked_words": int(is_candidate.sum()),
        "reference_hash": _digest(benchmark, vocabulary.words),
    }
    return Experiment(study, benchmark, source, settings, tuple(notes))


def _reference(study: Study, request: Yardstick, notes: list[str]) -> tuple[Reference, list[str]]:
    """The union of the gold files; or WordNet for English; or the synonyms of the build."""
    if not request.gold_tables() and not language(study.corpus.language).has_wordnet:
        if not study.corpus.settings.pairs:
            raise StateError("evaluation.no_reference")
        return source_of_build(study.corpus, study.vocabulary)[0].reference(), ["build --pairs"]
    reference, sources = (
        Reference(),
        [source_of(gold) for gold in request.gold_tables() or (WORDNET,)],
    )
    for source in sources:
        if str(source) == WORDNET:
            reference.add_wordnet(study.vocabulary)
        else:
            notes.append(add_gold(reference, source, study.vocabulary))
    return reference, [source.name for source in sources]


def _listed(study: Study, given: Words, option: str, notes: list[str]) -> list[int]:
    """The rows of the words in a file or a list."""
    words = set(read_words(given))
    rows = sorted(study.vocabulary.rows(words))
    if not rows:
        raise InputError("evaluation.none_listed", words=len(words), name=option)
    notes.append(Message("evaluation.listed", known=len(rows), words=len(words), name=option))
    return rows


def _coverage(benchmark: Benchmark, reference: Reference) -> list[Message]:
    """What AP and CC will rest on. With neither, there is nothing to do."""
    pairs = len(benchmark.graded)
    if not benchmark.queries and (pairs < 2 or not reference.graded):
        raise StateError("evaluation.nothing_to_measure")
    ap = Message("evaluation.ap_over", queries=benchmark.queries)
    if reference.graded:
        cc = Message("evaluation.cc_by_gold", pairs=pairs)
    else:
        cc = Message("evaluation.cc_by_wordnet", pairs=pairs)
    return [
        ap if benchmark.queries else Message("evaluation.no_ap"),
        cc if pairs else Message("evaluation.no_cc"),
    ]


def _digest(benchmark: Benchmark, words: list[str]) -> str:
    """A hash of the questions and their right answers."""
    relevant = sorted(
        (words[query], words[synonym])
        for fold in benchmark.folds
        for query, synonyms in fold.relevant.items()
        for synonym in synonyms
    )
    graded = sorted((words[a], words[b], grade) for (a, b), grade in benchmark.graded.items())
    return hashlib.sha256(repr((relevant, graded)).encode()).hexdigest()[:12]
