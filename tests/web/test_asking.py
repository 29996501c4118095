"""The filter by metadata, patterns, collocations, trends, changes and the map."""

import json
from urllib.parse import urlencode

import pytest
from selectolax.lexbor import LexborHTMLParser

MARKUP = "<img src=x onerror=alert(1)> & \"'"


@pytest.fixture(scope="module")
def years(make, samples, tmp_path_factory):
    """The samples, a year each, and then a second version that has lost its farms."""
    table = tmp_path_factory.mktemp("years") / "years.jsonl"
    rows = [
        {
            "id": path.stem,
            "text": path.read_text("utf-8") + " The solar panel hums." * 2**n,
            "year": 2020 + n,
            "team": MARKUP if n % 2 else "field",
        }
        for n, path in enumerate(sorted((samples / "en").iterdir()))
    ]
    rows[0]["text"] += " The steam kettle boils. A steam kettle rusts. Oil the steam kettle."
    table.write_text("\n".join(map(json.dumps, rows)), "utf-8")
    db = make(table)
    db.review_accept("steam kettle")
    rows[0]["text"] = rows[0]["text"].replace("steam kettle", "heat pump")
    table.write_text("\n".join(map(json.dumps, rows)), "utf-8")
    db.ingest(table)
    return db


@pytest.fixture
def read(explore, years):
    client = explore(years)

    def read(path, selector, **arguments):
        response = client.get(f"{path}?{urlencode(arguments)}")
        assert response.status_code == 200
        page = LexborHTMLParser(response.text)
        assert not page.css("main img[src=x]")
        return [" ".join(node.text().split()) for node in page.css(selector)]

    return read


def column(report, name):
    return [row[name] for row in report.records()]


def test_the_terms_of_a_part_and_its_keywords(read, years):
    part, where = {"is.team": MARKUP, "from.year": 2022}, [f"team={MARKUP}", "year>=2022"]
    assert read("/terms", ".name a", **part) == column(years.terms(where=where), "term")
    keywords = years.terms(where=where, against_rest=True, word_class="noun")
    assert read("/terms", ".name a", against_rest=1, **part) == column(keywords, "term")
    assert read("/terms", ".where option[selected]", **part) == [MARKUP]


def test_the_heading_has_the_total_only_for_the_whole_list(read):
    assert read("/terms", "#total") != [""]
    for narrowing in {"q": "rotor"}, {"kind": "name"}, {"to.year": 2021}:
        assert read("/terms", "#total", **narrowing) == [""]


def test_verbs_are_ranked_whatever_filters_of_nouns_were_set(read, years):
    shown = read("/terms", ".name a", word_class="verb", by="flr", kind="name", status="accepted")
    assert shown == column(years.terms(word_class="verb"), "term") != []


def test_a_verb_can_be_accepted_and_rejected(explore, own_english):
    client = explore(own_english)
    verbs = column(own_english.terms(word_class="verb", top=2), "term")
    for verb, action in zip(verbs, ("accept", "reject"), strict=True):
        client.post("/decide", data={"term": verb, "action": action})
    rows = LexborHTMLParser(client.get("/terms?word_class=verb").text).css("tr[data-status]")
    assert [row.attributes["data-status"] for row in rows[:2]] == ["accepted", "rejected"]


@pytest.mark.parametrize("path", ["/terms", "/concordance", "/collocations", "/trends"])
def test_a_wrong_filter_is_explained_under_its_form(read, path):
    (said,) = read(path, "[role=alert]", q="rotor", lang="ja", **{"is.yaer": 2020})
    assert "year" in said and "--" not in said and not said.isascii()
    assert read(path, "[name='is.yaer']", **{"is.yaer": 2020})


def test_a_pattern_is_sorted_sampled_and_labelled(read, years):
    query = '[tag="ADJ"] [tag="NOUN"]'
    lines = years.kwic(cql=query, sort="right", sample=7, where="year<=2021", metadata="year")
    asked = {"q": query, "sort": "right", "sample": 7, "to.year": 2021, "show": "year"}
    assert read("/concordance", ".kwic mark", **asked) == column(lines, "match")
    assert read("/concordance", ".kwic small", **asked) == list(map(str, column(lines, "year")))


def test_a_wrong_pattern_has_its_fault_marked(read):
    assert read("/concordance", "form [role=alert] mark", q='[tag="ADJ"] [colour="red"]') == ["c"]


def test_collocates(read, years):
    rows = years.collocations("turbine", by="t_score", span=2, tag="NOUN", top=50)
    shown = read("/collocations", ".name a", q="turbine", by="t_score", span=2, tag="NOUN")
    assert shown == column(rows, "collocate") != []


def test_a_trend_has_a_point_for_each_year_and_a_row_for_each_team(read):
    points = read("/trends", ".chart circle", q="solar panel; rotor")
    assert [point.partition(":")[0] for point in points[:4]] == [
        f"solar panel, {year}" for year in range(2020, 2024)
    ]
    assert len(points) == 8
    assert sorted(read("/trends", ".series td a", q="solar panel", by="team")) == ["10", "5"]


def test_a_glossary_term_that_has_gone_comes_first(read):
    assert read("/changes", ".name", change="dropped")[0] == "steam kettle Accepted"
    assert "heat pump" in read("/changes", ".name a", change="added")


def test_the_map_has_each_term_once_and_its_picture(explore, read, years):
    shown = read("/map", ".groups a", top=12, groups=3)
    assert [text.rpartition(" ")[0] for text in shown] == column(
        years.map(top=12, groups=3), "term"
    )
    assert "<svg" in explore(years).get("/map.svg?top=12").text
    assert read("/map", "form [role=alert]", top=2, groups=5)


def test_a_corpus_with_no_metadata_and_one_version(explore, english):
    client = explore(english)
    assert "Filter by metadata" not in client.get("/terms").text
    assert "no metadata" in client.get("/trends").text
    assert "No changes to show" in client.get("/changes").text


def test_a_filter_follows_the_keys_from_the_terms_to_the_collocates(visit, years):
    page = visit(years, "/terms")
    from playwright.sync_api import expect

    page.get_by_text("Filter by metadata").click()
    page.get_by_label("year from").fill("2023")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    page.keyboard.type("solar panel")
    page.wait_for_url("**q=solar+panel*")
    expect(page.locator("#pane .kwic li")).to_have_count(8)
    page.locator("#pane").get_by_role("link", name="All lines").press("Enter")
    expect(page.locator(".total").first).to_have_text("8 uses · 1 document")
    page.get_by_role("link", name="Collocations").press("Enter")
    expect(page.get_by_label("year from")).to_have_value("2023")
    expect(page.locator(".collocates")).to_contain_text("hum")
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
