"""Read files that exist only in memory."""

import io
import zipfile

import pytest

from lexstats.readers import formats
from lexstats.readers.document import ReadOptions


@pytest.fixture
def read():
    def read(name, content, **options):
        data = content.encode() if isinstance(content, str) else content
        return list(formats.read(name, io.BytesIO(data), ReadOptions(**options)))

    return read


@pytest.fixture
def paragraphs(read):
    def paragraphs(name, content):
        (document,) = read(name, content)
        return document.text.split("\n\n")

    return paragraphs


@pytest.fixture
def spans():
    """Each span of a document, as its role and its text."""
    return lambda document: [(role, document.text[a:b]) for role, a, b in document.spans]


@pytest.fixture
def zipped():
    def zipped(members):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return packed.getvalue()

    return zipped


@pytest.fixture
def tokens():
    """One column, or several as tuples, for each token of an analysed batch."""

    def tokens(batch, *columns):
        rows = batch.annotation.types.take(batch.annotation.type_ids).to_pylist()
        values = [tuple(row[column] for column in columns) for row in rows]
        return values if len(columns) > 1 else [value for (value,) in values]

    return tokens


@pytest.fixture
def relations(tokens):
    """Each relation written as in a context, with lemmas."""

    def relations(batch):
        lemmas = tokens(batch, "lemma")
        return [
            " ".join(filter(None, (label, before, lemmas[head], lemmas[dependent], after)))
            for head, dependent, label, before, after in map(
                dict.values, batch.annotation.relations.to_pylist()
            )
        ]

    return relations
