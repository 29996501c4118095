"""CoNLL-U and CoNLL-X."""

import gzip

import pytest

from lexstats.model.errors import InputError
from lexstats.readers import analysed, decoding


def conllu(text):
    """Write tokens with spaces between their fields."""
    lines = (line.strip() for line in text.strip().split("\n"))
    return "\n".join(line if line.startswith("#") else line.replace(" ", "\t") for line in lines)


SAMPLE = conllu("""
    # newdoc id = a
    # meta::year = 2020
    # text = Rotors  turn.
    1 Rotors rotor NOUN NNS _ 2 nsubj _ _
    2 turn _ VERB VBP _ 0 root _ SpaceAfter=No
    2.1 turn turn VERB _ _ _ _ _ _
    3 . . PUNCT . _ 2 punct _ _

    # newdoc
    1-2 don't _ _ _ _ _ _ _ _
    1 do do AUX _ _ 0 root _ _
    2 n't not PART _ _ 1 advmod _ _
    3-4 du _ _ _ _ _ _ _ SpaceAfter=No
    3 de de ADP _ _ 1 case _ _
    4 le le DET _ _ 1 det _ _
    5 # # SYM _ _ 1 dep _ _
""")


def test_documents_sentences_tokens_and_relations(read, tokens, relations):
    (batch,) = read("a.conllu", SAMPLE)
    assert [(found.id, found.part, found.metadata) for found in batch.documents] == [
        ("a", "line 1", {"year": "2020"}),
        (None, "line 9", {}),
    ]
    assert batch.annotation.sentences.to_pydict() == {
        "document": [0, 1],
        "text": ["Rotors  turn.", "don't de le#"],
        "tokens": [3, 5],
    }
    assert tokens(batch, "lemma", "pos", "tag", "tagset")[:2] == [
        ("rotor", "NOUN", "NNS", "ud"),
        ("turn", "VERB", "VBP", "ud"),
    ]
    assert relations(batch)[:3] == ["nsubj turn rotor", "punct turn .", "advmod do not"]


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("NN NNS", ("", "NNS", "penn")),
        ("NN _", ("", "NN", "penn")),
        ("NOUN 名詞-普通名詞-一般", ("NOUN", "名詞-普通名詞-一般", "unidic")),
    ],
)
def test_the_tag_set_follows_the_tags(read, tokens, tags, expected):
    (batch,) = read("a.conll", conllu(f"1 x x {tags} _ _ _ _ _"))
    assert tokens(batch, "pos", "tag", "tagset") == [expected]
    assert batch.annotation.relations is None


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("2 b b X _ _ 1 dep _", "expected 10 tab-separated fields, found 9"),
        ("two b b X _ _ 1 dep _ _", "expected a word number"),
        ("3 b b X _ _ 1 dep _ _", "expected word numbers that count up"),
        ("2 b b X _ _ 3 dep _ _", "expected the number of a word"),
        ("2 b b X _ _ -1 dep _ _", "expected the number of a word"),
        ("2-9 b _ _ _ _ _ _ _ _", "expected a range"),
    ],
)
def test_a_malformed_line_is_named(read, line, message):
    with pytest.raises(InputError, match=rf"a\.conllu, line 2: {message}"):
        read("a.conllu", conllu(f"1 a a X _ _ 0 root _ _\n{line}"))


@pytest.mark.parametrize("has_documents", [True, False])
def test_batches_add_up_to_the_whole(read, relations, monkeypatch, has_documents):
    content = f"{SAMPLE}\n\n" * 40
    content = content if has_documents else content.replace("newdoc", "note")
    (whole,) = read("a.conllu", content)
    monkeypatch.setattr(decoding, "_BLOCK_BYTES", 500)
    monkeypatch.setattr(analysed, "_BATCH_LINES", 100)
    batches = read("a.conllu", content)
    documents = [document for batch in batches for document in batch.documents]
    assert len(batches) > 3
    assert [found for batch in batches for found in relations(batch)] == relations(whole)
    assert len({document.part for document in documents}) == len(documents)
    assert documents == whole.documents or not has_documents


def test_a_treebank_equals_a_reading_line_by_line(read, tokens, shared):
    data = gzip.decompress((shared / "data/conllu/fr_gsd.conllu.gz").read_bytes())
    rows = [line.split("\t") for line in data.decode().split("\n")]
    words = [row for row in rows if row[0].isdigit()]
    (batch,) = read("a.conllu", data)
    assert tokens(batch, "form", "pos") == [(row[1], row[3]) for row in words]
    assert batch.annotation.relations["head"].to_pylist() == [
        index + int(row[6]) - int(row[0]) for index, row in enumerate(words) if row[6] != "0"
    ]
