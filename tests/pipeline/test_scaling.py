"""Four times the files or rows take no more than four times the work, counted and not timed."""

import json
import shutil
import sys

import pytest

import lexstats
from lexstats.store.session import Session

TEXT = "The wind turbine drives the generator. The rotor blade is long."


def rows_passed(node):
    """The rows that came out of the operators in one of DuckDB's profiles."""
    below = [*node.get("operator", ()), *node.get("children", ())]
    return node.get("intermediate_rows", 0) + sum(map(rows_passed, below))


@pytest.fixture
def work_of(monkeypatch):
    """Counts the lines of lexstats that an action runs, and the rows that its SQL handles."""
    plain_run, counts = Session._run_up_to_last, {}

    def profiled_run(session, query, parameters):
        connection = session.connection
        connection.execute("SET enable_profiling = 'no_output'").fetchall()
        *earlier, last = connection.extract_statements(query)
        for statement in earlier:
            used = {name: parameters[name] for name in statement.named_parameters}
            connection.execute(statement, used).fetchall()
            counts["rows"] += rows_passed(json.loads(connection.get_profiling_information()))
        return plain_run(session, last.query, parameters)

    def plain_rows(session, query, /, **parameters):
        rows = session._execute(query, parameters).fetchall()
        counts["rows"] += rows_passed(json.loads(session.connection.get_profiling_information()))
        return rows

    def trace(frame, event, _):
        counts["lines"] += 1
        return trace if frame.f_globals.get("__name__", "").startswith("lexstats") else None

    def work_of(action):
        counts.update(lines=0, rows=0)
        with monkeypatch.context() as patch:
            patch.setattr(Session, "_run_up_to_last", profiled_run)
            patch.setattr(Session, "rows", plain_rows)
            patch.setattr(Session, "run", plain_rows)
            before = sys.gettrace()
            sys.settrace(trace)
            try:
                action()
            finally:
                sys.settrace(before)
        return dict(counts)

    return work_of


class Scene:
    def __init__(self, root, size):
        self.root, self.size = root, size
        root.mkdir()
        self.db = lexstats.open_rows(root / "test.duckdb", threads=1)

    def files(self, folder, name="{}.txt", text=TEXT):
        paths = [self.root / folder / name.format(number) for number in range(self.size)]
        for path in paths:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return paths

    def rows(self, extra=0, **cells):
        path = self.root / "rows.jsonl"
        path.write_text(f"{json.dumps({'text': TEXT} | cells)}\n" * (self.size + extra))
        return path

    def ingest(self, inputs, **options):
        return self.db.ingest(inputs, no_build=True, lang="en", **options)

    def names(self):
        return [name for (name,) in self.db.sql("SELECT document FROM documents").rows]


def a_second_folder_of_identical_files(scene):
    scene.ingest(scene.files("old"))
    scene.files("new")
    return lambda: scene.ingest(scene.root / "new")


def identical_files_moved_and_edited(scene):
    scene.ingest(scene.files("old"))
    shutil.rmtree(scene.root / "old")
    paths = scene.files("new", text=f"{TEXT} It turns.")
    return lambda: scene.ingest(paths)


def many_renamed_folders_that_each_lost_a_file(scene):
    lost = scene.files("old", "{}/b.txt")
    scene.ingest(scene.files("old", "{}/a.txt") + lost)
    for path in lost:
        path.unlink()
    new = (scene.root / "old").rename(scene.root / "new")
    return lambda: scene.ingest(list(new.iterdir()), drop_missing=True)


def removal_by_paths(scene):
    scene.ingest(paths := scene.files("old"))
    return lambda: scene.db.remove(paths[1:], no_build=True)


def removal_by_names(scene):
    scene.ingest(scene.rows())
    names = scene.names()
    return lambda: scene.db.remove(names[1:], no_build=True)


def identical_rows_with_one_id_after_a_removal(scene):
    scene.ingest(scene.rows(id="x"))
    scene.db.remove(scene.names()[::2], no_build=True)
    return lambda: scene.ingest(scene.rows(extra=1, id="x"))


@pytest.mark.parametrize(
    "prepare",
    [
        a_second_folder_of_identical_files,
        identical_files_moved_and_edited,
        many_renamed_folders_that_each_lost_a_file,
        removal_by_paths,
        removal_by_names,
        identical_rows_with_one_id_after_a_removal,
    ],
)
def test_work_grows_no_faster_than_the_input(prepare, work_of, tmp_path):
    small, large = (work_of(prepare(Scene(tmp_path / str(n), n))) for n in (100, 400))
    assert small["lines"] > 100 and small["rows"] > 100
    assert large["lines"] <= 4.2 * small["lines"]
    assert large["rows"] <= 4.2 * small["rows"]


def test_removed_rows_with_one_id_and_text_all_stay_out_when_they_shift(tmp_path):
    scene = Scene(tmp_path / "scene", 4)
    scene.ingest(path := scene.rows(id="x"))
    scene.db.remove(scene.names()[:3], no_build=True)
    path.write_text("\n" * 9 + path.read_text())
    scene.ingest(path)
    assert len(scene.names()) == 1
