"""A user dictionary for Kuromoji, so that a search engine keeps each Japanese term whole."""

import csv
import io
import re
from typing import BinaryIO

import fugashi
import ipadic

from lexstats.export.solr import alike_pairs
from lexstats.glossary.delivery import Delivery
from lexstats.languages import language
from lexstats.model.errors import StateError

_CODE = "ja"
_PART_OF_SPEECH = "カスタム名詞"
_JAPANESE = re.compile("[ぁ-ヿ㐀-鿿々]")
_SHORT = re.compile("..?|[ぁ-ゖ]+")
_TYPESET_SPACE = re.compile(" ?([^ -~]) ?")
# In this format a space parts words and # starts a comment. Lucene has no escape for either.
_UNWRITABLE = re.compile(r'[\s#"]')
_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_READING = 7  # Its place among IPADIC's features.


def write(file: BinaryIO, delivery: Delivery) -> int:
    code = delivery.language
    reviewed = [term.text for item in delivery.decided for term in item.concept.terms(_CODE)]
    if language(code).code == _CODE:
        items = delivery.items(linked_only=not delivery.request.all)
        terms = [text for item in items for text in item.texts(code)]
        terms += [word for pair in alike_pairs(delivery, items) for word in pair]
    elif not (terms := reviewed):
        raise StateError("exchange.not_japanese", corpus=delivery.corpus.name, language=code)
    terms = [_TYPESET_SPACE.sub(r"\1", term) for term in terms]
    words = [t for t in dict.fromkeys(terms) if _JAPANESE.search(t) and not _UNWRITABLE.search(t)]
    tagger = fugashi.GenericTagger(ipadic.MECAB_ARGS)
    kept = set(reviewed)
    words = [word for word in words if word in kept or not _would_cut_others(tagger, word)]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        (word, word, _reading(tagger, word), _PART_OF_SPEECH) for word in words
    )
    file.write(text.getvalue().encode())
    return len(words)


def _would_cut_others(tagger: fugashi.GenericTagger, word: str) -> bool:
    """An entry wins wherever its letters stand: 人 would cut 人工. IPADIC has such words anyway."""
    return bool(_SHORT.fullmatch(word)) and len(tagger(word)) == 1


def _reading(tagger: fugashi.GenericTagger, word: str) -> str:
    """In katakana, as far as IPADIC knows its parts."""
    parts = (
        node.feature[_READING] if len(node.feature) > _READING else node.surface
        for node in tagger(word)
    )
    return "".join(parts).translate(_KATAKANA)
