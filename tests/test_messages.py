"""Every note and error is a kind of the catalogue, with the values that its wordings need."""

import ast
import pickle
import re
from pathlib import Path
from string import Formatter

import pytest

import lexstats
from lexstats.model import messages
from lexstats.model.errors import UsageError
from lexstats.model.messages import Message

ENTRIES = {
    f"{path.stem}.{name}": entry
    for path in messages.FOLDER.glob("*.toml")
    for name, entry in messages.catalogue(path.stem).items()
}
SOURCES = {
    path: ast.parse(path.read_text("utf-8"))
    for path in Path(lexstats.__file__).parent.rglob("*.py")
}
OURS = {"Message", *(name for name in lexstats.__all__ if name.endswith("Error"))}


def wordings(entry):
    return [entry["en"], entry["ja"], entry.get("command", ""), *entry.get("page", {}).values()]


def fields(entry):
    found = (name for text in wordings(entry) for _, name, _, _ in Formatter().parse(text) if name)
    return {re.split(r"[.\[]", name)[0] for name in found if not name.startswith("--")}


def calls():
    for path, tree in SOURCES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in OURS and node.args:
                yield f"{path.name}:{node.lineno}", node


def test_each_call_names_a_kind_and_gives_its_values():
    faults = []
    for place, call in calls():
        kind = call.args[0]
        given = {keyword.arg for keyword in call.keywords}
        if isinstance(kind, ast.JoinedStr) and " " in ast.unparse(kind):
            faults.append(f"{place} words its own message")
        elif isinstance(kind, ast.Constant) and kind.value not in ENTRIES:
            faults.append(f"{place} has no kind {kind.value[:30]!r}")
        elif isinstance(kind, ast.Constant) and None not in given:
            faults += [f"{place} lacks {name}" for name in fields(ENTRIES[kind.value]) - given]
    assert faults == []


def test_each_kind_is_used():
    nodes = [node for tree in SOURCES.values() for node in ast.walk(tree)]
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    starts = tuple(
        node.values[0].value
        for node in nodes
        if isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant)
    )
    assert [kind for kind in ENTRIES if kind not in texts and not kind.startswith(starts)] == []


def test_no_page_shows_a_command_or_an_option():
    shown = {
        kind: [entry["en"], entry["ja"], *entry.get("page", {}).values()]
        for kind, entry in ENTRIES.items()
    }
    command = re.compile(r"(?<![{\w-])--[a-z]|`lexstats ")
    assert [kind for kind, texts in shown.items() if command.search(" ".join(texts))] == []
    assert [kind for kind, entry in ENTRIES.items() if len(entry.get("page", "ab")) != 2] == []


def test_each_interface_words_a_message():
    inner = Message("options.too_small", name="min_freq", least=1, value=0)
    message = Message("evaluation.not_stored", cause=inner)
    assert message.endswith("--min-freq takes a whole number from 1 up, not 0.")
    assert message.on_page("en").endswith("“min freq” takes a whole number from 1 up, not 0.")
    assert "1 以上" in message.on_page("ja")


@pytest.mark.parametrize(("rows", "text"), [(1, "1 row of"), (1200, "1,200 rows of")])
def test_a_count_agrees_with_its_noun(rows, text):
    assert text in Message("queries.cut", rows=rows)


def test_an_error_keeps_its_data_between_processes_and_on_disk():
    error = UsageError("options.near", names=["{a}", "b"])
    for message in (
        pickle.loads(pickle.dumps(error)).message,
        messages.loads(messages.dumps(error.message)),
    ):
        assert message == "Did you mean {a} or b?"
        assert (message.kind, message.values) == ("options.near", {"names": ["{a}", "b"]})
