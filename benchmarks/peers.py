"""The peers of the speed table that are not commands of their own.

python -m benchmarks.peers word2vec CORPUS.jsonl.gz NOUNS.txt
python -m benchmarks.peers fugashi CORPUS.jsonl.gz PROCESSES
"""

import gzip
import json
import re
import sys
from multiprocessing import Pool
from pathlib import Path


def texts(corpus: str | Path) -> list[str]:
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        return [json.loads(line)["text"] for line in lines]


def word2vec(corpus: str, nouns: str) -> None:
    """Tokenise, train with gensim's defaults, and list 50 neighbours of each noun.

    A regex and a matrix product are faster than gensim's `simple_preprocess` and `most_similar`.
    """
    import numpy as np
    from gensim.models import Word2Vec

    words = re.compile(r"\w+").findall
    lines = [words(line) for text in texts(corpus) for line in text.lower().splitlines()]
    vectors = Word2Vec(lines).wv
    known = [noun for noun in Path(nouns).read_text(encoding="utf-8").split() if noun in vectors]
    units = np.stack([vectors.get_vector(noun, norm=True) for noun in known])
    for noun, scores in zip(known, units @ units.T, strict=True):
        best = np.argpartition(scores, -51)[-51:]
        print(noun, *(known[i] for i in best[np.argsort(-scores[best])][1:]))


def fugashi(corpus: str, processes: str) -> None:
    """Read the form, lemma and tags of every node, and keep nothing."""
    documents, count = texts(corpus), int(processes)
    with Pool(count) as pool:
        print(sum(pool.map(_read_nodes, [documents[i::count] for i in range(count)])))


def _read_nodes(documents: list[str]) -> int:
    import ipadic
    from fugashi import GenericTagger

    tagger, nodes = GenericTagger(ipadic.MECAB_ARGS), 0
    for document in documents:
        for line in document.splitlines():
            for node in tagger(line):
                feature = node.feature
                _ = node.surface, feature[:6], feature[6]
                nodes += 1
    return nodes


if __name__ == "__main__":
    {"word2vec": word2vec, "fugashi": fugashi}[sys.argv[1]](*sys.argv[2:])
