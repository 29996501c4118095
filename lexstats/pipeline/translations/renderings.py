"""For each phrase, counts what the other side of its units has where its links lead."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from lexstats.model.compiling import compiled
from lexstats.pipeline.translations import phrases
from lexstats.pipeline.translations.alignment import Links
from lexstats.pipeline.translations.phrases import Spelt, hash_of
from lexstats.pipeline.translations.sides import Array, Kind, Side

# So many uses of a phrase are looked at, evenly spread; and so many renderings are kept.
_MOST_USES = 60
_MOST_RENDERINGS = 8
_MOST_TOKENS = 7
# A rendering holds a token with at least this weight of links to the phrase.
_ANCHOR = 0.1
# The weight of a use within a longer run of nouns, which may be translated as a whole.
_NESTED = 0.3
# Keeps a share of very weak links from being high.
_DOUBT = 0.05
# A token that nothing explains counts as if it had this weight of links from elsewhere.
_UNLINKED = 0.15
# An example is best at about this length.
_EXAMPLE_TOKENS = 12
SUMS = ("linked", "fit", "won", "whole", "verbal", "broken")


class Uses(NamedTuple):
    """Where phrases stand on a side, in reading order."""

    phrases: Array
    starts: Array
    stops: Array

    def sample(self) -> "Uses":
        """A few of each phrase's uses, by phrase."""
        order = np.argsort(self.phrases, kind="stable")
        counts = np.bincount(self.phrases)
        kept = np.minimum(counts, _MOST_USES)
        owners = np.repeat(np.arange(len(counts)), kept)
        ranks = np.arange(len(owners)) - (np.cumsum(kept) - kept)[owners]
        taken = order[(np.cumsum(counts) - counts)[owners] + ranks * counts[owners] // kept[owners]]
        return Uses(*(column[taken].astype(np.int64) for column in self))


def count(source: Side, target: Side, links: Links, uses: Uses) -> pa.Table:
    """Rows for lexstats_built.translation_counts, with a phrase's number for its term_id."""
    spelt, sample = phrases.spelt(target), uses.sample()
    spans, sums = _tally(source.bounds, source.kinds, spelt, links, sample)
    owners, starts, stops, examples = spans.T
    numbers, *found = phrases.find(spelt, starts, stops)
    having = _units_having(source, uses.phrases, uses.starts)
    rendering = _units_having(target, found[0], found[1])
    columns = {
        "term_id": owners,
        "translation": _written(target, starts, stops),
        "document_id": source.document_ids[examples],
        "target_document_id": target.document_ids[examples],
        "term_units": np.diff(having.indptr)[owners],
        "translation_units": np.diff(rendering.indptr)[numbers],
        "together": _shared(
            having.indptr, having.indices, owners, rendering.indptr, rendering.indices, numbers
        ),
    }
    return pa.table(columns | dict(zip(("uses", "alone", *SUMS), sums.T, strict=True)))


def _units_having(side: Side, numbers: Array, starts: Array) -> sparse.csr_array:
    """A row for each phrase."""
    units = np.repeat(np.arange(len(side.bounds) - 1, dtype=np.int32), np.diff(side.bounds))[starts]
    shape = numbers.max(initial=0) + 1, len(side.bounds)
    return sparse.csr_array(
        (np.ones(len(units), np.bool_), (numbers.astype(np.int32), units)), shape
    )


def _written(side: Side, starts: Array, stops: Array) -> pa.Array:
    """Each span as a glossary has it: no capital that only opens a sentence, and no inflection."""
    bounds = np.append(0, np.cumsum(stops - starts))
    positions = np.repeat(starts - bounds[:-1], stops - starts) + np.arange(bounds[-1])
    types = side.types.take(side.tokens[positions])
    is_last, is_spaced = np.zeros(len(positions), np.bool_), side.spaced[positions]
    is_last[bounds[1:] - 1], is_spaced[bounds[:-1]] = True, False
    words = pc.if_else(is_last, types["as_last"], types["as_inner"]).combine_chunks()
    words = pc.binary_join_element_wise(pc.if_else(is_spaced, " ", ""), words, "")
    return pc.binary_join(pa.ListArray.from_arrays(bounds.astype(np.int32), words), "")


@compiled
def _tally(
    bounds: Array, kinds: Array, target: Spelt, links: Links, uses: Uses
) -> tuple[Array, Array]:
    """For each phrase's best renderings: phrase, start, stop and a unit; and their sums."""
    # A first row gives the arrays their shape, even if nothing is found.
    spans, sums = [(0, 0, 0, 0)], [(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)]
    use = 0
    while use < len(uses.phrases):
        phrase, weights, alone = uses.phrases[use], 0.0, 0.0
        # Each rendering has a row: its sums, its commonest form and its clearest unit.
        rows, forms = {0: 0}, {0: 0.0}
        totals, shown, examples = [np.zeros(len(SUMS))], [(0.0, 0, 0)], [(0.0, 0)]
        while use < len(uses.phrases) and uses.phrases[use] == phrase:
            start, stop = uses.starts[use], uses.stops[use]
            unit = np.searchsorted(bounds, start, "right") - 1
            opening, closing = target.bounds[unit], target.bounds[unit + 1]
            weight = 1 if _is_whole(kinds, bounds[unit], start, stop, bounds[unit + 1]) else _NESTED
            weights += weight
            alone += weight == 1
            use += 1
            seen = [0]
            for fit, left, right in _spans(
                target, links, unit, start - bounds[unit], stop - bounds[unit]
            ):
                value = hash_of(target, left, right)
                if value in seen:
                    continue
                row = rows.setdefault(value, len(totals))
                if row == len(totals):
                    totals.append(np.zeros(len(SUMS)))
                    shown.append((0.0, 0, 0))
                    examples.append((0.0, 0))
                form, is_broken = 0, False
                for token in range(left, right):
                    form = form * 1_000_003 + target.tokens[token] + 1
                    is_broken |= target.kinds[token] == Kind.FUNCTION
                own = totals[row]
                own[0] += weight
                own[1] += weight * fit
                own[2] += weight * fit * (len(seen) == 1)
                own[3] += weight * _is_whole(target.kinds, opening, left, right, closing)
                own[4] += weight * (target.kinds[right - 1] == Kind.VERB)
                own[5] += weight * is_broken
                forms[form] = forms.get(form, 0.0) + fit
                if forms[form] > shown[row][0]:
                    shown[row] = forms[form], left, right
                clarity = (
                    weight * fit / (_EXAMPLE_TOKENS + abs(closing - opening - _EXAMPLE_TOKENS))
                )
                if clarity > examples[row][0]:
                    examples[row] = clarity, unit
                seen.append(value)
        for _ in range(min(_MOST_RENDERINGS, len(totals) - 1)):
            best = 0
            for row in range(len(totals)):
                if totals[row][1] + totals[row][2] > totals[best][1] + totals[best][2]:
                    best = row
            spans.append((phrase, shown[best][1], shown[best][2], examples[best][1]))
            own = totals[best]
            sums.append((weights, alone, own[0], own[1], own[2], own[3], own[4], own[5]))
            totals[best][1] = -np.inf
    return np.array(spans)[1:], np.array(sums)[1:]


@compiled
def _is_whole(kinds: Array, opening: int, start: int, stop: int, closing: int) -> bool:
    """Whether no noun stands next to a span."""
    before = start > opening and kinds[start - 1] == Kind.NOUN
    return not (before or (stop < closing and kinds[stop] == Kind.NOUN))


@compiled
def _spans(
    target: Spelt, links: Links, unit: int, start: int, stop: int
) -> list[tuple[float, int, int]]:
    """The spans that one use may be rendered by, the best fit first.

    The fit is the share of the use's links that lead into the span, times the share of the span's
    links that come from the use.
    """
    offset = target.bounds[unit]
    kinds = target.kinds[offset : target.bounds[unit + 1]]
    own, every, total = np.zeros(len(kinds)), np.zeros(len(kinds)), _DOUBT
    for link in range(links.bounds[unit], links.bounds[unit + 1]):
        every[links.targets[link]] += links.weights[link]
        if start <= links.sources[link] < stop:
            own[links.targets[link]] += links.weights[link]
            total += links.weights[link]
    found = [(0.0, 0, 0)]
    for left in range(len(kinds)):
        inside, linked, is_anchored = 0.0, _DOUBT, False
        for last in range(left, min(left + _MOST_TOKENS, len(kinds))):
            if kinds[left] < Kind.WORD or kinds[last] == Kind.BREAK:
                break
            inside, linked = inside + own[last], linked + max(every[last], _UNLINKED)
            is_anchored |= own[last] >= _ANCHOR
            if is_anchored and kinds[last] >= Kind.WORD:
                fit = inside / total * inside / linked
                found.append((fit, offset + left, offset + last + 1))
                place = len(found) - 1
                while place > 1 and found[place - 1][0] < fit:
                    found[place - 1], found[place] = found[place], found[place - 1]
                    place -= 1
    return found[1:]


@compiled
def _shared(
    bounds: Array, units: Array, rows: Array, other_bounds: Array, others: Array, other_rows: Array
) -> Array:
    """For each pair of rows of two matrices, the columns that both have."""
    together = np.zeros(len(rows), np.int64)
    for pair in range(len(rows)):
        few = units[bounds[rows[pair]] : bounds[rows[pair] + 1]]
        many = others[other_bounds[other_rows[pair]] : other_bounds[other_rows[pair] + 1]]
        if len(few) > len(many):
            few, many = many, few
        for unit in few:
            found = np.searchsorted(many, unit)
            together[pair] += found < len(many) and many[found] == unit
    return together
