"""The whole job in a real Chromium, in both languages."""

import csv

import pytest

from lexstats.web.preferences import japanese

expect = pytest.importorskip("playwright.sync_api").expect
CURRENT = "tr[aria-current] .name a"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_upload_browse_review_export_and_reload(visit, samples, tmp_path, language):
    def _(text):
        return japanese()[text] if language == "ja" else text

    page = visit(tmp_path / "new.duckdb", locale=language)
    files = {path.name: path.read_bytes() for path in (samples / language).iterdir()}
    files["<img src=x onerror=alert(1)>.txt"] = files.popitem()[1] + b"<script>alert(1)</script>"
    payload = [{"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()]
    page.set_input_files("[name=files]", payload)
    page.keyboard.press("Enter")
    page.wait_for_url("**/terms?*", timeout=120_000)

    # The pane follows the keys, and a wrong decision is taken back.
    first, second, third, fourth = page.locator(".name a").all_inner_texts()[:4]
    expect(page.locator("#pane h1")).to_have_text(first)
    for key in "arru":
        page.keyboard.press(key)
    expect(page.locator("#toast")).to_have_text(f"{_('Undone')}: {third}")
    expect(page.locator("#pane h1")).to_have_text(third)
    page.reload()
    expect(page.locator(CURRENT)).to_have_text(third)
    assert page.locator(".name a").all_inner_texts()[:3] == [first, third, fourth]
    expect(page.locator("[data-status=accepted] .name")).to_have_text(first)

    # From a term to its entry, and to a document.
    page.keyboard.press("k")
    page.keyboard.press("e")
    expect(page.get_by_label(_("Definition"))).to_be_visible()
    page.wait_for_load_state()
    page.get_by_label(_("Definition")).focus()
    page.keyboard.insert_text("<b>定義</b>")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".note")).to_have_text(_("Saved"))
    expect(page.locator(CURRENT)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("main > article blockquote")).to_contain_text("<b>定義</b>")
    page.locator(".kwic a").first.press("Enter")
    expect(page.locator("#found mark").first).to_be_in_viewport()
    page.get_by_role("link", name=_("Documents"), exact=True).press("Enter")
    page.get_by_role("link", name="<img src=x").press("Enter")
    expect(page.locator(".text")).to_contain_text("<script>alert(1)</script>")

    page.get_by_role("link", name=_("Export")).press("Enter")
    page.get_by_label("CSV").first.check()
    with page.expect_download() as download:
        page.get_by_role("button", name=_("Download")).press("Enter")
    with download.value.path().open(encoding="utf-8-sig") as file:
        exported = [(row["term"], row["definition"]) for row in csv.DictReader(file)]
    assert exported == [(first, "<b>定義</b>")]
    assert second not in str(exported)


def test_search_paging_and_the_synonym_queue_by_keyboard(visit, own_english):
    ranking = [row["term"] for row in own_english.terms(top=60).records()]
    page = visit(own_english, "/terms?status=undecided")
    # Terms that leave the list must not push others past the next page.
    for key in "arn":
        page.keyboard.press(key)
    expect(page.locator(CURRENT)).to_have_text(ranking[50])
    page.keyboard.press("u")
    expect(page.locator(".note")).to_have_text(f"Undone: {ranking[1]}")
    assert not own_english.glossary(status="rejected").rows

    page.keyboard.press("/")
    page.keyboard.type("rotor")
    page.wait_for_url("**q=rotor*")
    page.keyboard.press("ArrowDown")
    expect(page.locator(CURRENT)).to_contain_text("rotor")
    page.keyboard.press("Enter")
    expect(page.locator("main > article h1")).to_contain_text("rotor")

    pair = own_english.review_queue().records()[0]
    page.get_by_role("link", name="Synonyms").press("Enter")
    expect(page.locator("#pane h1")).to_contain_text(pair["synonym"])
    page.keyboard.press("a")
    expect(page.locator("#toast")).to_contain_text("Accepted")
    assert pair["synonym"] in [row["term"] for row in own_english.glossary(pair["term"]).records()]


def test_a_decision_that_is_not_saved_is_shown_so(serve, visit, own_english):
    server = serve(own_english.path)
    page = visit(server.address, "terms")
    server.stop()
    page.keyboard.press("a")
    expect(page.locator("#toast")).to_contain_text("Not saved")
    expect(page.locator("[data-status=accepted]")).to_have_count(0)


def test_every_section_fits_a_narrow_dark_window(visit, english):
    page = visit(english, width=360, color_scheme="dark", locale="ja")
    address = page.url
    paths = [link.get_attribute("href")[1:] for link in page.locator(".side nav a").all()]
    for path in ["", *paths, "term?q=wind+turbine", "thesaurus?q=turbine", "concept?q=rotor"]:
        page.goto(address + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    background = "getComputedStyle(document.body).backgroundColor"
    dark = page.evaluate(background)
    page.goto(f"{address}?theme=light")
    assert page.evaluate(background) != dark
