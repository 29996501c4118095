"""The views of labelled pairs and context scores, against slow versions, SciPy and scikit-learn."""

from collections import Counter
from random import Random

import pytest
from scipy.stats import chi2_contingency
from sklearn.metrics import mutual_info_score

from lexstats import InputError, NotFoundError, StateError
from lexstats.store.reading import reading
from lexstats.store.scripts import script
from tests.evaluation import planted, slow

SCORES = ("df", "ts", "mi", "ig", "chi2")


def labelled(db):
    return sorted(db.sql("SELECT word1, word2, label FROM labelled_pairs").rows)


def by_context(db, view):
    return {row["context"]: row for row in db.sql(f"SELECT * FROM {view}").records()}


def assert_views_equal_slow_version(db, pairs):
    words = slow.cells(db)
    expected, found = slow.all_scores(words, pairs), by_context(db, "context_scores")
    tables = by_context(db, "context_contingency")
    assert found.keys() == tables.keys() == expected.keys()
    for context, scores in expected.items():
        assert {name: found[context][name] for name in SCORES} == pytest.approx(scores, abs=1e-12)
        counts = [tables[context][name] for name in ("f11", "f10", "f01", "f00")]
        assert counts == list(slow.contingency(context, words, pairs).values())
    elite = slow.elite(expected)
    assert {context for context in found if found[context]["is_elite"]} == elite
    for row in db.sql("SELECT * FROM category_importance").records():
        members = {c for c in found if found[c]["category"] == row["category"]}
        assert (row["contexts"], row["elite_contexts"]) == (len(members), len(members & elite))
        assert row["importance"] == pytest.approx(sum(expected[c]["ig"] for c in members & elite))


def test_scores_on_wordnet_pairs_equal_the_slow_version(parsed):
    assert parsed.sql("SELECT count(*) FROM context_scores WHERE is_elite").rows[0][0] > 5
    assert_views_equal_slow_version(parsed, labelled(parsed))


@pytest.mark.parametrize(
    "pairs",
    [
        [("auto", "car", 1)],
        [("auto", "car", 0), ("cab", "sea", 0)],
        [("auto", "car", 1), ("cab", "sea", 0), ("cab", "taxi", 1), ("car", "sea", 0)],
    ],
    ids=["one synonym", "no synonym", "both"],
)
def test_degenerate_scores_equal_the_slow_version(own_parsed, write, pairs):
    own_parsed.build(pairs=write(pairs))
    assert labelled(own_parsed) == pairs
    assert_views_equal_slow_version(own_parsed, pairs)


def test_chi2_and_ig_equal_scipy_and_scikit_learn(parsed):
    query = (
        "SELECT DISTINCT f11, f10, f01, f00, chi2, ig FROM context_contingency "
        "JOIN context_scores USING (corpus, context) WHERE f11 + f10 > 0 AND f01 + f00 > 0"
    )
    rows = parsed.sql(query).rows
    assert len(rows) > 20
    for f11, f10, f01, f00, chi2, ig in rows:
        table = [[f11, f10], [f01, f00]]
        assert chi2 == pytest.approx(chi2_contingency(table, correction=False).statistic)
        assert ig == pytest.approx(mutual_info_score(None, None, contingency=table), abs=1e-12)


def test_the_worked_example_of_chi2(parsed):
    with reading(parsed.path, parsed._limits) as session:
        session.run("USE memory; CREATE SCHEMA lexstats_formula")
        session.run(
            "CREATE VIEW lexstats_formula.contingency AS SELECT 1 AS corpus_id, 1 AS context_id, "
            "1 AS df, 60 AS pair_members_having, 200 AS n, 30 AS f11, 10 AS f10, 70 AS f01, "
            "90 AS f00"
        )
        session.run(script("formula/evaluation/scored_contexts"))
        assert session.value("SELECT chi2 FROM lexstats_formula.scored_contexts") == 12.5


def test_wordnet_gives_synonyms_and_as_many_other_pairs(parsed):
    pairs = labelled(parsed)
    counts = Counter(label for *_, label in pairs)
    assert counts[0] == counts[1] > 40
    assert len({(first, second) for first, second, _ in pairs}) == len(pairs)
    assert ("automobile", "car", 1) in pairs


def test_draws_follow_the_seed_and_not_the_order_of_the_text(parsed, own_parsed, make, write):
    sentences = planted.conllu()
    Random(0).shuffle(sentences)
    shuffled = make(write("".join(sentences), "b.conllu"), lang="en", recipe="paper", min_count=3)
    own_parsed.build(seed=1)
    assert labelled(shuffled) == labelled(parsed) != labelled(own_parsed)


def test_other_pairs_are_drawn_where_a_file_has_none(own_parsed, gold):
    own_parsed.build(pairs=gold)
    pairs = labelled(own_parsed)
    others = {(first, second) for first, second, label in pairs if not label}
    assert [pair[:2] for pair in pairs if pair[2]] == sorted(planted.SYNONYMS)
    assert len(others) == len(planted.SYNONYMS)
    assert others.isdisjoint(planted.SYNONYMS)


def test_dropped_pairs_are_counted(own_parsed, write):
    rows = [("Car", "auto", 1), ("auto", "car", 1), ("car", "zebra", 1), ("sea", "sea", 1)]
    notes = own_parsed.build(pairs=write([*rows, ("car", "sea", 0)])).notes
    assert (
        "Used 2 of 5 labelled pairs; dropped 1 with a word that is not a noun of the thesaurus, "
        "1 repeated, 1 with the same word twice."
    ) in notes
    assert labelled(own_parsed) == [("auto", "car", 1), ("car", "sea", 0)]


def test_both_labels_in_two_spellings_are_refused(own_parsed, parsed, write):
    with pytest.raises(InputError, match="both labels"):
        own_parsed.build(pairs=write([("Car", "auto", 1), ("auto", "car", 0)]))
    assert labelled(own_parsed) == labelled(parsed)


def test_without_pairs_only_df_has_a_value(japanese):
    query = "SELECT count(df), count(coalesce(ts, mi, ig, chi2)), bool_or(is_elite) FROM "
    ((with_df, with_others, any_elite),) = japanese.sql(query + "context_scores").rows
    assert (with_df > 0, with_others, any_elite) == (True, 0, False)
    assert japanese.sql("SELECT * FROM context_contingency").rows == []
    assert japanese.contexts().records()[0]["df"] > 1
    with pytest.raises(StateError, match="build --pairs FILE"):
        japanese.contexts("ig")


@pytest.mark.parametrize("by", SCORES)
def test_contexts_are_listed_best_first(parsed, words, by):
    listed = {row["context"] for row in parsed.contexts(by, top=15).records()}
    assert listed == slow.best(slow.all_scores(words, labelled(parsed)), by, 15)


def test_contexts_can_be_filtered(parsed):
    rows = parsed.contexts(category="AMOD", elite=True).records()
    assert {(row["category"], row["is_elite"]) for row in rows} == {("amod", True)}
    with pytest.raises(NotFoundError, match="amod"):
        parsed.contexts(category="adjective")
