"""Spreadsheets and TBX files are applied whole, or not at all."""

import pandas as pd
import pytest

from lexstats import InputError


def test_an_exported_sheet_is_filled_in_and_read_back(db, state, tmp_path, column):
    openpyxl = pytest.importorskip("openpyxl")
    path = tmp_path / "terms.xlsx"

    def fill(changes):
        db.export(output=path)
        book = openpyxl.load_workbook(path)
        header = [cell.value for cell in book.active[1]]
        for row in book.active.iter_rows(min_row=2):
            for name, value in changes.get(row[1].value, {}).items():
                row[header.index(name)].value = value
        book.save(path)
        return db.review_import(path)

    fill(
        {
            "wind park": {"merge_into": "Wind farm", "translation": "de: Windpark"},
            "rotor": {"status": " Accept ", "definition": "=Blades and hub"},
            "hub": {"status": "no"},
        }
    )
    assert state(db) == {
        "rotor": ("rotor", "preferred"),
        "wind farm": ("wind farm", "preferred"),
        "wind park": ("wind farm", "admitted"),
    }
    assert column(db.glossary(status="rejected")) == ["hub"]
    assert fill({}).rows == []
    db.export(output=tmp_path / "terms.csv")
    assert db.review_import(tmp_path / "terms.csv").rows == []
    fill({"wind park": {"translation_de": "Park"}, "wind farm": {"status": "rejected"}})
    (park,) = db.glossary("wind park").records()
    assert (park["concept"], park["translations"][0]["translation"]) == ("wind park", "Park")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Term;Status\r\nrotor;Accepted\r\n;\r\nhub;REJECTED\r\n", "cp1252"),
        ("My review\n\nterm\tstatus\nrotor\tyes\nhub\tno\n", "utf-16"),
        ("用語,判定,備考\nrotor,○,確認した用語です\nhub,×,\n", "cp932"),
        ("rotor,accept\nhub,reject\n", "utf-8-sig"),
    ],
)
def test_a_sheet_is_read_as_people_save_it(db, file, text, encoding):
    changes = db.review_import(file(text, encoding=encoding)).records()
    assert {c["term"]: c["status"] for c in changes} == {"rotor": "accepted", "hub": "rejected"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("hub,maybe,", r"row 3: the status 'maybe' is unknown"),
        ("hub,,nacelle\nnacelle,,gearbox\ngearbox,,hub", r"row 5: .*cycle"),
        ("wind farm,preferred,\nwind park,preferred,wind farm", r"row 4: two preferred.*row 3"),
        ("rotor,rejected,", r"row 3: 'rotor' has another status in row 2"),
        ("hub,rejected,\nnacelle,,hub", r"row 4: 'hub', to merge into"),
        ("hub,,rotr", r"row 3: 'rotr', to merge into"),
        (",accepted,", r"row 3: the term is missing"),
        ("\n".join(f"t{n},,rotor" for n in range(100)), r"row \d+: .*more than 100 terms"),
    ],
    ids=range(8),
)
def test_a_fault_is_refused_with_its_row_and_nothing_is_applied(db, file, rows, message):
    with pytest.raises(InputError, match=message):
        db.review_import(file(f"term,status,merge_into\nrotor,accepted,\n{rows}\n"))
    assert db.review_history().rows == []


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no term"), ("a,b\nc,d\n", "headed")],
)
def test_a_file_that_makes_no_glossary_is_refused(db, file, text, message):
    with pytest.raises(InputError, match=message):
        db.review_import(file(text))


def test_the_glossary_report_reads_back(db, cli, file):
    db.review_forbid("wind park", use="wind farm")
    db.review_edit("wind farm", definition="A site.", translations={"de": "Windpark"})
    db.review_accept("hub")
    glossary, path = db.glossary().rows, file(cli("glossary", "--format", "csv", db=db).stdout)
    db.review_reset("wind park", "wind farm", "hub")
    db.review_import(path)
    assert db.glossary().rows == glossary


def test_a_note_alone_accepts_nothing(db, file):
    assert db.review_import(file("term,status,note\nhub,,ask the client\n")).rows == []


def test_a_clients_table_hides_its_terms_from_the_new_ones(db, file, state, column):
    table = (
        "English,Japanese,Synonyms,Abbreviation,Do not use,Owner\n"
        "Wind Farms,風力発電所,wind park,,turbine field; mill yard,energy\n"
        "tip-speed ratio,周速比,,TSR,,\n"
    )
    assert "Owner" in " ".join(db.review_import(file(table)).notes)
    assert state(db)["mill yard"] == ("Wind Farms", "forbidden")
    assert column(db.glossary("TSR"), "term_type") == [None, "acronym"]
    known = {"wind farm", "wind park", "tip speed ratio", "TSR"}
    assert known <= set(column(db.terms(all=True))) - set(column(db.terms(all=True, new=True)))
    db.review_undo()
    assert state(db) == {}


def test_a_list_and_a_queue_are_read_too(db, file, cli, column):
    cli("review", "reject", "--file", file("hub\n1,2-diol\n", "bad.txt"), db=db)
    assert column(db.glossary(status="rejected")) == ["1,2-diol", "hub"]
    db.review_import(file("term,synonym,status\nwind farm,wind park,y\nwind farm,grid,n\na,b,\n"))
    assert db.review_pairs().rows == [("grid", "wind farm", 0), ("wind farm", "wind park", 1)]


def test_tbx_of_2019_with_tags_and_of_2008_with_groups(db, file, state):
    new = """<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:m="m"><text><body><conceptEntry>
      <langSec xml:lang="EN-gb"><m:definition>A <hi>site</hi>.</m:definition>
        <termSec><term>wind park</term>
          <m:administrativeStatus>supersededTerm-admn-sts</m:administrativeStatus></termSec>
        <termSec><term>wind farm</term></termSec></langSec>
      </conceptEntry></body></text></tbx>"""
    old = """<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE martif SYSTEM "absent.dtd">
      <martif><text><body><termEntry><langSet xml:lang="en">
        <ntig><termGrp><term>hub</term></termGrp></ntig><tig><term>boss</term></tig>
      </langSet></termEntry></body></text></martif>"""
    db.review_import(file(new, "new.tbx"))
    db.review_import(file(old, "old.xml", "utf-16"))
    assert state(db) == {
        "wind farm": ("wind farm", "preferred"),
        "wind park": ("wind farm", "forbidden"),
        "hub": ("hub", "preferred"),
        "boss": ("hub", "admitted"),
    }
    assert db.glossary("wind park").records()[0]["definition"] == "A site."
    with pytest.raises(InputError, match="line 2"):
        db.review_import(file(new[:110], "cut.tbx"))


def test_a_dataframe_is_read_as_a_sheet(db, state):
    db.review_import(pd.DataFrame({"term": ["rotor", "hub"], "status": ["accepted", None]}))
    assert state(db) == {"rotor": ("rotor", "preferred")}
