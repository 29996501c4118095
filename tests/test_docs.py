"""Runs every example in the README and the docs, a page at a time, in a folder of its own.

A block after `<!-- not run: REASON -->` is left out. A command must succeed, unless its line ends
in a comment such as `# exits 1`. A `sql` block goes to lexstats, or to a bare DuckDB if it starts
with ATTACH. A `text` block right after a `sh` block shows what that prints: its lines must be
among those printed, in order, and `…` stands for any text.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pytest
from markdown_it import MarkdownIt

import lexstats

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RUN = ("sh", "python", "sql")
NOT_RUN = re.compile(r"<!-- not run: \S.*-->")
QUOTED = re.compile(r"""'[^']*'|"[^"$`\\]*"|\\\n|\s#.*""")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@dataclass
class Block:
    language: str
    code: str
    line: int
    shown: str = ""


def blocks(text):
    lines = ["", *text.splitlines()]
    tokens = MarkdownIt().parse(text)
    return [
        Block(
            token.info.strip(),
            token.content,
            token.map[0] + 1,
            after.content if after and (token.info, after.info) == ("sh", "text") else "",
        )
        for token, after in zip(tokens, [*tokens[1:], None], strict=True)
        if token.type == "fence" and not NOT_RUN.search(lines[token.map[0]])
    ]


def lacking(shown, printed):
    """The lines that a page shows and that were not printed, in that order."""
    lines = (" ".join(line.split()) for line in printed.splitlines())
    wanted = (" ".join(line.split()) for line in shown.splitlines() if line.strip(" ─…"))
    patterns = {line: ".*".join(map(re.escape, re.split(" ?… ?", line))) for line in wanted}
    return [
        line
        for line, pattern in patterns.items()
        if not any(re.fullmatch(pattern, candidate) for candidate in lines)
    ]


def commands(code):
    """Split a script where the shell would run what it has read."""
    command = ""
    for line in code.splitlines(keepends=True):
        command += line
        checked = subprocess.run(["bash", "-n"], input=command.encode(), capture_output=True)
        if not (checked.stderr or line.endswith("\\\n")):
            yield command
            command = ""
    assert not command, f"unfinished command: {command}"


class Desk:
    """Where a reader would try the examples. Each sees what the earlier ones left."""

    def __init__(self, cli, monkeypatch, state):
        self.cli, self.monkeypatch, self.state = cli, monkeypatch, state
        self.names = {"__name__": "__main__"}

    def sh(self, code):
        printed = ""
        for command in commands(code):
            expected = re.search(r"# exits (\d+)\b.*\n\Z", command)
            # Starting Python for each command would take most of the time.
            is_plain = re.fullmatch(r"lexstats [^|&;<>$`*?~(){}]*", QUOTED.sub(" ", command))
            exit_code, said = (self.in_process if is_plain else self.in_shell)(command)
            assert exit_code == (int(expected[1]) if expected else 0), f"{command}{said}"
            printed += said
        return printed

    def in_process(self, command):
        outcome = self.cli(*shlex.split(command.replace("\\\n", ""), comments=True)[1:])
        return outcome.exit_code, outcome.stdout + outcome.stderr

    def in_shell(self, command):
        script = (
            f'lexstats() {{ {shlex.quote(sys.executable)} -m lexstats "$@"; }}\n'
            f"trap 'env -0 > {shlex.quote(str(self.state))}' EXIT\nset -aeo pipefail\n{command}"
        )
        done = subprocess.run(["bash", "-c", script], input="", capture_output=True, text=True)
        variables = dict(entry.split("=", 1) for entry in self.state.read_text().split("\0")[:-1])
        for name in os.environ.keys() - variables.keys():
            self.monkeypatch.delenv(name)
        for name, value in variables.items():
            self.monkeypatch.setenv(name, value)
        self.monkeypatch.chdir(variables["PWD"])
        return done.returncode, done.stdout + done.stderr

    def python(self, code):
        exec(compile(code, "<example>", "exec"), self.names)

    def sql(self, code):
        if code.startswith("ATTACH"):
            with duckdb.connect() as client:
                client.execute(code).fetchall()
        else:
            for statement in duckdb.extract_statements(code):
                lexstats.open_rows().sql(statement.query)


@pytest.fixture
def desk(cli, samples, tmp_path, monkeypatch):
    folder = tmp_path / "desk"
    shutil.copytree(samples / "en", folder / "texts")
    shutil.copytree(samples / "ja", folder / "texts-ja")
    shutil.copy(samples / "translations/memory.tmx", folder)
    monkeypatch.chdir(folder)
    monkeypatch.delenv("LEXSTATS_DB", raising=False)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    lexstats.open_rows().ingest("texts")
    return Desk(cli, monkeypatch, tmp_path / "environment")


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@each_page
def test_every_example_runs(page, request):
    examples = [block for block in blocks(page.read_text("utf-8")) if block.language in RUN]
    for block in examples:
        print(f"{page.name}, line {block.line}")
        printed = getattr(request.getfixturevalue("desk"), block.language)(block.code)
        assert lacking(block.shown, printed or "") == [], printed


@each_page
def test_no_example_escapes_under_another_name(page):
    unrun = {"", "bash", "shell", "console", "py", "python3", "pycon", "duckdb"}
    assert [b.line for b in blocks(page.read_text("utf-8")) if b.language in unrun] == []


@each_page
def test_links_lead_to_files_that_exist(page):
    parts = [
        part
        for token in MarkdownIt().parse(page.read_text("utf-8"))
        for part in token.children or ()
    ]
    targets = {part.attrs.get("href") or part.attrs.get("src") or "" for part in parts}
    local = {target.partition("#")[0] for target in targets if ":" not in target}
    assert [target for target in local if not (page.parent / target).exists()] == []
    for name, _, anchor in (target.partition("#") for target in targets if ":" not in target):
        if anchor:
            text = (page.parent / name if name else page).read_text("utf-8")
            headings = re.findall(r"(?m)^#+ (.*)", text.lower())
            assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings], name


def test_shown_output_is_compared():
    (block, _) = blocks("```sh\nlexstats terms\n```\n\n```text\n1  rotor …\n…\n3  hub\n```\n")
    assert lacking(block.shown, "rank\n1 rotor 12\n2 blade\n3 hub\n") == []
    assert lacking(block.shown, "1 rotor 12\n3 nacelle\n") == ["3 hub"]


def test_the_runner_fails_on_a_broken_example(desk):
    desk.sh("cat > q.sql <<EOF\nFROM nowhere\nEOF\nNAME=q.sql\nlexstats sql $NAME  # exits 1\n")
    for language, code in [
        ("sh", "lexstats terms --by nothing\n"),
        ("sh", "false | cat\n"),
        ("sql", "FROM nowhere"),
        ("python", "import lexstats\nlexstats.open().nothing()"),
    ]:
        with pytest.raises((AssertionError, AttributeError, lexstats.QueryError)):
            getattr(desk, language)(code)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_glossary_guide_runs_on_real_texts(desk, shared):
    shutil.rmtree("texts")
    Path("lexstats.duckdb").unlink()
    shutil.copytree(shared / "data/terms/wind/texts", "texts")
    for block in blocks((ROOT / "docs/guides/glossary.md").read_text("utf-8")):
        if block.language == "sh":
            desk.sh(block.code)
    assert "<term>Windpark</term>" in Path("glossary.tbx").read_text("utf-8")
