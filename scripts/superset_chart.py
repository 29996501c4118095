"""Starts Apache Superset on a copy of a database, charts its terms, and takes a screenshot.

    python -m scripts.superset_chart DATABASE --superset VENV/bin/superset --screenshot chart.png

It checks that Superset reads every view, that the chart has the rows that lexstats gives, and that
an ingest neither waits for Superset nor stays hidden from it. docs/guides/sql.md tells more.
"""

import argparse
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

import lexstats

BEST = "SELECT term FROM terms WHERE is_listed AND words > 1 ORDER BY termhood DESC LIMIT 15"
CHART = {
    "viz_type": "echarts_timeseries_bar",
    "x_axis": "term",
    "metrics": [{"expressionType": "SQL", "sqlExpression": "max(termhood)", "label": "termhood"}],
    "adhoc_filters": [
        {"expressionType": "SQL", "clause": "WHERE", "sqlExpression": "is_listed AND words > 1"}
    ],
    "row_limit": 15,
    "orientation": "horizontal",
    "x_axis_sort": "termhood",
    "x_axis_sort_asc": True,
    "show_legend": False,
}


@contextmanager
def superset(program: Path, home: Path, password: str) -> Iterator[str]:
    """A new Superset on loopback, with the user `admin`. Gives its address."""
    settings = {"SUPERSET_HOME": str(home), "SUPERSET_SECRET_KEY": secrets.token_hex(32)}
    environment = os.environ | settings | {"SCARF_ANALYTICS": "false"}
    admin = ["--username", "admin", "--firstname", "admin", "--lastname", "admin"]
    admin += ["--email", "admin@example.org", "--password", password]
    for step in (["db", "upgrade"], ["fab", "create-admin", *admin], ["init"]):
        done = subprocess.run([program, *step], env=environment, capture_output=True, text=True)
        check(done.returncode == 0, f"superset {step[0]} runs", done.stderr)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [str(program), "run", "--host", "127.0.0.1", "--port", str(port), "--with-threads"]
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(command, env=environment, stdout=log, stderr=log) as server,
    ):
        try:
            while server.poll() is None and not is_listening(port):
                time.sleep(0.5)
            check(server.poll() is None, "Superset starts", (home / "log").read_text())
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def logged_in(address: str, password: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=address, viewport={"width": 1400, "height": 860})
        page.set_default_timeout(120_000)
        page.route(lambda url: not url.startswith(address), lambda route: route.abort())
        check(page.goto("/login/").ok, "Superset serves its pages")
        page.fill("#username", "admin")
        page.fill("#password", password)
        page.press("#password", "Enter")
        page.wait_for_url("**/welcome/")
        yield page


def post(page: Page, path: str, **body: Any) -> Any:
    token = page.request.get("/api/v1/security/csrf_token/").json()["result"]
    response = page.request.post(f"/api/v1/{path}", data=body, headers={"X-CSRFToken": token})
    if not response.ok:
        sys.exit(f"Superset refused {path}: {response.text()}")
    return response.json()


def draw(page: Page, dataset: int, screenshot: Path) -> set[str]:
    """Save the chart and open it. Returns the terms that the browser got for it."""
    chart = post(
        page,
        "chart/",
        slice_name="The best terms of two or more words",
        viz_type=CHART["viz_type"],
        datasource_id=dataset,
        datasource_type="table",
        params=json.dumps(CHART | {"datasource": f"{dataset}__table"}),
    )
    with page.expect_response("**/api/v1/chart/data*") as loading:
        page.goto(f"/explore/?slice_id={chart['id']}")
    page.wait_for_selector(".chart-container canvas")
    page.wait_for_timeout(2000)  # The bars grow into place.
    page.screenshot(path=screenshot)
    return {row["term"] for row in loading.value.json()["result"][0]["data"]}


def try_out(page: Page, path: Path, screenshot: Path) -> None:
    db = lexstats.open_rows(path)
    address = f"duckdb:///{path}?access_mode=read_only"
    database = post(page, "database/", database_name="lexstats", sqlalchemy_uri=address)["id"]

    def ask(sql: str) -> list[dict[str, Any]]:
        return post(page, "sqllab/execute/", database_id=database, sql=sql)["data"]

    datasets = {}
    for view in sorted({row[0] for row in db.views().rows}):
        datasets[view] = post(page, "dataset/", database=database, schema="main", table_name=view)
        columns = [column["column_name"] for column in datasets[view]["data"]["columns"]]
        count = f"SELECT count(*) AS n FROM {view}"
        same = set(columns) == set(db.sql(f"FROM {view} LIMIT 0").columns)
        check(same and ask(count) == db.sql(count).records(), f"{view} has its columns and rows")
    drawn = draw(page, datasets["terms"]["id"], screenshot)
    check(drawn == {term for (term,) in db.sql(BEST).rows}, "the chart has the best terms", drawn)
    db.ingest(texts=["The tide turns."], corpus="added meanwhile", lang="en", no_build=True)
    corpora = ask("SELECT corpus FROM corpora")
    check({"corpus": "added meanwhile"} in corpora, "the next query sees an ingest", corpora)


def check(holds: bool, claim: str, evidence: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}\n{evidence}")
    print(f"ok: {claim}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("database", type=Path)
    parser.add_argument("--superset", type=Path, required=True, help="the superset program")
    parser.add_argument("--screenshot", type=Path, default=Path("superset.png"))
    arguments = parser.parse_args()
    password = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as home:
        copy = Path(shutil.copyfile(arguments.database, Path(home, "lexstats.duckdb")))
        with (
            superset(arguments.superset, Path(home), password) as address,
            logged_in(address, password) as page,
        ):
            try_out(page, copy, arguments.screenshot)


if __name__ == "__main__":
    main()
