"""A translator's work on a glossary in two languages: sheets, versions, pairs and checks."""

import io
import shutil
from pathlib import Path

import openpyxl
import pytest

import lexstats
from lexstats.glossary import storage
from lexstats.model.errors import LexstatsError, NotFoundError, StateError

MEMORY = Path(__file__).parents[1] / "samples/translations/memory.tmx"


@pytest.fixture
def new(tmp_path):
    return lexstats.open_rows(tmp_path / "new.duckdb")


@pytest.fixture(scope="module")
def aligned(tmp_path_factory):
    db = lexstats.open_rows(tmp_path_factory.mktemp("memory") / "db.duckdb")
    db.ingest([MEMORY])
    return db.path


@pytest.fixture
def memory(aligned, tmp_path):
    return lexstats.open_rows(shutil.copy(aligned, tmp_path / "memory.duckdb"))


def concepts(db):
    with db._session() as session:
        return storage.load(session, db._find(session, None)).concepts()


def terms(db):
    """Each concept's terms, with a star before one that is forbidden."""
    return [
        " ".join(
            f"{own.code}:{'*' * (t.status == 'forbidden')}{t.text}" for own, t in c.all_terms()
        )
        for c in concepts(db)
    ]


def exported(db, to, **options):
    report = db.export(output=(output := io.BytesIO()), to=to, **options)
    return output.getvalue().decode(), report.notes


def tbx(**entries):
    def language(code, texts):
        tigs = "".join(f"<tig><term>{text}</term></tig>" for text in texts.split(","))
        return f'<langSet xml:lang="{code}">{tigs}</langSet>' if texts else ""

    body = "".join(
        f'<termEntry id="{id}">{language("en", en)}{language("ja-JP", ja)}</termEntry>'
        for id, (en, ja) in entries.items()
    )
    return f'<martif type="TBX" xml:lang="en"><text><body>{body}</body></text></martif>'


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        (
            "English,Status,Japanese,Status\nmotor,preferred,モーター,deprecated",
            "en:motor ja:*モーター",
        ),
        (
            "Term (EN),Term (JA),Status (JA)\nmotor,電動機,preferred\nmotor,モーター,deprecated",
            "en:motor ja:電動機 ja:*モーター",
        ),
        ("English,Japanese\nmotor,電動機、モーター", "en:motor ja:電動機 ja:モーター"),
        ("English,Japanese\nmotor,電動機／モーター", "en:motor ja:電動機 ja:モーター"),
        (
            "English,Japanese (preferred),Japanese (deprecated)\nshaft,軸,シャフト",
            "en:shaft ja:軸 ja:*シャフト",
        ),
        (
            "English,Japanese,Forbidden\nfan,送風機,ファン;vent",
            "en:fan en:*vent ja:送風機 ja:*ファン",
        ),
        ("英語,日本語,NG訳,状態\nvalve,弁,バルブ,承認済み", "en:valve ja:弁 ja:*バルブ"),
        ("en,de,Forbidden translation\nfan,Lüfter,Fan", "en:fan de:Lüfter de:*Fan"),
        ("Preferred term,Deprecated term\nallowlist,whitelist", "en:allowlist en:*whitelist"),
        ("誤,正\nサーバ,サーバー", "ja:サーバー ja:*サーバ"),
        ("English,Japanese\non/off,オン／オフ", "en:on/off ja:オン／オフ"),
        ("English,Japanese\nConfirm,はい、続行", "en:Confirm ja:はい、続行"),
    ],
)
def test_a_clients_sheet_means_what_it_says(new, file, sheet, wanted):
    new.review_import(file(sheet))
    assert terms(new) == [wanted]


def test_a_later_version_replaces_the_terms_of_the_earlier(new, file):
    same = {"C": ("rotor", "ローター"), "D": ("hub", "ハブ")}
    first = tbx(
        A=("key,button,switch", "キー"), B=("boot loader", "ローダー"), **same, E=("pump", "")
    )
    new.review_import(file(first, "v1.tbx"))
    new.review_edit("switch", note="Mine.")
    second = tbx(A=("key", ""), B=("bootloader", "ブートローダ"), **same)
    notes = new.review_import(file(second, "v2.tbx")).notes
    assert terms(new)[:2] == ["en:key en:switch ja-JP:キー", "en:bootloader ja-JP:ブートローダ"]
    assert any("'boot loader' → 'bootloader'" in note for note in notes)
    assert any("lacks, such as 'pump' (E)" in note for note in notes)


def test_another_termbase_with_the_same_ids_replaces_nothing(new, file):
    new.review_import(file(tbx(A=("key", "キー"), B=("hub", "ハブ")), "one.tbx"))
    new.review_import(file(tbx(A=("pump", "ポンプ"), B=("hub", "ハブ")), "other.tbx"))
    assert terms(new) == ["en:key ja-JP:キー", "en:hub ja-JP:ハブ", "en:pump ja-JP:ポンプ"]


def test_a_language_has_one_column_with_or_without_its_region(new, file, tmp_path):
    new.review_import(file(tbx(A=("key", "キー")), "client.tbx"))
    new.review_import(file("English,Japanese,forbidden_ja\nhub,ハブ,こしき"))
    new.export(output=tmp_path / "a.xlsx", accepted=True)
    header = next(openpyxl.load_workbook(tmp_path / "a.xlsx").active.values)
    assert [name for name in header if "_ja" in name] == ["translation_ja-JP", "forbidden_ja-JP"]
    other = lexstats.open_rows(tmp_path / "other.duckdb")
    other.review_import(tmp_path / "a.xlsx")
    assert concepts(other) == concepts(new)


@pytest.mark.parametrize(
    ("name", "value", "wanted"),
    [
        ("status", "accepted", "en:motor ja:電動機"),
        ("status", "forbidden", "en:*motor"),
        ("definition", "It turns.", "en:motor"),
    ],
)
def test_only_accepting_a_row_accepts_its_proposal(memory, tmp_path, name, value, wanted):
    memory.export(output=(path := tmp_path / "draft.xlsx"))
    book = openpyxl.load_workbook(path)
    header = next(book.active.values)
    row = next(row for row in book.active if row[header.index("term")].value == "motor")
    row[header.index(name)].value = value
    book.save(path)
    memory.review_import(path)
    assert terms(memory) == [wanted]


def test_a_rejected_translation_is_not_proposed_again(memory):
    def is_proposed():
        return "motor\t電動機" in exported(memory, "omegat")[0]

    memory.review_reject("motor", translations={"ja": "電動機"})
    assert not is_proposed()
    assert "電動機\tmotor" not in exported(memory, "omegat", corpus="main-ja")[0]
    memory.review_reset("motor", translations={"ja": "電動機"})
    assert is_proposed()
    memory.review_reject("motor", translations={"ja": "電動機"})
    memory.review_undo()
    assert is_proposed()


def test_a_translation_that_was_rejected_returns_with_all_it_had(new, file):
    new.review_import(file("English,Japanese\nmotor,電動機;モーター\nengine,モーター"))
    new.review_edit("電動機", example="電動機が回る。")
    before = concepts(new)
    new.review_reject("motor", translations={"ja": ["電動機", "モーター"]})
    assert terms(new) == ["en:motor", "en:engine ja:モーター"]
    new.review_accept("motor", translations={"ja": ["電動機", "モーター"]})
    assert concepts(new) == before


def test_a_translation_is_forbidden_in_its_own_language(new, file):
    new.review_import(file("English,Japanese,German\nrotor,ローター,Rotorblatt"))
    new.review_forbid("回転子", use="rotor")
    new.review_forbid("Läufer", use="rotor", lang="de")
    assert terms(new) == ["en:rotor ja:ローター ja:*回転子 de:Rotorblatt de:*Läufer"]


def test_a_translation_and_the_same_term_of_the_other_side_can_be_joined(new, file):
    new.review_import(file("English,Japanese\nrotor,ローター"))
    new.review_import(file(tbx(A=("", "回転子")), "twin.tbx"))
    new.review_import(file(tbx(A=("", "回転子,ローター")), "twin.tbx"))
    new.review_join("rotor", "ローター")
    assert [sorted(concept.split()) for concept in terms(new)] == [
        ["en:rotor", "ja-JP:ローター", "ja-JP:回転子"]
    ]


def test_an_imported_pair_takes_in_the_concept_of_its_translation(new, file):
    new.review_add("hub", "ローター")
    new.review_edit("ローター", definition="回る部分。")
    before = concepts(new)
    new.review_import(file("English,Japanese\nrotor,ローター"))
    assert terms(new) == ["en:hub", "en:rotor ja:ローター"]
    assert concepts(new)[1].language("ja").definition == "回る部分。"
    new.review_undo()
    assert concepts(new) == before


def test_edit_adds_an_example_and_a_note_on_the_language(new):
    new.review_add("rotor")
    new.review_edit("rotor", example="One.", source="a", language_note="British.")
    for source in "b", "c":
        new.review_edit("rotor", add_example="Two.", source=source)
    (language,) = concepts(new)[0].languages
    assert language.note == "British."
    assert [(e.text, e.source) for e in language.terms[0].examples] == [
        ("One.", "a"),
        ("Two.", "c"),
    ]


def test_a_glossary_with_no_documents_is_delivered_in_each_direction(new, file):
    new.review_import(file("English,Japanese,DNT\nmotor,電動機,\nPumpLink,,yes"))
    assert exported(new, "deepl", languages="ja,en") == ("電動機\tmotor\nPumpLink\tPumpLink\n", ())
    assert exported(new, "kuromoji")[0].startswith("電動機,電動機,")


def test_a_verbal_noun_or_an_adjective_may_drop_its_ending(new, file, column):
    new.review_import(file("English,Japanese\ndelete,削除する\nsafe,安全な"))
    units = [("Deleting is safe.", "削除は安全です。"), ("Delete it.", "それを除きます。")]
    po = "".join(f'msgid "{source}"\nmsgstr "{target}"\n\n' for source, target in units)
    job = file('msgid ""\nmsgstr "Language: ja\\n"\n\n' + po, "job.po")
    assert column(new.check([job]), "form") == ["Delete"]


def test_a_noun_before_a_preposition_is_no_phrasal_verb(new, file, column):
    new.review_import(file("term,forbidden\nsign in,log in"))
    text = file("The log in the folder is long.\n\nOpen the log in page.\n", "a.md")
    assert column(new.check([text]), "place") == ["line 3"]


def test_choices_with_slashes_are_words_and_folders_are_not(new, file, column):
    new.review_import(file("term,forbidden\nrun,execute\nstop,abort\nYAML,"))
    text = "Grant read/write/execute.\n\nIt can (retry/ignore/abort).\n\nSee app/yaml/models.\n"
    assert column(new.check([file(text, "a.md")]), "form") == ["execute", "abort"]


def test_check_says_so_if_the_glossary_lacks_the_target_language(new, file):
    new.review_import(file("English,Japanese\nmotor,電動機"))
    notes = new.check([file("en,fr\nThe motor.,Le moteur.", "job.csv")]).notes
    assert "no terms in fr" in notes[0]


def test_a_look_up_goes_to_the_part_that_has_its_letters(memory, column):
    assert column(memory.term("電動機")) == ["電動機"]
    with pytest.raises(NotFoundError):
        memory.term("電動機", corpus="main")


def test_a_glossary_alone_asks_for_documents_and_not_for_a_build(new):
    new.review_add("motor")
    with pytest.raises(StateError, match="has no documents"):
        new.terms()


def test_a_bilingual_file_is_checked_with_no_database_unless_one_was_named(new, file, tmp_path):
    job = file('msgid ""\nmsgstr "Language: ja\\n"\n\nmsgid "Pump"\nmsgstr "ポンプ"\n', "job.po")
    notes = lexstats.open_rows(tmp_path / "lexstats.duckdb").check([job]).notes
    assert "no glossary" in notes[0]
    with pytest.raises(LexstatsError, match="no database"):
        new.check([job])
