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
        ("A leaf falls. The leaves are red. The ACS grows. Most ACSs grow.", []),
        ("世界保健機関（WHO）が言う。駐在事務所（NY）に送る。", []),
        ("人工知能（AI）を使う。AIは速い。", ["人工知能 AI"]),
        ("An adenovirus (Ad) spreads.", []),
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


def test_a_latin_name_keeps_its_ending(make, rules):
    db = make(["We grow Helicobacter pylori (HP) and Candida albicans (CAL)."])
    assert {"Helicobacter pylori", "HP"} in rules(db)
    assert {"Candida albicans", "CAL"} in rules(db)


def test_a_reviewed_acronym_keeps_only_the_sense_that_it_was_given(make, rules):
    db = make(["We treat multiple sclerosis (MS). We use mass spectrometry (MS)."])
    db.review_accept("multiple sclerosis", synonym="MS")
    assert rules(db) == [{"multiple sclerosis", "MS"}]


SPELT = "The colour map is big. A color map is not. A colour code. The color code. The color code."


def test_no_spelling_is_mapped_in_both_directions(make, rules):
    assert len(rules(make([SPELT + " The colour map."]), one_way=True)) == 1


def test_a_longer_term_does_not_bring_back_a_rejected_spelling(make, rules):
    db = make([SPELT])
    db.review_reject("color", synonym="colour")
    assert rules(db) == []


def test_a_longer_term_does_not_overrule_the_preferred_spelling(make, rules):
    db = make([SPELT])
    db.review_accept("colour", synonym="color")
    assert rules(db, one_way=True) == [{"color => colour"}]
