"""The terms stage of a build: from tokens to segments, to candidates, to ranked terms.

    vocabulary.py, rules.py   each token's word, and its role in a segment
    joins.py                  the other tokens that are within terms: "of", "'s", numbers
    segments.py               the runs of nouns and modifiers
    uses.py                   every part of those runs, with what surrounds it
    counting.py               the distinct parts, which are the candidates, and their counts
    nesting.py                which candidates are parts of which
    nearness.py               how near each word's meaning is to the field
    definitions.py            what the text says that they are
    acronyms.py               the short forms that it gives them
    statements.py             reads the sentences for both, beside the other steps
    sql/formula/terms         evidence and measures, from those counts

stage.py runs these in order.
"""

from lexstats.pipeline.job import Job


def build(job: Job) -> None:
    """Fill the terms tables."""
    from lexstats.pipeline.terms.stage import find_terms

    find_terms(job)
