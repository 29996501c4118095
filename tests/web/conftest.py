"""Explorers for the tests: in this process with a test client, or as `lexstats serve`."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest

from lexstats.web.app import create_app
from lexstats.web.guards import Access
from lexstats.web.workspace import Workspace


@pytest.fixture
def explore():
    """A test client on the explorer of a database, or of a path."""
    with ExitStack() as stack:

        def explore(db, **access):
            workspace = stack.enter_context(Workspace(getattr(db, "path", db)))
            app = create_app(workspace, Access.of(**access))
            app.testing = True
            return app.test_client()

        yield explore


@dataclass
class Served:
    address: str
    process: subprocess.Popen

    def stop(self):
        self.process.terminate()
        return self.process.communicate(timeout=60)[1]


@pytest.fixture
def serve():
    """Run the command on a free port of the loopback address."""
    servers = []

    def serve(path, *options):
        command = [sys.executable, "-m", "lexstats", "serve", "--db", str(path), "--no-browser"]
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
        process = subprocess.Popen(
            [*command, "--port", "0", *options], stderr=subprocess.PIPE, text=True, env=environment
        )
        servers.append(process)
        return Served(re.search(r"http://\S+", process.stderr.readline())[0], process)

    yield serve
    for process in servers:
        process.kill()
        process.wait()
        process.stderr.close()
