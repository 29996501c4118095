"""Turns the figure of a report into PNG, SVG or PDF, in one style."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from lexstats.model.errors import StorageError
from lexstats.model.messages import Message
from lexstats.model.report import Report

Records = list[dict[str, Any]]
Drawer = Callable[[Records], Figure]
# Okabe and Ito's colours suit colour-blind readers, and the markers a page in black and white.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9")
_MARKERS = "osD^vPX*"
GREY = "#777777"
_STYLE: Any = {
    "font.family": ["DejaVu Sans", "IPAexGothic"],
    "font.size": 9,
    "text.parse_math": False,  # A category may have a $ in it.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "pdf.fonttype": 42,  # Publishers refuse Type 3 fonts.
    "svg.hashsalt": "lexstats",
}
_STYLE_LOCK = Lock()  # Matplotlib's style is global, and the explorer draws on many threads.

# The import registers a Japanese font. It would also make it the font of the caller's own plots.
with matplotlib.rc_context():
    import matplotlib_fontja  # noqa: F401


def image(drawer: Drawer, report: Report, image_format: str) -> bytes:
    """The same report gives the same bytes."""
    file = BytesIO()
    undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(image_format)
    with _STYLE_LOCK, matplotlib.rc_context(_STYLE):
        drawer(report.records()).savefig(file, format=image_format, dpi=200, metadata=undated)
    return file.getvalue()


def saved(drawer: Drawer, report: Report, path: Path) -> Report:
    """The report, with a note that its image is in the file."""
    try:
        path.write_bytes(image(drawer, report, path.suffix[1:].lower()))
    except OSError as error:
        raise StorageError("evaluation.plot_unwritable", path=path, cause=error.strerror) from error
    return report.noting(Message("evaluation.wrote", path=path))


def look(number: int) -> dict[str, Any]:
    colour, marker = COLOURS[number % len(COLOURS)], _MARKERS[number % len(_MARKERS)]
    return {"color": colour, "marker": marker, "markersize": 4, "linewidth": 1.2}
