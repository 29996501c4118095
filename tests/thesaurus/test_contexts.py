"""What each kind of context finds."""

import numpy as np
import pytest

import lexstats
from lexstats import StateError
from lexstats.pipeline import job
from lexstats.pipeline.numbering import Numbering
from lexstats.pipeline.thesaurus import cells, matrices, stage
from lexstats.pipeline.thesaurus.tally import Cells, tally
from lexstats.pipeline.tokens import token_batches

RASP = """The investigators were still looking for witnesses and the motive of the attack
(ncsubj look investigator _) (ncmod _ look still) (aux look be) (iobj look for) (dobj for and)
(conj and witness) (conj and motive) (det motive the) (iobj motive of) (dobj of attack)
(det attack the) (det investigator the)
"""
UD = "look VERB 0 root|for ADP 3 case|motive NOUN 1 obl|of ADP 5 case|attack NOUN 3 nmod"
SPACY = "look VERB 0 ROOT|for ADP 1 prep|motive NOUN 2 pobj|of ADP 3 prep|attack NOUN 4 pobj"


def pairs(db, where="true"):
    return set(db.sql(f"SELECT word, context FROM word_contexts WHERE {where}").rows)


def contexts(db, word):
    return {context for _, context in pairs(db, f"word = '{word}'")}


def conllu(folder, tree):
    rows = (token.split() for token in tree.split("|"))
    lines = [
        f"{place}\t{word}\t{word}\t{pos}\t_\t_\t{head}\t{label}\t_\t_\n"
        for place, (word, pos, head, label) in enumerate(rows, 1)
    ]
    (path := folder / "tree.conllu").write_text("".join(lines) + "\n")
    return path


def test_the_worked_example_gives_its_eight_pairs_and_its_paths(make, tmp_path):
    (path := tmp_path / "example.rasp").write_text(RASP)
    db = make(path, lang="en", recipe="paper", min_count=1)
    assert pairs(db) == {
        ("investigator", "(ncsubj look * _)"),
        ("investigator", "(det * the)"),
        ("witness", "(conj and *)"),
        ("motive", "(conj and *)"),
        ("motive", "(det * the)"),
        ("motive", "(iobj * of)"),
        ("attack", "(dobj of *)"),
        ("attack", "(det * the)"),
    }
    db.build(contexts="path")
    assert pairs(db) == {
        ("witness", "(conj+and * motive)"),
        ("motive", "(conj+and witness *)"),
        ("motive", "(iobj+of * attack)"),
        ("attack", "(iobj+of motive *)"),
    }


@pytest.mark.parametrize(("tree", "upper", "lower"), [(UD, "obl", "nmod"), (SPACY, "prep", "prep")])
def test_a_path_crosses_a_preposition(make, tmp_path, tree, upper, lower):
    db = make(conllu(tmp_path, tree), lang="en", recipe="paper", min_count=1, contexts="path")
    assert pairs(db) == {
        ("motive", f"({upper}+for look *)"),
        ("motive", f"({lower}+of * attack)"),
        ("attack", f"({lower}+of motive *)"),
    }


def test_windows_have_sides_and_stay_in_their_sentence(make):
    texts = ["We sell big pumps\n\nValves are old", "Pumps hum."]
    db = make(texts, lang="en", recipe="paper", min_count=1, contexts="window")
    assert pairs(db) == {
        ("pump", "(window:left big *)"),
        ("pump", "(window:right * hum)"),
        ("valve", "(window:right * be)"),
    }


def test_english_patterns_reach_across_modifiers(make):
    text = (
        "The crew installed a large new pump in the cellar. The valve was replaced. "
        "We sell pipes, taps and hoses. The cellar is damp."
    )
    db = make([text], lang="en", min_count=1, contexts="pattern")
    assert contexts(db, "crew") == {"(pattern:subject install *)"}
    assert contexts(db, "valve") == {"(pattern:object replace *)"}
    assert contexts(db, "pump") == {
        "(pattern:object install *)",
        "(pattern:adjective * large)",
        "(pattern:adjective * new)",
        "(pattern:in * cellar)",
    }
    assert contexts(db, "cellar") == {"(pattern:in pump *)", "(pattern:adjective * damp)"}
    assert contexts(db, "tap") == {"(pattern:and * pipe)", "(pattern:and * hose)"}
    assert contexts(db, "install") == {"(pattern:subject * crew)", "(pattern:object * pump)"}


def test_japanese_patterns_link_particles_to_predicates(make):
    db = make(
        ["学生が論文の要旨を解析する。新聞や雑誌を読む。"],
        lang="ja",
        min_count=1,
        contexts="pattern",
    )
    assert contexts(db, "学生") == {"(pattern:が 解析 *)"}
    assert contexts(db, "要旨") == {"(pattern:の * 論文)", "(pattern:を 解析 *)"}
    assert contexts(db, "雑誌") == {"(pattern:や * 新聞)", "(pattern:を 読む *)"}


def test_a_term_has_the_contexts_outside_it_and_its_words_keep_theirs(make):
    db = make(["We install the heat pump here. We repair a heat pump now."], lang="en", min_count=1)
    outside = {"(pattern:object install *)", "(window:right * now)"}
    assert outside | {"(window:left the *)"} <= contexts(db, "heat pump")
    assert not any("heat" in context or "pump" in context for context in contexts(db, "heat pump"))
    assert outside | {"(window:left heat *)"} <= contexts(db, "pump")
    assert contexts(db, "heat") == {"(window:right * pump)"}


def test_the_words_of_a_name_do_not_have_its_contexts(make):
    texts = ["We saw New York. They left New York. We like York much. I saw York."] * 2
    db = make([" ".join(texts)], lang="en", min_count=1)
    assert "(pattern:object leave *)" in contexts(db, "New York") - contexts(db, "York")
    assert "(pattern:object see *)" in contexts(db, "York")


def test_paper_without_a_parse_gives_terms_and_says_how_to_get_one(own_english):
    assert any("--analyzer spacy" in note for note in own_english.build(recipe="paper").notes)
    assert own_english.terms().rows
    with pytest.raises(StateError, match="needs a parse"):
        own_english.similar("turbine")


def test_asking_only_for_contexts_that_need_a_parse_is_refused(own_english):
    with pytest.raises(StateError, match="needs a parse"):
        own_english.build(contexts="dependency,path")
    assert own_english.similar("turbine").rows


def test_a_threshold_that_leaves_nothing_is_reported(own_english):
    assert any("--min-count" in note for note in own_english.build(min_count=5000).notes)
    with pytest.raises(StateError, match="--min-count"):
        own_english.profile("turbine")


@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("en", ["Large pumps", "Old valves of steel are cheap", "Taps, and hoses were", "Sold"]),
        ("ja", ["論文の要旨", "新聞や専門雑誌", "学生が解析", "するものを"]),
    ],
)
def test_counts_do_not_depend_on_where_batches_end(make, monkeypatch, lang, sentences):
    db = make(["\n\n".join(sentences * 2)], lang=lang, min_count=1)
    whole = db.sql("FROM word_contexts ORDER BY ALL").rows
    monkeypatch.setattr(
        job, "token_batches", lambda *given, **options: token_batches(*given[:2], 1, **options)
    )
    db.build()
    assert db.sql("FROM word_contexts ORDER BY ALL").rows == whole != []


def test_counts_do_not_depend_on_the_ranges_that_are_merged(english, own_english, monkeypatch):
    monkeypatch.setattr(cells, "_BEST_USES", 1)
    own_english.build()
    query = "FROM word_contexts ORDER BY ALL"
    assert own_english.sql(query).rows == english.sql(query).rows
    assert own_english.profile("turbine").rows == english.profile("turbine").rows


@pytest.mark.parametrize("largest", [9, 2**30])
def test_a_tally_adds_counts_and_keeps_the_first_position(largest):
    random = np.random.default_rng(0)
    entries, contexts = random.choice([0, 3, largest], (2, 200))
    freqs, positions = random.integers(1, 1000, (2, 200))
    expected = {}
    for *cell, freq, position in zip(entries, contexts, freqs, positions, strict=True):
        total, first = expected.get(tuple(cell), (0, position))
        expected[tuple(cell)] = (total + freq, min(first, position))
    found = zip(*tally(Cells(entries, contexts, freqs, positions)), strict=True)
    assert list(found) == sorted((*cell, *values) for cell, values in expected.items())


@pytest.mark.parametrize("count", [0, 1, 1000])
def test_keys_are_numbered_as_they_first_occur(count):
    keys = np.random.default_rng(0).integers(0, 500, count) << 32
    expected = {key: number for number, key in enumerate(dict.fromkeys(keys.tolist()))}
    numbering, numbers = Numbering.of(keys)
    assert numbering.keys.tolist() == list(expected)
    assert numbers.tolist() == [expected[key] for key in keys]
    asked = np.arange(500) << 32
    assert numbering.numbers(asked).tolist() == [expected.get(key, -1) for key in asked]


def test_the_matrix_does_not_depend_on_the_runs_that_it_is_loaded_in(english, monkeypatch):
    whole = english.matrix().matrix
    monkeypatch.setattr(matrices, "_USUAL_COUNTS", 50)
    assert whole.nnz and (english.matrix().matrix != whole).nnz == 0


def test_neighbours_that_cannot_fit_are_refused_before_the_search(own_english, monkeypatch):
    monkeypatch.setattr(stage, "_BYTES_A_PAIR", 10**12)
    monkeypatch.setattr(stage, "local_scales", None)
    with pytest.raises(lexstats.StorageError, match="memory"):
        own_english.build()
