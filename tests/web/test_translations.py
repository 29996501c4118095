"""The Translations page: pairs, rivals and their keys."""

import shutil

import pytest
from selectolax.lexbor import LexborHTMLParser

import lexstats


@pytest.fixture(scope="module")
def built(make, samples):
    return make(samples / "translations" / "memory.tmx")


@pytest.fixture
def memory(built, tmp_path):
    return lexstats.open_rows(shutil.copy(built.path, tmp_path / "own.duckdb"))


def pairs(client, query=""):
    rows = LexborHTMLParser(client.get(f"/translations?{query}").text).css("tr[data-status]")
    return {
        row.css_first(".name a").text(): [it.attributes["value"] for it in row.css("[type=radio]")]
        for row in rows
    }


def approved(db):
    entries = db.glossary().records()
    return {it["term"]: [other["translation"] for other in it["translations"]] for it in entries}


def test_each_term_stands_beside_its_rivals_in_either_direction(explore, built):
    client = explore(built)
    shown = pairs(client)
    assert list(shown) == [row["term"] for row in built.translations().records()]
    rivals = built.translations("circuit breaker").records()
    assert shown["circuit breaker"] == [row["translation"] for row in rivals]
    swap = LexborHTMLParser(client.get("/translations").text).css_first("thead a")
    assert pairs(client, swap.attributes["href"].partition("?")[2])["安全弁"][0] == "safety valve"


def test_a_search_finds_either_side_and_the_tabs_follow_the_glossary(explore, memory):
    memory.review_accept("pump", translations={"ja": "<b>揚水機</b>"})
    memory.review_accept("motor")
    memory.review_reject("bearing")
    best, rival = (
        it["translation"] for it in memory.translations("circuit breaker", top=2).records()
    )
    memory.review_reject("circuit breaker", translations={"ja": best})
    client = explore(memory)
    assert pairs(client)["circuit breaker"] == [rival, best]
    assert next(iter(pairs(client, "q=安全弁"))) == "safety valve"
    assert pairs(client, "status=accepted") == {"pump": ["<b>揚水機</b>", "ポンプ"]}
    waiting = pairs(client, "status=undecided")
    assert {"pump", "motor", "bearing", "circuit breaker"} & waiting.keys() == {"motor"}
    assert "<b>揚水機" not in client.get("/translation?q=pump").text


def test_a_phrase_of_the_text_can_be_accepted_but_no_typo(explore, memory):
    client, phrase = explore(memory), "the pump"
    for term, status in (phrase, 303), ("the pmup", 404):
        pair = {"term": term, "language": "ja", "translation": "ポンプ", "action": "accept"}
        assert client.post("/decide", data=pair).status_code == status
    assert approved(memory) == {phrase: ["ポンプ"]}


def test_the_evidence_marks_both_sides(explore, built):
    page = LexborHTMLParser(explore(built).get("/translation?q=safety+valve&part=1").text)
    lines = page.css("section:last-child .sides li")
    assert [line.css_first(".second mark").text() for line in lines] == ["安全弁"] * 4
    assert all("safety valve" in line.css_first("a mark").text().lower() for line in lines)


def test_a_corpus_in_one_language_says_what_to_add(explore, english):
    page = explore(english).get("/translations?lang=ja")
    assert page.status_code == 200
    assert "TMX、XLIFF、PO ファイル" in page.text


def test_one_key_picks_a_rival_and_another_accepts_the_pair(visit, memory):
    page = visit(memory, "/translations")
    from playwright.sync_api import expect

    first, second = page.locator(".name a").all_inner_texts()[:2]
    best, rival = (row["translation"] for row in memory.translations(first, top=2).records())
    expect(page.locator("#pane h1")).to_have_text(first)
    for key in "2aa":
        page.keyboard.press(key)
    expect(page.locator("#toast")).to_contain_text(f"Accepted: {second}")
    assert approved(memory)[first] == [rival]

    # The status is the picked pair's, so a second translation can be added, and taken off again.
    for key in "kk1":
        page.keyboard.press(key)
    expect(page.locator("tr[aria-current]")).to_have_attribute("data-status", "undecided")
    page.keyboard.press("a")
    expect(page.locator("#toast")).to_contain_text(best)
    assert approved(memory)[first] == [rival, best]
    for key in "kt":
        page.keyboard.press(key)
    expect(page.locator("tr[aria-current]")).to_have_attribute("data-status", "accepted")
    page.keyboard.press("c")
    expect(page.locator("#toast")).to_contain_text(rival)
    assert approved(memory)[first] == [best]

    # A rejected pair is remembered, and an undo goes back to the rival that it was about.
    page.keyboard.press("r")
    expect(page.locator("#toast")).to_contain_text(f"Rejected: {first}")
    assert sorted(memory.rejected_translations().rows[0]) == sorted(["en+ja", first, rival])
    for key in "k1u":
        page.keyboard.press(key)
    expect(page.locator("#toast")).to_have_text(f"Undone: {first} ≈ {rival}")
    usages = page.locator("tr[aria-current] label")
    assert [it.get_attribute("data-usage") for it in usages.all()[:2]] == ["accepted", "undecided"]


def test_what_is_typed_after_e_is_a_translation(visit, memory):
    from playwright.sync_api import expect

    page = visit(memory)
    for text in ("揚水機", "送水機"):
        page.goto("/translations?q=pump")
        page.keyboard.press("e")
        expect(page.locator("#entry input:focus")).to_be_visible()
        page.wait_for_load_state()
        page.keyboard.type(text)
        with page.expect_event("load"):
            page.keyboard.press("Control+Enter")
    assert sorted(approved(memory)["pump"]) == ["揚水機", "送水機"]
