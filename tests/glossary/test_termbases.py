"""A client's termbase comes back whole, and the translators' tools read what is written."""

import shutil
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest
from lxml import etree

import lexstats
from lexstats import UsageError

OMEGAT = Path("/usr/share/omegat/OmegaT.jar")
STATUS = '<termNote type="administrativeStatus">{}Term-admn-sts</termNote>'.format
CLIENT = f"""<martif type="TBX" xml:lang="en"><martifHeader><fileDesc>
<titleStmt><title>Boards</title></titleStmt><sourceDesc><p>Acme</p></sourceDesc></fileDesc>
</martifHeader><text><body>
<termEntry id="C-1"><descrip type="subjectField">Boards</descrip><note>One</note><note>Two</note>
<transacGrp><transac type="transactionType">origination</transac><date>2020-01-02</date>
<transacNote type="responsibility" target="p1">Editor</transacNote></transacGrp>
<xref type="xGraphic" target="pad.png">Picture</xref>
<langSet xml:lang="en-US"><descripGrp><descrip type="definition">A <hi>copper</hi> pad.</descrip>
<admin type="source">Handbook</admin></descripGrp>
<tig id="t1"><term>footprint</term><termNote type="partOfSpeech">Noun</termNote>
<admin type="customerSubset">Acme</admin></tig></langSet>
<langSet xml:lang="ja-JP"><tig><term>モジュール</term>{STATUS("superseded")}</tig>
<ntig><termGrp><term>フットプリント</term>{STATUS("preferred")}
<termCompList type="termElement"><termComp>フット</termComp></termCompList></termGrp>
<descrip type="context">例です。</descrip></ntig></langSet></termEntry>
<termEntry id="C-2"><langSet xml:lang="en-US"><tig><term>net</term></tig></langSet>
<langSet xml:lang="ja-JP"><tig><term>ネット</term></tig></langSet>
<langSet xml:lang="de"><tig><term>Netz</term></tig></langSet></termEntry>
<termEntry id="C-3"><langSet xml:lang="en-US"><tig><term>net</term></tig></langSet>
<langSet xml:lang="ja-JP"><tig><term>正味</term></tig></langSet></termEntry>
<termEntry id="C-4"><langSet xml:lang="en-US"><tig><term>#Acme</term>
<descrip type="Translation needed">No</descrip></tig></langSet></termEntry>
</body><back><refObjectList type="respPerson"><refObject id="p1"><item type="fn">Editor</item>
</refObject></refObjectList></back></text></martif>"""
MULTITERM = """<?xml version="1.0" encoding="UTF-16"?><mtf><conceptGrp><concept>7</concept>
<system type="entryClass">Unspecified</system>
<transacGrp><transac type="origination">super</transac><date>2020-01-02T03:04:05</date></transacGrp>
<descripGrp><descrip type="Domain">Wind</descrip></descripGrp>
<languageGrp><language type="English" lang="EN-GB"/><termGrp><term>hub</term>
<descripGrp><descrip type="Definition">The centre of a <xref Tlink="English:rotor">rotor</xref>.</descrip>
<descripGrp><descrip type="Source">Handbook</descrip></descripGrp></descripGrp></termGrp></languageGrp>
<languageGrp><language type="Japanese" lang="JA"/>
<termGrp><term>轂</term><descripGrp><descrip type="Status">Forbidden</descrip></descripGrp></termGrp>
<termGrp><term>ハブ</term></termGrp></languageGrp></conceptGrp></mtf>"""  # noqa: E501


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    (folder / "client.tbx").write_text(CLIENT, "utf-8")
    db = lexstats.open_rows(folder / "db.duckdb")
    db.review_import(folder / "client.tbx")
    return db


@pytest.fixture
def export(client, tmp_path):
    def export(to, db=client, **options):
        path = tmp_path / ("glossary.txt" if to == "omegat" else f"out.{to}")
        db.export(to, path, accepted=True, **options)
        return path

    return export


def said(root):
    """Each element with its attributes and text, under the names of those that it lies in."""
    return {
        (
            *(above.tag for above in node.iterancestors()),
            node.tag,
            *node.items(),
            (node.text or "").strip(),
        )
        for node in root.iterdescendants()
    }


@pytest.mark.parametrize("through", ["tbx", "tbx2019", "xlsx"])
def test_a_clients_tbx_comes_back_with_all_that_it_had(export, tmp_path, through):
    other = lexstats.open_rows(tmp_path / "other.duckdb")
    other.review_import(export(through))
    sent, back = etree.fromstring(CLIENT), etree.parse(export("tbx", other)).getroot()
    part = "text/body" if through == "xlsx" else "."
    assert said(sent.find(part)) <= said(back.find(part))
    assert back.findtext(".//langSet[2]//term") == "フットプリント"


def test_an_edit_takes_the_place_of_what_the_client_wrote(db, file, export):
    db.review_import(file(CLIENT, "client.tbx"))
    db.review_edit("footprint", definition="Mine.")
    text = export("tbx", db).read_text("utf-8")
    assert ">Mine.<" in text
    assert "copper" not in text


@pytest.mark.skipif(not OMEGAT.exists(), reason="needs Debian's omegat")
def test_tbx_is_valid_by_the_schema_that_omegat_has(db, export, tmp_path):
    zipfile.ZipFile(OMEGAT).extractall(tmp_path, ["schemas/tbx.xsd", "schemas/xml.xsd"])
    text = (
        (tmp_path / "schemas/tbx.xsd")
        .read_bytes()
        .replace(b"http://www.w3.org/2001/xml.xsd", b"xml.xsd")
    )
    schema = etree.XMLSchema(etree.fromstring(text, base_url=str(tmp_path / "schemas/tbx.xsd")))
    schema.assertValid(etree.parse(export("tbx")))
    db.review_edit("wind farm", definition="A site.", translations={"de": "Windpark"})
    db.export(output=tmp_path / "draft.tbx")
    schema.assertValid(etree.parse(tmp_path / "draft.tbx"))


def test_tbx_of_2019_has_its_own_names(export):
    root = etree.parse(export("tbx2019")).getroot()
    assert (root.tag, root.get("style")) == ("{urn:iso:std:iso:30042:ed-2}tbx", "dca")
    assert (
        root.findtext("{*}text/{*}body/{*}conceptEntry/{*}langSec/{*}termSec/{*}term")
        == "footprint"
    )


@pytest.mark.skipif(not (OMEGAT.exists() and shutil.which("javac")), reason="needs omegat, a JDK")
def test_omegat_reads_its_glossary(export):
    path = export("omegat", languages="en,ja")
    command = ["java", "-cp", OMEGAT, Path(__file__).with_name("OmegaT.java"), path]
    assert subprocess.check_output(command, encoding="utf-8").splitlines() == [
        "footprint|フットプリント|Do not use: モジュール. A copper pad. One Two (Boards)",
        "net|ネット|",
        "net|正味|",
        " #Acme|#Acme|Do not translate.",
    ]


def test_deepl_gets_one_translation_for_each_term(client, export, tmp_path):
    entries = pytest.importorskip("deepl").convert_tsv_to_dict
    report = client.export("deepl", tmp_path / "a.tsv", languages="ja")
    assert entries((tmp_path / "a.tsv").read_text("utf-8")) == {
        "footprint": "フットプリント",
        "#Acme": "#Acme",
    }
    assert "left out: net" in "".join(report.notes)
    backwards = entries(export("deepl", languages="ja,en").read_text("utf-8"))
    assert backwards == {
        "フットプリント": "footprint",
        "ネット": "net",
        "正味": "net",
        "#Acme": "#Acme",
    }
    with pytest.raises(UsageError, match="de, ja"):
        export("deepl")


def test_multiterm_is_read_and_written_again(db, file, export):
    db.review_import(file(MULTITERM, "client.xml", "utf-16"))
    (row,) = (row for row in db.glossary().records() if row["term"] == "hub")
    assert (row["id"], row["subject"], row["language"]) == ("7", "Wind", "en-GB")
    assert row["definition"] == "The centre of a rotor."
    back = etree.parse(export("multiterm", db))
    assert back.xpath("//concept/text() | //transac/text() | //term/text()") == [
        "7",
        "super",
        "hub",
        "ハブ",
        "轂",
    ]
    assert back.xpath("//descrip[@type='Status' or .='Handbook']/text()") == [
        "Handbook",
        "Forbidden",
    ]
    assert back.xpath("//language/@lang") == ["EN-GB", "JA"]
    assert "deprecatedTerm" in export("tbx", db).read_text("utf-8")


def test_the_workbook_shows_the_term_itself_and_no_statistics(make, export):
    text = "An offshore wind farm is far from the coast of the land, and has many more turbines. "
    db = make([text + "Each wind farm operator is paid. We built a wind farm."])
    db.review_add("wind farm", "farm", "built")

    def rows(**options):
        header, *body = openpyxl.load_workbook(export("xlsx", db, **options)).active.values
        return {
            row["term"]: row for row in (dict(zip(header, cells, strict=True)) for cells in body)
        }

    found = rows()
    assert found["wind farm"]["example"] == found["built"]["example"] == "We built a wind farm."
    assert found["farm"]["example"] is None
    assert "freq" not in found["wind farm"]
    assert rows(statistics=True)["wind farm"]["freq"] == 3
