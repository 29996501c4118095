"""The analyzers by name: raw text in, an `Annotation` out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

import numpy as np

from lexstats.analysis import layout
from lexstats.analysis.annotations import TYPE_SCHEMA, assemble, concatenate, type_table
from lexstats.analysis.foreign import without_foreign_words
from lexstats.analysis.shapes import without_false_words
from lexstats.analysis.tagsets import complete
from lexstats.languages import english_lexicon, known_languages, language
from lexstats.model.errors import UsageError
from lexstats.readers.document import Annotation

__all__ = ["analyse", "analyzer_language", "complete"]

# Raise this when an analyzer gives other tokens than before. The next build of each corpus then
# analyses its stored sentences again.
VERSION = 1
# Blocks are analysed together up to this size, which bounds the working memory.
BATCH_CHARACTERS = 20_000_000
_SPACY = "spacy:"
_PLAIN = "plain:"

# Analyses blocks of text. In its answer, `document` is the index of the block.
Annotator = Callable[[list[str]], Annotation]
# Blocks of text, with the index of the document that each comes from.
Batch = tuple[list[str], list[int]]
Spread = Callable[[Callable[[Batch], Annotation], Iterator[Batch]], Iterator[Annotation]]


def analyse(
    texts: Sequence[str],
    analyzer: str,
    *,
    user_dictionary: str | None = None,
    cores: int = 1,
    spread: Spread = map,
) -> Annotation:
    """Split texts into sentences and tagged tokens. No text's result depends on another's.

    `spread` maps a function over batches, of which each of the `cores` can have as many.
    """
    characters = sum(map(len, texts)) + 1
    size = characters / (cores * ceil(characters / (cores * BATCH_CHARACTERS)))
    nothing = np.empty(0, np.int32)
    empty = assemble(type_table([]), nothing, np.empty(0, np.bool_), nothing, nothing)
    work = partial(_analyse_batch, analyzer, user_dictionary)
    return concatenate([empty, *spread(work, _batches(texts, size))])


def _analyse_batch(analyzer: str, user_dictionary: str | None, batch: Batch) -> Annotation:
    blocks, documents = batch
    part = _annotator(analyzer, user_dictionary)(blocks)
    owners = np.array(documents, np.int32)[part.sentences["document"].to_numpy()]
    sentences = part.sentences.set_column(0, "document", [owners])
    types = without_false_words(part.types.select(TYPE_SCHEMA.names))
    part = replace(part, sentences=sentences, types=types)
    rules = language(analyzer_language(analyzer))
    return without_foreign_words(part, rules) if rules.analyzer else part


def analyzer_language(analyzer: str) -> str:
    """The code of the language that an analyzer reads, found without loading it."""
    if analyzer.startswith(_PLAIN):
        return analyzer.removeprefix(_PLAIN)
    for code, known in known_languages().items():
        if known.analyzer == analyzer:
            return code
    from lexstats.analysis import spacy_models

    return spacy_models.language(_spacy_model(analyzer))


def _spacy_model(analyzer: str) -> str:
    if not analyzer.startswith(_SPACY) or analyzer == _SPACY:
        raise UsageError("analysis.no_analyzer", name=analyzer)
    return analyzer.removeprefix(_SPACY)


def _annotator(analyzer: str, user_dictionary: str | None) -> Annotator:
    if analyzer == "builtin":
        from lexstats.analysis.english import tagger

        return tagger.annotate
    if analyzer == "mecab":
        from lexstats.analysis import mecab

        return partial(mecab.annotate, user_dictionary=user_dictionary or "")
    if analyzer.startswith(_PLAIN):
        from lexstats.analysis import plain

        return partial(plain.annotate, code=analyzer_language(analyzer))
    from lexstats.analysis import spacy_models

    return partial(spacy_models.annotate, model=_spacy_model(analyzer))


def _batches(texts: Sequence[str], size: float) -> Iterator[Batch]:
    blocks: list[str] = []
    documents: list[int] = []
    characters = 0
    for document, text in enumerate(texts):
        for block in layout.blocks(text, english_lexicon.has):
            blocks.append(block)
            documents.append(document)
            characters += len(block)
            if characters >= size:
                yield blocks, documents
                blocks, documents, characters = [], [], 0
    if blocks:
        yield blocks, documents
