"""The command export, and --output on the reports."""

import json

import pandas as pd
import pytest


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_first_thing_to_try_gives_the_ranked_terms(cli, english):
    outcome = cli("export", "--to", "xlsx", "--output", "t.xlsx", db=english)
    ranked = english.terms(all=True).frame()
    assert list(pd.read_excel("t.xlsx", engine="openpyxl").term) == list(ranked.term)
    assert (outcome.stdout, f"Wrote {len(ranked)} rows to t.xlsx" in outcome.stderr) == ("", True)


def test_a_text_format_is_printed_if_it_has_no_output(cli, japanese):
    printed = cli("export", "--to", "csv", "--top", "1", db=japanese).stdout
    assert japanese.terms(top=1).records()[0]["term"] in printed.splitlines()[1]


@pytest.mark.parametrize(
    "report",
    [["terms", "--by", "freq"], ["kwic", "turbine"], ["info"], ["sql", "FROM corpora"], ["views"]],
)
def test_any_report_can_be_saved(cli, english, report):
    printed = json.loads(cli(*report, "--format", "json", db=english).stdout)
    assert cli(*report, "--output", "Report.PARQUET", db=english).stdout == ""
    assert json.loads(pd.read_parquet("Report.PARQUET").to_json(orient="records"))[0].keys() == (
        printed[0].keys()
    )
    assert len(pd.read_parquet("Report.PARQUET")) == len(printed)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("export", "--to"),
        ("export --to xlsx", "--output"),
        ("export --to postgresql", "--output"),
        ("export --to pdf -o a.pdf", "xlsx, parquet"),
        ("export --to csv -o a.xlsx", "cannot hold csv"),
        ("export -o a.txt", "--to"),
        ("export -o a.csv --top 0", "--top"),
        ("export -o a.csv --view terms --top 3", "--top"),
        ("export -o a.csv --view terms --sql q", "--sql"),
        ("export -o a.csv --schema s", "--schema"),
        ("export -o a.tbx --view terms", "--view"),
        ("terms -o a.tbx", ".xlsx"),
        ("terms -o a.csv --format json", "json"),
    ],
)
def test_wrong_usage_is_named_and_writes_nothing(cli, english, tmp_path, arguments, named):
    outcome = cli(*arguments.split(), db=english)
    assert (outcome.exit_code, named in outcome.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "arguments",
    [
        ["similar", "turbine", "--within", "words.csv"],
        ["export", "--sql", "words.csv"],
        ["sql", "FROM './words.csv'"],
    ],
)
def test_a_file_that_the_command_reads_is_not_overwritten(cli, english, tmp_path, arguments):
    (tmp_path / "words.csv").write_text("rotor\n")
    outcome = cli(*arguments, "--output", tmp_path / "words.csv", db=english)
    assert (outcome.exit_code, "is an input" in outcome.stderr) == (1, True)
    assert (tmp_path / "words.csv").read_text() == "rotor\n"
