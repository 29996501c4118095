import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexstats.analysis import analyzers, layout
from lexstats.analysis.analyzers import analyse, analyzer_language
from lexstats.analysis.normalise import normalise
from lexstats.analysis.shapes import MAX_TOKEN_CHARACTERS
from lexstats.model.errors import UsageError

both = pytest.mark.parametrize("analyzer", ["builtin", "mecab"])
PARTS = "The |results|US|e.g.|n't|x|0|http://a.b|言語|は|ｶﾞ|Ð|α|\n|\n\n|\t| |.|。|'|(|/|\\|%|\x00|😀"
texts = st.lists(st.sampled_from(PARTS.split("|")) | st.text(max_size=3), max_size=20).map("".join)


@both
def test_nothing_gives_nothing(analyzer, sentences):
    assert sentences([], analyzer) == []
    assert [one.document for one in sentences(["", " \n\u200b", "x"], analyzer)] == [2]


@both
@settings(max_examples=20)
@given(documents=st.lists(texts, max_size=3))
def test_any_text_keeps_its_characters_whatever_is_beside_it(analyzer, sentences, documents):
    together = sentences(documents, analyzer)
    for number, text in enumerate(documents):
        own = [one._replace(document=0) for one in together if one.document == number]
        assert own == sentences(text, analyzer)
        for one in own:
            assert one.text == "".join(" " * token.spaced + token.form for token in one.tokens)
        kept = "".join(one.text for one in own)
        assert [c for c in kept if c.isalnum()] == [c for c in normalise(text) if c.isalnum()]


@both
def test_batches_do_not_change_the_result(analyzer, sentences, monkeypatch):
    documents = ["Rotors turn.\n\nTowers stand.", "風車が回る。", "Rotors stop."]
    expected = sentences(documents, analyzer)
    monkeypatch.setattr(analyzers, "BATCH_CHARACTERS", 1)
    assert sentences(documents, analyzer) == expected


def test_an_endless_line_is_cut_between_words(sentences, monkeypatch):
    monkeypatch.setattr(layout, "PIECE_CHARACTERS", 100)
    found = sentences("turbine " * 100)
    assert max(len(one.text) for one in found) <= 100
    assert [token.form for one in found for token in one.tokens] == ["turbine"] * 100


@both
def test_an_overlong_token_is_no_word(analyzer, tokens):
    longest = "q" * MAX_TOKEN_CHARACTERS
    word, junk = tokens(f"{longest} {longest}q", analyzer)
    assert (word.pos, junk.pos) == ("NOUN", "X")
    assert not junk.tag.startswith("名詞")


def test_languages():
    assert [analyzer_language(name) for name in ("builtin", "mecab")] == ["en", "ja"]


@pytest.mark.parametrize("name", ["stanza", "spacy", "spacy:"])
def test_an_unknown_analyzer_is_refused_with_the_choices(name):
    with pytest.raises(UsageError, match="spacy:MODEL"):
        analyse(["text"], name)
