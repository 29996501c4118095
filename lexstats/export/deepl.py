"""A glossary for DeepL: TSV with no heading, and one translation for each source term.

It has no place for a mark, so it holds no proposal.
"""

import re
from collections import defaultdict
from typing import BinaryIO

from lexstats.export.pairs import pairs_of
from lexstats.glossary.delivery import Delivery
from lexstats.model.messages import Message

_MOST_BYTES = 1024
_CONTROL = re.compile("[\x00-\x1f\x80-\x9f\u2028\u2029]")


def write(file: BinaryIO, delivery: Delivery) -> int:
    found = defaultdict(set)
    for pair in pairs_of(delivery, proposed=False)[2]:
        found[pair.source.text].add(pair.targets[0].text)
    if ambiguous := [term for term, translations in found.items() if len(translations) > 1]:
        delivery.notes.append(Message("exchange.two_translations", terms=ambiguous))
    pairs = [
        (term, *translations) for term, translations in found.items() if len(translations) == 1
    ]
    if unfit := [pair[0] for pair in pairs if not all(map(_fits, pair))]:
        delivery.notes.append(Message("exchange.unfit", terms=unfit, most=_MOST_BYTES))
    lines = ["\t".join(pair) + "\n" for pair in pairs if all(map(_fits, pair))]
    file.write("".join(lines).encode())
    return len(lines)


def _fits(text: str) -> bool:
    return len(text.encode()) <= _MOST_BYTES and not _CONTROL.search(text)
