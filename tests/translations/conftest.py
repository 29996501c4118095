from xml.sax.saxutils import escape

import pytest


@pytest.fixture(scope="session")
def memory(make, samples):
    """English and Japanese. Shared by all tests, so not to be changed."""
    return make(samples / "translations/memory.tmx")


@pytest.fixture(scope="session")
def german(make, samples):
    return make(samples / "translations/german.tsv")


@pytest.fixture
def xliff(tmp_path):
    """Write a file whose units are u1, u2 and so on."""

    def xliff(*units, source="en", target="ja", name="job.xlf"):
        body = "".join(
            f'<trans-unit id="u{number}"><source>{escape(first)}</source>'
            f"<target>{escape(second)}</target></trans-unit>\n"
            for number, (first, second) in enumerate(units, 1)
        )
        file = f'<file source-language="{source}" target-language="{target}">'
        (path := tmp_path / name).write_text(
            f"<xliff>{file}<body>{body}</body></file></xliff>", encoding="utf-8"
        )
        return path

    return xliff
