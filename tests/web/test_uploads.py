"""In a browser: uploads and imports, their questions, and the results that stay."""

import pytest

import lexstats

expect = pytest.importorskip("playwright.sync_api").expect
TEXT = "The rotor blade turns. The main shaft drives the gearbox. The tower stands on a base. "
OTHER = "A solar panel makes power from light. The inverter feeds the grid at noon. "


def payload(files):
    return [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]


def upload(page, files, language=""):
    page.goto("/")
    page.set_input_files("[name=files]", payload(files))
    page.get_by_label("Language").select_option(language)
    page.get_by_role("button", name="Find the terms").click()


def result(page):
    """The rows of the result of the job that has just begun."""
    page.locator("a:text('The result in full'), .head a.primary").wait_for(timeout=120_000)
    if "/jobs/" not in page.url:
        page.get_by_role("link", name="The result in full").click()
        page.wait_for_url("**/jobs/*")
    rows = page.locator(".records > li").all()
    return {r.locator(".file").inner_text(): r.locator(".badge").inner_text() for r in rows}


def sentences(path):
    return lexstats.open_rows(path).sql("SELECT document, text FROM sentences").rows


def test_drops_add_up_and_a_folder_is_read_as_the_command_reads_it(visit, tmp_path):
    folder, path = tmp_path / "site", tmp_path / "new.duckdb"
    folder.mkdir()
    bad = {f"broken {number} {'x' * 60}.pdf": "%PDF-1.4 no" for number in range(8)}
    clutter = dict.fromkeys(("style.css", "app.js", "desktop.ini"), "The style sheet is here.")
    for name, text in ({"a.txt": TEXT} | bad | clutter).items():
        (folder / name).write_text(text)
    page = visit(path)
    page.set_input_files("[webkitdirectory]", folder)
    for name in ("one.txt", "two.txt"):
        data = page.evaluate_handle(
            "([name, text]) => { const data = new DataTransfer();"
            "data.items.add(new File([text], name)); return data }",
            [name, OTHER + name],
        )
        page.dispatch_event(".drop", "drop", {"dataTransfer": data})
    expect(page.locator("output")).to_have_text("site/, one.txt, two.txt")
    for language in ("日本語", "English"):
        with page.expect_event("load"):
            page.get_by_role("link", name=language).click()
    page.get_by_role("button", name="Find the terms").click()
    expected = dict.fromkeys(("site › a.txt", "one.txt", "two.txt"), "Added")
    expected |= {f"site › {name}": "Left out" for name in bad}
    expected |= {f"site › {name}": "No document" for name in clutter}
    assert result(page) == expected

    later = visit(path, "/jobs")  # another run of the explorer
    later.get_by_role("link", name="Adding your documents").click()
    assert result(later) == expected
    assert all(name in later.locator(".note", has_text="bad files").inner_text() for name in bad)


def test_a_new_version_replaces_the_old_and_a_doubt_is_asked(visit, tmp_path):
    page = visit(path := tmp_path / "new.duckdb")
    upload(page, {"a/x.txt": TEXT, "b/x.txt": f"{TEXT}It is b.", "a/y.txt": OTHER})
    result(page)
    upload(page, {"y.txt": f"{OTHER}It was edited."})
    assert result(page) == {"a › y.txt": "Replaced"}
    upload(page, {"x.txt": f"{TEXT}It is b. And edited."})
    page.get_by_label("a › x.txt").check()
    page.get_by_role("button", name="Go on").click()
    assert result(page) == {"a › x.txt": "Replaced"}
    assert ("a › x.txt", "And edited.") in sentences(path)
    upload(page, {"y.txt": "Nothing of the old text is left in this one."})
    assert result(page) == {"y.txt": "Kept beside another"}
    asked = page.url
    page.get_by_role("button", name="remove the earlier one").click()
    page.wait_for_url("**/documents?*", timeout=120_000)
    page.goto(asked)
    assert result(page) == {"y.txt": "Kept beside another"}
    expect(page.get_by_role("button", name="remove the earlier one")).to_have_count(0)
    assert {name for name, _ in sentences(path)} == {"a › x.txt", "b › x.txt", "y.txt"}


def test_detect_puts_a_wrong_language_right(visit, tmp_path):
    page = visit(path := tmp_path / "new.duckdb")
    for language in ("ja", ""):
        upload(page, {"a.txt": TEXT * 2}, language)
        outcomes = result(page)
    assert outcomes == {"a.txt": "Replaced"}
    corpora = lexstats.open_rows(path).info().records()
    assert [(row["corpus"], row["language"]) for row in corpora] == [("main", "en")]
    page.get_by_role("link", name="Go on").click()
    expect(page.locator(".name a", has_text="rotor blade")).to_be_visible()


def test_a_file_that_is_edited_as_its_language_is_put_right_replaces_the_old(visit, tmp_path):
    page = visit(path := tmp_path / "new.duckdb")
    upload(page, {"b.txt": OTHER})
    result(page)
    upload(page, {"a.txt": TEXT + OTHER + TEXT.upper()}, "ja")
    result(page)
    upload(page, {"a.txt": f"{TEXT}{OTHER}{TEXT.upper()}\n\nIt was edited."})
    assert result(page) == {"a.txt": "Replaced"}
    corpora = lexstats.open_rows(path).info().records()
    assert [(row["corpus"], row["documents"]) for row in corpora] == [("main", 2)]


def test_an_import_is_previewed_kept_and_one_row_of_the_history(visit, own_english):
    own_english.review_edit("wind turbine", definition="Ours.")
    rows = "".join(f"part {number},,\n" for number in range(120))
    sheet = f"term,definition,ja\nwind turbine,Theirs.,風車\n{rows}"
    page = visit(own_english, "/glossary")
    page.locator("summary", has_text="Import").click()
    page.set_input_files("[name=file]", payload({"client.csv": sheet}))
    page.get_by_role("button", name="Preview").click()
    conflict = page.locator(".records > li").first
    for text in ("Conflict", "Ours.", "Theirs.", "client.csv"):
        expect(conflict).to_contain_text(text)
    page.get_by_label("take the file's value").check()
    expect(conflict).to_contain_text("Changed")
    page.get_by_label("take the file's value").uncheck()
    expect(conflict).to_contain_text("Conflict")
    assert len(own_english.glossary().rows) == 1
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("link", name="Go on")).to_be_visible()
    expect(conflict).to_contain_text("Theirs.")
    page.get_by_role("link", name="History").click()
    expect(page.locator(".records > li")).to_have_count(2)
    page.get_by_role("button", name="Undo all 12").click()
    expect(page.locator(".note")).to_contain_text("Undone")
    assert len(own_english.glossary().rows) == 1
