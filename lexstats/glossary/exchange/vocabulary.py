"""The headings, field names and values that people use in a glossary, in English and Japanese."""

import re
import unicodedata
from functools import cache

from lexstats.glossary.concepts import ACCEPTED, ADMITTED, FORBIDDEN, PREFERRED, REJECTED
from lexstats.languages import codes
from lexstats.readers.records import column_key

UNDECIDED = "undecided"  # takes a decision back
PENDING = "pending"  # makes none


def _meanings(**words: str) -> dict[str, str]:
    """The name that each word stands for. A name stands for itself too."""
    return {
        column_key(word): name
        for name, text in words.items()
        for word in [name, *filter(None, text.split(", "))]
    }


HEADINGS = _meanings(
    term="terms, source term, headword, word, word1, 用語, 見出し語, 原語, 単語",
    translation="translations, target, target term, target text, 訳, 訳語, 対訳, 訳文",
    status="decision, review, term status, label, 状態, ステータス, 判定, 採否",
    usage="usage status, administrative status, normative authorization",
    preferred="is preferred, preferred term, preferred form, 推奨, 推奨語",
    merge_into="merged into, merge with, merge, same as, synonym of, use, use instead, 統合先",
    id="concept id, entry id, term id, entry number, 概念ID",
    concept="概念",
    language="lang, locale, source language, 言語",
    target_language="",
    synonym="synonyms, word2, neighbour, 同義語, 類義語",
    forbidden="forbidden term, forbidden terms, do not use, deprecated, deprecated term, "
    "deprecated terms, avoid, incorrect, 禁止, 禁止語, 禁止用語, 使用禁止, 非推奨, NG, NG語, 誤",
    forbidden_translation="forbidden translations, deprecated translation, wrong translation, "
    "禁止訳, 禁止訳語, 使用禁止訳語, NG訳, NG訳語, 誤訳",
    acronym="acronyms, abbreviation, abbreviations, 略語",
    subject="subject field, domain, field, 分野",
    definition="definitions, description, meaning, 定義, 説明, 意味",
    note="notes, comment, comments, remark, remarks, usage note, 備考, メモ, 注記, コメント",
    example="context, example sentence, 例文, 用例",
    example_source="context source",
    term_type="",
    part_of_speech="pos, word class, 品詞",
    do_not_translate="dnt, untranslatable, 翻訳不要, 翻訳禁止",
    lexstats="",
)
# These head the terms of a sheet that has no better column for them.
SOURCE_HEADINGS = ("source", "sourcetext", "preferredterm", "correct", "原文", "正")
_BESIDE_A_LANGUAGE = ("name", "equivalent", "text", "名", "名称", "表記")
# Columns that number the rows, and those of lexstats's own reports: none is read back.
NUMBERING = ("no", "no.", "#", "番号", "項番", "rank")
REPORT_HEADINGS = _meanings(
    report="corpus, words, freq, documents, termhood, con, app, pre, suc, delta_p, delta_s, cxt, "
    "imp, imp_star, c_value, flr, is_listed, forms, kind, score, term_freq, synonym_freq, "
    "evidence, listed_as, decided_at, similarity, word_class, together, is_sure, term_units, "
    "translation_units, dice, fit, won, whole, verbal, broken"
)
YES = ("yes", "y", "true", "1", "1.0", "ok", "✓", "✔", "○", "〇", "◯", "はい")
NO = ("no", "n", "false", "0", "0.0", "×", "✗", "いいえ")
STATUSES = _meanings(
    **{
        ACCEPTED: ", ".join(
            [*YES, "accept, approved, approve, keep, 採用, 承認, 承認済, 承認済み, 確定"]
        ),
        REJECTED: ", ".join([*NO, "reject, 却下, 不採用"]),
        PREFERRED: "prefer, standardized, legal, regulated, 推奨, 優先",
        ADMITTED: "allowed, 許容",
        FORBIDDEN: "forbid, deprecated, obsolete, superseded, not recommended, do not use, "
        "prohibited, banned, 禁止, 使用禁止, 非推奨",
        UNDECIDED: "未定",
        PENDING: "draft, new, proposed, candidate, in review, tbd, ?, 保留, 確認中, 仮",
    }
)
# By the names that TBX has for them.
PARTS_OF_SPEECH = _meanings(
    noun="n, n., 名詞",
    verb="v, v., 動詞",
    adjective="adj, adj., 形容詞",
    adverb="adv, adv., 副詞",
    properNoun="固有名詞",
    other="",
)
TERM_TYPES = _meanings(
    fullForm="", acronym="", abbreviation="略語", shortForm="", variant="", phrase=""
)
_BREAK = re.compile(r"[\s_:/()\[\]-]+|の")


def status_of(text: str) -> str | None:
    """Also that of a value of TBX, such as preferredTerm-admn-sts."""
    return STATUSES.get(column_key(text).removesuffix("admnsts").removesuffix("term"))


def value_of(name: str, text: str | None) -> str | bool | None:
    """What a text means as the value of a concept's, language's or term's attribute."""
    if text and name == "do_not_translate":
        return text.lower() not in NO or None
    known = {"part_of_speech": PARTS_OF_SPEECH, "term_type": TERM_TYPES}.get(name)
    return known.get(column_key(text), text) if known and text else text


@cache
def heading_of(text: str) -> tuple[str, str | None] | None:
    """What a column holds, and in which language: "Definition (JA)", "English term", "German"."""
    text = unicodedata.normalize("NFKC", text).strip(" *:?")
    if name := HEADINGS.get(column_key(text)):
        return name, None
    if len(text) > 60:
        return None
    for cut in range(1, len(text)):
        start, end = text[:cut], text[cut:]
        for word, rest in (start, end), (end, start):
            word = _BREAK.sub("", word)
            is_term = column_key(word) in (*SOURCE_HEADINGS, *_BESIDE_A_LANGUAGE)
            name = "term" if is_term else HEADINGS.get(column_key(word))
            is_parted = _BREAK.match(end) or not text[cut - 1 : cut + 1].isascii()
            if name and is_parted:
                rest = re.sub(r"^[\s_:/の-]+|[\s_:/(の-]+$", "", rest)
                rest = rest[1:-1] if rest.startswith(("(", "[")) else rest
                # lexstats writes these so, for any code.
                is_code = text == f"{name}_{rest}" and name in ("translation", "forbidden")
                is_code |= rest == codes.UNKNOWN
                if code := codes.code_of(rest, known_only=not is_code):
                    return name, code
    code = codes.code_of(text, known_only=True)
    return ("term", code) if code else None
