"""Scores the default thesaurus beside gensim's Word2Vec, and what each ingredient of it adds.

    python -m benchmarks.thesaurus_quality --work quality [en-1m ...]

Databases and vectors are kept in the work folder; delete one to have it made again.
The tables go to standard output, as Markdown.
"""

import argparse
import csv
import gzip
import runpy
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from scipy import sparse

import lexstats
from lexstats import Database, Report
from lexstats.analysis.wordnet import senses
from lexstats.cli.app import Target
from lexstats.cli.output import Format, Output
from lexstats.model.limits import Limits
from lexstats.model.settings import Settings
from lexstats.pipeline.thesaurus.matrices import WordMatrix, load_matrix
from lexstats.pipeline.thesaurus.scoring import Scorer, best_first
from lexstats.store.reading import reading

SHARED = Path(__file__).parent.parent.parent / "shared"
GOLD = SHARED / "data/thesaurus"
# Each corpus is a slice of the articles in a file.
ENGLISH = "en/wikipedia-16m"
CORPORA = {
    "en-20k": (ENGLISH, slice(0, None, 800)),
    "en-100k": (ENGLISH, slice(0, None, 160)),
    "en-1m": (ENGLISH, slice(0, None, 16)),
    "en-8m": (ENGLISH, slice(0, None, 2)),
    "en-8mb": (ENGLISH, slice(1, None, 2)),
    "en-16m": (ENGLISH, slice(None)),
    "ja": ("ja/wikipedia", slice(None)),
}
# These check that the ratio to the default Word2Vec holds on other text.
HALVES = ("en-8m", "en-8mb")
# How often a listed noun must occur to be ranked. Word2Vec knows those that occur five times.
LEAST_FREQ = {"en-16m": 0} | dict.fromkeys(HALVES, 40)
DEPTH = 100
LEMMAS = """
SELECT string_agg(replace(lower(y.lemma), ' ', '_'), ' ' ORDER BY t.token_id)
FROM lexstats_data.tokens AS t JOIN lexstats_data.types AS y USING (corpus_id, type_id)
WHERE y.pos != 'PUNCT' GROUP BY t.sentence_id ORDER BY t.sentence_id
"""
NOUNS = """
SELECT lower(lemma), sum(freq) FROM lexstats_data.types WHERE pos IN ('NOUN', 'PROPN') GROUP BY 1
"""

Gold = dict[str, set[str]]
Ranked = dict[str, list[str]]
Ranker = Callable[[list[str], list[str]], Ranked]


def database(work: Path, name: str) -> Database[Report]:
    db = lexstats.open_rows(work / f"{name}.duckdb")
    if not db.path.exists():
        source, part = CORPORA[name]
        with gzip.open(SHARED / f"data/{source}.jsonl.gz", "rb") as lines:
            (articles := work / f"{name}.jsonl").write_bytes(b"".join(list(lines)[part]))
        db.ingest(articles, lang=name[:2])
    return db


def tuned_settings(words: int) -> dict[str, Any]:
    """Narrow windows find synonyms, and small corpora need more passes."""
    epochs = min(50, max(10, 40_000_000 // words))
    return {"vector_size": 200, "window": 2, "negative": 10, "alpha": 0.05, "epochs": epochs}


def word2vec(db: Database[Report], *, tuned: bool) -> KeyedVectors:
    """Vectors of the lemmas that lexstats itself found."""
    path = db.path.with_suffix(".tuned" if tuned else ".default")
    if not path.exists():
        text = "\n".join(lemmas for (lemmas,) in db.sql(LEMMAS).rows)
        (corpus := db.path.with_suffix(".txt")).write_text(text, encoding="utf-8")
        settings = tuned_settings(len(text.split())) if tuned else {}
        Word2Vec(corpus_file=str(corpus), workers=1, **settings).wv.save(str(path))
    return KeyedVectors.load(str(path))


def vector_ranker(vectors: KeyedVectors) -> Ranker:
    def rank(queries: list[str], nouns: list[str]) -> Ranked:
        known = vectors.vectors_for_all(nouns, allow_inference=False)
        return {
            query: [word for word, _ in known.most_similar(query, topn=DEPTH)]
            for query in queries
            if query in known
        }

    return rank


def lexstats_ranker(db: Database[Report]) -> Ranker:
    def rank(queries: list[str], nouns: list[str]) -> Ranked:
        ranked = defaultdict(list)
        for word, _, neighbour, *_ in db.similar(
            queries, top=DEPTH, within=nouns, word_class="noun"
        ).rows:
            ranked[word].append(neighbour)
        return ranked

    return rank


def average_precision(ranked: Ranked, gold: Gold) -> float:
    rows = ({"word": word, "neighbour": other} for word in ranked for other in ranked[word])
    return scorer()["score"](rows, gold)["ap"]


@cache
def scorer() -> dict[str, Any]:
    return runpy.run_path(str(SHARED / "score/thesaurus.py"))


def table(name: str) -> list[list[str]]:
    with (GOLD / name).open(encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def synonyms(members: list[tuple[str, Any]], nouns: set[str]) -> Gold:
    """For each noun, the other nouns that are in a group with it."""
    groups, found = defaultdict(set), defaultdict(set)
    for word, group in members:
        if word in nouns:
            groups[group].add(word)
    for words in groups.values():
        for word in words:
            found[word] |= words - {word}
    return {word: others for word, others in found.items() if others}


def tasks(db: Database[Report], name: str) -> tuple[list[str], dict[str, Gold]]:
    """The nouns to rank, and each reference cut down to them."""
    freqs = Counter(dict(db.sql(NOUNS).rows))
    if name == "ja":
        nouns = {word for word, freq in freqs.items() if freq >= 20}
        gold = synonyms([tuple(row) for row in table("ja-wordnet-nouns.tsv")], nouns)
        return sorted(nouns), {"Japanese WordNet": {w: gold[w] for w in gold if freqs[w] >= 100}}
    listed = (GOLD / "nouns.txt").read_text(encoding="utf-8").split()
    nouns = {word for word in listed if freqs[word] >= LEAST_FREQ.get(name, 5)}
    given = scorer()["read_gold"](GOLD / "synonyms.tsv")
    wordnet = synonyms([(w, s) for w, synsets in senses(nouns).items() for s in synsets], nouns)
    pairs = table("roget1911-noun-pairs.tsv")
    roget = synonyms([(word, i) for i, pair in enumerate(pairs) for word in pair], nouns)

    def commonest(gold: Gold) -> Gold:
        return {w: gold[w] for w in sorted(gold, key=lambda w: (-freqs[w], w))[:700]}

    return sorted(nouns), {
        "WordNet": {w: given[w] & nouns for w in given if w in nouns and given[w] & nouns},
        "WordNet, other queries": commonest({w: wordnet[w] for w in wordnet.keys() - given}),
        "Roget": commonest(roget),
    }


def comparison(db: Database[Report], name: str) -> Iterator[tuple[Any, ...]]:
    nouns, references = tasks(db, name)
    queries = sorted(set().union(*references.values()))
    rankers = [lexstats_ranker(db), vector_ranker(word2vec(db, tuned=False))]
    if name not in HALVES:
        rankers.append(vector_ranker(word2vec(db, tuned=True)))
    rankings = [rank(queries, nouns) for rank in rankers]
    for reference, gold in references.items():
        ours, default, *tuned = (average_precision(ranked, gold) for ranked in rankings)
        ratio = f"{ours / default:.2f}×"
        yield name, reference, len(gold), ours, default, ratio, tuned[0] if tuned else None


def plain_pmi(counts: sparse.csr_array) -> sparse.csr_array:
    counts = counts.astype(float)
    words = np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    expected = words * counts.sum(axis=0)[counts.indices] / counts.sum()
    counts.data = np.maximum(0, np.log(counts.data / expected))
    return counts


def ingredients(db: Database[Report], matrix: WordMatrix) -> Iterator[tuple[str, Scorer, Any]]:
    """From the paper's formulas to the default recipe, a step at a time."""
    is_window = np.char.startswith(db.matrix().contexts, "(window:")
    pmi, full = plain_pmi(matrix.counts), Scorer.of(Settings(), matrix)
    no_stems = replace(full, stem_ids=np.arange(len(matrix.words)))
    windows = plain_pmi(matrix.counts[:, is_window])
    yield "`window` contexts, positive PMI, Jaccard", Scorer("jaccard"), windows
    yield "with `pattern` contexts", Scorer("jaccard"), pmi
    yield "cosine for Jaccard", Scorer("cosine"), pmi
    yield "smoothed and damped weights", Scorer("cosine"), matrix.weights
    yield "the scale of each word", no_stems, matrix.weights
    yield "the stem bonus (the default recipe)", full, matrix.weights


def ablation(db: Database[Report], name: str) -> Report:
    nouns, references = tasks(db, name)
    with reading(db.path, Limits()) as session:
        matrix = load_matrix(session, session.value("SELECT corpus_id FROM lexstats_data.corpora"))
    keys = np.array(matrix.keys)
    candidates = np.flatnonzero(np.isin(keys, nouns))
    queries = np.flatnonzero(np.isin(keys, list(set().union(*references.values()))))
    rows = []
    for step, model, weights in ingredients(db, matrix):
        best, _ = best_first(candidates, model.scores(weights, queries)[:, candidates], DEPTH)
        ranked = dict(zip(keys[queries].tolist(), keys[best].tolist(), strict=True))
        rows.append((step, *(average_precision(ranked, gold) for gold in references.values())))
    return Report((name, *references), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("corpora", nargs="*", default=list(CORPORA), help=", ".join(CORPORA))
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    databases = {name: database(arguments.work, name) for name in arguments.corpora}
    columns = ("corpus", "reference", "queries", "lexstats", "Word2Vec", "ratio", "tuned")
    rows = [row for name, db in databases.items() for row in comparison(db, name)]
    output = Output(Target(), Format.markdown)
    output.show(Report(columns, rows))
    for name in ("en-16m", "ja"):
        if name in databases:
            print()
            output.show(ablation(databases[name], name))


if __name__ == "__main__":
    main()
