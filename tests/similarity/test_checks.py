"""Matrices as callers really pass them, and arguments that cannot work."""

import pickle

import numpy as np
import pytest
from scipy import sparse

from lexstats.model.errors import UsageError
from lexstats.similarity import nearest_neighbours, similarities

DENSE = np.array([[2, 1, 0, 0], [0, 3, 4, 0], [0, 0, 0, 0], [1, 0, 5, 0]])


def csr(weights, columns, bounds, width=4):
    return sparse.csr_array((np.array(weights), columns, bounds), shape=(len(bounds) - 1, width))


def read_only():
    matrix = sparse.csr_array(DENSE, dtype=np.float32)
    for array in (matrix.data, matrix.indices, matrix.indptr):
        array.flags.writeable = False
    return matrix


SPELLINGS = {
    "csr_matrix": sparse.csr_matrix(DENSE),
    **{
        name: sparse.coo_array(DENSE).asformat(name) for name in ["csc", "coo", "lil", "dok", "bsr"]
    },
    **{name: sparse.csr_array(DENSE.astype(name)) for name in ["uint8", "float32", "longdouble"]},
    "array": DENSE,
    "half floats": DENSE.astype(np.float16),
    "lists": DENSE.tolist(),
    "read-only": read_only(),
    "unsorted": csr([1.0, 2, 4, 3, 5, 1], [1, 0, 2, 1, 2, 0], [0, 2, 4, 4, 6]),
    "duplicates": csr([1.0, 1, 1, 3, 4, 1, 5], [0, 1, 0, 1, 2, 0, 2], [0, 3, 5, 5, 7]),
    "whole duplicates": csr([1, 1, 1, 3, 4, 1, 5], [0, 1, 0, 1, 2, 0, 2], [0, 3, 5, 5, 7]),
    "stored zeros": csr([2.0, 1, 0, 3, 4, 0, 1, 5], [0, 1, 2, 1, 2, 0, 0, 2], [0, 3, 5, 6, 8]),
    "hashed columns": csr([2, 1, 3, 4, 1, 5], [0, 9, 9, 2**40, 0, 2**40], [0, 2, 4, 4, 6], 2**41),
}


@pytest.mark.parametrize("matrix", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_of_a_matrix_gives_one_result_and_is_left_alone(matrix):
    before = pickle.dumps(matrix)
    indices, scores = nearest_neighbours(matrix, 3, "lin")
    assert indices.tolist() == [[1, 3, -1], [3, 0, -1], [-1, -1, -1], [1, 0, -1]]
    expected = [[4 / 10, 3 / 9, 0], [9 / 13, 4 / 10, 0], [0, 0, 0], [9 / 13, 3 / 9, 0]]
    np.testing.assert_allclose(scores, expected, rtol=1e-6)
    assert pickle.dumps(matrix) == before


def test_booleans_give_the_jaccard_of_sets():
    assert similarities(sparse.csr_array(DENSE > 0), [0])[0] == pytest.approx([1, 1 / 3, 0, 1 / 3])


@pytest.mark.parametrize("measure", ["jaccard", "cosine", "lin"])
@pytest.mark.parametrize(
    "dense",
    [
        np.ones((0, 0)),
        np.ones((0, 3)),
        np.ones((3, 0)),
        np.zeros((3, 3)),
        np.ones((1, 3)),
        np.eye(3),
    ],
)
def test_rows_that_share_nothing_get_only_padding(dense, measure):
    indices, scores = nearest_neighbours(sparse.csr_array(dense), 2, measure)
    assert indices.shape == scores.shape == (len(dense), 2)
    assert (indices == -1).all()
    assert not scores.any()
    assert similarities(sparse.csr_array(dense), [], measure).shape == (0, len(dense))


@pytest.mark.parametrize("weight", [-1.0, np.nan, np.inf, -np.inf])
def test_a_bad_weight_is_named_with_its_place(weight):
    dense = DENSE.astype(float)
    dense[3, 0] = weight
    with pytest.raises(UsageError, match=f"weight {weight} at row 3, column 0"):
        nearest_neighbours(sparse.csr_array(dense))


@pytest.mark.parametrize(
    "matrix",
    [
        None,
        "text",
        [1, 2],
        [[1], [1, 2]],
        [["a"]],
        DENSE * 1j,
        csr([1.0], [9], [0, 1]),
        csr([1.0], [-1], [0, 1]),
    ],
)
def test_what_is_no_matrix_of_weights_is_refused(matrix):
    with pytest.raises(UsageError, match="matrix cannot be used"):
        nearest_neighbours(matrix)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"k": 0}, "k is 0"),
        ({"k": 2.5}, "k is 2.5"),
        ({"k": 10**12}, "Lower k"),
        ({"threads": 0}, "threads is 0"),
        ({"measure": "dice"}, "jaccard, cosine, lin"),
        ({"scale": [1, 1]}, "each of the 4 rows"),
        ({"scale": [1, 1, 1, 0]}, "positive"),
        ({"scale": [1, 1, 1, np.nan]}, "positive"),
        ({"scale": [1, 1, 1, 1e30]}, "to 1e"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(UsageError, match=message):
        nearest_neighbours(DENSE, **options)


@pytest.mark.parametrize("rows", [[4], [-1], [0.5], [[0]], 0, [True, False]])
def test_rows_outside_the_matrix_are_refused(rows):
    with pytest.raises(UsageError, match="below 4"):
        similarities(DENSE, rows)
