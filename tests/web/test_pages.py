"""What the pages show and do, through a test client."""

import csv
import io
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from selectolax.lexbor import LexborHTMLParser

import lexstats
from lexstats.web import labels, workspace

JSON = {"Accept": "application/json"}
MARKUP = "<script>alert(1)</script>\"'><img src=x onerror=alert(1)>"


def nodes(response, selector):
    return LexborHTMLParser(response.text).css(selector)


def texts(response, selector):
    return [" ".join(node.text().split()) for node in nodes(response, selector)]


def listed(client, query=""):
    return texts(client.get(f"/terms?{query}"), ".name a")


def finish(client, response):
    """Follow a job to the page that it ends on."""
    deadline = time.monotonic() + 120
    while nodes(page := client.get(response.location, follow_redirects=True), "[data-poll]"):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return page


def upload(client, files, **fields):
    named = [(io.BytesIO(data), name) for name, data in files.items()]
    return finish(client, client.post("/ingest", data={"files": named, **fields}))


def crawl(client, each=2):
    """Follow links from the start page: `each` for every page and set of arguments."""
    waiting, seen, pages = ["/"], {}, {}
    while waiting:
        address = waiting.pop(0)
        parts = urlsplit(address)
        kind = (parts.path, *sorted(pair.split("=")[0] for pair in parts.query.split("&")))
        if address in pages or seen.get(kind, 0) >= each or {"theme", "lang", "recipe"} & {*kind}:
            continue
        seen[kind] = seen.get(kind, 0) + 1
        pages[address] = page = client.get(address, follow_redirects=True)
        waiting += [a.attributes["href"] for a in nodes(page, "a[href^='/']:not([download])")]
    return pages


@pytest.mark.parametrize("language", ["english", "japanese"])
def test_every_link_leads_to_a_page(explore, request, language):
    pages = crawl(explore(request.getfixturevalue(language)), each=1)
    assert {urlsplit(address).path for address in pages} >= {
        "/term",
        "/pair",
        "/document",
        "/sweep",
    }
    # A word of the thesaurus need not be a term, and the page that says so is a 404.
    failed = [a for a, p in pages.items() if p.status_code != 200 and not a.startswith("/term?")]
    assert failed == []
    assert [a for a, page in pages.items() if not nodes(page, "main :is(h1, h2)")] == []


@pytest.mark.parametrize(
    ("query", "options"),
    [
        *((f"by={name}", {"by": name}) for name in labels.MEASURES),
        ("q=Turb&min_words=2&min_freq=2", {"search": "turb", "min_words": 2, "min_freq": 2}),
        ("offset=50&unfiltered=1", {"offset": 50, "unfiltered": True}),
    ],
)
def test_the_list_is_the_ranking(explore, english, query, options):
    expected = [row["term"] for row in english.terms(**options).records()]
    assert expected
    assert listed(explore(english), query) == expected


def test_a_term_has_its_evidence_on_one_page(explore, english):
    client = explore(english)
    page, (term,) = client.get("/term?q=Wind+Turbines"), english.term("wind turbine").records()
    assert texts(page, "h1") == ["wind turbine"]
    assert sum(term[name] for name in labels.PARTS) == pytest.approx(term["termhood"], abs=0.01)
    assert term["longer"][0]["term"] in texts(page, ".tree li span")
    document = client.get(nodes(page, ".kwic a")[0].attributes["href"])
    assert texts(page, ".kwic mark")[0] in texts(document, "#found mark")


def test_the_uses_of_a_term_are_its_concordance_with_the_busiest_document_first(english):
    uses = english.term_uses("wind turbine", top=1000).rows
    assert sorted(uses) == sorted(english.kwic("wind turbine", all=True).rows)
    documents = [row[0] for row in uses]
    assert documents.count(documents[0]) == max(map(documents.count, documents))
    assert english.term_uses("wind turbine", top=2, offset=3).rows == uses[3:5]
    firsts = english.term_uses("wind turbine", per_document=1).rows
    assert [row[0] for row in firsts] == list(dict.fromkeys(documents))
    plural = english.term_uses("wind turbine", form="wind turbines").rows
    assert {row[3] for row in plural} == {"wind turbines"}


@pytest.mark.parametrize("value", ["", "-1", "9" * 30, "\0", "%_*(", MARKUP, "あ" * 2000])
def test_no_argument_breaks_a_page(explore, english, value):
    client = explore(english)
    names = ("q", "a", "b", "by", "offset", "min_freq", "name", "sentence", "form", "category")
    for rule in client.application.url_map.iter_rules():
        if "GET" in rule.methods and not rule.arguments and rule.rule != "/sql":
            page = client.get(rule.rule, query_string=dict.fromkeys(names, value))
            assert page.status_code in (200, 400, 404), rule
            assert "<script>alert" not in page.text
            page.close()


def test_many_visitors_can_look_up_japanese_at_once(explore, japanese):
    application = explore(japanese).application

    def visit(number):
        return application.test_client().get(f"/term?q=未知のコンピューター{number}").status_code

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(visit, range(24))) == {404}


def test_nothing_is_created_until_something_is_ingested(explore, tmp_path):
    client = explore(tmp_path / "new.duckdb")
    assert nodes(client.get("/terms", follow_redirects=True), "#upload")
    assert client.post("/ingest").status_code == 400
    assert list(tmp_path.iterdir()) == []
    assert "bad.pdf" in texts(upload(client, {"bad.pdf": b"%PDF-1.4 no"}), "[role=alert]")[0]
    assert not (tmp_path / "new.duckdb").exists()


def test_a_cancelled_job_changes_nothing(explore, tmp_path):
    client = explore(tmp_path / "new.duckdb")
    job = client.post("/demo")
    assert texts(finish(client, client.post(job.location)), ".note") == [
        "Cancelled. Nothing was changed."
    ]
    assert not (tmp_path / "new.duckdb").exists()


def test_markup_in_text_and_names_stays_text(explore, tmp_path, samples):
    client, text = explore(tmp_path / "new.duckdb"), (samples / "en" / "turbines.txt").read_text()
    data = f"The wind turbine {MARKUP} wind turbine turns.\n\n{text}".encode()
    upload(client, {"<img src=x onerror=alert(1)><script>.txt": data}, name=MARKUP)
    db = lexstats.open_rows(tmp_path / "new.duckdb")
    db.review_edit("wind turbine", definition=MARKUP, note=MARKUP, translations={"de": MARKUP})
    db.review_join("wind turbine", f"a {MARKUP}")
    pages = crawl(client, each=1)
    assert [a for a, page in pages.items() if nodes(page, "body script, [onerror]")] == []
    assert texts(client.get("/documents"), ".name") == ["<img src=x onerror=alert(1)><script>.txt"]
    assert MARKUP in texts(client.get("/concordance?q=wind+turbine"), ".kwic")[0]
    assert MARKUP in texts(client.get("/glossary"), "tbody td")


def test_uploads_keep_their_folders_apart_and_choose_no_path(explore, tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    names = ["a/1.txt", "b/1.txt", "../out.txt", f"{tmp_path}/out.txt", "a/.DS_Store"]
    client = explore(tmp_path / "work" / "new.duckdb")
    upload(client, {name: f"The rotor blade {n} turns.".encode() for n, name in enumerate(names)})
    documents = texts(client.get("/documents"), ".name")
    assert len(documents) == 4
    assert {"a › 1.txt", "b › 1.txt", "out.txt"} < set(documents)
    assert list(tmp_path.rglob("*.txt")) == []
    removal = client.post("/remove", data={"corpus": "main", "document": "a › 1.txt"})
    assert {*texts(finish(client, removal), ".name")} == {*documents} - {"a › 1.txt"}
    assert not nodes(finish(client, client.post("/remove", data={"corpus": "main"})), ".corpus")


def test_another_programs_ingest_shows_up_and_can_be_compared(explore, own_english):
    client = explore(own_english)
    assert nodes(client.get("/compare"), ".empty")
    own_english.ingest(texts=["The solar panel is new. A solar panel shines."] * 3, corpus="sun")
    assert listed(client, "corpus=sun")[0] == "solar panel"
    page = client.get("/compare?corpus=sun")
    assert "solar panel" in texts(page, "section:first-child td a")
    assert "wind turbine" in texts(page, "section.second td a")


def test_decisions_work_as_plain_forms_and_can_be_undone(explore, own_english):
    client = explore(own_english)
    first, second, third, *_ = listed(client)
    client.post("/decide", data={"action": "accept", "term": first})
    back = {"Referer": "http://localhost/terms?by=con"}
    rejection = client.post("/decide", data={"action": "reject", "term": second}, headers=back)
    assert rejection.location == "/terms?by=con"
    again = client.post("/decide", data={"action": "accept", "term": first, "back": "//other.test"})
    assert again.location.startswith("/history")
    assert listed(client)[:2] == [first, third]
    assert listed(client, "status=undecided")[0] == third
    assert listed(client, "status=rejected") == [second]
    assert client.post("/decide", data={"action": "undo", "review": 1}, headers=JSON).json["review"]
    assert listed(client, "status=accepted") == []
    assert client.post("/decide", data={"action": "accept", "term": "zzz"}).status_code == 404


def test_a_concept_is_exported_and_imported_again(explore, own_english, make, samples):
    own_english.review_edit("wind turbine", definition="It turns.", translations={"ja": "風車"})
    own_english.review_join("wind turbine", "aerogenerator")
    own_english.review_forbid("windmill", use="wind turbine")
    client = explore(own_english)
    expected = ["wind turbine", "aerogenerator windmill", "It turns.", "ja 風車"]
    assert texts(client.get("/glossary"), "tbody td") == expected
    with client.get("/download?to=tbx&scope=accepted") as download:
        file = (io.BytesIO(download.data), "main.tbx")
    other = explore(make(samples / "en"))
    preview = other.post("/import", data={"file": file}).location
    assert texts(finish(other, other.post(preview)), "tbody td") == expected
    broken = {"file": (io.BytesIO(b"<tbx"), "broken.tbx")}
    refusal = other.post("/import", data=broken, follow_redirects=True)
    assert texts(refusal, "[role=alert]")[0].startswith("broken.tbx")


@pytest.mark.parametrize("to", labels.FORMATS)
def test_every_format_downloads(explore, japanese, tmp_path, to):
    db = lexstats.open_rows(shutil.copy(japanese.path, tmp_path))
    db.review_add("風車")
    db.review_join("風車", "ウィンドミル")
    db.review_edit("風車", translations={"en": "wind turbine"})
    with explore(db).get(f"/download?to={to}&scope=all") as download:
        assert download.status_code == 200
        assert download.headers["Content-Disposition"].startswith("attachment; filename=main")
        assert download.data


def test_decisions_are_published_when_idle(explore, own_english, monkeypatch):
    monkeypatch.setattr(workspace, "IDLE_SECONDS", 0.05)
    explore(own_english).post("/decide", data={"action": "accept", "term": "wind turbine"})
    deadline = time.monotonic() + 60
    while list(own_english.path.parent.glob("*.pending/*.json")):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert lexstats.open_rows(own_english.path).sql("SELECT term FROM glossary").rows == [
        ("wind turbine",)
    ]


def test_the_sql_box_answers_downloads_and_explains(explore, english):
    client = explore(english)
    assert "wind turbine" in texts(client.get("/sql?recipe=best_terms"), "#answer td")
    with client.get("/sql", query_string={"q": "FROM range(5000)", "to": "csv"}) as download:
        assert len(list(csv.reader(io.StringIO(download.text)))) == 1 + 5000
    failure = client.get("/sql", query_string={"q": "SELECT trem FROM terms"})
    assert (failure.status_code, "term" in texts(failure, "[role=alert]")[0]) == (400, True)


def test_a_misspelt_term_gets_suggestions(explore, english):
    page = explore(english).get("/term?q=wind turbin")
    assert page.status_code == 404
    assert ">wind turbine</a>" in page.text
