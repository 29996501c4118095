"""Numba compiles once, and whoever waits for it is told."""

import importlib.util
import os
import sys
import threading
import time

import pytest
from numba import njit
from numba.core import caching

import lexstats
from lexstats.model import compiling, notices, processes
from lexstats.model.messages import Message
from lexstats.web.jobs import Job

NOTICE = Message("kernel.compiling")


class Notes(lexstats.Progress):
    def __init__(self):
        self.notes = []

    def note(self, message):
        self.notes.append(message)


@pytest.fixture
def load(tmp_path):
    """Imports a new module of lexstats afresh, as another run would."""
    path = tmp_path / "loops.py"
    path.write_text(
        "from lexstats.model.compiling import lean\n"
        "@lean\ndef double(x):\n    return 2 * x\n"
        "@lean\ndef triple(x):\n    return 3 * x\n"
    )

    def load():
        spec = importlib.util.spec_from_file_location("lexstats.loops", path)
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    yield load
    sys.modules.pop("lexstats.loops", None)


def notes_of(work):
    with notices.told_of_compiling(progress := Notes()):
        work()
    return progress.notes


def test_the_first_run_tells_once_from_any_thread_and_the_next_does_not(load):
    def work():
        loops = load()
        thread = threading.Thread(target=lambda: (loops.double(1), loops.triple(1)))
        thread.start()
        thread.join()

    assert notes_of(work) == [NOTICE]
    assert notes_of(work) == []


def test_a_program_s_own_compiling_is_not_told():
    assert notes_of(lambda: njit(lambda x: x)(1)) == []


def test_a_caller_who_wants_no_progress_gets_a_warning(load, caplog):
    notices._log.cache_clear()
    with notices.told_of_compiling(lexstats.Progress()):
        load().double(1)
        load().triple(1)
    assert caplog.messages == [NOTICE]


def test_a_method_tells_the_progress_of_its_database(tmp_path, load):
    class Compiling(Notes):
        def step(self, *_):
            loops.double(1)

    loops, progress = load(), Compiling()
    (tmp_path / "a.txt").write_text("The pump moves the water.")
    lexstats.open_rows(tmp_path / "a.duckdb", progress=progress).ingest(tmp_path / "a.txt")
    assert progress.notes == [NOTICE]


def test_a_worker_process_tells_through_its_parent():
    with notices.told_of_compiling(progress := Notes()), processes.pool(1) as pool:
        pool.submit(notices.tell_of_compiling).result()
        deadline = time.monotonic() + 30
        while not progress.notes and time.monotonic() < deadline:
            time.sleep(0.01)
    assert progress.notes == [NOTICE]


def test_a_job_shows_the_notice_through_its_later_steps():
    job = Job("Adding", "terms", "main")
    job.note(NOTICE)
    job.step("Counting contexts")
    assert "コンパイル" in job.remark.on_page("ja")


@pytest.fixture
def shut(monkeypatch, tmp_path):
    """Only the temporary folder can be written to. Modes would not stop root."""
    temporary, ensure = tmp_path / "temporary", caching._CacheLocator.ensure_cache_path
    temporary.mkdir()

    def refusing(locator):
        if not locator.get_cache_path().startswith(str(temporary)):
            raise PermissionError
        ensure(locator)

    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refusing)
    monkeypatch.setattr(compiling, "gettempdir", lambda: temporary)


def test_code_is_compiled_once_though_the_package_and_the_home_folder_are_shut(load, shut):
    assert notes_of(lambda: load().double(1)) == [NOTICE]
    assert notes_of(lambda: load().double(1)) == []


@pytest.mark.skipif(os.name == "nt", reason="each user has a temporary folder")
def test_code_is_not_kept_where_others_can_write(load, shut):
    (folder := compiling._own_temporary_folder()).chmod(0o777)
    assert load().double(2) == 4
    assert not list(folder.iterdir())
