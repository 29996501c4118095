"""The Check page: uploads, and findings in their sentences."""

import io
import time

import pytest
from selectolax.lexbor import LexborHTMLParser

MARKUP = "<img src=x onerror=alert(1)>"
TEXT = f"It is calm. A wind park and {MARKUP} a\nWind farm stand here. The windmill turns."
XLIFF = """<xliff version="1.2"><file source-language="en" target-language="ja"><body>
<trans-unit id="1"><source>The wind farm is new.</source>
<target>その風車群は新しい。</target></trans-unit>
<trans-unit id="2"><source>See the wind farm.</source>
<target>風力発電所を見る。</target></trans-unit>
</body></file></xliff>"""


@pytest.fixture
def ruled(own_english):
    own_english.review_accept("wind farm", translations={"ja": "風力発電所"})
    own_english.review_forbid("wind park", use="wind farm")
    own_english.review_forbid("windmill")
    return own_english


def checked(client, files, **fields):
    named = [(io.BytesIO(text.encode()), name) for name, text in files.items()]
    address = client.post("/check", data={"files": named, **fields}).location
    while "data-poll" in (page := client.get(address, follow_redirects=True)).text:
        time.sleep(0.05)
    return LexborHTMLParser(page.text)


def texts(page, selector):
    return [" ".join(node.text().split()) for node in page.css(selector)]


def test_each_finding_is_marked_in_its_own_sentence(explore, ruled):
    page = checked(explore(ruled), {"a.txt": TEXT, "b.docx": "PK\x03\x04 broken"})
    sentence = f"A wind park and {MARKUP} a Wind farm stand here."
    assert texts(page, ".finding .sides") == [sentence, sentence, "The windmill turns."]
    assert texts(page, ".finding mark") == ["wind park", "Wind farm", "windmill"]
    assert texts(page, ".card h2") == ["a.txt"]
    assert texts(page, ".note.warning")[0].startswith("Left out: b.docx")
    assert len(ruled.documents().rows) == 4


def test_only_forbidden_forms(explore, ruled):
    page = checked(explore(ruled), {"a.txt": TEXT}, only="forbidden_only")
    assert texts(page, ".finding mark") == ["wind park", "windmill"]


def test_a_unit_is_shown_with_both_its_sides(explore, ruled):
    page = checked(explore(ruled), {"job.xlf": XLIFF})
    assert texts(page, ".sides span") == ["The wind farm is new.", "その風車群は新しい。"]
    assert texts(page, ".finding header a") == ["wind farm → 風力発電所"]
    assert texts(page, ".finding mark") == ["wind farm"]


def test_with_no_glossary_each_spelling_has_its_first_sentence(explore, english):
    sentences = ["Open the gear box now.", "Oil the gearbox daily.", "A gearbox wears."]
    page = checked(explore(english), {"a.txt": " ".join(sentences)})
    assert texts(page, ".finding .sides") == [sentences[1], sentences[0]]
    assert texts(page, ".finding mark") == ["gearbox", "gear box"]


def test_the_keys_move_through_the_findings_and_open_an_entry(visit, ruled):
    page = visit(ruled, "/check", width=390)
    from playwright.sync_api import expect

    file = {"name": f"{MARKUP}.txt", "mimeType": "text/plain", "buffer": TEXT.encode()}
    page.set_input_files("[name=files]", file)
    page.get_by_role("button", name="Check the documents").click()
    expect(page.locator(".card h2")).to_have_text(file["name"])
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    for key in "jjk":
        page.keyboard.press(key)
    expect(page.locator(".finding:focus mark")).to_have_text("wind park")
    page.keyboard.press("e")
    page.wait_for_url("**/concept?*q=wind+farm*")
