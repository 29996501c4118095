"""Tag and lemmatise English."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.analysis.annotations import TYPE_SCHEMA, assemble, compact, matches
from lexstats.analysis.english import grammar
from lexstats.analysis.english.grammar import TAG_IDS, TAGS, Case
from lexstats.analysis.english.lexicon import IN_CAPITALS, Readings, look_up
from lexstats.analysis.english.tokeniser import Tokens, tokenise
from lexstats.analysis.english.viterbi import best_readings
from lexstats.readers.document import Annotation

_KEEP_CASE = [TAG_IDS[tag] for tag in ("NNP", "NNPS", "ACRONYM", "SYM", "FW")]


def annotate(blocks: list[str]) -> Annotation:
    """Analyse blocks of English text."""
    tokens = tokenise(blocks)
    readings = look_up(tokens.forms)
    bounds = np.append(tokens.starts, np.int32(len(tokens.form_ids)))
    chosen = best_readings(
        tokens.form_ids.view(np.uint32),
        _cases(tokens, bounds),
        bounds,
        readings.first.view(np.uint32),
        readings.tags.astype(np.uint8),
        readings.weights,
        grammar.case_weights(),
        *grammar.automaton(),
        grammar.START_STATE,
        grammar.END_TAG,
        int(np.diff(bounds).max()),
    )
    used, type_ids = compact(chosen, len(readings.tags))
    types = _types(tokens.forms, readings, used)
    return assemble(types, type_ids, tokens.spaced, tokens.starts, tokens.blocks)


def _cases(tokens: Tokens, bounds: NDArray[np.int32]) -> NDArray[np.uint8]:
    """The `Case` of each token."""
    forms, ids = tokens.forms, tokens.form_ids
    own = np.zeros(len(forms), np.uint8)
    own[matches(forms, r"^\p{Lu}")] = Case.CAPITAL
    own[matches(forms, IN_CAPITALS, among=own == Case.CAPITAL)] = Case.UPPER
    cases = own[ids]
    capitals = np.flatnonzero(cases)
    is_capital = cases[capitals] == Case.CAPITAL
    sentences = np.searchsorted(bounds, capitals, "right") - 1
    before = ids[capitals - 1]
    is_initial = (capitals == bounds[sentences]) | matches(forms, r'^[-:"•*#).]+$')[before]
    cases[capitals[is_capital & is_initial]] = Case.INITIAL
    # A heading has no lower-case word but short ones and prepositions.
    is_running = matches(forms, r"^\p{Ll}{4}|^(?:is|are|was|has|had)$") & ~matches(
        forms, "^(?:with|from|into|over|under|between|through|using|versus)$"
    )
    in_heading = ~np.logical_or.reduceat(is_running[ids], tokens.starts)[sentences]
    cases[capitals[is_capital & in_heading]] = Case.TITLE
    has_lower_case = np.logical_or.reduceat(matches(forms, r"\p{Ll}")[ids], tokens.starts)
    cases[capitals[~is_capital & ~has_lower_case[sentences]]] = Case.SHOUTED
    return cases


def _types(forms: pa.Array, readings: Readings, used: NDArray[np.intp]) -> pa.Table:
    forms = forms.take(np.searchsorted(readings.first, used, "right") - 1)
    tags, strips = readings.tags[used], readings.strips[used]
    # The capitals of "Blades" and "BLADES" are those of a heading; those of "LLMs" are its own.
    keeps_case = np.isin(tags, _KEEP_CASE)
    is_odd = matches(forms, r"\p{Lu}\p{Lu}|\p{Ll}\p{Lu}|^\p{Lu}[-\d]", among=~keeps_case)
    keeps_case |= matches(forms, r"\p{Ll}", among=is_odd)
    stems = pc.if_else(keeps_case, forms, pc.utf8_lower(forms))
    for strip in np.unique(strips[strips > 0]).tolist():
        mask = pa.array(strips == strip)
        shortened = pc.utf8_slice_codeunits(stems.filter(mask), 0, -strip)
        stems = pc.replace_with_mask(stems, mask, shortened)
    lemmas = pc.binary_join_element_wise(stems, readings.endings.take(used), "")
    pos, penn = (pa.array(names).take(tags) for names in zip(*TAGS.values(), strict=True))
    return pa.table([forms, lemmas, pos, penn, pa.repeat("penn", len(used))], schema=TYPE_SCHEMA)
