import pytest

import lexstats


@pytest.fixture
def db(tmp_path):
    return lexstats.open_rows(tmp_path / "test.duckdb")


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / "texts" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write
