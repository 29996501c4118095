"""Finds glosses: a term with its translation in brackets, as in 遮断器 (circuit breaker)."""

import re
from collections.abc import Iterator

import pyarrow as pa

from lexstats.languages import DEFAULT, Language, known_languages, language
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script

_BRACKETS = re.compile(r"\(([^()]{1,120})\)")
_QUOTES = " \"'「」『』"
# Words, not names in code or units: camelCase, a.b, kWh.
_WORD = r"(?:[A-Z]?[a-z]+|[A-Z]+)(?:'s)?"
_ENGLISH = re.compile(rf"(?=.*[a-z]{{3}}){_WORD}(?:[ -]{_WORD}){{0,7}}")
_ENGLISH_BEFORE = re.compile(r"[!-~ ]*$")
_REMARK = re.compile(
    r"(?:see|cf|eg|ie|etc|and|or|such|for|in|on|by|with|from|if|fig|table)\b", re.I
)
# What may stand before a colon: the name of the language, or an acronym.
_LABEL = re.compile(r"(?:英|英語|英称|英名|英文|Japanese|[A-Z][A-Za-z\d]?[A-Z\d]+) ?: ?")
_LONGEST_TERM = 60
_COLUMNS = {
    "sentence_id": pa.int64(),
    "target_language": pa.string(),
    "translation": pa.string(),
    "forms": pa.list_(pa.string()),
}


def build(job: Job) -> None:
    """Between English and a language with a script of its own, in the text of either."""
    own = language(job.corpus.language)
    others = [it for it in known_languages().values() if it.script and it.analyzer]
    if own.script:
        others = [own]
    elif own.code != DEFAULT:
        return
    rows = [
        (sentence_id, *gloss)
        for other in others
        for sentence_id, text in job.session.each_row(
            script("extraction/translations/bracketed"),
            corpus_id=job.corpus.id,
            letters=f"[{other.script}]",
        )
        for gloss in (_english_glosses(text, own) if own.script else _other_glosses(text, other))
    ]
    if rows:
        found = pa.table([*map(list, zip(*rows, strict=True))], schema=pa.schema(_COLUMNS))
        with job.session.lending(found_glosses=found):
            job.session.run(
                script("extraction/translations/glosses"),
                corpus_id=job.corpus.id,
                corpus=job.corpus.name,
                is_spaced=bool(own.separator),
            )


def _english_glosses(text: str, own: Language) -> Iterator[tuple[str, str, list[str]]]:
    """The language, the gloss, and the texts that may be its term. Either may be in brackets."""
    has_script = re.compile(f"[{own.script}]").search
    for before, pieces in _brackets(text):
        if has_script(before[-1:]) or before.endswith("ー"):
            for gloss in list(filter(_is_english, pieces))[:1]:
                ends = (before[start:] for start in range(len(before)))
                # In 風車の翼 (blade) the gloss is of the last noun alone.
                takes_link = " of " in gloss or not own.link
                forms = [end for end in ends if takes_link or own.link not in end]
                yield DEFAULT, gloss, list(filter(has_script, forms))
        elif _is_english(gloss := _ENGLISH_BEFORE.findall(before)[0].strip(_QUOTES)):
            yield DEFAULT, gloss, list(filter(has_script, pieces[:1]))


def _other_glosses(text: str, other: Language) -> Iterator[tuple[str, str, list[str]]]:
    for before, pieces in _brackets(text):
        words = before.split(" ")
        for gloss in pieces[:1]:
            if re.fullmatch(
                f"[A-Z\\d]*[{other.script}][{other.script}ー々・A-Z\\d]{{0,24}}", gloss
            ):
                ends = (" ".join(words[start:]) for start in range(len(words)))
                yield other.code, gloss, [end.lstrip(_QUOTES) for end in ends]


def _brackets(text: str) -> Iterator[tuple[str, list[str]]]:
    """The text before each bracket, and the items within it."""
    for found in _BRACKETS.finditer(text):
        before = text[max(found.start() - _LONGEST_TERM, 0) : found.start()].rstrip(_QUOTES)
        pieces = re.split("[,;、]", _LABEL.sub("", found[1]))
        yield before, [piece.strip(_QUOTES) for piece in pieces]


def _is_english(text: str) -> bool:
    return bool(_ENGLISH.fullmatch(text)) and not _REMARK.match(text)
