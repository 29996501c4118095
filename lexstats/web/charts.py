"""Works out where the marks of a chart go. The templates draw them, as SVG."""

from collections.abc import Iterable
from math import ceil, floor, isfinite, log10
from typing import Any, NamedTuple

from lexstats.web.workspace import Record


class Axis(NamedTuple):
    """`ticks` are round values that take in all the data."""

    ticks: list[float]

    def place(self, value: float) -> float:
        """From 0 at the first tick to 1 at the last."""
        return (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def axis(values: Iterable[float | None]) -> Axis:
    known = [0.0, *(value for value in values if value is not None)]
    low, high = min(known), max(known) if any(known) else 1.0
    power = 10 ** floor(log10((high - low) / 5))
    step = next(n * power for n in (1, 2, 5, 10, 20) if (high - low) / (n * power) <= 6)
    return Axis([round(n * step, 12) for n in range(floor(low / step), ceil(high / step) + 1)])


def spread(values: list[Any]) -> list[float]:
    """From 0 to 1: by their size if all are numbers in order, and else evenly."""
    try:
        sizes = [float(value) for value in values]
    except (TypeError, ValueError):
        sizes = []
    if not (sizes and all(map(isfinite, sizes)) and sizes == sorted(set(sizes))):
        sizes = list(map(float, range(len(values))))
    return [(size - sizes[0]) / (sizes[-1] - sizes[0] or 1) for size in sizes]


def labelled(places: list[float], gap: float = 0.13) -> list[int]:
    """Which places to label, so that no two labels touch."""
    kept: list[int] = []
    for index, place in enumerate(places):
        if not kept or place - places[kept[-1]] >= gap:
            kept.append(index)
    return kept


def sweep_chart(rows: list[Record], figure: str) -> dict[str, Any] | None:
    """A line for each score. The share kept falls from left to right, on a log scale."""
    rows = sorted((row for row in rows if row[figure] is not None), key=lambda row: -row["share"])
    if not rows:
        return None
    most, least = log10(rows[0]["share"]), log10(rows[-1]["share"])
    across = {row["share"]: (most - log10(row["share"])) / (most - least or 1) for row in rows}
    up = axis(row[figure] for row in rows)
    lines: dict[str, list[tuple[float, float, Record]]] = {}
    for row in rows:
        lines.setdefault(row["score"], []).append(
            (across[row["share"]], up.place(row[figure]), row)
        )
    return {"across": across, "up": up, "lines": lines}
