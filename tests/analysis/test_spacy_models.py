from importlib.util import find_spec

import pytest

from lexstats.analysis.analyzers import analyse, analyzer_language
from lexstats.model.errors import NotFoundError, UsageError

pytestmark = pytest.mark.skipif(not find_spec("en_core_web_sm"), reason="needs en_core_web_sm")
MODEL = "spacy:en_core_web_sm"


def test_the_language_comes_from_the_model():
    assert analyzer_language(MODEL) == "en"


def test_a_missing_model_is_named():
    with pytest.raises(NotFoundError, match="spacy download xx_missing"):
        analyzer_language("spacy:xx_missing")


def test_relations_link_tokens_across_documents_and_leave_out_the_root():
    annotation = analyse(["Rotors", "", "The engineer checks the blades."], MODEL)
    forms = annotation.types["form"].take(annotation.type_ids).to_pylist()
    found = {
        (row["label"], forms[row["head"]], forms[row["dependent"]])
        for row in annotation.relations.to_pylist()
    }
    assert {("nsubj", "checks", "engineer"), ("dobj", "checks", "blades")} <= found
    assert annotation.relations.num_rows == len(forms) - annotation.sentences.num_rows


def test_boundaries_and_tokens_follow_the_common_rules(sentences):
    text = "Blade design\n\nA horizontal-axis rotor has a\nhub,  see https://example.org/a."
    heading, body = sentences(text, MODEL)
    assert heading.text == "Blade design"
    assert body.text == "A horizontal-axis rotor has a hub, see https://example.org/a."
    classes = {token.form: token.pos for token in body.tokens}
    assert "horizontal-axis" in classes
    assert classes["https://example.org/a"] in ("SYM", "X")


def test_a_model_that_tags_nothing_is_refused(tmp_path):
    import spacy

    spacy.blank("fr").to_disk(tmp_path)
    assert analyzer_language(f"spacy:{tmp_path}") == "fr"
    with pytest.raises(UsageError, match="no parts of speech"):
        analyse(["Le rotor tourne."], f"spacy:{tmp_path}")


@pytest.mark.skipif(not find_spec("ja_ginza"), reason="needs ja_ginza")
def test_ginza_gives_ipadic_tags_and_whole_codes(tokens):
    found = tokens("E-03はhttps://example.jp/aにある。", "spacy:ja_ginza")
    assert [(token.form, token.tag) for token in found[:3]] == [
        ("E-03", "名詞-一般"),
        ("は", "助詞-係助詞"),
        ("https://example.jp/a", "記号-一般"),
    ]
