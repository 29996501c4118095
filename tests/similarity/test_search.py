"""The kernel against the formulas, worked out on dense arrays."""

import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy import sparse

from lexstats.similarity import nearest_neighbours, search, similarities, windows
from lexstats.similarity.rows import rank_rows

every_measure = pytest.mark.parametrize("measure", ["jaccard", "cosine", "lin"])


def slow_similarities(matrix, measure):
    dense = matrix.toarray().astype(float)
    table = np.zeros((len(dense), len(dense)))
    for row, weights in enumerate(dense):
        if measure == "jaccard":
            part, whole = np.minimum(weights, dense).sum(1), np.maximum(weights, dense).sum(1)
        elif measure == "cosine":
            part, whole = dense @ weights, np.linalg.norm(dense, axis=1) * np.linalg.norm(weights)
        else:
            both = weights + dense
            part, whole = (both * (weights > 0) * (dense > 0)).sum(1), both.sum(1)
        np.divide(part, whole, out=table[row], where=whole > 0)
    return table


def assert_best_of(table, indices, scores):
    table = table * (1 - np.eye(len(table)))
    k = indices.shape[1]
    expected = np.pad(-np.sort(-table), [(0, 0), (0, k)])[:, :k]
    np.testing.assert_allclose(scores, expected, rtol=3e-6)
    assert np.array_equal(indices == -1, expected == 0)
    named = np.where(indices >= 0, np.take_along_axis(table, indices, 1), 0)
    np.testing.assert_allclose(scores, named, rtol=3e-6)
    is_tie = (np.diff(scores) == 0) & (scores[:, 1:] > 0)
    assert (np.diff(scores) <= 0).all()
    assert (np.diff(indices)[is_tie] > 0).all()


def assert_same(found, expected):
    np.testing.assert_array_equal(found[0], expected[0])
    np.testing.assert_array_equal(found[1], expected[1])


def skewed(rows, columns, fullness, seed=0):
    """Common and rare columns, in long, short and empty rows."""
    random = np.random.default_rng(seed)
    chances = (
        fullness * random.exponential(size=(rows, 1)) / random.permutation(range(1, columns + 1))
    )
    is_held = random.random((rows, columns)) < chances
    return sparse.csr_array(is_held * random.exponential(size=(rows, columns)))


SHAPES = {
    "skewed": skewed(300, 200, 3),
    "long rows": skewed(70, 3000, 200),
    "very sparse": sparse.random_array(
        (400, 300), density=0.004, format="csr", random_state=np.random.default_rng(0)
    ),
    "full": skewed(33, 5, 1000),
}
every_shape = pytest.mark.parametrize("matrix", SHAPES.values(), ids=SHAPES)


@pytest.fixture
def small_windows(monkeypatch):
    monkeypatch.setattr(windows, "MAX_ROWS", 100)
    monkeypatch.setattr(windows, "MAX_WEIGHTS", 2000)
    monkeypatch.setattr(search, "BLOCK", 7)


@every_measure
@every_shape
@pytest.mark.parametrize("k", [1, 16, 50, 500])
def test_neighbours_are_the_best_by_the_formula(matrix, measure, k, small_windows):
    indices, scores = nearest_neighbours(matrix, k, measure)
    assert (indices.dtype, scores.dtype) == (np.int32, np.float32)
    assert indices.shape == scores.shape == (matrix.shape[0], k)
    assert scores.max() <= 1
    assert_best_of(slow_similarities(matrix, measure), indices, scores)


@every_measure
@every_shape
def test_similarities_follow_the_formula(matrix, measure, small_windows):
    rows = [5, 5, *range(matrix.shape[0])[::-1]]
    expected = slow_similarities(matrix, measure)[rows]
    np.testing.assert_allclose(similarities(matrix, rows, measure), expected, rtol=3e-6)


@pytest.mark.parametrize(
    ("measure", "expected"), [("jaccard", 1 / 9), ("cosine", 3 / 125**0.5), ("lin", 4 / 10)]
)
def test_a_pair_worked_by_hand(measure, expected):
    indices, scores = nearest_neighbours(sparse.csr_array([[2, 1, 0], [0, 3, 4]]), 2, measure)
    assert indices.tolist() == [[1, -1], [0, -1]]
    np.testing.assert_allclose(scores, [[expected, 0]] * 2, rtol=1e-6)


@every_measure
def test_scale_decides_the_ranking(measure, small_windows):
    matrix = SHAPES["skewed"]
    scale = np.random.default_rng(1).lognormal(size=matrix.shape[0])
    indices, scores = nearest_neighbours(matrix, 10, measure, scale=scale)
    assert scores.max() > 1
    assert_best_of(slow_similarities(matrix, measure) * np.outer(scale, scale), indices, scores)


@every_measure
@every_shape
def test_no_bit_depends_on_windows_or_threads(matrix, measure, request):
    expected = nearest_neighbours(matrix, 20, measure, threads=1)
    request.getfixturevalue("small_windows")
    for threads in (1, 2, 7):
        assert_same(nearest_neighbours(matrix, 20, measure, threads), expected)


def test_threads_that_race_for_the_same_rows_lose_no_neighbour(small_windows):
    matrix = skewed(1200, 8, 1000)
    assert_same(
        nearest_neighbours(matrix, 300, threads=4), nearest_neighbours(matrix, 300, threads=1)
    )


@every_measure
@pytest.mark.parametrize("columns", [6, 2000])
def test_ties_go_to_the_lower_row(measure, columns, small_windows):
    kinds = np.random.default_rng(2).random((3, columns)) * (1 - np.eye(3, columns))
    matrix = sparse.csr_array(np.tile(kinds, (40, 1)))
    indices, scores = nearest_neighbours(matrix, 45, measure)
    for row, found in enumerate(indices.tolist()):
        assert found[:39] == [other for other in range(row % 3, 120, 3) if other != row]
        assert found[39:] == list(range(found[39] % 3, 18, 3))
    np.testing.assert_allclose(scores[:, :39], 1, rtol=2e-7 if measure == "cosine" else 0)


@every_measure
def test_very_long_rows_keep_their_digits(measure):
    matrix = sparse.csr_array(np.random.default_rng(3).random((4, 300_000)))
    assert_best_of(slow_similarities(matrix, measure), *nearest_neighbours(matrix, 3, measure))


@every_measure
@pytest.mark.parametrize("factor", [1e-300, 1e-40, 1e38, 1e300])
def test_the_unit_of_the_weights_does_not_matter(measure, factor):
    matrix = SHAPES["full"]
    found = nearest_neighbours(matrix * factor, 5, measure)
    assert_best_of(slow_similarities(matrix, measure), *found)


def test_progress_rises_to_its_total_in_the_callers_thread(small_windows):
    calls = []
    nearest_neighbours(
        SHAPES["skewed"], threads=3, progress=lambda *at: calls.append((*at, threading.get_ident()))
    )
    done, totals, threads = zip(*calls, strict=True)
    assert len(done) > 1
    assert list(done) == sorted(set(done))
    assert set(totals) == {done[-1]}
    assert set(threads) == {threading.get_ident()}


def test_an_interrupt_stops_the_work_and_leaves_no_thread(small_windows, monkeypatch):
    def interrupt(done, total):
        raise KeyboardInterrupt

    blocks = []
    monkeypatch.setattr(
        search, "keep_best", lambda *_: blocks.append(threading.Event().wait(0.001))
    )
    matrix, before = skewed(3000, 8, 1000), threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        nearest_neighbours(matrix, threads=2, progress=interrupt)
    assert len(blocks) < 2000  # of about 6,500
    assert threading.active_count() == before


def test_callers_in_several_threads_do_not_disturb_each_other():
    matrices = list(SHAPES.values()) * 3
    with ThreadPoolExecutor(4) as pool:
        for matrix, found in zip(matrices, pool.map(nearest_neighbours, matrices), strict=True):
            assert_same(found, nearest_neighbours(matrix))


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_it_runs_again_after_a_fork():
    expected = nearest_neighbours(SHAPES["skewed"], threads=2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        found = pool.apply_async(nearest_neighbours, (SHAPES["skewed"], 50, "jaccard", 2))
        assert_same(found.get(timeout=60), expected)


@every_measure
@every_shape
def test_groups_get_a_bonus_and_pairs_kept_apart_get_nothing(matrix, measure, small_windows):
    random, count = np.random.default_rng(0), matrix.shape[0]
    groups, apart = random.integers(0, 9, count), random.random((count, count)) < 0.1
    apart |= apart.T
    rows = rank_rows(matrix, measure, groups=groups, bonus=1.5, apart=sparse.csr_array(apart))
    table = slow_similarities(matrix, measure) * np.where(groups == groups[:, None], 1.5, 1)
    table[apart] = 0
    assert_best_of(table, *search.search(rows, 10, 2, None))
    np.testing.assert_allclose(search.score_rows(rows, range(count)), table, rtol=3e-6)


@every_shape
@pytest.mark.parametrize("share", [0, 0.4])
def test_every_row_has_neighbours_among_some(matrix, share, small_windows):
    among = np.random.default_rng(0).random(matrix.shape[0]) < share
    found = search.search(rank_rows(matrix, "cosine", among=among), 10, 2, None)
    assert_best_of(slow_similarities(matrix, "cosine") * among, *found)
