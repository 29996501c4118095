"""The corpora of a file, and which one a request means."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count
from typing import Any

from lexstats.languages import language
from lexstats.model.corpus import DEFAULT_CORPUS, Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.settings import merged
from lexstats.store.scripts import script
from lexstats.store.session import Session


def all_corpora(session: Session) -> dict[str, Corpus]:
    rows = session.rows(
        "SELECT corpus_id, corpus, family, language, analysis, settings, is_built, is_stale "
        "FROM lexstats_data.corpora ORDER BY corpus"
    )
    return {
        name: Corpus(id, name, family, language, json.loads(analysis), json.loads(options), *state)
        for id, name, family, language, analysis, options, *state in rows
    }


def find_corpus(session: Session, name: str | None, option: str = "--corpus") -> Corpus:
    """The named corpus; with no name, `main` or the only one."""
    corpora = all_corpora(session)
    if name is None and len(corpora) == 1:
        return next(iter(corpora.values()))
    if found := corpora.get(DEFAULT_CORPUS if name is None else name):
        return found
    if not corpora:
        raise NotFoundError("corpus.none")
    if name is None:
        raise NotFoundError("corpus.several", option=option, names=list(corpora))
    raise NotFoundError("corpus.unknown", name=name, option=option, names=list(corpora))


def family(session: Session, name: str) -> list[Corpus]:
    """The named corpus, if it exists, and then those that hold its other languages."""
    corpora = all_corpora(session)
    shared = corpora[name].family if name in corpora else name
    members = [corpus for corpus in corpora.values() if corpus.family == shared]
    return sorted(members, key=lambda corpus: corpus.name != name)


def part_for(session: Session, corpus: Corpus, text: str) -> Corpus:
    """The member of a corpus's family whose language has the letters of a text, or else itself."""
    if text.isascii():
        return corpus
    scripts = ((it, language(it.language).script) for it in family(session, corpus.name))
    return next((it for it, own in scripts if own and re.search(f"[{own}]", text)), corpus)


def has_documents(session: Session, corpus: Corpus) -> bool:
    query = "SELECT count(*) > 0 FROM lexstats_data.documents WHERE corpus_id = $id"
    return session.value(query, id=corpus.id)


def open_corpus(session: Session, name: str, language: str) -> Corpus:
    """The corpus of that name's family for a language, which is made if there is none."""
    members, taken = family(session, name), all_corpora(session)
    if found := next((corpus for corpus in members if corpus.language == language), None):
        return found
    shared = members[0].family if members else name
    part = f"{shared}-{language}"
    names = chain([name, part], (f"{part}-{number}" for number in count(2)))
    free = next(name for name in names if name not in taken)
    session.run(script("extraction/corpus/add_corpus"), name=free, family=shared, language=language)
    return all_corpora(session)[free]


def configure(session: Session, corpus: Corpus, options: Mapping[str, Any]) -> Corpus:
    """Remember new build options. If they change anything, the corpus is stale."""
    overrides = json.dumps(merged(corpus.overrides, options), ensure_ascii=False, sort_keys=True)
    changed = replace(corpus, overrides=json.loads(overrides), is_stale=True)
    if changed.settings == corpus.settings:
        return corpus
    session.run(
        "UPDATE lexstats_data.corpora SET settings = $settings, is_stale = true "
        "WHERE corpus_id = $id",
        settings=overrides,
        id=corpus.id,
    )
    return changed
