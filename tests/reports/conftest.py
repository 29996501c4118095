"""A small corpus with metadata, and its tokens for slow versions."""

import json
import random
from itertools import groupby

import pytest

WORDS = {
    "Red": ["income tax", "heavy tax", "border wall", "army", "new road"],
    "Blue": ["carbon tax", "income tax", "fair wage", "school", "new road"],
}
VERBS = {"Red": ["defends", "cuts", "needs"], "Blue": ["protects", "funds", "needs"]}


@pytest.fixture(scope="session")
def speeches(make, tmp_path_factory):
    """Two parties over twelve years. Roads give way to railways."""
    chance, lines = random.Random(1), []
    for number in range(12):
        party = ("Red", "Blue")[number % 2]
        nouns, verbs = WORDS[party], VERBS[party]
        sentences = [
            "The {} {} the {}{}.".format(
                chance.choice(nouns),
                chance.choice(verbs),
                chance.choice(nouns),
                chance.choice(["", ", and the big old taxes grow", " of the state"]),
            )
            for _ in range(8)
        ]
        sentences += ["The railway is fast."] * number + ["The canal is slow."] * (11 - number)
        record = {"id": f"s{number:02}", "year": 995 + number, "text": " ".join(sentences)}
        lines.append(json.dumps(record | ({"party": party} if number else {})))
    path = tmp_path_factory.mktemp("speeches") / "speeches.jsonl"
    path.write_text("\n".join(lines))
    return make(path)


@pytest.fixture(scope="session")
def sentences(speeches):
    """The rows of the view `tokens`, a list a sentence."""
    rows = speeches.sql("FROM tokens ORDER BY document, sentence, position").records()
    return [list(group) for _, group in groupby(rows, lambda it: (it["document"], it["sentence"]))]
