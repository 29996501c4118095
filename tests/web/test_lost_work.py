"""In a browser: what is typed stays, and a key lands on the row that was meant."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
CURRENT = "tr[aria-current] .name a"


def stored(db, term="wind turbine"):
    return {row["term"]: row for row in db.glossary_entry(term).records()}


def decisions(db):
    return [(row["action"], row["term"]) for row in db.review_history().records()][::-1]


def press(page, name, term=None):
    """A button of the entry, and then the page that it leads to."""
    place = page.locator(".term", has=page.get_by_text(term, exact=True)) if term else page
    with page.expect_event("load"):
        place.get_by_role("button", name=name, exact=True).first.click()


def test_every_button_of_an_entry_saves_what_is_typed(visit, own_english):
    page = visit(own_english, "/concept?q=Wind+Turbines")
    page.get_by_label("Another term for it").fill("aerogenerator")
    for name, term in [("Add as a synonym", None), ("Prefer", None), ("Forbid", "wind turbine")]:
        page.get_by_label("Definition").fill(name)
        press(page, name, term)
        expect(page.get_by_label("Definition")).to_have_value(name)
    usages = {term: row["usage"] for term, row in stored(own_english).items()}
    assert usages == {"aerogenerator": "preferred", "wind turbine": "forbidden"}


def test_an_entry_has_fields_for_its_concept_languages_and_terms(visit, own_english):
    page = visit(own_english, "/concept?q=flux+capacitor")  # which the corpus lacks
    page.get_by_label("Subject field").fill("fiction")
    page.get_by_label("Do not translate").check()
    page.get_by_label("Language", exact=True).fill("")
    page.get_by_label("Translation").fill("Fluxkompensator")
    page.keyboard.press("Enter")
    expect(page.locator(".translation + [role=alert]")).to_contain_text("Say which language")
    page.get_by_label("Language", exact=True).fill("de")
    press(page, "Save")
    german = page.locator(".language").last
    german.get_by_label("Definition").fill("Ein Gerät.")
    german.locator("summary").click()
    german.get_by_label("Part of speech").fill("noun")
    german.get_by_label("Another term for it").fill("Flusskondensator")
    with page.expect_event("load"):
        german.get_by_role("button", name="Add as forbidden").click()
    names = ("language", "usage", "subject", "definition", "part_of_speech", "do_not_translate")
    assert [[*map(row.get, names)] for row in stored(own_english, "flux capacitor").values()] == [
        ["en", "preferred", "fiction", None, None, True],
        ["de", "preferred", "fiction", "Ein Gerät.", "noun", False],
        ["de", "forbidden", "fiction", "Ein Gerät.", None, False],
    ]


def test_an_old_form_erases_nothing_that_was_saved_since(visit, own_english):
    page = visit(own_english, "/concept?q=wind+turbine")
    own_english.review_edit("wind turbine", definition="Theirs.")
    page.get_by_label("Note", exact=True).fill("Mine.")
    press(page, "Save")
    assert stored(own_english)["wind turbine"]["definition"] == "Theirs."
    own_english.review_edit("wind turbine", definition="Theirs, again.")
    page.get_by_label("Definition").fill("Mine too.")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("Theirs, again.")
    expect(page.get_by_label("Definition")).to_have_value("Mine too.")
    assert stored(own_english)["wind turbine"]["definition"] == "Theirs, again."
    press(page, "Save")
    assert stored(own_english)["wind turbine"]["definition"] == "Mine too."


def test_one_key_takes_a_definition_from_the_text(visit, make):
    rotor = "A rotor hub is a casting that joins the blades to the shaft."
    drive = "A yaw drive is a motor that turns the nacelle into the wind."
    db = make([f"{rotor} {drive} The rotor hub turns. The yaw drive stops."] * 2)
    page = visit(db, "/concept?q=rotor+hub")
    with page.expect_event("load"):
        page.keyboard.press("1")
    assert stored(db, "rotor hub")["rotor hub"]["definition"] == rotor
    page.goto("/terms?q=yaw+drive")
    page.keyboard.press("d")
    expect(page.locator("#toast")).to_contain_text(drive)
    assert stored(db, "yaw drive")["yaw drive"]["definition"] == drive


def test_typing_after_e_goes_into_the_definition_though_the_text_offers_one(visit, make):
    rotor = "A rotor hub is a casting that joins the blades to the shaft."
    db = make([f"{rotor} The rotor hub turns."] * 2)
    page = visit(db, "/terms?q=rotor+hub")
    for typed, saved in (("Hub no. 1", "Hub no. 1"), ("1", rotor)):
        page.keyboard.press("e")
        expect(page.get_by_label("Definition")).to_be_focused()
        page.wait_for_load_state()
        page.get_by_label("Definition").clear()
        with page.expect_event("load"):
            page.keyboard.type(typed)
            if typed == saved:
                page.keyboard.press("Control+Enter")
        assert stored(db, "rotor hub")["rotor hub"]["definition"] == saved


def test_the_switches_keep_typed_text_a_search_and_the_place(visit, english):
    page = visit(english, "/concept?q=wind+turbine")
    page.get_by_label("Definition").fill("Half a thought")
    page.get_by_label("Use dark colours").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("link", name="日本語").click()
    expect(page.get_by_label("定義")).to_have_value("Half a thought")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_label("定義").fill("")
    page.goto("/terms")
    page.get_by_role("searchbox").fill("wind")
    page.wait_for_url("**q=wind*")
    for key in ("Escape", "j", "j"):
        page.keyboard.press(key)
    third = page.locator(".name a").nth(2).inner_text()
    page.get_by_role("link", name="English").click()
    expect(page.get_by_label("Search the terms")).to_have_value("wind")
    expect(page.locator(CURRENT)).to_have_text(third)


def test_a_key_after_the_last_row_changes_nothing(visit, own_english):
    page = visit(own_english, "/terms")
    last = page.locator(".name a").last.inner_text()
    page.locator("tr[data-status] td").nth(-3).click()
    with page.expect_event("load"):
        page.evaluate("""() => { for (const key of "ar") document.body.dispatchEvent(
            new KeyboardEvent("keydown", {key, bubbles: true})) }""")
    page.goto("/terms?q=wind+turbine")
    final = page.locator(".name a").last.inner_text()
    page.locator("tr[data-status] td").nth(-3).click()
    page.keyboard.press("r")
    expect(page.locator("#toast")).to_have_text(f"Rejected: {final}")
    page.keyboard.press("a")
    expect(page.locator("#toast")).to_have_text("That was the last row.")
    assert decisions(own_english) == [("accept", last), ("reject", final)]


def test_a_key_waits_for_the_results_of_a_search(visit, own_english):
    page, waiting = visit(own_english, "/terms"), []
    page.route("**/terms?*q=*", lambda route: waiting.append(route))
    with page.expect_request("**q=rotor*"):
        page.get_by_role("searchbox").fill("rotor")
    for key in ("Escape", "a"):
        page.keyboard.press(key)
    expect(page.locator("#toast")).to_contain_text("still loading")
    waiting[0].continue_()
    expect(page.locator(CURRENT)).to_contain_text("rotor")
    first = page.locator(CURRENT).inner_text()
    page.keyboard.press("a")
    expect(page.locator("#toast")).to_contain_text("Accepted")
    assert decisions(own_english) == [("accept", first)]


def test_a_double_click_accepts_once(visit, own_english):
    page = visit(own_english, "/terms")
    page.locator("button.accept").first.dblclick()
    expect(page.locator("#toast")).to_contain_text("Accepted")
    page.get_by_role("link", name="History").click()
    expect(page.locator(".records > li")).to_have_count(1)


def test_clearing_a_term_clears_all_its_spellings(visit, make):
    db = make(["The gear box is hot. A gearbox turns. The gearbox stops. A gear-box fails."] * 2)
    pair = db.review_queue(kind="variant").records()[0]
    db.review_accept(pair["term"], synonym=pair["synonym"])
    page = visit(db, "/terms?q=gear&status=accepted")
    page.keyboard.press("c")
    expect(page.locator("#toast")).to_contain_text("Undecided")
    assert not db.terms(status="accepted").rows


def test_an_ordinary_refusal_stays_on_the_page_in_its_language(visit, english):
    page = visit(english, "/terms", locale="ja")
    page.keyboard.press("u")
    expect(page.locator("#toast.error")).to_contain_text("ありません")
    expect(page.locator(CURRENT)).to_be_visible()
