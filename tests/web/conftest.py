"""Explorers for the tests: in this process with a test client, or as `lexstats serve`."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest
from werkzeug.serving import make_server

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


@pytest.fixture
def host():
    """Serve a database, or a path, from this process. Gives the address."""
    with ExitStack() as stack:

        def host(db, **access):
            workspace = stack.enter_context(Workspace(getattr(db, "path", db)))
            app = create_app(workspace, Access.of(**access))
            server = make_server("127.0.0.1", 0, app, threaded=True)
            threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.port}"

        yield host


@pytest.fixture(scope="package")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=20_000)
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, host):
    """Open a page of a database, a path or an address.

    A script error, a refusal by the CSP or a dialog fails the test.
    """
    contexts, faults = [], []

    def visit(db, path="/", width=1400, **options):
        root = db if isinstance(db, str) else host(db)
        size = {"width": width, "height": 900}
        contexts.append(browser.new_context(viewport=size, base_url=root, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.type), dialog.accept()))
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
