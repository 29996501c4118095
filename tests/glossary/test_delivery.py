"""Each format of the glossary, as a real consumer reads it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

import lexstats
from lexstats import StateError, UsageError

AWKWARD = ["#1 blade", "a,b", "c=>d", "back\\slash", '<R&D> "x"']
JARS = [
    jar
    for part in ("core", "analyzers-common", "analyzers-kuromoji")
    for jar in Path("/usr/share/java").glob(f"lucene-{part}-8*.jar")
]


@pytest.fixture(scope="module")
def reviewed(small, tmp_path_factory):
    db = lexstats.open_rows(shutil.copy(small.path, tmp_path_factory.mktemp("out") / "db.duckdb"))
    db.review_join("wind farm", "wind park")
    db.review_forbid("turbine field", use="wind farm")
    db.review_edit(
        "wind farm",
        definition='A <site> & "more".\nSecond line.',
        note="Ours",
        translations={"de": ["Windpark", "Windfarm"], "ja": "風力発電所"},
    )
    db.review_join("tip speed ratio", "TSR")
    db.review_add("angle", "angle of attack", "high angle of attack", *AWKWARD)
    db.review_join(*AWKWARD)
    db.review_reject("rotor")
    return db


@pytest.fixture
def export(reviewed, tmp_path):
    def export(to, db=reviewed, **options):
        db.export(to, tmp_path / f"out.{to}", **options)
        return tmp_path / f"out.{to}"

    return export


def lucene(*arguments):
    if len(JARS) < 3 or not shutil.which("javac"):
        pytest.skip("needs a JDK and Debian's liblucene8-java")
    source = Path(__file__).with_name("Consumer.java")
    command = ["java", "-cp", os.pathsep.join(map(str, JARS)), source, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_translate_toolkit_reads_the_tbx(export):
    tbx = pytest.importorskip("translate.storage.tbx")
    store = tbx.tbxfile.parsestring(export("tbx").read_bytes(), "en", "de")
    units = {unit.source: unit for unit in store.units}
    farm = units["wind farm"]
    assert farm.target == "Windpark"
    assert [(term.text, term.deprecated) for term in farm.get_source_terms()] == [
        ("wind farm", False),
        ("wind park", False),
        ("turbine field", True),
    ]
    notes = {note.category: note.text for note in farm.get_source_terms()[0].notes}
    assert notes["definition"].startswith('A <site> & "more".')
    assert "wind farm" in notes["context"]
    assert "nacelle" in units
    assert not units.keys() & {"rotor", "TSR", "wind park"}


def test_tbx_reads_back_without_loss(reviewed, db, export):
    path = export("tbx", accepted=True)
    first = path.read_bytes()
    db.review_import(path)
    assert db.glossary().rows == reviewed.glossary().rows
    assert export("tbx", db, accepted=True).read_bytes() == first


def test_top_counts_concepts_and_options_are_checked(reviewed, db, tmp_path):
    assert reviewed.export(output=tmp_path / "a.tbx", top=6).rows[0][1] == 6
    with pytest.raises(StateError, match="has been accepted"):
        db.export(output=tmp_path / "b.tbx", accepted=True)
    with pytest.raises(StateError, match="Japanese"):
        db.export("kuromoji", tmp_path / "b.txt")
    for options in ({"one_way": True}, {"top": 0}, {"base": "no iri"}):
        with pytest.raises(UsageError):
            db.export(output=tmp_path / "b.ttl", **options)
    assert not list(tmp_path.glob("b.*"))


def test_rdflib_reads_the_skos(export):
    rdflib = pytest.importorskip("rdflib")
    skos, base = rdflib.SKOS, rdflib.Namespace("https://example.org/t/")
    graph = rdflib.Graph().parse(export("skos", base=base.rstrip("/")), format="turtle")

    def values(name, relation):
        return {str(value) for value in graph.objects(base[name], relation)}

    assert values("wind%20farm", skos.prefLabel) == {"wind farm", "Windpark", "風力発電所"}
    assert values("wind%20farm", skos.altLabel) == {"wind park", "windfarm", "Windfarm"}
    assert values("wind%20farm", skos.hiddenLabel) == {"turbine field"}
    assert values("wind%20farm", skos.definition) == {'A <site> & "more".\nSecond line.'}
    assert values("%231%20blade", skos.altLabel) == set(AWKWARD[1:])
    assert values("offshore%20wind%20farm", skos.broader) == {f"{base}wind%20farm"}
    assert values("angle%20of%20attack", skos.broader) == {f"{base}angle"}
    assert values("high%20angle%20of%20attack", skos.broader) == {f"{base}angle%20of%20attack"}
    assert set(graph.objects(None, skos.broader)) <= set(graph.subjects(None, skos.Concept))


def test_lucene_parses_the_synonyms(export, tmp_path):
    one_way = export("solr", one_way=True).rename(tmp_path / "one-way.txt")
    heads = {
        AWKWARD[0]: AWKWARD[1:],
        "tip speed ratio": ["TSR"],
        "wind farm": ["wind park", "turbine field", "windfarm"],
    }
    rules = {f"{term}\t{head}" for head, terms in heads.items() for term in terms}
    assert set(lucene("synonyms", one_way)) == rules
    groups = [[head, *terms] for head, terms in heads.items()]
    both_ways = {f"{a}\t{b}" for group in groups for a in group for b in group if a != b}
    assert set(lucene("synonyms", export("solr"))) == both_ways


def test_kuromoji_keeps_the_terms_whole(make, export, file):
    db = make(["大規模言語モデル(LLM)を使う。形態素解析を行う。大規模言語モデルは大きい。"])
    db.review_add("形態素解析", "C#言語", "1,2-ジオール", "Web API 層")
    path = export("kuromoji", db)
    assert "形態素解析,形態素解析,ケイタイソカイセキ,カスタム名詞\n" in path.read_text("utf-8")
    text = file("大規模言語モデルで形態素解析と1,2-ジオール", "text.txt")
    tokens = ["大規模言語モデル", "で", "形態素解析", "と", "1,2-ジオール"]
    assert lucene("kuromoji", path, text) == tokens


def test_kuromoji_gets_no_short_word_that_would_cut_others(make, export, file):
    db = make(["人が検索エンジンを使う。人は多い。"])
    path = export("kuromoji", db, all=True)
    text = file("人工と検索エンジン", "text.txt")
    assert lucene("kuromoji", path, text) == ["人工", "と", "検索エンジン"]


def test_each_term_gets_its_example_from_the_part_in_its_language(tmp_path):
    db = lexstats.open_rows(tmp_path / "two.duckdb")
    english, japanese = "The gearbox drives the rotor of the turbine.", "増速機が風車を動かします。"
    db.ingest(texts=[english, english.replace("rotor", "shaft"), japanese])
    db.review_accept(["gearbox", "風車"])
    for corpus in db.info().records():
        path = tmp_path / f"{corpus['corpus']}.tbx"
        db.export(output=path, accepted=True, corpus=corpus["corpus"])
        text = path.read_text(encoding="utf-8")
        assert english in text
        assert japanese in text
