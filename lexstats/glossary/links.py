"""Which term of a corpus a text of the glossary stands for: the one with its key, or none."""

import json
from collections.abc import Iterable

from lexstats.matching.keys import phrase_keys
from lexstats.model.corpus import Corpus
from lexstats.pipeline.corpora import all_corpora
from lexstats.reports.term_lookup import find_terms
from lexstats.store.scripts import script
from lexstats.store.session import Session


def links(session: Session, corpus: Corpus, texts: Iterable[str]) -> dict[str, str]:
    """The term of each text that has one. A look-up would also take AIDS for aid; this does not."""
    texts = list(texts)
    if not texts or not corpus.is_built:
        return {}
    found = {text: term.term for text, term in find_terms(session, corpus, texts).items()}
    return {text: term for text, term in found.items() if has_same_key(corpus.language, text, term)}


def has_same_key(code: str, first: str, second: str) -> bool:
    return first == second or len(set(phrase_keys([first, second], code))) == 1


def relink(session: Session) -> None:
    """Find the glossary's terms in the builds that have not yet been asked for them.

    A build may show a term in another spelling than the last did.
    """
    corpora = {corpus.id: corpus for corpus in all_corpora(session).values()}
    for corpus_id, texts in session.rows(script("extraction/glossary/unlinked")):
        found = links(session, corpora[corpus_id], texts)
        pairs = json.dumps([(text, found.get(text)) for text in texts])
        session.run(script("extraction/glossary/link"), corpus_id=corpus_id, links=pairs)
