"""The last stage of a build: the pairs that may be two names for one thing."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import pyarrow as pa

from lexstats.languages import Language, language
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script

# With no other evidence, each of two neighbours must be among this many nearest of the other.
NEAREST = 3
_SPELLINGS = pa.schema(
    {"term": pa.string(), "synonym": pa.string(), "promise": pa.float64()}
    | dict.fromkeys(("term_freq", "synonym_freq"), pa.int64())
)
_WORD = re.compile(r"[^\s-]+")
_JOINT = re.compile("[ -]")
# Forms that are the same without these differ only in number, which is quick to see.
_ENDING = re.compile(r"(?:ies|y|es|s|e)\b", re.ASCII)
_TYPESET_SPACE = re.compile(r" ?([^ -~]) ?")


def build(job: Job, variants: Mapping[str, pa.Table] | None = None) -> None:
    """Fill the queue. `variants` are those of `find_variants`, if that has been run."""
    session, corpus_id = job.session, job.corpus.id
    session.run(script("extraction/synonyms/shared_translations"), corpus_id=corpus_id)
    with session.lending(**variants or find_variants(job)):
        session.run(script("extraction/synonyms/candidates"), corpus_id=corpus_id, nearest=NEAREST)


def find_variants(job: Job) -> dict[str, pa.Table]:
    """The pairs that are spelt alike. They need the terms, and no thesaurus."""
    session, rules, corpus_id = job.session, language(job.corpus.language), job.corpus.id
    varied = session.rows(
        script("extraction/synonyms/varied_terms"), corpus_id=corpus_id, ending=_ENDING.pattern
    )
    spellings = [pair for term in varied for pair in _spellings(rules, *term)]
    lookalikes = session.table(
        script("extraction/synonyms/lookalikes"), corpus_id=corpus_id, has_kana=not rules.separator
    )
    solid = lookalikes["solid_word"].drop_null().unique().to_pylist()
    return {
        "spellings": pa.Table.from_pylist(spellings, _SPELLINGS),
        "lookalikes": lookalikes,
        "ordinary": pa.table({"word": pa.array(filter(rules.is_ordinary, solid), pa.string())}),
    }


def _spellings(
    rules: Language, term: str, termhood: float, forms: list[tuple[str, int]]
) -> Iterator[dict[str, Any]]:
    """The term with each other spelling of it. Case, number and the space in 生成 AI make none."""
    freqs: Counter[str] = Counter()
    shown: dict[str, str] = {}
    own = _shape(rules, term)
    for form, freq in sorted(forms, key=lambda row: len(row[0])):
        shape = _shape(rules, form)
        if _JOINT.sub("", shape) != _JOINT.sub("", own) and _is_inflected(rules, term, form):
            shape = own
        freqs[shape] += freq
        shown.setdefault(shape, form)
    for shape in freqs.keys() - {own}:
        yield {
            "term": term,
            "synonym": shown[shape],
            "promise": termhood,
            "term_freq": freqs[own],
            "synonym_freq": freqs[shape],
        }


def _is_inflected(rules: Language, term: str, form: str) -> bool:
    """Whether one may be a form of the other: "leaves" is, of "leaf" as well as of "leave"."""
    first, second = (
        {_uninflected(rules, text), *_bases(rules, text)} | {text}
        for text in (term.lower(), form.lower())
    )
    return not first.isdisjoint(second)


def _bases(rules: Language, text: str) -> list[str]:
    start, space, last = text.rpartition(" ")
    return [start + space + base for base in rules.uninflected(last)]


def _uninflected(rules: Language, text: str) -> str:
    uninflected = rules.singular if rules.analyzer else rules.stem
    return _WORD.sub(lambda word: uninflected(word[0]), text)


def _shape(rules: Language, form: str) -> str:
    plain = _ENDING.sub("", form.lower())
    return plain if rules.separator else _TYPESET_SPACE.sub(r"\1", plain)
