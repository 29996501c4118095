"""The example queries that ship in sql/cookbook/."""

from lexstats.model.report import Report
from lexstats.store.scripts import ROOT


def cookbook() -> Report:
    """Each file is NN_NAME.sql, and opens with its title in English and then in Japanese."""
    rows = []
    for path in sorted((ROOT / "sql" / "cookbook").glob("*.sql")):
        title, title_ja, sql = path.read_text(encoding="utf-8").split("\n", 2)
        name = path.stem.partition("_")[2]
        rows.append((name, title.removeprefix("-- "), title_ja.removeprefix("-- "), sql.strip()))
    return Report(("name", "title", "title_ja", "sql"), rows)
