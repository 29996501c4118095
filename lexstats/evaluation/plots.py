"""Draws the reports of `sweep`, `categories` and `evaluate terms` as PNG, SVG or PDF."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullLocator

from lexstats.model.report import Report
from lexstats.reports.drawing import GREY, Drawer, Records, image, look

_TITLES = {"ap": "Average precision (AP)", "cc": "Correlation with the reference (CC)"}


def draw(kind: str, report: Report, image_format: str) -> bytes:
    return image(FIGURES[kind], report, image_format)


def _sweep(rows: Records) -> Figure:
    figures = _measured(rows)
    figure, panels = _panels(len(figures), height=3.6)
    scores = list(dict.fromkeys(row["score"] for row in rows))
    for axes, name in zip(panels, figures, strict=True):
        for number, score in enumerate(scores):
            line = [row for row in rows if row["score"] == score and row[name] is not None]
            style = {"color": GREY, "linestyle": "--"} if score == "random" else look(number)
            label = score if score in ("random", "cells") else score.upper()
            axes.plot(*_columns(line, "share", name), label=label, **style)
        whole = max(rows, key=lambda row: row["share"])
        if whole["share"] == 1 and whole[name] is not None:
            band = (whole[f"{name}_low"], whole[f"{name}_high"])
            axes.axhspan(*band, color=GREY, alpha=0.15, lw=0, label="all contexts, 95% interval")
        axes.set(xscale="log", xlabel="Share kept", ylabel=_TITLES[name])
        shares = sorted({row["share"] for row in rows})
        axes.set_xticks(shares, [f"{100 * share:g}%" for share in shares], fontsize=7, rotation=45)
        axes.xaxis.set_minor_locator(NullLocator())
        axes.invert_xaxis()
    _legend(figure, panels[0], columns=4 * len(figures))
    return figure


def _categories(rows: Records) -> Figure:
    figures = _measured(rows)
    figure, panels = _panels(1 + len(figures), height=1.3 + 0.26 * len(rows), width=3, sharey=True)
    places = range(len(rows))
    labels = [f"{row['category']} ({row['elite_contexts']:,})" for row in rows]
    panels[0].barh(places, [row["importance"] for row in rows], color=GREY)
    panels[0].set_yticks(places, labels)
    panels[0].set(xlabel="Importance (sum of IG)", ylabel="Category (elite contexts)")
    panels[0].invert_yaxis()
    panels[0].locator_params(axis="x", nbins=4)
    size = max(row["equal_contexts"] or 0 for row in rows)
    for axes, name in zip(panels[1:], figures, strict=True):
        _intervals(axes, rows, name, -0.15, label="its elite contexts", **look(0))
        if size:
            label = f"its best {size:,} contexts by IG"
            _intervals(axes, rows, f"equal_{name}", 0.15, label=label, **look(1))
        axes.set(xlabel=f"{name.upper()} of the category alone")
    _legend(figure, panels[-1], columns=2)
    return figure


def _terms(rows: Records) -> Figure:
    figure, (left, right) = _panels(2, height=3.8)
    _intervals(left, rows, "ap", 0, **look(0))
    left.set_yticks(range(len(rows)), [row["measure"] for row in rows])
    left.set(xlabel=f"{_TITLES['ap']}, with its 95% interval")
    left.set_xlim(left=0)
    left.invert_yaxis()
    depths = {int(name[5:]): name for name in rows[0] if name.startswith("p_at_")}
    for number, row in enumerate(rows):
        precisions = [row[name] for name in depths.values()]
        right.plot(list(depths), precisions, label=row["measure"], **look(number))
    right.set(xscale="log", xlabel="k", ylabel="Precision at k", ylim=(0, 1.02))
    right.xaxis.set_major_formatter(FuncFormatter(lambda k, _: f"{k:,.0f}"))
    _legend(figure, right, columns=6)
    return figure


def _measured(rows: Records) -> list[str]:
    return [name for name in _TITLES if any(row[name] is not None for row in rows)] or ["ap"]


def _panels(
    count: int, *, height: float, width: float = 4.2, sharey: bool = False
) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(max(5.5, width * count), height), layout="constrained")
    return figure, list(figure.subplots(1, count, squeeze=False, sharey=sharey)[0])


def _columns(rows: Records, *names: str) -> list[list[Any]]:
    return [[row[name] for row in rows] for name in names]


def _intervals(axes: Axes, rows: Records, name: str, shift: float, **style: Any) -> None:
    """A point for each row that has the figure, on a line that spans its interval."""
    shown = [row | {"y": y + shift} for y, row in enumerate(rows) if row[name] is not None]
    y, values, lows, highs = _columns(shown, "y", name, f"{name}_low", f"{name}_high")
    axes.hlines(y, lows, highs, color=style["color"], linewidth=style["linewidth"])
    axes.plot(values, y, linestyle="", **style)


def _legend(figure: Figure, axes: Axes, columns: int) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=columns)


FIGURES: dict[str, Drawer] = {
    "sweep": _sweep,
    "categories": _categories,
    "terms": _terms,
}
