"""Ways to read an annotation."""

from itertools import islice
from typing import NamedTuple

import pytest

from lexstats.analysis.analyzers import analyse


class Token(NamedTuple):
    form: str
    lemma: str
    pos: str
    tag: str
    spaced: bool


class Sentence(NamedTuple):
    document: int
    text: str
    tokens: list[Token]


@pytest.fixture(scope="session")
def sentences():
    """Analyse a text or a list of texts, and give plain sentences."""

    def sentences(texts, analyzer="builtin", **options):
        annotation = analyse([texts] if isinstance(texts, str) else texts, analyzer, **options)
        types = [tuple(row.values())[:4] for row in annotation.types.to_pylist()]
        assert len(set(types)) == len(types) == len(set(annotation.type_ids))
        stream = zip(annotation.type_ids, annotation.spaced.tolist(), strict=True)
        tokens = (Token(*types[type_id], spaced) for type_id, spaced in stream)
        found = [
            Sentence(row["document"], row["text"], list(islice(tokens, row["tokens"])))
            for row in annotation.sentences.to_pylist()
        ]
        assert next(tokens, None) is None
        return found

    return sentences


@pytest.fixture(scope="session")
def tokens(sentences):
    """The tokens of a text, in order."""

    def tokens(text, analyzer="builtin", **options):
        return [token for one in sentences(text, analyzer, **options) for token in one.tokens]

    return tokens
