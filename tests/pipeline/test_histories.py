"""Any history of commands leaves the text that a plain model of it has, and nothing else."""

import io
import itertools
import random

import pandas as pd
import pytest

from tests.views import assert_same, snapshot

WORDS = {
    "en": [
        "rotor",
        "blade",
        "tower",
        "brake",
        "shaft",
        "cable",
        "motor",
        "pump",
        "valve",
        "seal",
        "hub",
        "gear",
        "bolt",
        "frame",
    ],
    "ja": [
        "風車",
        "翼",
        "塔",
        "制動",
        "回転",
        "電線",
        "電動",
        "油圧",
        "弁",
        "軸受",
        "歯車",
        "点検",
        "発電",
        "部品",
    ],
}
TEXTS = """
    SELECT language, string_agg(replace(text, ' ', ''), '' ORDER BY sentence)
    FROM sentences JOIN corpora USING (corpus) WHERE corpus != 'work-ja' GROUP BY language, document
"""


class History:
    """Each step changes the files and the corpus `work`, and notes in `held` what is due."""

    def __init__(self, db, folder, seed):
        self.db, self.folder, self.rng = db, folder, random.Random(seed)
        self.held = {}  # (language, text) by path, upload or row
        self.numbers = itertools.count()
        self.rows = {"table": {}, "frame": {}}
        self.column = None

    def sentences(self, language, count):
        form = "The {} of the {} has a {} {}. " if language == "en" else "{}の{}には{}と{}がある。"
        marks = (f"{next(self.numbers)}x{next(self.numbers)}" for _ in range(count))
        return "".join(form.format(m, *self.rng.sample(WORDS[language], 2), m) for m in marks)

    def text(self):
        language = self.rng.choice(["en", "ja"])
        return language, self.sentences(language, 4)

    def edited(self, key):
        language, text = self.held.pop(key)
        return language, text + self.sentences(language, 1)

    def ingest(self, inputs=None, **options):
        given = self.folder if inputs is None else inputs
        self.db.ingest(given, corpus="work", no_build=True, **options)

    def remove(self, name, language):
        corpora = self.db.sql("SELECT language, corpus FROM corpora WHERE corpus != 'work-ja'").rows
        self.db.remove(name, corpus=dict(corpora)[language], no_build=True)

    def save(self, path, content):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content[1], encoding="utf-8")
        self.held[path] = content
        return path

    def new_path(self):
        return self.folder / str(next(self.numbers)) / self.rng.choice(["a.txt", "b.md"])

    def some_file(self):
        files = [key for key in self.held if self.folder in getattr(key, "parents", ())]
        return self.rng.choice(files) if files else self.add()

    def add(self):
        path = self.save(self.new_path(), self.text())
        self.ingest(self.rng.choice([path, None]))
        return path

    def overwrite(self):
        self.ingest(self.save(self.some_file(), self.text()))

    def move_and_edit(self):
        (old := self.some_file()).unlink()
        self.save(self.new_path(), self.edited(old))
        self.ingest()

    def rename_a_draft(self):
        original, draft = self.some_file(), self.add()
        draft.unlink()
        self.save(original, self.rng.choice([self.held.pop, self.edited])(draft))
        self.ingest()

    def delete(self):
        (path := self.some_file()).unlink()
        self.add()
        assert self.found() == self.expected()
        del self.held[path]
        self.ingest(drop_missing=True)

    def link(self):
        outside = self.save(
            self.folder.with_name(f"share{next(self.numbers)}") / "a.txt", self.text()
        )
        (link := self.new_path()).parent.mkdir(parents=True)
        link.with_name("shared").symlink_to(outside.parent)
        self.ingest()
        assert self.found() == self.expected()
        link.with_name("shared").unlink()
        self.remove(link.parent, self.held.pop(outside)[0])

    def upload(self):
        earlier = [key for key in self.held if isinstance(key, int)]
        is_new = not earlier or self.rng.random() < 0.5
        content = self.text() if is_new else self.edited(self.rng.choice(earlier))
        self.held[next(self.numbers)] = content
        stream = io.BytesIO(content[1].encode())
        stream.name = self.rng.choice(["manual.txt", "docs › manual.txt"])
        self.ingest(stream)

    def grow(self, kind):
        id = f"{kind}{next(self.numbers)}"
        self.rows[kind][id] = {"title": self.text(), "text": self.text()}
        cells = {id: {k: v[1] for k, v in row.items()} for id, row in self.rows[kind].items()}
        return id, pd.DataFrame.from_dict(cells, orient="index").rename_axis("id")

    def grow_a_frame(self):
        id, frame = self.grow("frame")
        self.held[id] = self.rows["frame"][id]["text"]
        self.ingest(frame)

    def grow_a_table(self):
        id, frame = self.grow("table")
        self.folder.mkdir(exist_ok=True)
        frame.to_csv(path := self.folder / "rows.csv")
        self.held[id] = self.rows["table"][id][self.column or "text"]
        self.ingest(path)

    def change_the_column(self):
        self.grow_a_table()
        self.column = "text" if self.column == "title" else "title"
        self.held |= {
            id: row[self.column] for id, row in self.rows["table"].items() if id in self.held
        }
        self.ingest(self.folder / "rows.csv", text_column=self.column)

    def remove_a_row(self):
        self.rng.choice([self.grow_a_frame, self.grow_a_table])()
        self.grow_a_frame()
        id = self.rng.choice([key for key in self.held if isinstance(key, str)][:-1])
        self.remove(id, self.held.pop(id)[0])

    def found(self):
        return sorted(self.db.sql(TEXTS).rows)

    def expected(self):
        return sorted((language, text.replace(" ", "")) for language, text in self.held.values())


STEPS = (
    "add overwrite move_and_edit rename_a_draft delete link upload upload grow_a_frame "
    "grow_a_table change_the_column remove_a_row"
)


@pytest.mark.parametrize("seed", range(2))
def test_a_history_changes_only_what_it_names(db, samples, tmp_path, seed):
    db.ingest(samples / "ja", corpus="work-ja", max_words=3)
    bystander = snapshot(db, "work-ja")
    history = History(db, tmp_path / "texts", seed)
    for step in history.rng.sample(STEPS.split() * 2, 2 * len(STEPS.split())):
        getattr(history, step)()
        assert history.found() == history.expected(), step
    assert_same(snapshot(db, "work-ja"), bystander)
