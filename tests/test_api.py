"""What all the public methods share: the numbers that they take, and the advice in errors."""

import numpy as np
import pytest

from lexstats.model.errors import NotFoundError, StateError


def test_numpy_integers_count_as_numbers(own_english):
    db, two = own_english, np.int64(2)
    assert db.terms(top=two, min_freq=two) == db.terms(top=2, min_freq=2)
    gold = [row["term"] for row in db.terms(top=5).records()]
    assert db.evaluate_terms(gold, min_freq=two) == db.evaluate_terms(gold, min_freq=2)
    assert db.evaluate_thesaurus(seed=two) == db.evaluate_thesaurus(seed=2)
    assert db.build(min_count=two).records()[0]["options"] == "min_count=2"


def test_an_unknown_corpus_to_compare_with_names_its_own_option(english):
    with pytest.raises(NotFoundError, match="Choose one with --against: main"):
        english.terms(against="news")


def test_a_failed_look_up_says_when_the_build_is_behind(make):
    db = make(["The turbine is in the field."], lang="en")
    with pytest.raises(NotFoundError) as fresh:
        db.term("rotor")
    assert "lexstats build" not in str(fresh.value)
    db.ingest(["The rotor is on the tower."], lang="en", no_build=True)
    with pytest.raises(NotFoundError, match=r"(?s)not a term.*has changed since it was built"):
        db.term("rotor")
    with pytest.raises(StateError, match=r"(?s)is empty.*has changed since it was built"):
        db.similar("rotor")


def test_a_known_term_may_hold_a_counter(make):
    db = make(["第二次世界大戦が始まった。第二次世界大戦が終わった。"], lang="ja")
    db.build(known_terms=["第二次世界大戦"])
    assert db.term("第二次世界大戦").records()[0]["freq"] == 2
