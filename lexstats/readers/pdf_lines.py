"""Gather the pieces of a PDF page into lines, in the order in which the file draws them.

That order follows the author's text through columns, where sorting by position often does not.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexstats.readers import superscripts
from lexstats.readers.paragraphs import UNSPACED
from lexstats.readers.pdf_pieces import Pieces, Style

# Within the text of a line, emphasis starts or ends here.
EMPHASIS_MARK = "\0"
# The share of a page's height, at either end, where running lines may be.
_MARGIN = 0.15
# Gaps, in ems, that part two words and two table cells. Beside Japanese, a smaller gap than
# _SCRIPT_GAP is the typesetter's and not the author's.
_WORD_GAP = 0.12
_SCRIPT_GAP = 0.6
_CELL_GAP = 1.7
_MOST_SPREAD = 9
_IS_UNSPACED = np.zeros(0x110000, np.bool_)
for _first, _last in re.findall("(.)-(.)", UNSPACED):
    _IS_UNSPACED[ord(_first) : ord(_last) + 1] = True
# Where two characters share a glyph, a PDF may name the rarer: a radical for its kanji.
_TWINS = dict(
    zip(
        "⺎⺐⺒⺓⺔⺙⺛⺟⺠⻁⻄⻑⻘⻝⻤⻨⻩⻫⻭⻯⻲⼾戶‧∕",
        "兀尢巳幺彑攵旡母民虎西長青食鬼麦黄斉歯竜亀戸戸・/",
        strict=True,
    )
)


class Line(NamedTuple):
    """A printed line. `start` and `end` lie along it, `level` across it; all are in points."""

    text: str
    # The same, with a mark at each end of what is bold or italic.
    marked: str
    page: int
    start: float
    end: float
    level: float
    size: float
    in_margin: bool
    is_bold: bool
    is_code: bool
    is_japanese: bool

    def is_above(self, other: "Line") -> bool:
        """Whether the other could be the next line of the same column."""
        overlaps = other.start < self.end and self.start < other.end
        return (
            self.page == other.page and overlaps and 0 < self.level - other.level < 2.8 * self.size
        )

    def has_size_of(self, other: "Line") -> bool:
        """Latin letters among Japanese may be set larger."""
        most = 0.08 if self.is_japanese == other.is_japanese else 0.15
        return abs(self.size - other.size) <= most * self.size


def page_lines(pieces: Pieces, number: int) -> list[Line]:
    """The lines of a page. Slanted text, such as a watermark, is left out."""
    placed = _placed(pieces)
    if not len(placed):
        return []
    last = np.roll(placed, 1)
    ems = np.maximum(np.maximum(last["size"], placed["size"]), 0.01)
    gaps = (placed["start"] - last["end"]) / ems
    # Only an index leaves the level by much.
    most_shift = np.where(last["size"] == placed["size"], 0.35, 0.6) * ems
    goes_on = abs(last["level"] - placed["level"]) < most_shift
    goes_on &= (gaps > -1) & (gaps < _CELL_GAP)
    goes_on[0] = False
    firsts, owners = np.flatnonzero(~goes_on), np.cumsum(~goes_on) - 1
    lengths = (pieces.ends - pieces.starts)[placed["piece"]]
    is_code, is_bold = (placed["style"] & style.value > 0 for style in (Style.CODE, Style.BOLD))
    is_unspaced = _IS_UNSPACED[pieces.codes]
    says_most = np.where(
        is_unspaced[pieces.starts[placed["piece"]]], 20, np.where(is_code, 0.001, 1)
    )
    usual = placed[_commonest(placed, owners, says_most * lengths)]
    is_raised = (placed["size"] < 0.8 * usual["size"][owners]) & (
        placed["level"] > (usual["level"] + 0.2 * usual["size"])[owners]
    )
    marked = _text(pieces, placed, np.where(goes_on, gaps, np.nan), is_raised)
    texts = marked.replace(EMPHASIS_MARK, "").split("\n")
    is_all_code = np.bincount(owners, lengths * ~is_code) <= np.bincount(owners, lengths) / 25
    so_far = np.append(0, np.cumsum(is_unspaced))
    unspaced = (so_far[pieces.ends] - so_far[pieces.starts])[placed["piece"]]
    is_japanese = np.bincount(owners, unspaced) > 0
    lines = map(
        Line,
        texts,
        marked.split("\n"),
        [number] * len(texts),
        placed["start"][firsts].tolist(),
        np.maximum.reduceat(placed["end"], firsts).tolist(),
        usual["level"].tolist(),
        usual["size"].tolist(),
        np.logical_and.reduceat(placed["in_margin"], firsts).tolist(),
        (np.logical_and.reduceat(is_bold | is_code, firsts) & ~is_all_code).tolist(),
        (is_all_code & ~is_japanese).tolist(),
        is_japanese.tolist(),
    )
    return list(_with_spread_lines_whole(list(lines)))


def _placed(pieces: Pieces) -> NDArray[np.void]:
    """The upright pieces, each measured along and across the direction of its line."""
    corners, directions = pieces.boxes.reshape(-1, 4), pieces.directions.round(1)
    is_upright = np.minimum(abs(directions.real), abs(directions.imag)) <= 0.2
    bottom, top = pieces.edges
    heights = (corners.imag - bottom) / (top - bottom or 1)
    in_margin = (heights.min(axis=1) < _MARGIN) & (heights.max(axis=1) < 1.3 * _MARGIN)
    in_margin |= heights.min(axis=1) > 1 - _MARGIN
    directions, origins = directions.round(), pieces.origins
    centres = pieces.boxes.mean(axis=2)
    if _is_vertical(pieces, centres):
        # Above and below vertical text, running lines go from left to right.
        steps = np.diff(centres.ravel(), prepend=np.nan, append=np.nan)
        is_across = (abs(steps.imag) < 1) & (steps.real > 1)
        is_upright &= ~(in_margin & (is_across[:-1:2] | is_across[1::2] | is_across[2::2]))
        directions, origins = np.full_like(directions, -1j), centres[:, 0]
    along = (corners * directions.conj()[:, None]).real
    columns = {
        "piece": np.arange(len(corners)),
        "start": along.min(axis=1),
        "end": along.max(axis=1),
        "level": (origins * directions.conj()).imag.round(1),
        "size": pieces.sizes.round(1),
        "style": pieces.styles,
        "in_margin": in_margin,
    }
    placed = np.empty(len(corners), [(name, column.dtype) for name, column in columns.items()])
    for name, column in columns.items():
        placed[name] = column
    return placed[is_upright & np.isfinite(along).all(axis=1) & np.isfinite(origins * pieces.sizes)]


def _is_vertical(pieces: Pieces, centres: NDArray[np.complex128]) -> bool:
    """In vertical Japanese most letters stand upright, below the one before."""
    steps = np.diff(centres.ravel())
    letters = np.minimum(np.diff(np.column_stack([pieces.starts, pieces.ends - 1]).ravel()), 99)
    letters[1::2] = 1
    is_below = (abs(steps.real) < 1) & (steps.imag < 0)
    is_below &= np.repeat(pieces.directions.real > 0.9, 2)[1:]
    return bool(letters[is_below].sum() > letters.sum() / 2)


def _commonest(
    placed: NDArray[np.void], owners: NDArray[np.intp], weights: NDArray[np.float64]
) -> NDArray[np.intp]:
    """For each line, a piece of the size and level that most of it has."""
    order = np.lexsort((placed["size"], placed["level"], owners))
    keys = np.stack([owners, placed["level"], placed["size"]])[:, order]
    groups = np.flatnonzero(np.diff(keys, prepend=-1).any(axis=0))
    lines = owners[order[groups]]
    heaviest_first = np.lexsort((-np.add.reduceat(weights[order], groups), lines))
    return order[groups[heaviest_first[np.diff(lines, prepend=-1) > 0]]]


def _text(
    pieces: Pieces,
    placed: NDArray[np.void],
    gaps: NDArray[np.float64],
    is_raised: NDArray[np.bool_],
) -> str:
    """The lines, with their marks of emphasis. The gap before a line's first piece is NaN."""
    text, kept = pieces.codes.tobytes().decode("utf-32-le", "surrogatepass"), placed["piece"]
    for rare, usual in _TWINS.items():
        text = text.replace(rare, usual)
    starts, ends = pieces.starts[kept], pieces.ends[kept]
    before, after = _IS_UNSPACED[pieces.codes[[np.roll(ends, 1) - 1, starts]]]
    is_spaced = np.where(
        before | after,
        (pieces.is_spaced_in_file[kept] | (gaps > _SCRIPT_GAP)) & (before != after),
        pieces.is_spaced[kept] | (gaps > _WORD_GAP),
    )
    opens_line = np.isnan(gaps)
    is_emphasised = placed["style"] & (Style.BOLD | Style.ITALIC).value > 0
    changes = is_emphasised != (np.roll(is_emphasised, 1) & ~opens_line)
    separators = np.array(
        [gap + mark for gap in ("", " ", "\n") for mark in ("", EMPHASIS_MARK)], object
    )
    parts = [""] * (2 * len(kept))
    parts[::2] = separators[2 * np.where(opens_line, 2, is_spaced) + changes].tolist()
    parts[1::2] = [
        text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
    ]
    for index in np.flatnonzero(is_raised).tolist():
        before = "".join(parts[max(2 * index - 3, 0) : 2 * index + 1]).replace(EMPHASIS_MARK, "")
        parts[2 * index + 1] = superscripts.written(
            before[-20:].replace("\n", " "), parts[2 * index + 1]
        )
    # PDFium gives a character beyond the basic plane as two.
    return "".join(parts)[1:].encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _with_spread_lines_whole(lines: list[Line]) -> Iterator[Line]:
    """Justifying can part words as far as cells. Such a line spans just what its neighbour does."""
    rows: list[list[Line]] = []
    for line in lines:
        last = rows[-1][-1] if rows else None
        if last and last.level == line.level and last.end < line.start:
            rows[-1].append(line)
        else:
            rows.append([line])
    for above, row, below in zip([[], *rows], rows, [*rows[1:], []], strict=False):
        gaps = [(two.start - one.end) / (one.size or 1) for one, two in pairwise(row)]
        if gaps and max(gaps) < _MOST_SPREAD:
            text = " ".join(line.text for line in row)
            is_code = all(line.is_code for line in row)
            whole = row[0]._replace(text=text, marked=text, end=row[-1].end, is_code=is_code)
            if any(len(other) == 1 and _is_flush(whole, other[0]) for other in (above, below)):
                row[:] = [whole]
        yield from row


def _is_flush(line: Line, other: Line) -> bool:
    """Whether two lines follow each other between the same margins, but for an indent."""
    return (
        abs(line.level - other.level) < 2 * line.size
        and abs(line.end - other.end) < 0.2 * line.size
        and abs(line.start - other.start) < 2.1 * line.size
    )
