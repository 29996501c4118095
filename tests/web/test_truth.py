"""In a browser: a page says what is so, and fits its window."""

import re
import shutil
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

import lexstats
from lexstats.web import jobs
from lexstats.web.pages import thesaurus

expect = pytest.importorskip("playwright.sync_api").expect
JOB = 120_000


@pytest.fixture
def own_japanese(japanese, tmp_path):
    return lexstats.open_rows(shutil.copy(japanese.path, tmp_path / "ja.duckdb"))


def test_a_pair_says_why_it_cannot_be_compared(visit, english):
    page = visit(english, "/pair?a=turbines&b=turbine")
    expect(page.locator(".note")).to_contain_text("Both words are 'turbine'")
    page.goto("/pair?a=blade&b=turbnie")
    expect(page.locator(".note")).to_contain_text("'turbnie' is not in the thesaurus")
    expect(page.locator(".decide")).to_have_count(0)
    page.locator(".chips").get_by_role("link", name="turbine", exact=True).click()
    expect(page.locator("main h1")).to_have_text("blade ≈ turbine")


def test_a_verb_is_compared_as_a_verb_and_marked_in_any_form(visit, make, monkeypatch):
    text = "The engineers drove the pump. The engineers tested the pump. "
    text += "The drive is on the shaft. The test is on the shaft. A cat saw the tower. "
    monkeypatch.setattr(thesaurus, "_RELATIONS", 1)
    page = visit(make([f"{text}{n}" for n in range(6)]), "/thesaurus?q=drive&class=verb")
    assert "drove" in page.locator(".profile mark").all_text_contents()
    page.get_by_role("link", name="rarer relation").click()
    expect(page.locator(".profile section").nth(1)).to_be_visible()
    page.get_by_label("Another word").fill("test")
    page.keyboard.press("Enter")
    expect(page.locator(".head p")).to_contain_text("Verb")
    assert {"drove", "tested"} <= {*page.locator(".shared mark").all_text_contents()}


def test_the_queue_has_chances_evidence_and_examples_in_japanese(visit, english):
    pair = english.review_queue(kind="neighbours").records()[0]
    page = visit(english, "/synonyms?kind=neighbours", locale="ja")
    row = page.locator("tr[data-status]").first
    expect(row).to_contain_text(f"{pair['chance']:.0%}")
    expect(row.locator(".example:has(mark)")).to_have_count(2)
    page.goto("/synonyms")
    evidence = " ".join(page.locator(".name p:not(.example)").all_inner_texts())
    assert "本文で定義" in evidence
    assert not re.search("[a-z]{3}", evidence.replace("WordNet", ""))


def test_scoring_with_decisions_can_be_done_again_and_shows_no_zeros(visit, own_japanese):
    page = visit(own_japanese, "/contexts")
    button = page.get_by_role("button", name="Score with my decisions")
    button.click()
    expect(page.locator("#toast.error")).to_contain_text("No pair of synonyms")
    pair = own_japanese.review_queue(kind="neighbours").records()[0]
    own_japanese.review_accept(pair["term"], synonym=pair["synonym"])
    button.click()
    expect(page.get_by_text("The result in full")).to_be_visible(timeout=JOB)
    expect(button).to_be_visible()
    assert "0" not in page.locator("tbody tr").first.locator(".chosen").all_inner_texts()


def test_a_sweep_is_shown_running_done_and_stale_in_japanese(visit, own_japanese):
    page = visit(own_japanese, "/sweep", locale="ja", width=390)
    run = page.get_by_role("button", name="スイープを実行")
    run.click()
    expect(page.locator("form [role=alert]")).to_contain_text("同義語")
    for pair in own_japanese.review_queue(kind="neighbours", top=4).records():
        own_japanese.review_accept(pair["term"], synonym=pair["synonym"])
    page.get_by_label("スコア").fill("df, random")
    with jobs._ONE_AT_A_TIME:
        run.click()
        page.wait_for_url("**/jobs/*")
        page.goto("/sweep")
        expect(page.locator(".empty")).to_have_count(0)
        page.locator(".note a").click()
    expect(page.locator(".chart").first).to_be_visible(timeout=JOB)
    assert page.locator(".chart text").first.bounding_box()["height"] >= 11
    assert not re.search(r"--|\{|[a-z]+ [a-z]+ [a-z]+", page.locator("main").inner_text())
    own_japanese.ingest(texts=["風車の翼が風を受けて回る。"])
    page.reload()
    expect(page.locator(".note.warning")).to_be_visible()


def test_a_search_drops_the_total_and_finds_whole_concepts(visit, own_english):
    own_english.review_add(*(f"a {number:02}" for number in range(99)))
    own_english.review_join("wind turbine", "aerogenerator", "wind machine")
    own_english.review_edit("wind turbine", translations={"ja": "風車"})
    page = visit(own_english, "/glossary")
    expect(page.locator("tbody tr").last).to_contain_text("aerogenerator wind machine")
    expect(page.locator(".pager")).to_have_count(0)
    for text in ("風車", "aerogen"):
        page.get_by_role("searchbox").fill(text)
        expect(page.locator("main:not([aria-busy]) tbody tr")).to_have_text([re.compile("machine")])
    page.goto("/documents")
    page.get_by_role("searchbox").fill("turb")
    expect(page.locator("h1")).to_have_text("Documents")
    page.get_by_role("link", name="Corpora", exact=True).click()
    expect(page.locator("#upload")).to_be_visible()


def test_an_empty_export_is_refused_beside_its_button(visit, own_english):
    own_english.review_accept("nacelle")
    page = visit(own_english, "/export")
    page.locator("[value=solr]").check()
    page.get_by_role("button", name="Download").click()
    expect(page.locator("form [role=alert]")).to_contain_text("only synonyms")
    expect(page.locator("[value=solr]")).to_be_checked()


def test_sql_results_are_shown_and_downloaded_whole(visit, english):
    query = (
        "SELECT 1234567.5::DOUBLE AS n, '風力発電設備' AS a, repeat('long ', 99) FROM range(1500)"
    )
    page = visit(english, f"/sql?q={query}")
    number, japanese, _ = page.locator("#answer tbody tr").first.locator("td").all()
    expect(number).to_have_text("1234567.5")
    assert japanese.bounding_box()["width"] > 6 * 12
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    assert len(download.value.path().read_bytes().splitlines()) == 1501
    page.goto("/sql?q=EXPLAIN SELECT 1")
    assert page.locator("#answer pre").inner_text().count("\n") > 2


def test_the_import_panel_and_the_history_fit_a_phone(visit, own_english):
    own_english.review_add("風力発電設備")
    page = visit(own_english, "/glossary", width=390, locale="ja")
    page.locator("main summary").click()
    box = page.locator("main .menu form").bounding_box()
    assert 0 <= box["x"] <= box["x"] + box["width"] <= 390
    page.goto("/history")
    assert page.get_by_role("link", name="風力発電設備").bounding_box()["height"] < 30


def test_an_empty_token_is_refused(cli, english, monkeypatch):
    assert "empty" in cli("serve", "--no-browser", "--token", "", db=english).stderr
    monkeypatch.setenv("LEXSTATS_TOKEN", "")
    assert cli("serve", "--no-browser", db=english).exit_code == 2


@pytest.fixture
def proxy():
    """Passes the connections to a port of its own on to another. Both are on loopback."""
    listener = socket.create_server(("127.0.0.1", 0))

    def in_thread(work, *arguments):
        def run():
            with suppress(OSError):
                work(*arguments)

        threading.Thread(target=run, daemon=True).start()

    def copy(source, target):
        with source:
            while data := source.recv(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def accept(port):
        while True:
            near, far = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
            in_thread(copy, near, far)
            in_thread(copy, far, near)

    with listener:
        yield lambda port: in_thread(accept, port) or listener.getsockname()[1]
        listener.shutdown(socket.SHUT_RDWR)


def test_a_review_works_through_a_proxy_under_an_allowed_name(serve, proxy, visit, own_english):
    """A browser takes any name that ends in .localhost for the loopback address."""
    served = urlsplit(serve(own_english.path, "--allow-host", "terms.localhost").address)
    port = proxy(served.port)
    page = visit(f"http://terms.localhost:{port}", f"/terms?{served.query}")
    for key in "ake":
        page.keyboard.press(key)
    page.get_by_label("Definition").fill("By proxy.")
    page.wait_for_load_state()
    page.keyboard.press("Control+Enter")
    expect(page.locator(".note")).to_have_text("Saved")
    assert page.url.startswith(f"http://terms.localhost:{port}/terms")
    assert own_english.glossary().records()[0]["definition"] == "By proxy."
    assert page.goto(f"http://other.localhost:{port}/terms?{served.query}").status == 403
