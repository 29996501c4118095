"""Universal tags from other tag sets, and IPADIC tags from UniDic's."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from lexstats.analysis.annotations import TYPE_SCHEMA, type_table
from lexstats.analysis.normalise import normalise
from lexstats.analysis.shapes import without_false_words
from lexstats.readers.document import Annotation


def _by_prefix(table: Mapping[str, str]) -> dict[str, str]:
    return {prefix: value for value, prefixes in table.items() for prefix in prefixes.split()}


# In every table the longest prefix of a tag decides.
_UNIVERSAL = {
    # Penn's tags with TreeTagger's variants; then its German (STTS), French and Italian ones.
    "penn": _by_prefix(
        {
            "NOUN": "NN NOM NOUN",
            "PROPN": "NNP NP NE NAM NPR PROPN",
            "ADJ": "JJ AFX ADJ",
            "ADV": "RB WRB ADV ADJD PAV PROAV PWAV",
            "VERB": "V",
            "AUX": "MD VH VA VM AUX",
            "PRON": "PRP PP WP EX WDT PRO PDS PIS PRF PREL PWS",
            "DET": "DT PDT ART DET PDAT PIAT PIDAT PWAT",
            "ADP": "IN RP APP APZR PRE ADP",
            "CCONJ": "CC KON CON KOKOM",
            "SCONJ": "IN/that KOU SCONJ",
            "PART": "TO POS PTK PART",
            "NUM": "CD CARD NUM",
            "INTJ": "UH ITJ INT",
            "SYM": "SYM $ #",
            "PUNCT": "SENT PUN PON HYPH NFP . , : ( ) `` '' \" -LRB- -RRB- $. $, $(",
        }
    ),
    "claws": _by_prefix(
        {
            "NOUN": "N",
            "PROPN": "NP",
            "ADJ": "J",
            "ADV": "R",
            "VERB": "V",
            "AUX": "VB VD VH VM",
            "PRON": "APP PN PP EX",
            "DET": "AT D",
            "ADP": "I",
            "CCONJ": "CC",
            "SCONJ": "CS BCL",
            "PART": "TO XX GE $",
            "NUM": "M",
            "INTJ": "UH",
            "PUNCT": '. , : ; ! ? ( ) " - Y',
        }
    ),
    "ipadic": _by_prefix(
        {
            "NOUN": "名詞 接頭詞 未知語",
            "PROPN": "名詞-固有名詞",
            "PRON": "名詞-代名詞",
            "NUM": "名詞-数",
            "ADJ": "形容詞",
            "ADV": "副詞",
            "VERB": "動詞",
            "AUX": "助動詞 動詞-非自立 動詞-接尾 名詞-特殊 名詞-動詞非自立的",
            "DET": "連体詞",
            "ADP": "助詞",
            "CCONJ": "接続詞 助詞-並立助詞",
            "SCONJ": "助詞-接続助詞",
            "PART": "助詞-終助詞 名詞-非自立",
            "INTJ": "感動詞 フィラー",
            "SYM": "記号",
            "PUNCT": "記号-句点 記号-読点 記号-括弧",
        }
    ),
}
# TreeTagger keeps VB for "be", but Penn's other users do not: only the lemma can tell.
_ENGLISH_AUXILIARIES = ("be",)

_IPADIC_OF_UNIDIC = _by_prefix(
    {
        "名詞-一般": "名詞 記号-文字",
        "名詞-サ変接続": "名詞-普通名詞-サ変",
        "名詞-形容動詞語幹": "名詞-普通名詞-形状詞可能 形状詞",
        "名詞-副詞可能": "名詞-普通名詞-副詞可能",
        "名詞-固有名詞-一般": "名詞-固有名詞",
        "名詞-固有名詞-人名-一般": "名詞-固有名詞-人名",
        "名詞-固有名詞-人名-姓": "名詞-固有名詞-人名-姓",
        "名詞-固有名詞-人名-名": "名詞-固有名詞-人名-名",
        "名詞-固有名詞-地域-一般": "名詞-固有名詞-地名",
        "名詞-固有名詞-地域-国": "名詞-固有名詞-地名-国",
        "名詞-数": "名詞-数詞",
        "名詞-代名詞-一般": "代名詞",
        "名詞-非自立-一般": "助詞-準体助詞",
        "名詞-非自立-助動詞語幹": "名詞-助動詞語幹 形状詞-助動詞語幹",
        "名詞-接尾-一般": "接尾辞",
        "名詞-接尾-サ変接続": "接尾辞-名詞的-サ変可能",
        "名詞-接尾-副詞可能": "接尾辞-名詞的-副詞可能",
        "名詞-接尾-助数詞": "接尾辞-名詞的-助数詞",
        "名詞-接尾-形容動詞語幹": "接尾辞-形状詞的 接尾辞-名詞的-形状詞可能",
        "接頭詞-名詞接続": "接頭辞",
        "動詞-自立": "動詞",
        "動詞-接尾": "接尾辞-動詞的",
        "形容詞-自立": "形容詞",
        "形容詞-接尾": "接尾辞-形容詞的",
        "副詞-一般": "副詞",
        "連体詞": "連体詞",
        "接続詞": "接続詞",
        "感動詞": "感動詞",
        "フィラー": "感動詞-フィラー",
        "助動詞": "助動詞",
        "助詞-格助詞-一般": "助詞",
        "助詞-係助詞": "助詞-係助詞",
        "助詞-副助詞": "助詞-副助詞",
        "助詞-接続助詞": "助詞-接続助詞",
        "助詞-終助詞": "助詞-終助詞",
        "記号-句点": "補助記号-句点",
        "記号-読点": "補助記号-読点",
        "記号-括弧開": "補助記号-括弧開",
        "記号-括弧閉": "補助記号-括弧閉",
    }
)
# Words for which IPADIC has a class that UniDic lacks, by the start of the converted tag.
_IPADIC_OF_WORD = {
    ("助詞-格助詞", "の"): "助詞-連体化",
    ("助詞-副助詞", "や"): "助詞-並立助詞",
    ("名詞-一般", "こと"): "名詞-非自立-一般",
    ("名詞-サ変接続", "もの"): "名詞-非自立-一般",
    ("名詞-一般", "はず"): "名詞-非自立-一般",
    ("名詞-一般", "わけ"): "名詞-非自立-一般",
    ("名詞-副詞可能", "ため"): "名詞-非自立-副詞可能",
    ("名詞-副詞可能", "とき"): "名詞-非自立-副詞可能",
    ("名詞-副詞可能", "ところ"): "名詞-非自立-副詞可能",
    ("名詞-副詞可能", "うち"): "名詞-非自立-副詞可能",
}
# The ending of an adjective gives its conjugation form, which CoNLL-U files leave out.
_ADJECTIVE_FORMS = {
    "い": "基本形",
    "く": "連用テ接続",
    "っ": "連用タ接続",
    "き": "体言接続",
    "れ": "仮定形",
}
_LETTER_OR_DIGIT = re.compile(r"[^\W_ー]")
_RARE_KANJI = "\U00020000"


def complete(annotation: Annotation) -> Annotation:
    """Bring an analysis made elsewhere into the form of our own. Types may then repeat.

    The added column `given_pos` keeps each class as it was given, for the recipe `paper`.
    """
    columns = (annotation.types[name].to_pylist() for name in TYPE_SCHEMA.names)
    types = type_table([_completed(*row) for row in zip(*columns, strict=True)])
    return replace(
        annotation, types=without_false_words(types).append_column("given_pos", types["pos"])
    )


def _completed(form: str, lemma: str, pos: str, tag: str, tagset: str) -> tuple[str, ...]:
    form = normalise(form) or form
    lemma = normalise(lemma) or form
    if tagset == "unidic":
        tag, tagset = ipadic_tag(tag, form), "ipadic"
    if tagset == "ipadic":
        tag = mended_tag(tag, form)
    if not pos:
        pos = "AUX" if lemma in _ENGLISH_AUXILIARIES else universal_tag(tag, tagset)
    return form, lemma, pos, tag, tagset


@lru_cache(maxsize=4096)
def universal_tag(tag: str, tagset: str) -> str:
    """The Universal Dependencies tag for a tag of "penn", "claws" or "ipadic"; else X."""
    return _look_up(_UNIVERSAL.get(tagset, _UNIVERSAL["penn"]), tag) or "X"


def ipadic_tag(unidic_tag: str, form: str) -> str:
    """The IPADIC tag that a word with this UniDic tag would have."""
    tag = _look_up(_IPADIC_OF_UNIDIC, unidic_tag) or "記号-一般"
    if tag.startswith("形容詞"):
        return f"{tag}/{_ADJECTIVE_FORMS.get(form[-1:], 'ガル接続')}"
    return _IPADIC_OF_WORD.get(("-".join(tag.split("-")[:2]), form), tag)


def mended_tag(ipadic_tag: str, form: str) -> str:
    """IPADIC takes symbols that it does not know for nouns, and the rarest kanji for symbols."""
    if not ipadic_tag.startswith("記号") and not _LETTER_OR_DIGIT.search(form):
        return "記号-一般"
    return "名詞-一般" if form >= _RARE_KANJI and form.isalpha() else ipadic_tag


def _look_up(table: Mapping[str, str], tag: str) -> str | None:
    prefixes = (tag[:length] for length in range(min(len(tag), 20), 0, -1))
    return next((table[prefix] for prefix in prefixes if prefix in table), None)
