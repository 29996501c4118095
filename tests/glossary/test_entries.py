"""The rules that keep concepts whole."""

from hypothesis import given
from hypothesis import strategies as st

from lexstats.glossary.entries import FORBIDDEN, PREFERRED, USAGES, Glossary, Translation

terms = st.sampled_from("abcde")
pairs = st.lists(terms, min_size=2, max_size=2, unique=True)
steps = st.one_of(
    st.tuples(st.sampled_from(["accept", "reject", "reset", "split"]), st.tuples(terms)),
    st.tuples(st.sampled_from(["accept_pair", "reject_pair", "move"]), pairs),
    st.tuples(st.just("set_usage"), st.tuples(terms, st.sampled_from(USAGES))),
)


@given(st.lists(steps, max_size=25))
def test_any_decisions_leave_every_concept_whole(decisions):
    glossary = Glossary([])
    for name, arguments in decisions:
        getattr(glossary, name)(*arguments)
        if glossary.entry(arguments[0]).concept:
            glossary.describe(arguments[0], definition=name)
    for head, *others in glossary.concepts():
        assert {entry.concept for entry in (head, *others)} == {head.term}
        assert {entry.definition for entry in others} <= {head.definition}
        assert PREFERRED not in [entry.usage for entry in others]
        assert head.usage != FORBIDDEN or all(entry.usage == FORBIDDEN for entry in others)
        assert not any(glossary.are_apart(head.term, entry.term) for entry in others)
    assert all(bool(e.concept) == (e.status == "accepted") for e in glossary.terms())


def test_joining_keeps_both_definitions_and_all_translations():
    glossary = Glossary([])
    for term in "ab":
        glossary.accept(term)
        glossary.describe(term, definition=term * 2, translations=(Translation("de", term),))
    glossary.join(["b", "a"])
    assert glossary.entry("a").definition == "bb\naa"
    assert glossary.entry("a").cell("de") == "b; a"


def test_forbidding_the_preferred_term_promotes_the_next():
    glossary = Glossary([])
    glossary.join(["a", "b"])
    glossary.set_usage("a", FORBIDDEN)
    assert [(e.term, e.usage) for e in glossary.members("a")] == [
        ("b", PREFERRED),
        ("a", FORBIDDEN),
    ]
