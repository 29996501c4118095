"""Generates corpora at sizes for which there is no open text at hand.

    python -m benchmarks.generate grown CORPUS.jsonl.gz FOLDER [--times 10]
    python -m benchmarks.generate segments FOLDER

`grown` writes a real corpus and then variations on it. Each swaps content words for others of like
frequency and ending, which makes new phrases and contexts, and respells a share of the rare words,
which makes new vocabulary. `segments` has the shape of the abstracts in the paper on terms.
"""

import argparse
import json
import re
import string
from collections import defaultdict
from pathlib import Path

import numpy as np
import pyarrow as pa

from benchmarks.peers import texts

# Words of a better rank are mostly function words, and keep the text grammatical.
FIXED_RANKS = 300
RARE_COUNT = 3
RESPELT_SHARE = 0.6


def grown(corpus: Path, folder: Path, times: int) -> None:
    documents = [pa.array(re.split("([A-Za-z]+)", text)) for text in texts(corpus)]
    ends = np.cumsum([len(document) for document in documents])
    encoded = pa.concat_arrays(documents).dictionary_encode()
    pieces, ids = np.array(encoded.dictionary.to_pylist(), object), encoded.indices.to_numpy()
    counts = np.bincount(ids)
    words = [i for i in np.argsort(-counts) if re.fullmatch("[A-Za-z]{3,}", pieces[i])]
    alike = defaultdict(list)
    for i in words[FIXED_RANKS:]:
        alike[int(np.log2(counts[i])), pieces[i][0].isupper(), pieces[i][-2:]].append(i)
    rare = np.array([i for i in words if counts[i] <= RARE_COUNT])

    random = np.random.default_rng(0)
    for number in range(times):
        varied = pieces.copy()
        if number:
            for group in alike.values():
                varied[group] = pieces[random.permutation(group)]
            for i in rare[random.random(len(rare)) < RESPELT_SHARE]:
                letters = "".join(random.choice(list(string.ascii_lowercase), 2))
                varied[i] = varied[i][0] + letters + varied[i][1:]
        with (folder / f"{number}.jsonl").open("w", encoding="utf-8") as file:
            for document in np.split(ids, ends[:-1]):
                print(json.dumps({"text": "".join(varied[document])}), file=file)


def segments(folder: Path, count: int = 14_000_000, kinds: int = 4_500_000) -> None:
    """Zipf draws from a stock of compounds, of which the rarer ones are longer."""
    random = np.random.default_rng(0)
    syllables = [consonant + vowel for consonant in "bdgkmnprtz" for vowel in "aiou"]
    nouns = np.array(["".join(word) + "x" for word in random.choice(syllables, (150_000, 4))])
    ranks = np.arange(1, kinds + 1)
    lengths = 1 + random.poisson(np.maximum(0, 0.6 * np.log(ranks / 20_000)))
    words = nouns[(len(nouns) ** random.random(lengths.sum()) ** 0.7).astype(int)].tolist()
    ends = np.cumsum(lengths).tolist()
    stock = np.array([" ".join(words[a:b]) for a, b in zip([0, *ends], ends, strict=False)], object)
    drawn = (kinds ** random.random(count) ** 0.8).astype(int) - 1
    with (folder / "segments.jsonl").open("w", encoding="utf-8") as file:
        for document in np.array_split(drawn, count // 40):
            print(json.dumps({"text": "It is the " + " of the ".join(stock[document])}), file=file)
    print(f"{len(set(stock[drawn])):,} distinct segments, {lengths[drawn].mean():.2f} words each")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kind", choices=["grown", "segments"])
    parser.add_argument("corpus", nargs="?", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--times", type=int, default=10)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    if options.kind == "grown":
        grown(options.corpus, options.folder, options.times)
    else:
        segments(options.folder)


if __name__ == "__main__":
    main()
