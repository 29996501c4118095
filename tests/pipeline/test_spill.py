import pyarrow as pa
import pytest

from lexstats.pipeline.spill import Spill


@pytest.mark.parametrize("room", [0, 20, 100, 10**6])
def test_shares_come_back_whole_and_in_order_whatever_the_room(tmp_path, room):
    spill = Spill(tmp_path / "spill", room)
    for number in range(30):
        spill.add(2 - number % 3, pa.record_batch({"number": [number]}))
    expected = [list(range(first, 30, 3)) for first in (2, 1, 0)]
    assert [rows["number"].to_pylist() for rows in spill] == expected
    assert [rows["number"].to_pylist() for rows in spill.drain()] == expected
    assert not list((tmp_path / "spill").iterdir())
