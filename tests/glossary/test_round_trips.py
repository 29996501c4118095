"""Export and then import is the identity, and an export that is read back changes nothing."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from lexstats.export import csv, multiterm, sheet, tbx, tbx2019
from lexstats.glossary import storage
from lexstats.glossary.concepts import USAGES, Concept, Example, Field, Language, Term
from lexstats.glossary.delivery import Delivery
from lexstats.glossary.exchange import importing
from lexstats.glossary.exchange.facts import facts_of
from lexstats.glossary.exchange.history import History
from lexstats.glossary.exchange.reading import term_at, text_at
from lexstats.glossary.exchange.sheet_columns import Languages
from lexstats.glossary.termbase import Termbase
from lexstats.model.corpus import Corpus
from lexstats.model.requests.export import Export, Import

PIECES = [
    *("net", "Rotor", "正味", "ｻｰﾊﾞ", "é", "1", "007", "1-2", "x", "no", "de: ", "[proposed] "),
    *(";", "；", "|", "-", "\\", ", ", "、", " ", "\n", "'", "=", "#", "<a>", "&", '"', "_x0041_"),
]
RAW = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join)
TERMS = RAW.map(lambda text: term_at("", text)).filter(bool)
TEXTS = RAW.map(lambda text: text_at("", text)).filter(bool)
MAYBE = st.none() | TEXTS
CHANGED = '<transacGrp><transac type="transactionType">origination</transac></transacGrp>'
FIELDS = st.lists(
    st.builds(Field, st.sampled_from(["Project", "Score", "客先"]), TEXTS)
    | st.just(Field("transactionType", "origination", CHANGED)),
    max_size=2,
).map(tuple)


def several(items, key, most=2):
    return st.lists(items, min_size=1, max_size=most, unique_by=key).map(tuple)


TERM = st.builds(
    Term,
    TERMS,
    st.sampled_from([None, *USAGES]),
    st.sampled_from([None, "noun", "verb", "phrasal verb"]),
    st.sampled_from([None, "acronym", "fullForm"]),
    MAYBE,
    st.lists(st.builds(Example, TEXTS, MAYBE), max_size=2, unique_by=lambda e: e.text).map(tuple),
    st.booleans(),
    FIELDS,
)
CODES = st.sampled_from(["en", "en-US", "en-GB", "ja", "ja-JP", "id", "zh-Hant", "fil", "und"])
LANGUAGE = st.builds(Language, CODES, several(TERM, lambda t: t.text, 3), MAYBE, MAYBE, FIELDS)
IDS = st.sampled_from(["C-1", "12", "lx-0a", "id.x", "a b", "概念"]) | TERMS
CONCEPT = st.builds(
    Concept, IDS, several(LANGUAGE, lambda it: it.code, 3), MAYBE, MAYBE, MAYBE, FIELDS
)
GLOSSARIES = several(CONCEPT, lambda concept: concept.id, 3)
WRITERS = {
    "a.tbx": tbx.write,
    "2019.tbx": tbx2019.write,
    "a.xlsx": sheet.write,
    "a.csv": lambda file, delivery: csv.write(file, sheet.table_of(delivery)[0]),
    "a.xml": multiterm.write,
}
quick = settings(
    phases=[Phase.generate],  # Shrinking so large a value takes minutes.
    max_examples=30,
    derandomize=True,
    deadline=None,
    suppress_health_check=[*HealthCheck],
)


def export(termbase, path):
    corpus = Corpus(1, "main", "main", "en", {}, {}, is_built=False, is_stale=False)
    with (
        patch.object(storage, "load", return_value=termbase),
        patch("lexstats.glossary.proposals.family", return_value=[corpus]),
        path.open("wb") as file,
    ):
        WRITERS[path.name](file, Delivery(None, corpus, Export(accepted=True)))
    return path


def read(termbase, path):
    reading = importing.read(path, Languages(corpus="en"), None)
    return importing.apply(termbase, reading, History(termbase.concepts(), list), Import(path), {})


def content(concepts):
    return {concept.id: facts_of(concept) for concept in concepts}


@pytest.mark.parametrize("name", ["a.tbx", "2019.tbx", "a.xlsx"])
@quick
@given(GLOSSARIES)
def test_export_then_import_is_the_identity(tmp_path, name, concepts):
    first, second = Termbase("en", concepts), Termbase("en")
    read(second, export(first, tmp_path / name))
    assert content(second.concepts()) == content(concepts)


@quick
@given(GLOSSARIES)
def test_multiterm_keeps_all_but_the_markup_of_fields(tmp_path, concepts):
    def plain(concepts):
        return {
            id: {key: replace(v, xml="") if key.is_field else v for key, v in facts.items()}
            for id, facts in content(concepts).items()
        }

    second = Termbase("en")
    read(second, export(Termbase("en", concepts), tmp_path / "a.xml"))
    assert plain(second.concepts()) == plain(concepts)


@pytest.mark.parametrize("name", ["a.tbx", "a.xlsx", "a.csv"])
@quick
@given(GLOSSARIES)
def test_an_export_that_is_read_back_changes_nothing(tmp_path, name, concepts):
    termbase = Termbase("en", concepts)
    report = read(termbase, export(termbase, tmp_path / name))
    assert (report.rows, termbase.changed_concepts()) == ([], {})
