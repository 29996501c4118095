"""Whatever is decided, concepts stay whole, and changing it back restores them."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from lexstats.glossary import editing, joining
from lexstats.glossary.concepts import FORBIDDEN, PREFERRED, USAGES, Concept, Language, Term
from lexstats.glossary.reverting import Reverting
from lexstats.glossary.termbase import Termbase


def describe(termbase, code, text, words):
    concept = editing.accept(termbase, code, text)
    language, term = editing.places(concept, code, text)[0]
    language = replace(language, definition=words).with_term(replace(term, note=words))
    termbase.put(concept.with_language(language))


def translate(termbase, code, text, words):
    joining.translate(termbase, editing.accept(termbase, code, text), "de", words)


terms = st.sampled_from("abcd")
pairs = st.lists(terms, min_size=2, max_size=2, unique=True)
steps = st.lists(
    st.one_of(
        st.tuples(
            st.sampled_from([editing.allow, editing.reject, editing.reset, joining.split]),
            st.tuples(terms),
        ),
        st.tuples(
            st.sampled_from([joining.accept_pair, joining.reject_pair, joining.reset_pair]), pairs
        ),
        st.tuples(st.just(joining.join), st.tuples(pairs)),
        st.tuples(st.just(editing.set_status), st.tuples(terms, st.sampled_from(USAGES))),
        st.tuples(st.sampled_from([describe, translate]), st.tuples(terms, st.sampled_from("xy"))),
    ),
    max_size=20,
)


def made(decisions):
    termbase = Termbase("en")
    for decide, arguments in decisions:
        decide(termbase, "en", *arguments)
    return termbase


def standing(termbase):
    return set(termbase.concepts())


@given(steps)
def test_any_decisions_leave_every_concept_whole(decisions):
    termbase = made(decisions)
    texts = [term.text for concept in termbase.concepts() for term in concept.terms("en")]
    assert len(texts) == len(set(texts))
    assert not any(termbase.is_rejected("en", text) for text in texts)
    for concept in termbase.concepts():
        head, *others = concept.terms("en")
        assert PREFERRED not in [term.status for term in others]
        assert not any(termbase.is_rejected("en", head.text, term.text) for term in others)


@given(steps, terms, st.lists(st.sampled_from([editing.reject, editing.reset]), min_size=1))
def test_accepting_a_term_again_restores_its_entry(decisions, text, takings_back):
    termbase = made(decisions)
    editing.accept(termbase, "en", text)
    before = standing(termbase)
    for take_back in takings_back:
        take_back(termbase, "en", text)
    assert not termbase.find(text, "en")
    editing.allow(termbase, "en", text)
    assert standing(termbase) == before


@given(steps, pairs, st.sampled_from([joining.reject_pair, joining.reset_pair]))
def test_taking_back_a_pair_restores_both_entries(decisions, pair, take_back):
    termbase = made(decisions)
    take_back(termbase, "en", *pair)
    for text in pair:  # One that returns to a concept is another matter.
        if termbase.ruling("en", text).memory:
            editing.accept(termbase, "en", text)
    take_back(termbase, "en", *pair)
    before = standing(termbase)
    joining.accept_pair(termbase, "en", *pair)
    assert termbase.find(pair[0], "en") == termbase.find(pair[1], "en") != []
    take_back(termbase, "en", *pair)
    assert standing(termbase) == before


def test_joining_keeps_both_definitions_and_all_translations():
    termbase = made((step, (text, text * 2)) for text in "ab" for step in (describe, translate))
    joining.join(termbase, "en", ["b", "a"])
    (concept,) = termbase.concepts()
    assert concept.language("en").definition == "bb\naa"
    assert [term.text for term in concept.terms("de")] == ["bb", "aa"]


def test_forbidding_the_preferred_term_promotes_the_next():
    termbase = made([(joining.join, [["a", "b"]]), (editing.set_status, ["a", FORBIDDEN])])
    assert termbase.concepts()[0].terms("en") == [Term("b", PREFERRED), Term("a", FORBIDDEN)]


def test_each_region_has_its_own_preferred_term():
    american = Language("en-US", (Term("hood", PREFERRED),))
    british = Language("en-GB", (Term("lid", PREFERRED), Term("bonnet")))
    termbase = Termbase("en", [Concept("1", (american, british))])
    editing.set_status(termbase, "en", "bonnet", PREFERRED)
    preferred = [
        term.text for term in termbase.concept("1").terms("en") if term.status == PREFERRED
    ]
    assert preferred == ["hood", "bonnet"]


def test_a_change_is_taken_out_from_under_a_later_one_on_another_field():
    before = Concept("1", (Language("en", (Term("a"),)),))
    after = before.with_language(Language("de", (Term("x"),)))
    now = replace(before.with_language(Language("de", (Term("x"), Term("y")))), subject="Wind")
    reverting = Reverting("en")
    assert reverting.of(before, after, now) == now.with_language(Language("de", (Term("y"),)))
    assert reverting.clashes == 0
