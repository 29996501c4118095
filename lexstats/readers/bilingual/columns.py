"""Tables with a column for each language."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from lexstats.languages import codes
from lexstats.readers import records
from lexstats.readers.bilingual.units import Unit, guess_language

_SOURCE = ("source", "src", "original", "msgid", "原文")
_TARGET = ("target", "tgt", "trg", "translation", "translated", "msgstr", "訳文", "翻訳", "訳")
# Words that a heading may have beside its language: text_en, "Source (English)", translation.ja.
_FILLER = re.compile(
    rf"(?<![a-z])(?:{'|'.join([*_SOURCE, *_TARGET])}|text|sentence|segment|string)s?(?![a-z])"
)
HEADINGS = ("en", "ja", "english", "japanese", "英語", "日本語", "英文", "和文", *_SOURCE, *_TARGET)


def language_columns(rows: list[Mapping[str, object]], asked: Sequence[str]) -> dict[str, str]:
    """The language of each column that is a side, the source first. Empty if there are not two."""
    wanted = set(map(records.column_key, asked))
    texts = {
        column: [cell for row in rows if isinstance(cell := row.get(column), str) and cell.strip()]
        for column in dict.fromkeys(column for row in rows for column in row)
        if not wanted or records.column_key(column) in wanted
    }
    # A column of codes, such as `source` and `target` with en and ja in them, is no side.
    texts = {c: cells for c, cells in texts.items() if len(set(cells)) > 1 or len(cells) < 3}
    if not wanted and any(records.column_key(column) == "text" for column in texts):
        texts = {c: cells for c, cells in texts.items() if _is_role(c, ("text", *_TARGET))}
    if len(texts) < 2:
        return {}
    named = {column: code for column in texts if (code := _language_named(column))}
    if len(named) < 2:
        sides = [c for c in texts if c in named or _is_role(c, ("text", *_SOURCE, *_TARGET))]
        if len(sides) != 2:
            sides = [c for c in texts if sum(map(records.count_words, texts[c])) >= len(rows)]
            # Columns that their headings do not call translations may be a title and its text.
            if len(sides) != 2 or not all(map(str.isdigit, sides)):
                return {}
        named = {
            c: named.get(c)
            or guess_language(texts[c], is_source=_is_role(c, ("text", "1", *_SOURCE)))
            for c in sides
            if texts[c]
        }
    if len({code.partition("-")[0] for code in named.values()}) < 2:
        return {}
    return dict(sorted(named.items(), key=lambda item: _is_role(item[0], _TARGET)))


def units(rows: Iterable[records.Record], languages: Mapping[str, str]) -> Iterable[Unit]:
    """A row's other cells are its id and its metadata."""
    for part, cells in rows:
        texts = {column: records.clean(records.as_text(cell)) for column, cell in cells.items()}
        sides = [(code, texts.pop(column, "")) for column, code in languages.items()]
        metadata = {column: text.strip() for column, text in texts.items() if text.strip()}
        ids = (column for column in metadata if records.column_key(column) in records.ID_NAMES)
        given_id = metadata.pop(next(ids, ""), None)
        yield Unit(part, part, sides, id=given_id, metadata=metadata)


def _is_role(column: str, names: Sequence[str]) -> bool:
    key = records.column_key(column)
    return key in names or key.removesuffix("text") in names


def _language_named(column: str) -> str | None:
    name = _FILLER.sub("", unicodedata.normalize("NFKC", column).casefold()).strip(" _.:-")
    name = name[1:-1] if name.startswith("(") and name.endswith(")") else name
    return codes.code_of(name, known_only=True) if 0 < len(name) < 60 else None
