"""An import adds to the user's own work, and overrules it only on request."""

import openpyxl
import pytest

import lexstats
from lexstats.glossary import storage

CLIENT = """<martif type="TBX" xml:lang="en"><text><body><termEntry id="C-1">
  <descrip type="subjectField">Wind</descrip>
  <langSet xml:lang="en-US"><descrip type="definition">{definition}</descrip>
    <tig><term>nacelle</term></tig></langSet>
  <langSet xml:lang="ja-JP"><tig><term>{translation}</term></tig></langSet>
</termEntry></body></text></martif>"""


def glossary(db):
    """Each concept's terms by language, with a star before one that is forbidden."""
    return [
        {
            own.code: ["*" * (term.status == "forbidden") + term.text for term in own.ranked()]
            for own in concept.languages
        }
        for concept in concepts(db)
    ]


def concepts(db):
    with db._session() as session:
        return storage.load(session, db._find(session, None)).concepts()


def entry(db, term):
    return next(row for row in db.glossary(term).records() if row["term"] == term)


@pytest.fixture
def edit(tmp_path):
    """Change cells of the exported workbook, by term and heading."""

    def edit(changes, path=tmp_path / "a.xlsx"):
        book = openpyxl.load_workbook(path)
        header = [cell.value for cell in book.active[1]]
        for row in book.active.iter_rows(min_row=2):
            for name, value in changes.get(row[header.index("term")].value, {}).items():
                row[header.index(name)].value = value
        book.save(path)
        return path

    return edit


def test_conflicts_are_listed_and_the_rest_is_applied(db, file):
    db.review_edit("rotor", definition="Mine.", translations={"de": "Rotor"})
    db.review_reject("hub")
    db.review_forbid("wind park", use="wind farm")
    rows = "rotor,Läufer,Theirs.,New\nHubs,Nabe,,\nwind park,,,\ngearbox,Getriebe,,\n"
    path = file(f"English,German,Definition,Note\n{rows}")
    trial = db.review_import(path, dry_run=True).records()
    assert sorted((row["outcome"], row["term"], row["field"]) for row in trial) == [
        ("added", "gearbox", None),
        ("changed", "rotor", "note"),
        ("conflict", "hub", "status"),
        ("conflict", "rotor", "definition"),
        ("conflict", "rotor", "translation"),
        ("conflict", "wind park", "status"),
    ]
    assert len(glossary(db)) == 2
    assert "4 conflicts" in "".join(db.review_import(path).notes)
    assert (entry(db, "rotor")["definition"], entry(db, "rotor")["note"]) == ("Mine.", "New")
    assert glossary(db) == [
        {"en": ["rotor"], "de": ["Rotor"]},
        {"en": ["wind farm", "*wind park"]},
        {"en": ["gearbox"], "de": ["Getriebe"]},
    ]
    db.review_import(path, overwrite=True)
    assert entry(db, "rotor")["definition"] == "Theirs."
    assert glossary(db) == [
        {"en": ["rotor"], "de": ["Läufer"]},
        {"en": ["wind farm", "wind park"]},
        {"en": ["gearbox"], "de": ["Getriebe"]},
        {"en": ["hub"], "de": ["Nabe"]},
    ]


@pytest.mark.parametrize(
    "rows", ["rotor,rejected,", "rotor,forbidden,", "rotor,undecided,", "wheel,accepted,rotor"]
)
def test_a_client_neither_rejects_nor_forbids_what_was_accepted(db, file, state, rows):
    db.review_accept("rotor")
    assert "1 conflict" in "".join(db.review_import(file(f"term,status,avoid\n{rows}\n")).notes)
    assert state(db)["rotor"] == ("rotor", "preferred")
    db.review_import(file(f"term,status,avoid\n{rows}\n"), overwrite=True)
    assert state(db).get("rotor", ("", "forbidden"))[1] == "forbidden"


def test_a_clients_second_version_replaces_only_their_first(db, file):
    db.review_edit("nacelle", definition="Mine.")
    db.review_import(file(CLIENT.format(definition="One.", translation="ゴンドラ"), "1.tbx"))
    db.review_import(file(CLIENT.format(definition="Two.", translation="ナセル"), "2.tbx"))
    assert glossary(db) == [{"en-US": ["nacelle"], "ja-JP": ["ナセル"]}]
    row = entry(db, "nacelle")
    assert (row["id"], row["subject"], row["definition"]) == ("C-1", "Wind", "Mine.")


def test_only_the_cells_edited_since_an_export_apply(db, edit, tmp_path):
    for term in ("rotor", "hub", "gearbox", "nacelle"):
        db.review_edit(term, definition="Old.", translations={"de": ["Alt", "Eins"]})
    db.export(output=tmp_path / "a.xlsx")
    db.review_edit("rotor", definition="Newer.")
    db.review_edit("hub", definition="Newer.")
    db.review_reset("gearbox")
    db.review_reject("grid")
    changes = {
        "rotor": {"translation_de": "Eins; Rotor"},
        "hub": {"definition": "Edited."},
        "nacelle": {"term": "Nacelle housing", "definition": "-"},
    }
    notes = "".join(db.review_import(edit(changes)).notes)
    assert glossary(db) == [
        {"en": ["rotor"], "de": ["Eins", "Rotor"]},
        {"en": ["hub"], "de": ["Alt", "Eins"]},
        {"en": ["Nacelle housing"], "de": ["Alt", "Eins"]},
    ]
    definitions = [entry(db, term)["definition"] for term in ("rotor", "hub", "Nacelle housing")]
    assert definitions == ["Newer.", "Newer.", None]
    assert "'Newer.' in the glossary, 'Edited.' in the file" in notes


def test_a_sheet_is_corrected_and_read_again(db, edit, file, state, tmp_path):
    db.review_edit("rotor", definition="Old.", translations={"de": "Alt"})
    db.export(output=tmp_path / "a.xlsx")
    changes = {
        "rotor": {"definition": "Tpyo.", "translation_de": "Neu"},
        "hub": {"definition": "Tpyo."},
        "grid": {"status": "rejected"},
        "cable": {"status": "accepted"},
    }
    db.review_import(edit(changes))
    changes = {
        "rotor": {"definition": "Old.", "translation_de": "Rotor"},
        "hub": {"definition": "Typo."},
        "grid": {"status": "accepted"},
        "cable": {"status": "rejected"},
    }
    assert "conflict" not in "".join(db.review_import(edit(changes)).notes)
    assert glossary(db) == [{"en": ["rotor"], "de": ["Rotor"]}, {"en": ["hub"]}, {"en": ["grid"]}]
    assert [entry(db, term)["definition"] for term in ("rotor", "hub")] == ["Old.", "Typo."]
    db.review_import(file("term,definition\nhub,Theirs.\n"))
    assert entry(db, "hub")["definition"] == "Typo."


def test_a_definition_of_the_concept_conflicts_with_that_of_its_language(db, file):
    db.review_edit("nacelle", definition="Mine.")
    text = CLIENT.format(definition="", translation="ナセル").replace("subjectField", "definition")
    assert "'Mine.' in the glossary, 'Wind'" in "".join(db.review_import(file(text, "a.tbx")).notes)


def test_a_row_that_was_copied_and_typed_over_is_a_new_concept(db, tmp_path):
    db.review_edit("rotor", translations={"de": "Rotor"})
    db.export(output=(path := tmp_path / "a.xlsx"), accepted=True)
    book = openpyxl.load_workbook(path)
    typed = {"rotor": "hub", "Rotor": "Nabe"}
    book.active.append([typed.get(cell.value, cell.value) for cell in book.active[2]])
    book.save(path)
    db.review_import(path)
    assert glossary(db) == [{"en": ["rotor"], "de": ["Rotor"]}, {"en": ["hub"], "de": ["Nabe"]}]


def test_a_proposal_counts_once_it_is_edited_or_its_mark_is_deleted(make, edit, tmp_path):
    db = make(["A rotor is a wheel with blades. A hub is a casting. A nacelle is a housing."])
    db.export(output=tmp_path / "a.xlsx")
    cells = {
        cell.value for row in openpyxl.load_workbook(tmp_path / "a.xlsx").active for cell in row
    }
    assert "[proposed] A hub is a casting." in cells
    changes = {
        "rotor": {"status": "accepted"},
        "hub": {"definition": "A hub is a casting."},
        "nacelle": {"definition": "[proposed] The housing."},
    }
    db.review_import(edit(changes))
    assert {
        row["term"]: (row["definition"], row["example"]) for row in db.glossary().records()
    } == {
        "rotor": (None, None),
        "hub": ("A hub is a casting.", None),
        "nacelle": ("The housing.", None),
    }


@pytest.mark.parametrize("to", ["tbx", "tbx2019", "multiterm", "omegat", "deepl", "csv"])
def test_a_draft_that_is_read_back_decides_nothing(db, tmp_path, to):
    db.review_join("wind farm", "wind park")
    db.review_edit("wind farm", definition="A site.", translations={"ja": ["風力発電所", "風車群"]})
    path = tmp_path / {"omegat": "a.txt", "deepl": "a.tsv"}.get(to, f"a.{to}")
    db.export(to, path)
    assert db.review_import(path).rows == []


NET = [{"en": ["net"], "ja": ["ネット"]}, {"en": ["net"], "ja": ["正味"]}]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.csv", "No.;English term;Japanese term\n1;net;ネット\n2;net;正味\n3;net;正味\n", NET),
        ("a.csv", "用語集\n\n英語,日本語訳\nnet,ネット\nnet,正味\n", NET),
        ("a.csv", "Source,Target\nnet,ネット\nnet,正味\n", NET),
        ("a.csv", "net,ネット,EN,JA\nnet,正味,EN,JA\n", NET),
        ("a.txt", '# a comment\nnet\tネット\t"a note\nnet\t正味\n', NET),
        ("a.txt", "word\tワード\n", [{"en": ["word"], "ja": ["ワード"]}]),
        ("a.txt", "正味\tnet\n", [{"ja": ["正味"], "en": ["net"]}]),
        ("a.txt", "net\tNetz\n", [{"en": ["net"], "und": ["Netz"]}]),
        (
            "a.csv",
            "English (US),English (UK),Japanese (JP),Do not use (JA)\nhood,bonnet,フード,蓋\n",
            [{"en-US": ["hood"], "en-GB": ["bonnet"], "ja-JP": ["フード", "*蓋"]}],
        ),
        (
            "a.csv",
            "EN,JA,Status\nnet,網,deprecated\nnet,ネット,approved\nmesh,ネット,deprecated\nvia,ビア,draft\n",
            [{"en": ["net", "*mesh"], "ja": ["ネット", "*網"]}],
        ),
    ],
    ids=range(10),
)
def test_a_clients_layout_is_read_into_a_new_file(tmp_path, file, name, text, expected):
    db = lexstats.open_rows(tmp_path / "new.duckdb")
    assert len(db.review_import(file(text, name), dry_run=True).rows) == len(expected)
    assert not db.path.exists()
    db.review_import(file(text, name))
    assert glossary(db) == expected
    assert db.review_import(file(text, name)).rows == []


def test_every_sheet_is_read_and_a_cover_is_named(db, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Confidential"])
    for title, row in ("One", [1, "hub", "Nabe"]), ("Two", [1, "rotor", "Rotor"]):
        sheet = book.create_sheet(title)
        sheet.append(["ID", "English", "German"])
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert "'Sheet'" in "".join(db.review_import(tmp_path / "a.xlsx").notes)
    assert glossary(db) == [{"en": ["hub"], "de": ["Nabe"]}, {"en": ["rotor"], "de": ["Rotor"]}]
