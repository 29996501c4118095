"""Score an English analyzer's word classes and noun runs against a treebank.

    python -m benchmarks.tagging TREEBANK.conllu.gz [--analyzer spacy:en_core_web_sm]

Each sentence is analysed from its raw text, and tokens are compared by character position.
"""

import argparse
import gzip
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lexstats.analysis.analyzers import analyse
from lexstats.analysis.normalise import normalise

CLASSES = {"NOUN": "N", "PROPN": "N", "ADJ": "A", "VERB": "V"}
# Treebanks differ on when these are verbs.
AUXILIARIES = {
    "be",
    "have",
    "do",
    "can",
    "could",
    "may",
    "might",
    "will",
    "would",
    "should",
    "must",
}
NAMES = {"N": "noun", "A": "adjective", "V": "verb"}


class Word(NamedTuple):
    start: int  # counted without spaces
    end: int
    word_class: str
    lemma: str


def read_treebank(path: str) -> Iterator[tuple[str, list[Word]]]:
    """Each sentence's text and words. A participle that modifies a noun counts as an adjective."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        sentences = normalise(file.read()).split("\n\n")
    for sentence in filter(str.strip, sentences):
        rows = [line.split("\t") for line in sentence.split("\n") if re.match(r"\d+\t", line)]
        text = re.search("^# text = (.*)", sentence, re.MULTILINE)
        tokens = [
            (form, "ADJ" if pos == "VERB" and label == "amod" else pos, lemma)
            for _, form, lemma, pos, _, _, _, label, _, _ in rows
        ]
        yield text.group(1) if text else " ".join(row[1] for row in rows), place(tokens)


def place(tokens: list[tuple[str, str, str]]) -> list[Word]:
    words, start = [], 0
    for form, pos, lemma in tokens:
        word_class = "-" if form == "-" else CLASSES.get(pos, "x")
        if word_class == "V" and lemma.lower() in AUXILIARIES:
            word_class = "x"
        words.append(Word(start, start + len(form), word_class, lemma.lower()))
        start += len(form)
    return words


def analysed(texts: list[str], analyzer: str) -> list[list[Word]]:
    annotation = analyse(texts, analyzer)
    types = [(row["form"], row["pos"], row["lemma"]) for row in annotation.types.to_pylist()]
    ids = iter(annotation.type_ids.tolist())
    tokens: list[list[tuple[str, str, str]]] = [[] for _ in texts]
    for sentence in annotation.sentences.to_pylist():
        tokens[sentence["document"]] += [types[i] for i in islice(ids, sentence["tokens"])]
    return [place(sentence) for sentence in tokens]


def noun_runs(words: list[Word]) -> set[tuple[int, int]]:
    classes = "".join(word.word_class for word in words)
    runs = re.finditer("[AN]*N", classes)
    return {(words[run.start()].start, words[run.end() - 1].end) for run in runs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank")
    parser.add_argument("--analyzer", default="builtin")
    parser.add_argument("--every", type=int, default=1, help="use every nth sentence only")
    options = parser.parse_args()
    # Treebanks cut words at hyphens and lexstats does not, so those sentences cannot be compared.
    sample = list(read_treebank(options.treebank))[:: options.every]
    sample = [(text, gold) for text, gold in sample if all(w.word_class != "-" for w in gold)]
    found = analysed([text for text, _ in sample], options.analyzer)
    counts: Counter[tuple[str, str]] = Counter()
    for (_, gold), ours in zip(sample, found, strict=True):
        sets = {"noun run": (noun_runs(gold), noun_runs(ours))}
        for letter, name in NAMES.items():
            sets[name] = tuple({w[:2] for w in ws if w.word_class == letter} for ws in (gold, ours))
        sets["noun lemma"] = tuple({w for w in ws if w.word_class == "N"} for ws in (gold, ours))
        for name, (expected, got) in sets.items():
            counts[name, "gold"] += len(expected)
            counts[name, "found"] += len(got)
            counts[name, "right"] += len(expected & got)
    print(f"{len(sample):,} sentences\n{'':12}precision  recall      F1")
    for name in dict.fromkeys(name for name, _ in counts):
        gold_count, found_count, right = (counts[name, key] for key in ("gold", "found", "right"))
        scores = right / found_count, right / gold_count, 2 * right / (gold_count + found_count)
        print(f"{name:13}" + "".join(f"{score:8.3f}" for score in scores))


if __name__ == "__main__":
    main()
