"""The kernels, against slow and obvious versions."""

from itertools import product

import numpy as np
import pytest

from lexstats.pipeline.translations import alignment
from lexstats.pipeline.translations.sounds import sound


def test_posteriors_are_sums_over_every_path():
    draw = np.random.default_rng(0)
    steps, size = 3, 5
    counts, totals, shares = (draw.random(n, np.float32) for n in ((steps, size), size, steps))
    expected, total = np.zeros((steps, size)), 0
    for start, *links in product(range(size), *[[None, *range(size)]] * steps):
        chance, position = 1 / size, start
        for j, i in enumerate(links):
            if i is None:
                chance *= alignment._UNLINKED * shares[j]
                continue
            near = alignment._JUMPS[i - position + 3] if abs(i - position) <= 3 else 0
            chance *= (near + alignment._FAR_JUMP / size) * (counts[j, i] + shares[j])
            chance, position = chance / (totals[i] + 1), i
        total += chance
        for j, i in enumerate(links):
            if i is not None:
                expected[j, i] += chance
    assert alignment._posteriors(counts, totals, shares) == pytest.approx(expected / total, 1e-4)


@pytest.mark.parametrize(
    "pair",
    ["encoder エンコーダー", "pump ポンプ", "option オプション", "filter フィルタ", "box ボックス"],
)
def test_a_loan_word_sounds_like_its_origin(pair):
    english, japanese = pair.split()
    assert sound(english) == sound(japanese) != sound("valve")
    assert sound(english)
