"""`sweep` and `categories`, their plots, and how results are stored."""

import json
import os
from xml.etree import ElementTree

import pytest

from lexstats import NotFoundError, Report, UsageError
from lexstats.evaluation import plots
from lexstats.store.writing import beside
from tests.evaluation import slow
from tests.evaluation.planted import SYNONYMS
from tests.evaluation.test_context_scores import labelled


@pytest.fixture(scope="module")
def swept(parsed):
    return parsed.sweep(store=False)


def test_a_sweep_has_six_lines_of_ten_points(parsed, swept):
    points = {(row["score"], row["share"]): row for row in swept.records()}
    whole = parsed.evaluate_thesaurus(store=False).records()[0]
    assert len(points) == 60
    for score in ("df", "ts", "mi", "ig", "chi2", "random"):
        assert (points[score, 1]["ap"], points[score, 1]["cc"]) == (whole["ap"], whole["cc"])
        assert points[score, 0.1]["contexts"] == whole["contexts"] // 10
        assert points[score, 0.002]["contexts"] == 1
    assert points["ig", 0.2]["ap"] > 1.5 * points["random", 0.2]["ap"]


def test_a_point_equals_the_slow_version(own_parsed, words, gold):
    own_parsed.build(pairs=gold)
    scored = slow.all_scores(words, labelled(own_parsed))
    report = own_parsed.sweep(gold, scores=["df", "chi2"], shares=[0.5], protocol="paper")
    for point in report.records():
        kept = slow.best(scored, point["score"], len(scored) // 2)
        assert point["ap"] == pytest.approx(slow.average_precision(words, SYNONYMS, kept))


def test_categories_are_measured_alone_and_at_equal_size(own_parsed, words, gold):
    own_parsed.build(pairs=gold)
    scored = slow.all_scores(words, labelled(own_parsed))
    rows = own_parsed.categories(gold, size=8, protocol="paper").records()
    assert {row["category"] for row in rows} >= {"amod", "obj"}
    for row in rows:
        members = {c: scored[c] for c in scored if c.startswith(f"({row['category']} ")}
        elite = members.keys() & slow.elite(scored)
        assert row["importance"] == pytest.approx(sum(scored[c]["ig"] for c in elite))
        assert row["ap"] == pytest.approx(slow.average_precision(words, SYNONYMS, elite))
        equal = slow.average_precision(words, SYNONYMS, slow.best(members, "ig", 8))
        assert row["equal_ap"] == (pytest.approx(equal) if len(members) >= 8 else None)


def test_results_are_stored_with_their_settings_and_outlast_a_build(own_parsed):
    with pytest.raises(NotFoundError, match="lexstats sweep"):
        own_parsed.last_result("sweep")
    own_parsed.evaluate_thesaurus(seed=7)
    report = own_parsed.sweep(scores="df", shares="100%, 10%")
    assert own_parsed.last_result("sweep") == report
    assert ElementTree.fromstring(own_parsed.chart("sweep")).tag.endswith("svg")
    query = "SELECT evaluation, kind, subject, share, ap, is_current FROM evaluations ORDER BY ALL"
    whole, tenth = (row["ap"] for row in report.records())
    assert own_parsed.sql(query).rows == [
        (1, "thesaurus", "none", 1, whole, True),
        (2, "sweep", "df", 0.1, tenth, True),
        (2, "sweep", "df", 1, whole, True),
    ]
    ((settings,),) = own_parsed.sql("SELECT settings FROM evaluations WHERE evaluation = 1").rows
    assert json.loads(settings).items() >= {"seed": 7, "protocol": "held-out"}.items()

    own_parsed.build(min_count=4)
    assert [row[-1] for row in own_parsed.sql(query).rows] == [False] * 3
    assert "have changed" in own_parsed.last_result("sweep").notes[-1]


def test_a_read_only_file_gives_its_result_with_a_note(own_parsed, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)  # Root may write anyway.
    report = own_parsed.evaluate_thesaurus()
    assert report.records()[0]["ap"] > 0
    assert "not stored" in report.notes[-1]
    assert "read-only" in report.notes[-1]


def test_measuring_does_not_hold_the_write_lock(own_parsed):
    held = []
    own_parsed._progress.step = lambda label, *_: held.append(
        (label, beside(own_parsed.path, "work").exists())
    )
    own_parsed.evaluate_thesaurus()
    assert ("Measuring", False) in held
    assert {label for label, is_held in held if is_held} == {"Saving"}


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_a_plot_is_the_same_each_time(swept, suffix, start):
    image = plots.draw("sweep", swept, suffix)
    assert image.startswith(start)
    assert image == plots.draw("sweep", swept, suffix)


@pytest.mark.filterwarnings("error")
def test_japanese_labels_have_glyphs_and_markup_stays_text(parsed):
    report = parsed.categories(top=2, store=False)
    names = ["を+動詞", r"$\bad{$ --> <script>"]
    rows = [(name, *row[1:]) for name, row in zip(names, report.rows, strict=True)]
    image = ElementTree.fromstring(plots.draw("categories", Report(report.columns, rows), "svg"))
    assert not [element for element in image.iter() if element.tag.endswith("script")]


def test_bad_options_are_refused_before_the_work(parsed):
    for options in ({"plot": "sweep.gif"}, {"scores": "idf"}, {"shares": "0"}, {"protocol": "x"}):
        with pytest.raises(UsageError, match=f"--{next(iter(options))}"):
            parsed.sweep(**options)


def test_the_commands_print_rows_and_draw_plots(cli, own_parsed, gold, tmp_path):
    def rows(*args):
        outcome = cli(*args, "--format", "json", db=own_parsed)
        assert outcome.exit_code == 0, outcome.stderr
        return json.loads(outcome.stdout)

    plot = tmp_path / "Plot.SVG"
    assert len(rows("contexts", "--by", "chi2", "--top", "3")) == 3
    assert rows("contexts", "--word", "car")
    assert rows("evaluate", "thesaurus", "--gold", gold, "--gold", "wordnet")[0]["ap"] > 0
    assert len(rows("sweep", "--scores", "cells,random", "--shares", "50%")) == 2
    assert rows("categories", "--top", "2") == rows("categories", "--last", "--plot", plot)
    assert b"<svg" in plot.read_bytes()
