"""Gives each stored type of token its key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lexstats.languages import language
from lexstats.store.scripts import script
from lexstats.store.session import Session

if TYPE_CHECKING:
    import pyarrow as pa


def with_keys(types: pa.Table, code: str) -> pa.Table:
    """Types of a language, with the further columns `key` and `base_key`."""
    import pyarrow as pa

    rules = language(code)
    forms, lemmas, classes, tags = (types[it].to_pylist() for it in ("form", "lemma", "pos", "tag"))
    keys = list(map(rules.key, forms, lemmas, classes, tags))
    bases = map(rules.base, forms, lemmas, classes)
    others = [base if base and base != key else None for key, base in zip(keys, bases, strict=True)]
    types = types.append_column("key", pa.array(keys, pa.string()))
    return types.append_column("base_key", pa.array(others, pa.string()))


def store_keys(session: Session) -> None:
    """Work out the keys that an upgraded file lacks."""
    for corpus_id, code in session.rows("SELECT corpus_id, language FROM lexstats_data.corpora"):
        types = session.table(
            "SELECT type_id, form, lemma, pos, tag FROM lexstats_data.types "
            "WHERE corpus_id = $corpus_id AND key IS NULL",
            corpus_id=corpus_id,
        )
        if len(types):
            with session.lending(new_keys=with_keys(types, code)):
                session.run(script("matching/store_keys"), corpus_id=corpus_id)
