from lexstats.languages import english_lexicon, known_languages, language


def test_a_region_or_letter_case_does_not_change_the_language():
    assert language("de-AT") is language("DE") is language("de_CH")
    assert language("de").is_head_final


def test_a_language_with_no_file_has_the_defaults():
    finnish = language("fi")
    assert (finnish.code, finnish.separator, finnish.analyzer) == ("fi", " ", None)


def test_each_file_is_named_by_its_code():
    assert all(code == value.code for code, value in known_languages().items())


def test_a_plural_that_was_taken_for_a_name_or_an_acronym_has_the_key_of_its_singular():
    key = language("en").key
    assert key("PROJECTS", "PROJECTS", "NOUN") == key("Projects", "Projects", "PROPN") == "project"
    assert [key(word, word, "NOUN") for word in ("AIDS", "HTTPS", "DNS")] == [
        "AIDS",
        "https",
        "dns",
    ]


def test_the_list_of_ordinary_words_agrees_with_the_test_of_one():
    forms = list(english_lexicon.rows())[::7]
    listed = set(english_lexicon.ordinary_words().to_pylist())
    assert [form in listed for form in forms] == list(map(english_lexicon.is_ordinary, forms))
