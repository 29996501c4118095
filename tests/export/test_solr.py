"""A synonym file that nobody has reviewed does no harm."""

import pytest


@pytest.fixture
def rules(tmp_path):
    def rules(db, **options):
        notes = db.export("solr", tmp_path / "synonyms.txt", **options).notes
        rules.notes = " ".join(notes)
        lines = (tmp_path / "synonyms.txt").read_text("utf-8").splitlines()
        return [set(line.split(", ")) for line in lines]

    return rules


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The boundary layer is thin. A boundary-layer flow is fast.", []),
        ("The aerofoils stall. An aerofoil is thin. The airfoil bends.", ["aerofoil airfoil"]),
        (
            "The vapour screen and the vapor-screens. The vapor rises. Its vapour falls.",
            ["vapor vapour"],
        ),
        ("Its behaviour is odd. That behavior is known.", ["behaviour behavior"]),
        ("The analysis is done. The analyses differ. An index and two indices.", []),
        ("The un-ionized ammonia harms fish. The unionized staff clean tanks.", []),
        ("The re-creation of the habitat took a year. The lake is for recreation.", []),
        ("A green house stands there. The greenhouse is warm.", []),
        ("The new castle is big. We drive to Newcastle.", []),
        ("オランド大統領はオーランド市を訪れた。ビルでビールを飲む。", []),
        (
            "インターフェース、インターフェース、インターフェイス。",
            ["インターフェース インターフェイス"],
        ),
        ("生成AIを使う。生成 AIを学ぶ。", []),
    ],
)
def test_only_real_spellings_make_rules(make, rules, text, expected):
    assert rules(make([text])) == [set(rule.split()) for rule in expected]


def test_a_new_compound_is_the_two_words_that_it_joins(make, rules):
    db = make(["The wind farm is new. The windfarm is big."])
    assert rules(db) == [{"wind farm", "windfarm"}]


def test_an_acronym_that_is_an_everyday_word_needs_a_review(make, rules):
    db = make(
        [
            "We count the baseline emissions (BE). The World Health Organization (WHO) agrees. "
            "The controller area network (CAN) is fast. The air handling units (AHUs) are loud."
        ]
    )
    assert rules(db) == [{"air handling unit", "AHU"}]
    db.review_accept("controller area network", synonym="CAN")
    assert {"controller area network", "CAN"} in rules(db)


def test_a_term_that_analysis_would_erase_is_left_out_with_a_note(own_english, rules, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text(
        "term,status,synonym\none half,preferred,½\nfirst step,preferred,①; step one\n", "utf-8"
    )
    own_english.review_import(sheet)
    assert {"first step", "step one"} in rules(own_english)
    assert not any("one half" in rule for rule in rules(own_english))
    assert "½, ①" in rules.notes


def test_alike_adds_synonyms_and_no_opposites_or_siblings(make, rules):
    frames = {
        "They measure the {0} of air. The {0} of gas falls. ": ["speed", "velocity"],
        "They saw an {0} in rain. The {0} in noise stops. ": ["increase", "decrease"],
        "They paint the {0} red. The {0} of steel rusts. ": ["tower", "hub"],
    }
    db = make([frame.format(word) * 9 for frame, words in frames.items() for word in words])
    assert rules(db) == []
    assert rules(db, alike=True) == [{"speed", "velocity"}]
