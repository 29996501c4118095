"""Gives each stored type of token its key."""

from lexstats.languages import language
from lexstats.store.scripts import script
from lexstats.store.session import Session


def store_keys(session: Session) -> None:
    """Work out the keys that are missing: those of new types, and those of an upgraded file."""
    for corpus_id, code in session.rows("SELECT corpus_id, language FROM lexstats_data.corpora"):
        types = session.rows(
            "SELECT type_id, form, lemma, pos, tag FROM lexstats_data.types "
            "WHERE corpus_id = $corpus_id AND key IS NULL",
            corpus_id=corpus_id,
        )
        if not types:
            continue
        import pyarrow as pa

        rules = language(code)
        keys = {
            "type_id": [row[0] for row in types],
            "key": [rules.key(*row[1:]) for row in types],
            "base": [rules.base(*row[1:4]) for row in types],
        }
        with session.lending(new_keys=pa.table(keys)):
            session.run(script("matching/store_keys"), corpus_id=corpus_id)
