"""`memory` is obeyed or refused."""

import pytest

import lexstats
from lexstats.model import memory
from lexstats.model.limits import Limits

TEXT = "The rotor blade turns the main shaft. A cracked rotor blade shakes the main shaft."
GB = 10**9


@pytest.fixture
def resident(monkeypatch):
    """The bytes that the process seems to hold."""
    held = [0]
    monkeypatch.setattr(memory, "resident_bytes", lambda process: held[0])
    monkeypatch.setattr(memory, "_SAMPLE_SECONDS", 0.001)
    return held


class Swelling(lexstats.Progress):
    def __init__(self, resident, stage, size):
        self.resident, self.stage, self.size, self.notes = resident, stage, size, []

    def step(self, label, done=0, total=None):
        if label == self.stage:
            self.resident[0] = self.size

    def note(self, message):
        self.notes.append(message)


def test_a_write_that_passes_the_limit_is_refused_and_changes_nothing(tmp_path, resident):
    path = tmp_path / "a.duckdb"
    lexstats.open_rows(path).ingest(texts=[TEXT])
    before = path.read_bytes()
    progress = Swelling(resident, "Finding segments", 2 * GB)
    with pytest.raises(lexstats.StorageError, match=r"(?s)2,000 MB.*1,000 MB.*--memory 3GB"):
        lexstats.open_rows(path, memory="1GB", progress=progress).ingest(texts=["A yaw drive."])
    assert path.read_bytes() == before


def test_an_excess_while_saving_is_told(tmp_path, resident):
    progress = Swelling(resident, "Saving", 2 * GB)
    db = lexstats.open_rows(tmp_path / "a.duckdb", memory="1GB", progress=progress)
    db.ingest(texts=[TEXT])
    assert "options.saved_over_memory" in [note.kind for note in progress.notes]
    assert db.info().records()[0]["documents"] == 1


def test_a_question_that_passes_the_limit_is_refused(tmp_path, resident, monkeypatch):
    lexstats.open_rows(path := tmp_path / "a.duckdb").ingest(texts=[TEXT])
    sizes = iter([0])
    monkeypatch.setattr(memory, "resident_bytes", lambda process: next(sizes, 2 * GB))
    with pytest.raises(lexstats.StorageError, match="2,000 MB"):
        lexstats.open_rows(path, memory="1GB").terms()


def test_what_the_calling_program_holds_does_not_count(tmp_path, resident):
    resident[0] = 9 * GB
    db = lexstats.open_rows(tmp_path / "a.duckdb", memory="1GB")
    assert db.ingest(texts=[TEXT]).records()[0]["documents"] == 1


def test_candidates_that_cannot_fit_are_refused_before_they_are_held(tmp_path, monkeypatch):
    monkeypatch.setattr("lexstats.pipeline.terms.stage.BYTES_A_CANDIDATE", 10**15)
    with pytest.raises(lexstats.StorageError, match="this machine can spare"):
        lexstats.open_rows(tmp_path / "a.duckdb").ingest(texts=[TEXT])


@pytest.mark.parametrize(
    ("chosen", "tokens", "expected"),
    [(None, 10**7, 3 * GB), (None, 10**9, 14 * GB), (None, 10**10, 20 * GB), (GB, 10**9, GB)],
)
def test_the_default_follows_the_corpus_as_far_as_the_machine_allows(chosen, tokens, expected):
    assert Limits(2, chosen, lambda: 20 * GB, tokens).memory_bytes() == expected
