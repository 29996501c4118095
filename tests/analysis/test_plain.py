from lexstats.analysis.analyzers import analyse


def column(text, code, name):
    found = analyse([text], f"plain:{code}")
    return found.types[name].take(found.type_ids).to_pylist()


def test_inflections_share_a_stem():
    assert len(set(column("Schutzschalter Schutzschalters Schutzschaltern", "de", "lemma"))) == 1


def test_an_elided_article_is_a_word_of_its_own():
    assert column("l'arbre d'aujourd'hui", "fr", "form") == ["l'", "arbre", "d'", "aujourd'hui"]


def test_sentences_end_at_stops_but_not_at_abbreviations():
    sentences = ["Öffnen Sie z. B. das Ventil.", "Dann läuft der Motor!"]
    assert analyse([" ".join(sentences)], "plain:de").sentences["text"].to_pylist() == sentences


def test_a_language_with_no_stemmer_keeps_its_words():
    assert column("Máy bơm 2.", "vi", "lemma") == ["máy", "bơm", "2", "."]
    assert column("Máy bơm 2.", "vi", "pos") == ["X", "X", "NUM", "PUNCT"]


def test_vowel_signs_stay_in_their_word():
    assert column("बिजली मोटर।", "hi", "form") == ["बिजली", "मोटर", "।"]
