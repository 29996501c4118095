"""The headings and statuses that people put in a glossary sheet, in English and Japanese."""

from lexstats.glossary.entries import ACCEPTED, ADMITTED, FORBIDDEN, PREFERRED, REJECTED


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


# The headings of each column, the likeliest first.
HEADINGS = {
    "term": _words("term, terms, source term, headword, word, word1, 用語, 見出し語, 原語, 単語"),
    "status": _words("status, decision, review, term status, label, 状態, ステータス, 判定, 採否"),
    "usage": _words("usage, usage status, administrative status"),
    "preferred": _words("preferred, is preferred, preferred term, preferred form, 推奨, 推奨語"),
    "merge_into": _words(
        "merge into, merged into, merge with, merge, same as, synonym of, use, use instead, 統合先"
    ),
    "label": _words("concept, concept id, entry id, 概念"),
    "synonym": _words("synonym, synonyms, word2, neighbour, 同義語, 類義語"),
    "forbidden": _words("forbidden, forbidden terms, do not use, deprecated, avoid, 禁止, 禁止語"),
    "acronym": _words("acronym, acronyms, abbreviation, abbreviations, 略語"),
    "definition": _words("definition, description, meaning, 定義, 説明, 意味"),
    "note": _words("note, notes, comment, comments, remark, remarks, 備考, メモ, 注記"),
    "example": _words("example, context, 例文, 用例"),
    "term_type": _words("term type"),
    "part_of_speech": _words("part of speech, pos, 品詞"),
    "translation": _words("translation, translations, target, target term, 訳, 訳語, 対訳"),
}
# A column of terms may also be headed by its language, or failing that by one of these.
SOURCE_HEADINGS = _words("source, preferred term, 原文")
# Columns of lexstats's own reports, which say nothing to read back.
REPORT_HEADINGS = _words(
    "rank, corpus, words, freq, documents, termhood, con, app, pre, suc, delta_p, delta_s, cxt, "
    "imp, imp_star, c_value, flr, is_listed, forms, kind, score, term_freq, synonym_freq, "
    "evidence, listed_as, decided_at, similarity, word_class"
)

YES = _words("yes, y, true, 1, 1.0, ok, ✓, ✔, ○, 〇, ◯, はい")
NO = _words("no, n, false, 0, 0.0, ×, ✗, いいえ")
UNDECIDED = "undecided"
# What each word makes of a term: its status, and its usage.
STATUSES: dict[str, tuple[str | None, str | None]] = {
    word: meaning
    for meaning, words in {
        (ACCEPTED, None): (*YES, *_words("accepted, accept, approved, approve, keep, 採用, 承認")),
        (REJECTED, None): (*NO, *_words("rejected, reject, 却下, 不採用")),
        (ACCEPTED, PREFERRED): _words("preferred, prefer, preferredterm-admn-sts, 推奨, 優先"),
        (ACCEPTED, ADMITTED): _words("admitted, allowed, admittedterm-admn-sts, 許容"),
        (ACCEPTED, FORBIDDEN): _words(
            "forbidden, forbid, deprecated, obsolete, superseded, not recommended, notrecommended, "
            "do not use, deprecatedterm-admn-sts, supersededterm-admn-sts, 禁止, 非推奨"
        ),
        (None, None): (UNDECIDED, "未定"),
    }.items()
    for word in words
}
