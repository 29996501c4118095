"""AP, Pearson's r and their intervals."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from lexstats.pipeline.selection import metrics
from tests.evaluation import slow


@given(st.lists(st.tuples(st.sampled_from([0, 0.1, 0.2, 0.5, 1]), st.booleans()), max_size=30))
def test_average_precision_equals_the_slow_version_with_ties_and_zeros(words):
    words = [*words, (0.2, True)]
    scores = np.array([score for score, _ in words], np.float32)
    relevant = np.flatnonzero([is_relevant for _, is_relevant in words])
    ranked = sorted(np.flatnonzero(scores), key=lambda word: (-scores[word], word))
    found = metrics.eleven_point_precision(metrics.relevant_ranks(scores, relevant))
    assert found == pytest.approx(slow.eleven_point(ranked, set(relevant)))


def test_a_recall_level_never_reached_counts_zero():
    assert metrics.eleven_point_precision(np.array([1, np.inf])) == pytest.approx(6 / 11)


def test_correlation_and_its_interval_agree_with_scipy():
    random = np.random.default_rng(0)
    x = random.normal(size=500)
    y = x + random.normal(size=500)
    expected = stats.pearsonr(x, y)
    value, *interval = metrics.correlation(x, y, seed=0)
    assert value == pytest.approx(expected.statistic)
    assert interval == pytest.approx(expected.confidence_interval(), abs=0.015)


def test_the_interval_of_a_mean_is_two_standard_errors_and_follows_the_seed():
    values = np.random.default_rng(0).random(400)
    value, low, high = metrics.mean(values, seed=0)
    assert value == pytest.approx(values.mean())
    assert (high - low) / 2 == pytest.approx(1.96 * stats.sem(values), rel=0.1)
    assert metrics.mean(values, seed=0) == (value, low, high) != metrics.mean(values, seed=1)


@pytest.mark.parametrize(("x", "y"), [([], []), ([1], [2]), ([1, 2, 3], [0, 0, 0])])
def test_an_undefined_correlation_is_none_not_nan(x, y):
    assert metrics.correlation(x, y, seed=0) == (None, None, None)


def test_two_points_have_a_correlation():
    assert metrics.correlation([1, 2], [5, 3], seed=0) == pytest.approx((-1, -1, -1))
