"""RASP grammatical relations, as the parser prints them and as people type them."""

import re

import pytest

from lexstats.model.errors import InputError

SENTENCE = "The investigators were still looking for witnesses and the motive of the attack"
TYPED = """
(ncsubj look investigator _) (ncmod _ look still) (aux look be) (iobj look for) (dobj for and)
(conj and witness) (conj and motive) (det motive the) (iobj motive of) (dobj of attack)
(det attack the) (det investigator the)
"""
SLOTS = {
    slot.split(":")[0].split("+")[0]: slot
    for slot in re.findall(
        r"\S+",
        """investigator+s:2_NN2 be+ed:3_VBDR still:4_RR look+ing:5_VVG for:6_IF witness+s:7_NN2
        and:8_CC the:9_AT motive:10_NN1 of:11_IO attack:13_NN1""",
    )
}
TAGGED = re.sub(r"[a-z]+", lambda word: SLOTS.get(word[0], word[0]), TYPED)
PRINTED = re.sub(r"[^\s()_][^\s()]*", r"|\g<0>|", TAGGED).replace(") (", ")\n(")


@pytest.mark.parametrize(
    "content",
    [
        TYPED,
        f"{SENTENCE}\n{TYPED}",
        f"({SENTENCE}){TYPED}",
        TAGGED,
        re.sub(r":\d+", "", TAGGED),
        PRINTED,
        f"({SENTENCE}) 2 ; (-1 -2)\ngr-list: 1{PRINTED}gr-list: 2\n(det attack:13_NN1 a:1_AT)",
    ],
    ids=range(7),
)
def test_the_example_of_the_paper_gives_its_eight_pairs(read, tokens, relations, content):
    (batch,) = read("a.rasp", content)
    nouns = {lemma for lemma, tag in tokens(batch, "lemma", "tag") if tag.startswith("NN")}
    pairs = [
        (noun, relation.replace(noun, "*"))
        for relation in relations(batch)
        for noun in nouns & set(relation.split())
    ]
    assert sorted(pairs) == [
        ("attack", "det * the"),
        ("attack", "dobj of *"),
        ("investigator", "det * the"),
        ("investigator", "ncsubj look * _"),
        ("motive", "conj and *"),
        ("motive", "det * the"),
        ("motive", "iobj * of"),
        ("witness", "conj and *"),
    ]
    tags = "".join("N" if tag.startswith("NN") else "-" for tag in tokens(batch, "tag"))
    assert "NN" not in tags


def test_extra_slots_and_words_in_no_relation(read, tokens, relations):
    content = r"""(|C++| |cats| \; |that| |ran| |\||) 1 ; (-1.0)
        gr-list: 1
        (|ncmod| |poss| |cat+s:2_NN2| |C++:1_NP1|)
        (|ccomp| |that:4_CST| |cat+s:2_NN2| |run+ed:5_VVD|)
        (|conj| |;| |cat+s:2_NN2|)
        (|passive| |run+ed:5_VVD|)

        (|Oh| !) 0 ; ()
        gr-list: 1
    """
    (batch,) = read("a.rasp", content)
    assert relations(batch) == ["ncmod poss cat C++", "ccomp that cat run", "conj ; cat"]
    assert batch.annotation.sentences["text"].to_pylist() == ["C++ cats ; that ran |", "Oh !"]
    assert tokens(batch, "tag", "tagset")[1] == ("NN2", "claws")


@pytest.mark.parametrize("line", ["(|det| |cat:2_NN1| |the", "(det)", "Just some prose."])
def test_a_malformed_line_is_named(read, line):
    with pytest.raises(InputError, match="line 3: expected"):
        read("a.rasp", f"(|a| |cat|) 1 ; ()\n(|det| |cat:2_NN1| |a:1_AT|)\n{line}\n")
