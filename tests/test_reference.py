"""The reference pages say what the code says today, and the notebook runs."""

import inspect
import os
from pathlib import Path

import pytest
import typer

import lexstats
from lexstats.cli import application
from scripts import make_reference

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", make_reference.PAGES)
def test_a_reference_page_is_up_to_date(page):
    is_current = (make_reference.DOCS / page).read_text("utf-8") == make_reference.regenerated(page)
    assert is_current, "run: python -m scripts.make_reference"


def test_every_command_is_a_python_method_too():
    commands = dict(make_reference.leaves(typer.main.get_command(application())))
    methods = {name.replace(" ", "_").replace("-", "_") for name in commands} - {"serve"}
    assert methods - set(dir(lexstats.Database)) == set()


def test_every_public_method_is_described():
    methods = inspect.getmembers(lexstats.Database, inspect.isfunction)
    assert [name for name, method in methods if name[0] != "_" and not method.__doc__] == []


def test_the_notebook_runs(tmp_path, monkeypatch):
    nbclient = pytest.importorskip("nbclient")
    pytest.importorskip("ipykernel")
    import nbformat

    (tmp_path / "tests").symlink_to(ROOT / "tests")
    (tmp_path / "docs").mkdir()
    monkeypatch.chdir(tmp_path / "docs")
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    notebook = nbformat.read(ROOT / "docs" / "tour.ipynb", as_version=4)
    nbclient.execute(notebook)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("image/png" in output.get("data", ()) for output in outputs)
    assert "wind turbine" in str(outputs)
    assert [output for output in outputs if output.get("name") == "stderr"] == []
