"""Analysis by any spaCy model, GiNZA included."""

import json
import re
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats import languages
from lexstats.analysis.annotations import assemble, type_table
from lexstats.analysis.layout import pieces
from lexstats.analysis.shapes import ADDRESS_OR_MARKUP
from lexstats.analysis.tagsets import complete
from lexstats.model.errors import NotFoundError, UsageError, import_extra
from lexstats.model.requests import path_of
from lexstats.readers.document import Annotation

# A parser's memory grows with its batch, and Sudachi refuses texts over 49,149 bytes.
STRETCH_CHARACTERS = 5000
BATCH_STRETCHES = 32

_TYPE_ATTRIBUTES = ["ORTH", "LEMMA", "POS", "TAG"]
_PLACE_ATTRIBUTES = ["SPACY", "SENT_START", "HEAD", "DEP"]
# English models would cut these words at the hyphen or the sign.
_WHOLE_WORD = re.compile(r"[^\W_]+(?:[-&][^\W_]+)+$|[A-Za-z](?:\+\+|#)$")
_LATIN_WHOLE = re.compile(rf"{ADDRESS_OR_MARKUP}|[A-Za-z][A-Za-z0-9]*(?:-[A-Za-z0-9]+)*\+*")


def language(model: str) -> str:
    """The language that a model's meta.json names."""
    if find_spec("spacy") is None:
        import_extra("spacy", "spacy")
    return str(json.loads((_folder(model) / "meta.json").read_text(encoding="utf-8"))["lang"])


def _folder(model: str) -> Path:
    package = find_spec(model) if model.isidentifier() else None
    folder = Path(package.origin).parent if package and package.origin else path_of(model)
    if not (folder / "meta.json").is_file():
        raise NotFoundError("analysis.no_model", model=model)
    return folder


@lru_cache(maxsize=2)
def _pipeline(model: str) -> Any:
    spacy = import_extra("spacy", "spacy")
    folder = _folder(model)
    try:
        nlp = spacy.load(folder if (folder / "config.cfg").is_file() else model, exclude=["ner"])
    except (OSError, ValueError, ImportError) as error:
        raise UsageError("analysis.bad_model", model=model, cause=str(error)) from error
    probe = nlp("a")[0]
    if not (probe.pos or probe.tag):
        raise UsageError("analysis.no_tagger", model=model)
    if languages.language(nlp.lang).analyzer == "builtin":
        nlp.tokenizer.token_match = _WHOLE_WORD.match
    return nlp


def annotate(blocks: list[str], model: str) -> Annotation:
    """Analyse blocks of text, each on its own."""
    nlp = _pipeline(model)
    stretches = [
        (" ".join(words), block)
        for block, text in enumerate(blocks)
        for piece in pieces(text, STRETCH_CHARACTERS)
        if (words := piece.split())
    ]
    tagset = "unidic" if languages.language(nlp.lang).grammar == "japanese" else "ud"
    arrays, owners = [], []
    for doc, block in nlp.pipe(stretches, as_tuples=True, batch_size=BATCH_STRETCHES):
        if tagset == "unidic":
            _rejoin_latin(doc)
        array = doc.to_array(_TYPE_ATTRIBUTES + _PLACE_ATTRIBUTES)
        array[0, len(_TYPE_ATTRIBUTES) + 1] = 1
        arrays.append(array)
        owners.append(block)
    tokens = np.vstack(arrays)
    kinds, type_ids = np.unique(tokens[:, :4], axis=0, return_inverse=True)
    has_space_after, is_start, heads, labels = tokens[:, 4:].T
    starts = np.flatnonzero(is_start == 1)
    strings = nlp.vocab.strings
    types = type_table([(*(strings[key] for key in kind), tagset) for kind in kinds.tolist()])
    return complete(
        assemble(
            types,
            type_ids,
            np.roll(has_space_after.astype(np.bool_), 1),
            starts,
            np.repeat(owners, [len(array) for array in arrays])[starts],
            _relations(heads.astype(np.int64), labels, strings) if labels.any() else None,
        )
    )


def _rejoin_latin(doc: Any) -> None:
    """Make one noun of each address or code that a Japanese tokeniser has cut up."""
    with doc.retokenize() as retokenizer:
        for found in _LATIN_WHOLE.finditer(doc.text):
            span = doc.char_span(*found.span())
            if span and len(span) > 1:
                retokenizer.merge(span, {"LEMMA": span.text, "POS": "NOUN", "TAG": "名詞"})


def _relations(offsets: NDArray[np.int64], labels: NDArray[np.uint64], strings: Any) -> pa.Table:
    dependents = np.flatnonzero(offsets)
    keys, label_ids = np.unique(labels[dependents], return_inverse=True)
    no_slot = pa.nulls(len(dependents), pa.string())
    return pa.table(
        {
            "head": dependents + offsets[dependents],
            "dependent": dependents,
            "label": pa.array([strings[key] for key in keys.tolist()], pa.string()).take(label_ids),
            "before": no_slot,
            "after": no_slot,
        }
    )
