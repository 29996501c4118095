"""How `check` judges a use: by inflection, case, width and the language of its sentence."""

import pytest

from lexstats.glossary.check import against_glossary
from lexstats.glossary.concepts import Concept, Language, Term
from lexstats.glossary.sources import Sources
from lexstats.glossary.termbase import Termbase
from lexstats.readers.document import ReadOptions

# For each concept, its preferred term and then its forbidden ones.
GLOSSARY = {
    "en": "use|utilize; stop|abort; sign in|log in; large|big; allowlist|whitelist; MW; kW; "
    "Node.js; GitHub; macOS; YAML; color",
    "ja": "削除する|消す; ください|下さい; サーバー; ユーザー; CPU; Word|ワード; 端末|terminal",
    "de": "Windpark|Windfarm; Straße|Strasse",
    "zh": "软件|软体",
}


@pytest.fixture
def findings(file):
    def check(text, *codes):
        termbase = Termbase(codes[0])
        for code in codes:
            for concept in GLOSSARY[code].split("; "):
                best, *others = concept.split("|")
                terms = Term(best, "preferred"), *(Term(other, "forbidden") for other in others)
                termbase.put(Concept(best, (Language(code, terms),)))
        path = file(text, "a.md")
        sources = Sources([path], ReadOptions(without_code=True), False, path.parent / "none")
        return against_glossary(sources, termbase, False).records()

    return check


@pytest.mark.parametrize(
    ("codes", "text", "forms"),
    [
        ("en", "It utilised the aborted run.", ["utilised", "aborted"]),
        ("en", "Logging in is a bigger task.", ["Logging in", "bigger"]),
        ("en", "She signed in, used it and stopped the larger one.", []),
        ("en", "It needs whitelisting, or a whitelist-based rule.", ["whitelisting", "whitelist"]),
        ("en", "It draws 5 mW of 5 mw, or 3 KW.", ["mw", "KW"]),
        ("en", "We use NodeJS or node.js on Mac OS.", ["NodeJS", "node.js", "Mac OS"]),
        ("en", "The colours are colors.", ["colours"]),
        ("en", "See .github, *.yaml, (--format=yaml), src/yaml and github.com now.", []),
        ("en", "USING GITHUB", []),
        ("ja", "部品を消します。削除しました。消しゴムを見て下さい。", ["消し", "下さい"]),
        ("ja", "ＣＰＵとCPUとｻｰﾊﾞｰ。", ["ＣＰＵ", "ｻｰﾊﾞｰ"]),
        ("ja", "ストップワードとユーザビリティとファイルサーバ。", ["サーバ"]),
        ("ja en", "whitelistを消す。Add the terminal to the whitelist.", ["消す", "whitelist"]),
        ("en ja", "Githubでterminalを開く。", ["Github", "terminal"]),
        ("de", "Die Windfarmen und Windparks an Straßen und Strassen.", ["Windfarmen", "Strassen"]),
        ("zh", "这个软体很好。那个软件也好。", ["软体"]),
    ],
)
def test_findings(findings, codes, text, forms):
    assert [row["form"] for row in findings(text, *codes.split())] == forms


def test_lines_in_a_table_and_after_wrapped_code(findings):
    text = (
        "Run `a long\ncommand` on the whitelist.\n\n| a | b |\n|---|---|\n| c | the whitelist |\n"
    )
    assert [row["place"] for row in findings(text, "en")] == ["line 2", "line 6"]
