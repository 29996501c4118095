"""OmegaT's glossary.txt: a source term, a translation and a comment on each line."""

from typing import BinaryIO

from lexstats.export.pairs import Pair, pairs_of
from lexstats.glossary.concepts import FORBIDDEN, Term
from lexstats.glossary.delivery import Delivery
from lexstats.glossary.exchange.cells import PROPOSED
from lexstats.glossary.exchange.sheet_columns import OMEGAT_LANGUAGES, OMEGAT_START


def write(file: BinaryIO, delivery: Delivery) -> int:
    source, target, pairs = pairs_of(delivery, proposed=True)
    lines = [_line(pair, term, source, target) for pair in pairs for term in pair.targets]
    start = [OMEGAT_START, f"{OMEGAT_LANGUAGES}{source} {target}"]
    file.write("".join(f"{line}\n" for line in [*start, *lines]).encode())
    return len(lines)


def _line(pair: Pair, translation: Term, source: str, target: str) -> str:
    concept = pair.item.concept
    regions = [*concept.regions(source), *concept.regions(target)]
    forbidden = [term.text for term in concept.terms(target) if term.status == FORBIDDEN]
    comments = [
        None if pair.item.is_decided else PROPOSED,
        "Do not translate." if pair.source.do_not_translate else None,
        f"Do not use: {', '.join(forbidden)}." if forbidden else None,
        next(filter(None, [concept.definition, *(own.definition for own in regions)]), None),
        *(pair.source.note, translation.note, concept.note),
        concept.subject and f"({concept.subject})",
    ]
    comment = " ".join(" ".join(filter(None, comments)).split())
    # A line that starts with # is a comment. OmegaT matches by words, so the space does no harm.
    text = " " * pair.source.text.startswith("#") + pair.source.text
    return "\t".join(filter(None, [text, translation.text, comment]))
