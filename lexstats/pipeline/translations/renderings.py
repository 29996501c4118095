"""For each phrase, counts what the other side of its units has where its links lead."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexstats.languages import language
from lexstats.model.compiling import compiled
from lexstats.pipeline.translations import phrases
from lexstats.pipeline.translations.alignment import Links, Mapper
from lexstats.pipeline.translations.phrases import Uses
from lexstats.pipeline.translations.sides import Array, Kind, Side, Spelt

# So many uses of a phrase are looked at, evenly spread; and so many spans of each use.
_MOST_USES = 60
_MOST_SPANS = 12
# A rendering is kept if it fits some use best, or has this share of the best one's fit.
_CONTENDER = 0.35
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
# A rendering is shown as it stands for the uninflected phrase, where it can be.
_INFLECTED = 0.05
# An example is best at about this length.
_EXAMPLE_TOKENS = 12
_SUMS = ("uses", "alone", "linked", "fit", "won", "whole", "verbal", "broken")
_USES, _ALONE, _LINKED, _FIT, _WON, _WHOLE, _VERBAL, _BROKEN = range(len(_SUMS))


class Sample(NamedTuple):
    """A few of each phrase's uses."""

    phrases: Array
    starts: Array
    stops: Array

    @classmethod
    def of(cls, uses: Uses) -> "Sample":
        counts = np.diff(uses.bounds)
        kept = np.minimum(counts, _MOST_USES)
        owners = np.repeat(np.arange(len(counts)), kept)
        ranks = np.arange(len(owners)) - (np.cumsum(kept) - kept)[owners]
        taken = uses.bounds[owners] + ranks * counts[owners] // kept[owners]
        starts = uses.starts[taken].astype(np.int64)
        return cls(owners, starts, starts + uses.lengths[taken])


def count(
    source: Side, target: Side, links: Links, uses: Uses, size: int, mapper: Mapper = map
) -> Iterator[pa.Table]:
    """Rows for lexstats_built.translation_counts, with a phrase's number for its term_id.

    The phrases are taken in batches, with at most about `size` sampled uses each.
    """
    spelt, is_base = target.spelt, source.types["is_base"].to_numpy()
    source_kinds, numbers = source.kinds, range(len(uses.bounds) - 1)
    at_once = max(size // _MOST_USES, 1)
    batches = [numbers[first : first + at_once] for first in numbers[::at_once]] or [numbers]

    def tally(batch: range) -> tuple[Array, Array]:
        sample = Sample.of(uses.of(batch))
        are_base = is_base[source.tokens[sample.stops - 1]]
        spans, sums = _tally(source.bounds, source_kinds, spelt, links, sample, are_base)
        return spans.reshape(-1, 4), sums.reshape(-1, len(_SUMS)).astype(np.float32)

    tallies = list(mapper(tally, batches))
    # One pass over the target finds the renderings of all batches.
    every = np.concatenate([spans[:, 1:3] for spans, _ in tallies])
    numbered, found = phrases.find(spelt, *every.T.copy())
    rendering = phrases.units_having(target.bounds, found)
    del found
    rendering_units = np.diff(rendering[0])
    for batch, (spans, sums) in zip(batches, tallies, strict=True):
        owners, starts, stops, examples = spans.T.copy()
        own, numbered = numbered[: len(spans)], numbered[len(spans) :]
        having = phrases.units_having(source.bounds, uses.of(batch))
        columns = {
            "term_id": owners + batch.start,
            "translation": _written(target, starts, stops),
            "document_id": source.document_ids[examples],
            "target_document_id": target.document_ids[examples],
            "term_units": np.diff(having[0])[owners],
            "translation_units": rendering_units[own],
            "together": _shared(*having, owners, *rendering, own),
        }
        yield pa.table(columns | dict(zip(_SUMS, sums.T, strict=True)))


def _written(side: Side, starts: Array, stops: Array) -> pa.Array:
    """Each span as a glossary has it: no capital that only opens a sentence, and no inflection."""
    bounds = np.append(0, np.cumsum(stops - starts))
    positions = np.repeat(starts - bounds[:-1], stops - starts) + np.arange(bounds[-1])
    types = side.types.take(side.tokens[positions])
    is_last, is_spaced = np.zeros(len(positions), np.bool_), side.spaced[positions]
    if language(side.corpus.language).separator:  # A line end may have cut a sentence.
        is_spaced |= (side.kinds[positions] >= Kind.WORD) & (side.kinds[positions - 1] >= Kind.WORD)
    is_last[bounds[1:] - 1], is_spaced[bounds[:-1]] = True, False
    words = pc.if_else(is_last, types["as_last"], types["as_inner"]).combine_chunks()
    words = pc.binary_join_element_wise(pc.if_else(is_spaced, " ", ""), words, "")
    return pc.binary_join(pa.ListArray.from_arrays(bounds.astype(np.int32), words), "")


@compiled
def _tally(
    bounds: Array, kinds: Array, target: Spelt, links: Links, uses: Sample, is_base: Array
) -> tuple[Array, Array]:
    """For each phrase's best renderings: phrase, start, stop and a unit; and `_SUMS`."""
    spans, sums = [], []
    # The spans of one phrase's uses: the hashes of their letters and of their types, their start,
    # stop and unit, and whether the use is uninflected; and what each adds to `_SUMS`.
    found = np.empty((_MOST_USES * _MOST_SPANS, 6), np.int64)
    adding = np.empty((len(found), len(_SUMS)))
    size, weights, alone = 0, 0.0, 0.0
    for use, phrase in enumerate(uses.phrases):
        start, stop = uses.starts[use], uses.stops[use]
        unit = np.searchsorted(bounds, start, "right") - 1
        weight = 1 if _is_whole(kinds, bounds[unit], start, stop, bounds[unit + 1]) else _NESTED
        weights, alone = weights + weight, alone + (weight == 1)
        first = size
        for fit, left, right in _spans(
            target, links, unit, start - bounds[unit], stop - bounds[unit]
        ):
            letters, types, is_broken = 0, 0, False
            for token in range(left, right):
                type_ = target.tokens[token]
                letters = letters * target.scales[type_] + target.hashes[type_]
                types = types * 1_000_003 + type_ + 1
                is_broken |= target.kinds[token] == Kind.FUNCTION
            if letters not in found[first:size, 0]:
                span = letters, types, left, right, unit, np.int64(is_base[use])
                for column in range(len(span)):  # Assigning a whole row takes seconds to compile.
                    found[size, column] = span[column]
                adding[size, _LINKED] = weight
                adding[size, _FIT] = weight * fit
                adding[size, _WON] = weight * fit * (size == first)
                adding[size, _WHOLE] = weight * _is_whole(
                    target.kinds, target.bounds[unit], left, right, target.bounds[unit + 1]
                )
                adding[size, _VERBAL] = weight * (target.kinds[right - 1] == Kind.VERB)
                adding[size, _BROKEN] = weight * is_broken
                size += 1
        if use + 1 == len(uses.phrases) or uses.phrases[use + 1] != phrase:
            for row, example, totals in _best(found[:size], adding[:size], target.bounds):
                totals[_USES], totals[_ALONE] = weights, alone
                for number in phrase, found[row, 2], found[row, 3], found[example, 4]:
                    spans.append(number)
                for total in totals:
                    sums.append(total)
            size, weights, alone = 0, 0.0, 0.0
    return np.array(spans), np.array(sums)


@compiled
def _best(found: Array, adding: Array, bounds: Array) -> list[tuple[int, int, Array]]:
    """The renderings that fit best: the rows of the usual form and of a clear use, and the sums."""
    # Each row is added to the first that has its letters, and to the first that has its types.
    totals, forms = np.zeros_like(adding), np.zeros(len(found))
    for row in range(len(found)):
        first = 0
        while found[first, 0] != found[row, 0]:
            first += 1
        for column in range(_LINKED, len(_SUMS)):
            totals[first, column] += adding[row, column]
        while found[first, 1] != found[row, 1]:
            first += 1
        forms[first] += adding[row, _FIT] * (1 if found[row, 5] else _INFLECTED)
    support = totals[:, _FIT] + totals[:, _WON]
    kept = []  # A generator of Numba's would never free its arrays.
    for _ in range(
        min(_MOST_RENDERINGS, 1 + 2 * int(np.count_nonzero(adding[:, _WON])), len(found))
    ):
        best = int(support.argmax())
        if support[best] <= 0:
            break
        support[best] = 0
        if not totals[best, _WON] and totals[best, _FIT] < _CONTENDER * totals[:, _FIT].max():
            continue
        shown, example, clearest = best, best, 0.0
        for row in range(best, len(found)):
            if found[row, 0] == found[best, 0]:
                shown = row if forms[row] > forms[shown] else shown
                length = bounds[found[row, 4] + 1] - bounds[found[row, 4]]
                clarity = adding[row, _FIT] / (_EXAMPLE_TOKENS + abs(length - _EXAMPLE_TOKENS))
                if clarity > clearest:
                    example, clearest = row, clarity
        kept.append((shown, example, totals[best]))
    return kept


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
    own, every = np.zeros((2, len(kinds)))
    total, lowest, highest = _DOUBT, len(kinds), -1
    for link in range(links.bounds[unit], links.bounds[unit + 1]):
        token = links.targets[link]
        every[token] += links.weights[link]
        if start <= links.sources[link] < stop:
            own[token] += links.weights[link]
            total += links.weights[link]
            lowest, highest = min(lowest, token), max(highest, token)
    found = [(1.0, 0, 0)]
    for left in range(max(lowest - _MOST_TOKENS, 0), highest + 1):
        inside, linked, is_anchored = 0.0, _DOUBT, False
        for last in range(left, min(left + _MOST_TOKENS, len(kinds))):
            if kinds[left] < Kind.WORD or kinds[last] == Kind.BREAK:
                break
            inside, linked = inside + own[last], linked + max(every[last], _UNLINKED)
            is_anchored |= own[last] >= _ANCHOR
            if is_anchored and kinds[last] >= Kind.WORD:
                fit = inside / total * inside / linked
                place = len(found)
                while found[place - 1][0] < fit:
                    place -= 1
                if place <= _MOST_SPANS:
                    found.insert(place, (fit, offset + left, offset + last + 1))
    return found[1 : _MOST_SPANS + 1]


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
