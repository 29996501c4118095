"""The shipped WordNet tables against a direct walk of WordNet's own files."""

from pathlib import Path
from random import Random

import pytest

from lexstats.analysis import wordnet

SOURCE = Path("/usr/share/wordnet")


def similarity(first, second):
    senses = wordnet.senses([first, second])
    return wordnet.depth_similarity(senses[first], senses[second])


def test_depth_similarity_of_known_words():
    assert similarity("car", "automobile") == similarity("dog", "dog") == 1
    assert similarity("entity", "abstraction") == pytest.approx(2 * 1 / (1 + 2))
    assert similarity("hill", "coast") == similarity("coast", "hill") > similarity("hill", "idea")
    assert similarity("einstein", "physicist") > 0.9  # by an instance link


def test_only_nouns_have_senses():
    assert set(wordnet.senses(["quickly", "comic strip", "xyzzy"])) == {"comic strip"}


@pytest.mark.skipif(not (SOURCE / "data.noun").exists(), reason="needs Debian's wordnet-base")
def test_depth_similarity_agrees_with_a_direct_walk():
    data = (SOURCE / "data.noun").read_bytes()
    index = {}
    for line in (SOURCE / "index.noun").read_text().splitlines():
        if not line.startswith(" "):
            lemma, _, count, *rest = line.split()
            index[lemma.replace("_", " ")] = [int(offset) for offset in rest[-int(count) :]]

    def paths_to_root(offset):
        fields = data[offset : data.index(b"|", offset)].split()
        above = [int(fields[i + 1]) for i, field in enumerate(fields) if field in (b"@", b"@i")]
        return [[offset, *path] for up in above for path in paths_to_root(up)] or [[offset]]

    def depths(offset):
        found = {}
        for path in paths_to_root(offset):
            for steps, synset in enumerate(path):
                found[synset] = max(found.get(synset, 0), len(path) - steps)
        return found

    random = Random(0)
    lemmas = random.sample(sorted(index), 300)
    lemmas += random.sample(sorted(lemma for lemma in index if len(index[lemma]) > 3), 200)
    walked = {lemma: [(depths(o), o) for o in index[lemma]] for lemma in lemmas}
    senses = wordnet.senses(lemmas)
    for first, second in (random.sample(lemmas, 2) for _ in range(5000)):
        expected = max(
            2 * max(a[common] for common in a.keys() & b.keys()) / (a[i] + b[j])
            for a, i in walked[first]
            for b, j in walked[second]
        )
        assert wordnet.depth_similarity(senses[first], senses[second]) == expected
