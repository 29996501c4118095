"""Who the explorer refuses, and how the command starts and stops."""

import io
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import duckdb
import pytest

from lexstats.web import uploads
from lexstats.web.guards import Access

ACCEPT = {"action": "accept", "term": "wind turbine"}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost:8765", "127.0.0.1:8765", "[::1]:8765")),
        *((host, 403) for host in ("other.test", "localhost.other.test", "192.0.2.1", "[x")),
    ],
)
def test_only_a_loopback_host_header_is_answered(explore, english, host, status):
    page = explore(english).get("/terms", environ_overrides={"HTTP_HOST": host})
    assert (page.status_code, "turbine" in page.text) == (status, status == 200)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.test"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Referer": "http://localhost.other.test/"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_origin_can_neither_write_nor_run_sql(explore, own_english, headers):
    client = explore(own_english)
    posted = [r.rule for r in client.application.url_map.iter_rules() if "POST" in r.methods]
    assert {client.post(path, data=ACCEPT, headers=headers).status_code for path in posted} == {403}
    assert "1764" not in client.get("/sql?q=SELECT+42*42", headers=headers).text
    assert not own_english.glossary().rows
    client.post("/decide", data=ACCEPT, headers={"Origin": "http://localhost"})
    assert own_english.glossary().rows


def test_only_loopback_goes_without_a_token():
    assert [Access.of(host).token for host in ("127.0.0.1", "::1", "localhost")] == [None] * 3
    tokens = {Access.of(host).token for host in ("0.0.0.0", "::", "192.0.2.1", "name.test")}
    assert len(tokens - {None}) == 4
    assert Access.of(names=["proxy.test"]).token


def test_the_token_is_needed_once_and_then_kept_in_a_cookie(explore, english):
    client = explore(english, host="0.0.0.0", token="s3cret", names=["desk.test"])
    for path in ("/", "/terms?token=wrong", "/terms?token=秘", "/download", "/nowhere"):
        assert client.get(path).status_code == 401
    bearer = {"Authorization": "Bearer s3cret"}
    for host, status in {"desk.test": 200, "192.0.2.1": 200, "other.test": 403}.items():
        assert client.get("/", headers=bearer | {"Host": host}).status_code == status
    assert client.get("/terms?by=con&token=s3cret").location == "/terms?by=con"
    assert client.get("/terms").status_code == 200


def test_pages_may_load_nothing_from_elsewhere(explore, english):
    page = explore(english).get("/terms")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert "://" not in page.text


def test_an_upload_has_a_stated_limit(explore, tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_BYTES", 10**6)
    client = explore(tmp_path / "new.duckdb")
    assert "Up to 1 MB" in client.get("/").text
    files = {"files": (io.BytesIO(b"word " * 10**6), "big.txt")}
    assert client.post("/ingest", data=files).status_code == 413
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "query", ["FROM read_text('{}/own.txt')", "COPY terms TO '{}/out.csv'", "SET threads = 1"]
)
def test_the_sql_box_uses_no_file_and_no_setting(explore, english, tmp_path, query):
    (tmp_path / "own.txt").write_text("private words")
    page = explore(english).get("/sql", query_string={"q": query.format(tmp_path)})
    assert (page.status_code, "private words" in page.text) == (400, False)
    assert not (tmp_path / "out.csv").exists()


def test_the_command_listens_on_loopback_and_publishes_as_it_stops(serve, own_english):
    server = serve(own_english.path)
    assert server.address.startswith("http://127.0.0.1:")
    body = b"action=accept&term=wind+turbine"
    build_opener(ProxyHandler({})).open(f"{server.address}decide", body).close()
    assert "Traceback" not in server.stop()
    assert server.process.returncode == 0
    with duckdb.connect(own_english.path, read_only=True) as client:
        assert client.sql("SELECT term FROM glossary").fetchall() == [("wind turbine",)]


def test_a_port_in_use_or_a_wrong_file_gets_one_message(cli, english, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cli("serve", "--no-browser", "--port", taken.getsockname()[1], db=english)
    assert (outcome.exit_code, "--port" in outcome.stderr) == (1, True)
    (tmp_path / "notes.txt").write_text("no database")
    outcome = cli("serve", "--no-browser", db=tmp_path / "notes.txt")
    assert (outcome.exit_code, "notes.txt" in outcome.stderr) == (1, True)
    outcome = cli("serve", "--no-browser", "--corpus", "mian", db=english)
    assert (outcome.exit_code, "main" in outcome.stderr) == (1, True)


def test_other_commands_do_not_import_the_explorer():
    code = "import sys, lexstats.cli; lexstats.cli.application();"
    code += "print({'flask', 'waitress'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
