import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from lexstats.pipeline.workers import Workers

ENDLESS = """
import itertools, time
from lexstats.pipeline.workers import Workers
for _ in Workers(2).run_python(time.sleep, itertools.repeat(0.05), bool):
    print(flush=True)
"""


def test_each_item_is_done_once_and_by_more_than_this_process(tmp_path):
    def named(item):
        return tmp_path / f"{item} {os.getpid()}"

    save = partial(Path.touch, exist_ok=False)
    assert len(list(Workers(2).run_python(named, range(9), save))) == 9
    items, processes = zip(*(path.name.split() for path in tmp_path.iterdir()), strict=True)
    assert sorted(items) == list("012345678")
    assert len(set(processes) | {str(os.getpid())}) == len(set(processes)) == 2


def test_a_killed_worker_counts_as_lack_of_memory():
    parent = os.getpid()
    with pytest.raises(MemoryError):
        list(Workers(2).run_python(lambda _: os.getpid() == parent or os._exit(9), range(3), bool))


def test_workers_end_with_a_parent_that_is_killed():
    with subprocess.Popen([sys.executable, "-c", ENDLESS], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children()
        parent.kill()
        assert children
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and any(map(is_alive, children)):
            time.sleep(0.1)
        assert not any(map(is_alive, children))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_light_items_start_no_second_process():
    done = []
    list(Workers(2).run_python(lambda n: (n, os.getpid()), range(9), done.append, lambda _: True))
    assert sorted(done) == [(n, os.getpid()) for n in range(9)]
