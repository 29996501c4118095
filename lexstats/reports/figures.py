"""The pictures of a trend and of the map."""

from collections import Counter
from itertools import groupby
from math import ceil, log
from operator import itemgetter
from typing import Any

from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, PathPatch
from matplotlib.path import Path
from matplotlib.ticker import FuncFormatter, MaxNLocator
from rich.cells import cell_len

from lexstats.reports.drawing import COLOURS, GREY, Records, look

_MOST_BARS, _MOST_LINES, _MOST_MARKERS = 12, 14, 60
# In inches: a line of a group's box, a letter of it, and the gap between two boxes.
_LINE, _LETTER, _GAP = 0.2, 0.088, 0.45


def trend(rows: Records, key: str) -> Figure:
    """Lines over numbers and dates, and bars over a few texts; or the terms that rise and fall."""
    if rows and "direction" in rows[0]:
        return _movers(rows, key)
    figure = Figure(figsize=(7.5, 3.8), layout="constrained")
    axes = figure.subplots()
    terms = [list(own) for _, own in groupby(rows, itemgetter("term"))]
    values = [row["value"] for row in terms[0]] if terms else []
    are_numbers = all(isinstance(value, int) for value in values)
    places = values if are_numbers else range(len(values))
    are_bars = len(values) <= _MOST_BARS and not all(str(it)[0].isdigit() for it in values)
    drawn: list[Any] = []
    for number, own in enumerate(terms):
        rates, style = [row["per_million"] for row in own], look(number)
        if are_bars:
            width = 0.8 / len(terms)
            centres = [place - 0.4 + width * (number + 0.5) for place in places]
            drawn.append(axes.bar(centres, rates, width, color=style["color"]))
        else:
            style |= {"marker": ""} if len(own) > _MOST_MARKERS else {}
            drawn += axes.plot(places, rates, **style)
    axes.xaxis.set_major_locator(MaxNLocator(_MOST_BARS + 1, integer=True))
    if not are_numbers:
        labels = dict(enumerate(values))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: labels.get(x, "")))
        figure.autofmt_xdate()
    axes.set(xlabel=key, ylabel="Uses per million tokens")
    axes.set_ylim(bottom=0)
    figure.legend(drawn, [own[0]["term"] for own in terms], loc="outside upper center", ncols=4)
    return figure


def _movers(rows: Records, key: str) -> Figure:
    ordered = sorted(rows, key=itemgetter("correlation"))
    figure = Figure(figsize=(6, 1 + _LINE * len(rows)), layout="constrained")
    axes = figure.subplots()
    colours = [COLOURS[0 if row["correlation"] > 0 else 3] for row in ordered]
    axes.barh(range(len(rows)), [row["correlation"] for row in ordered], color=colours)
    axes.set_yticks(range(len(rows)), [row["term"] for row in ordered])
    axes.set(xlabel=f"Correlation of the rate with {key}", ymargin=0.01)
    return figure


def field_map(rows: Records) -> Figure:
    """A ring of boxes. A term's size shows its frequency, and a line's width the terms it ties."""
    groups = [list(own) for _, own in groupby(rows, itemgetter("group"))] or [[]]
    width = 0.3 + _LETTER * max([16, *(cell_len(row["term"]) for row in rows)])
    heights = [_LINE * (min(len(own), _MOST_LINES) + 1) for own in groups]
    cells = _ring(len(groups))
    tops = [0.0]
    for row in range(max(y for _, y in cells) + 1):
        in_row = (tall for tall, (_, y) in zip(heights, cells, strict=True) if y == row)
        tops.append(tops[-1] + max(in_row) + _GAP)
    centres = [((x + 0.5) * (width + _GAP), (tops[y] + tops[y + 1]) / 2) for x, y in cells]
    right, bottom = max(x for x, _ in centres) + (width + _GAP) / 2, tops[-1]
    figure = Figure(figsize=(right, bottom))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, right), ylim=(bottom, 0))
    axes.set_axis_off()
    ties = Counter(
        tuple(sorted((row["group"], row["other_group"]))) for row in rows if row["other_group"]
    )
    for (one, other), terms in ties.most_common(len(groups) + 2):
        # A line between boxes that are not neighbours bends inwards, round those between them.
        start, end = centres[one - 1], centres[other - 1]
        via = start if other == one + 1 else (right / 2, bottom / 2)
        curve = Path([start, via, via, end], [Path.MOVETO, *[Path.CURVE4] * 3])
        thickness = 6 * terms / max(ties.values())
        axes.add_patch(PathPatch(curve, fill=False, color="#c4c4c4", lw=thickness, zorder=0))
    most = log(max([2, *(row["freq"] for row in rows)]))
    for number, (own, tall, (x, y)) in enumerate(zip(groups, heights, centres, strict=True)):
        colour = COLOURS[number % len(COLOURS)]
        shown = own if len(own) <= _MOST_LINES else own[: _MOST_LINES - 1]
        red, green, blue = (0.9 + 0.1 * part for part in to_rgb(colour))
        dark = tuple(0.7 * part for part in to_rgb(colour))
        corner, shape = (x - width / 2, y - tall / 2), "round,pad=0.04,rounding_size=0.12"
        axes.add_patch(
            FancyBboxPatch(corner, width, tall, boxstyle=shape, fc=(red, green, blue), ec=colour)
        )
        texts = [(row["term"], 7.5 + 3.5 * log(row["freq"]) / most, "black") for row in shown]
        texts += [(f"+{len(own) - len(shown)}", 8, GREY)] if shown != own else []
        for line, (text, size, ink) in enumerate(texts, 1):
            at = x, y - tall / 2 + _LINE * line
            axes.text(
                *at, text, size=size, color=dark if line <= 2 else ink, ha="center", va="center"
            )
        axes.text(corner[0] + 0.04, corner[1] + 0.06, str(number + 1), color=GREY, size=7, va="top")
    return figure


def _ring(count: int) -> list[tuple[int, int]]:
    """Cells clockwise round the edge of a grid that is just large enough."""
    if count <= 2:
        return [(x, 0) for x in range(count)]
    down = max(1, ceil(count / 2) // 2)
    across = ceil(count / 2) - down
    edge = [(x, 0) for x in range(across)] + [(across, y) for y in range(down)]
    return (edge + [(across - x, down - y) for x, y in edge])[:count]
