import pytest

from lexstats.languages import detection
from lexstats.languages.detection import detect


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The rotor drives the generator.", "en"),
        ("a b", "en"),
        ("noun " * 1000, "en"),
        ("Jeremy Meier Blumenfeld & Cohen", "en"),
        ("https://example.org/search?hl=en&q=1G1GGLQ_ENUS&oq=abcdefghijk", "en"),
        ("The word 風車 means a windmill in Japanese, and is also a toy for children.", "en"),
        ("機械翻訳は便利である。", "ja"),
        ("自然言語処理", "ja"),
        ("ﾃﾞｰﾀﾍﾞｰｽ", "ja"),
        ("PyList_New() で作成された list object を返します。", "ja"),
        ("这是一个关于自然语言处理的中文句子。", "zh"),
        ("Le chat est sur la table et il mange une souris.", "fr"),
        ("De kat is in de tuin of in het huis, en hij was gisteren in de schuur.", "nl"),
        (
            "Il a lu « The Lord of the Rings » pendant les vacances, puis il est rentré chez lui.",
            "fr",
        ),
    ],
)
def test_detects(text, language):
    assert detect(text) == language


def test_text_with_no_sign_is_in_the_expected_language():
    assert detect("1 2 3", expected="fr") == "fr"


def test_an_abstract_in_another_language_does_not_decide():
    abstract = (
        "Bu çalışmada rüzgâr türbini kanatlarının aerodinamik tasarımı ve en iyileştirilmesi "
    )
    abstract += (
        "için geliştirilen yöntemler ayrıntılı biçimde açıklanmış, sonuçları tartışılmıştır. "
    )
    body = "The rotor blade is designed for the wind speed of the site, and then it is tested. "
    assert detect(abstract * 2 + body * 16) == "en"
    assert detect(abstract * 8 + body * 4) == "tr"


def test_plain_prose_needs_no_model(monkeypatch):
    monkeypatch.delattr(detection, "_model")
    assert detect("The rotor is at the top of the tower. " * 50) == "en"
    assert detect("風車の羽根は塔の上にあります。" * 50) == "ja"
