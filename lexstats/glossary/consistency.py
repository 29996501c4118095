"""Finds the terms that bilingual files translate in more than one way."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory

from lexstats.glossary.quotes import Quote
from lexstats.glossary.sources import Place, Text
from lexstats.glossary.units import units
from lexstats.store.scripts import script
from lexstats.store.session import Session

# Ingests a table into a database beside it, and opens that.
Learner = Callable[[Path], AbstractContextManager[Session]]


class Consistency:
    """Gathers translated units, which are then aligned as a memory of their own."""

    def __init__(self) -> None:
        self._rows: list[dict[str, str]] = []
        self._places: list[Place] = []
        self._sources: Counter[str] = Counter()

    def add(self, batch: Sequence[Text]) -> None:
        for unit in units(batch):
            if len(unit) > 1:
                sides = [batch[index].document for index in unit]
                row = {f"text_{side.language}": side.text for side in sides}
                self._rows.append(row | {"id": str(len(self._rows))})
                self._places.append(batch[unit[0]].locate(0))
                self._sources[sides[0].language or ""] += 1

    def rows(self, learn: Learner) -> list[tuple[str | int | None, ...]]:
        """Term, translation, its units, the kind of difference, and one unit, placed and quoted."""
        if len(self._rows) < 2:
            return []
        columns = dict.fromkeys((column for row in self._rows for column in row), "")
        with TemporaryDirectory() as folder:
            table = Path(folder, "units.jsonl")
            lines = (json.dumps(columns | row) + "\n" for row in self._rows)
            table.write_text("".join(lines), encoding="utf-8")
            with learn(table) as session:
                return [
                    (term, translation, count, "translation", *self._unit(int(number), translation))
                    for code in self._sources
                    for term, translation, count, number in session.rows(
                        script("reports/translations/inconsistent"), language=code
                    )
                ]

    def _unit(self, number: int, translation: str) -> tuple[str | None, ...]:
        source, *targets, _ = self._rows[number].values()
        target = max(targets, key=lambda text: translation.lower() in text.lower())
        found = re.search(re.escape(translation), target, re.IGNORECASE)
        quote = Quote.of(target, *found.span(), source) if found else Quote(target, "", "", source)
        return *self._places[number], *quote
