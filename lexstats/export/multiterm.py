"""MultiTerm's own XML, which it imports with no conversion."""

from typing import BinaryIO

from lexstats.export import tbx
from lexstats.glossary.delivery import Delivery
from lexstats.glossary.exchange import multiterm
from lexstats.glossary.exchange.markup import written


def write(file: BinaryIO, delivery: Delivery) -> int:
    ids = (item.concept.id for item in delivery.decided)
    last, count = max(map(int, filter(multiterm.is_number, ids)), default=0), 0
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<mtf>\n')
    for count, entry in enumerate(tbx.entries(delivery), 1):
        file.write(f"  {written(multiterm.concept_of(entry, last + count), '  ')}\n".encode())
    file.write(b"</mtf>\n")
    return count
