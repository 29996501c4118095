"""Words and stems of a language that has no tagger, such as the other side of a memory."""

import re

import numpy as np

from lexstats.analysis.annotations import assemble, type_table
from lexstats.analysis.shapes import CODE
from lexstats.languages import language
from lexstats.readers.document import Annotation

# Scripts that do not part their words. Each character is a token, so that any phrase is found.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
# Accents and the vowel signs of Arabic, Hebrew and the Indic scripts are not `\w`.
_LETTER = (
    rf"(?:[^\W{_UNSPACED}]|[\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff])"
)
_TOKEN = re.compile(
    rf"""(\s*)(
        (?:https?://|www\.)[!-~]*[\w/]
      | (?<![^\s("])(?:(?-x:{CODE}))
      | \d+(?:[.,]\d+)+
      | (?i:[cdjlmnst]|qu|un|(?:d|n|s|qu)?[aeu]ll)'(?=[^\W\d]{{2}})  # l'arbre, dell'albero
      | {_LETTER}+(?:[-'.@]{_LETTER}+)*
      | \S
    )""",
    re.VERBOSE,
)
_SENTENCE_ENDS = frozenset(".!?。؟।")


def annotate(blocks: list[str], code: str) -> Annotation:
    """Analyse blocks of text. Every word has the class X, and its stem for a lemma."""
    forms: dict[str, int] = {}
    type_ids: list[int] = []
    spaced, starts, owners = [], [], []
    for number, block in enumerate(blocks):
        before = last = ""
        for space, form in _TOKEN.findall(block):
            # A full stop after a short word more likely ends "z. B." or "3." than a sentence.
            is_over = last in _SENTENCE_ENDS and (last != "." or len(before) > 3)
            if not last or (is_over and (space or last == "。") and _can_start(form)):
                starts.append(len(type_ids))
                owners.append(number)
            type_ids.append(forms.setdefault(form, len(forms)))
            spaced.append(bool(space))
            before, last = last, form
    stem = language(code).stem
    types = [(form, stem(form), _class(form), "", "plain") for form in forms]
    return assemble(
        type_table(types),
        np.array(type_ids, np.int32),
        np.array(spaced, np.bool_),
        np.array(starts, np.int32),
        np.array(owners, np.int32),
    )


def _can_start(form: str) -> bool:
    return form[0].isalpha() and not form[0].islower()


def _class(form: str) -> str:
    if any(map(str.isalpha, form)):
        return "X"
    return "NUM" if form[0].isdigit() else "PUNCT"
