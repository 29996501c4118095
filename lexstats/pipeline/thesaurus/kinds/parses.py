"""Contexts from a parse: one relation, or a path of two."""

from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from lexstats.pipeline.thesaurus.text import (
    Frame,
    Indices,
    Links,
    Mask,
    Text,
    both_ways,
    distinct,
    matching,
)

_CONTENT_WORD = "NOUN|PROPN|VERB|ADJ"


class _Relations:
    """The relations of a batch in arrays, without those to punctuation."""

    def __init__(self, text: Text) -> None:
        assert text.relations is not None
        self.table = text.relations.filter(pc.field("label") != "punct")
        self.heads: Indices = self.table["head"].to_numpy()
        self.dependents: Indices = self.table["dependent"].to_numpy()
        self.labels, self.label_ids = self.encoded("label")

    def encoded(self, column: str) -> tuple[list[str], Indices]:
        values = self.table[column].combine_chunks().dictionary_encode(null_encoding="encode")
        return values.dictionary.to_pylist(), values.indices.to_numpy()

    def labelled(self, *labels: str) -> Mask:
        return np.isin(self.labels, labels).take(self.label_ids)


def dependencies(text: Text) -> list[Links]:
    """`(nsubj look *)` for the dependent, and `(nsubj * investigator)` for the head."""
    relations = _Relations(text)
    befores, before_ids = relations.encoded("slot_before")
    afters, after_ids = relations.encoded("slot_after")
    frames, frame_ids = distinct(
        lambda label, before, after: Frame(
            relations.labels[label], True, befores[before], afters[after]
        ),
        relations.label_ids,
        before_ids,
        after_ids,
    )
    return both_ways(text, frames, frame_ids, relations.heads, relations.dependents)


def paths(text: Text) -> Iterator[Links]:
    """Two content words and the function word that joins them: `(nmod+of motive *)`."""
    relations = _Relations(text)
    is_content = text.tagged(_CONTENT_WORD)
    for route in (_marked, _chained, _coordinated):
        labels, heads, joiners, dependents = route(text, relations)
        wanted = is_content[heads] & is_content[dependents]
        frames, frame_ids = distinct(
            lambda label, joiner: Frame(f"{relations.labels[label]}+{text.lemma(joiner)}", True),
            labels[wanted],
            text.filler_ids[joiners[wanted]],
        )
        yield from both_ways(text, frames, frame_ids, heads[wanted], dependents[wanted])


def _marked(text: Text, r: _Relations) -> tuple[Indices, ...]:
    """Universal Dependencies hang the function word below the dependent."""
    is_marker = r.labelled("case", "mark") | (r.labelled("cc") & (r.dependents < r.heads))
    main, marker = _join(r.dependents, r.heads, is_marker)
    return r.label_ids[main], r.heads[main], r.dependents[marker], r.dependents[main]


def _chained(text: Text, r: _Relations) -> tuple[Indices, ...]:
    """spaCy and RASP put the preposition between the head and the dependent."""
    is_object = r.labelled("pobj", "pcomp") | (r.labelled("dobj") & text.tagged("ADP")[r.heads])
    upper, lower = _join(r.dependents, r.heads, is_object)
    return r.label_ids[upper], r.heads[upper], r.dependents[upper], r.dependents[lower]


def _coordinated(text: Text, r: _Relations) -> tuple[Indices, ...]:
    """RASP hangs each conjunct below the conjunction. Each is linked to the next."""
    conjuncts = np.flatnonzero(r.labelled("conj") & text.tagged("CCONJ")[r.heads])
    conjuncts = conjuncts[np.lexsort((r.dependents[conjuncts], r.heads[conjuncts]))]
    together = r.heads[conjuncts[:-1]] == r.heads[conjuncts[1:]]
    first, second = conjuncts[:-1][together], conjuncts[1:][together]
    return r.label_ids[first], r.dependents[first], r.heads[first], r.dependents[second]


def _join(left: Indices, right: Indices, wanted: Mask) -> tuple[Indices, Indices]:
    """Every i and wanted j with left[i] == right[j]."""
    candidates = np.flatnonzero(wanted)
    i, j = matching(left, right[candidates])
    return i, candidates[j]
