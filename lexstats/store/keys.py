"""Gives each stored type of token its key."""

from lexstats.languages import language
from lexstats.store.scripts import script
from lexstats.store.session import Session


def store_keys(session: Session) -> None:
    """Work out the keys that are missing: those of new types, and those of an upgraded file."""
    for corpus_id, code in session.rows("SELECT corpus_id, language FROM lexstats_data.corpora"):
        types = session.table(
            "SELECT type_id, form, lemma, pos, tag FROM lexstats_data.types "
            "WHERE corpus_id = $corpus_id AND key IS NULL",
            corpus_id=corpus_id,
        )
        if not len(types):
            continue
        rules = language(code)
        forms, lemmas, classes, tags = (column.to_pylist() for column in types.columns[1:])
        keys = list(map(rules.key, forms, lemmas, classes, tags))
        bases = list(map(rules.base, forms, lemmas, classes))
        types = types.append_column("key", [keys]).append_column("base", [bases])
        with session.lending(new_keys=types):
            session.run(script("matching/store_keys"), corpus_id=corpus_id)
