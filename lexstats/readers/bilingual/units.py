"""A translation unit, and the documents that it gives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, islice

from lexstats.languages import DEFAULT, codes, language
from lexstats.languages.detection import detect
from lexstats.model.errors import InputError
from lexstats.readers import limits
from lexstats.readers.bilingual.placeholders import without_placeholders
from lexstats.readers.document import Document, ReadOptions

# So many units tell the language of a side that does not declare it.
_SAMPLE_UNITS = 200
# A side with fewer words may well be the same in two languages: "OK", "Python Launcher".
_COPIED_WORDS = 3


@dataclass(frozen=True)
class Unit:
    """A text and its translations."""

    part: str  # "unit u1", "row 3"
    place: str
    # (language tag, text), the source first. The tag is empty if the file does not give it.
    sides: list[tuple[str, str]]
    # Whether the translations are fuzzy, or otherwise not confirmed.
    is_draft: bool = False
    id: str | None = None
    metadata: Mapping[str, str] = field(default_factory=dict)


def documents(
    name: str, units: Iterable[Unit], options: ReadOptions, encoding: str | None
) -> Iterator[Document]:
    """The sides of each unit, which share a `part` that no other unit of the file has."""
    units = iter(units)
    sample = list(islice(units, _SAMPLE_UNITS))
    undeclared = [_undeclared_language(sample, is_source) for is_source in (True, False)]
    repeats: Counter[str] = Counter()
    for unit in chain(sample, units):
        repeats[unit.part] += 1
        part = unit.part if repeats[unit.part] == 1 else f"{unit.part} ({repeats[unit.part]})"
        tags = [tag or undeclared[index > 0] for index, (tag, _) in enumerate(unit.sides)]
        texts = without_placeholders([text for _, text in unit.sides])
        taken = set()
        for index, (tag, text) in enumerate(zip(tags, texts, strict=True)):
            is_draft = index > 0 and (unit.is_draft or _is_copy(texts[0], text))
            if not text or (is_draft and not options.with_drafts):
                continue
            limits.check_document(name, len(text))
            if not (code := _code(tag or guess_language([text]))):
                raise InputError("translations.no_language", name=name, place=unit.place, tag=tag)
            # A second region of a language, such as pt-BR beside pt-PT, is text without a partner.
            own = f"{part}, {tag}" if code in taken else part
            taken.add(code)
            places = ((0, unit.place),)
            yield Document(text, unit.id, own, unit.metadata, places, encoding, language=code)


def guess_language(texts: list[str], *, is_source: bool = False) -> str:
    """The language of one side, from some of its texts. Most sources are in English."""
    text = " ".join(texts)
    return detect(text, DEFAULT) if is_source else detect(text, DEFAULT, margin=0)


def _undeclared_language(sample: list[Unit], is_source: bool) -> str:
    sides = (side for unit in sample for side in (unit.sides[:1] if is_source else unit.sides[1:]))
    texts = [text for tag, text in sides if text.strip() and not tag]
    return guess_language(texts, is_source=is_source) if texts else ""


def _is_copy(source: str, target: str) -> bool:
    """Tools fill an untranslated target with its source."""
    return source == target and len(source.split()) >= _COPIED_WORDS


@lru_cache(maxsize=256)
def _code(tag: str) -> str | None:
    code = codes.code_of(tag.partition("@")[0])  # gettext writes sr@latin
    return code and language(code).code
