"""One short manual in each markup language gives the same text, structure and right lines."""

import re
from pathlib import Path

import pytest

from lexstats.model.errors import InputError

SAMPLES = Path(__file__).parent / "samples"
MANUALS = sorted(path.name for path in SAMPLES.glob("manual.*"))
TEXT = [
    "Yaw system",
    "The yaw drive turns the nacelle by turn(a, b) slowly. Let […] be 10⁶.",
    *("Oil gets hot.", "hub", "The centre.", "Part", "Use", "brake", "stopping", "A note."),
]


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("name", MANUALS)
def test_the_prose_is_read_and_nothing_else(paragraphs, name, line_end):
    assert paragraphs(name, sample(name).replace("\n", line_end)) == TEXT


@pytest.mark.parametrize("name", MANUALS)
def test_the_structure_is_kept(read, spans, name):
    (document,) = read(name, sample(name))
    found = [(role, text.removesuffix("\n\nA note.")) for role, text in spans(document)]
    assert found == [
        *(("heading", "Yaw system"), ("emphasis", "yaw drive")),
        *(("term", "hub"), ("definition", "The centre.")),
        *(("row", "Part\n\nUse"), ("cell", "Part"), ("cell", "Use")),
        *(("row", "brake\n\nstopping"), ("cell", "brake"), ("cell", "stopping")),
    ]


@pytest.mark.parametrize("without_code", [False, True])
@pytest.mark.parametrize("name", MANUALS)
def test_lines_are_right_in_tables_and_after_wrapped_code(read, name, without_code):
    source = sample(name)
    (document,) = read(name, source, without_code=without_code)
    assert ("turn(a" in document.text) != without_code
    for word in ("system", "slowly", "Oil", "hub", "centre", "Use", "brake", "stopping", "A note"):
        line = source.count("\n", 0, source.index(word)) + 1
        assert document.locate(document.text.index(word)) == f"line {line}", word


def test_a_notebook_gives_its_markdown_by_cell(read):
    (document,) = read("a.ipynb", sample("notes.ipynb"))
    assert document.text == "Yaw system\n\nThe yaw drive turns.\n\nOil gets hot."
    assert document.locate(document.text.index("hot")) == "cell 3, line 2"
    with pytest.raises(InputError, match="not a readable notebook"):
        read("a.ipynb", '{"text": "Wind"}')


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("a.md", "Use <title> or <select>.\n\n<script> too.\n\nEnd </title>", None),
        ("a.md", "A <table> or <name> in a <s> is text.", None),
        ("a.md", "<!-- opens a comment.\n\nEnd", None),
        ("a.mdx", "See <https://a.b> now", "See https://a.b now"),
        ("a.md", "It costs $5 and $6, or $HOME/$USER.", None),
        ("a.md", "TNF-$\\alpha$ and $k$-means", "TNF-α and k-means"),
        (
            "a.md",
            '??? tip "Hot"\n\n    === "Linux"\n\n        Install it.',
            "Hot|Linux|Install it.",
        ),
        (
            "a.md",
            ":::{note} Mind\n:class: a\n\nA {term}`hub <h>`, {ref}`b`.\n:::",
            "Mind|A hub, […].",
        ),
        (
            "a.md",
            "````{tab-set}\n```{tab-item} One\nIn it.\n```\n````\n```{r}\nx\n```",
            "One|In it.",
        ),
        ("a.md", ":::tip[Hint]\nTurn it.\n:::\n\n```{eval-rst}\n*Stop*\n```", "Hint|Turn it.|Stop"),
        ("a.md", "{% highlight c %}\nx\n{% endhighlight %}\n\nA {{ v }} [[P|hub]]", "A […] hub"),
        ("a.md", "10^6^ of H~2~O in marrow^12^", "10⁶ of H2O in marrow"),
        ("a.rst", "A *long* one. " * 500, "A long one. " * 499 + "A long one."),
        ("a.md", "Wind[^a]\n\n[^a]: One.\n\n    Two.", "Wind|One.|Two."),
        ("a.mdx", "import {\n a,\n\n b} from 'c'\n\nimport duties rise.", "import duties rise."),
        ("a.mdx", "<Card>one</Card>\n<Card>two</Card>\n\n<B>Yaw</B> drive", "one|two|Yaw drive"),
        ("a.mdx", "A { that stays open\n\nEnd", "A { that stays open|End"),
        ("a.rst", ".. |p| replace:: hub\n\nThe |p| and |q| fit.", "The hub and […] fit."),
        ("a.rst", ".. function:: f(a,\n   b)\n\n   Turns.\n\n   :param a: Speed.", "Turns.|Speed."),
        ("a.rst", ".. figure:: a.png\n   :zoom: 2\n\n   A hub.\n\n.. a comment", "A hub."),
        (
            "a.rst",
            ".. versionadded:: 3.2\n   The hub.\n.. note:: Mind\n   it.",
            "The hub.|Mind it.",
        ),
        ("a.rst", ".. glossary::\n\n   blade\n   wing\n      It turns.", "blade|wing|It turns."),
        ("a.rst", "+---+---+\n| out of | line |\n+---+---+", "out of|line"),
        ("a.adoc", "= Wind\nAnn Lee\n\nHub\n---\n\n code\n\n* one\n** two", "Wind|Hub|one|two"),
        (
            "a.adoc",
            "A hubfootnote:[Steel.] and <<b,blade>> or <<c>>.",
            "A hub and blade or […].|Steel.",
        ),
        ("a.adoc", "C++ and C++ use snake_case_names if a < b.", None),
        (
            "a.tex",
            "\\author{A}\\title{Wind}\n\\begin{document}\nHub\n\\end{document}\nNo",
            "Wind|Hub",
        ),
        (
            "a.tex",
            "Erd\\H{o}s's caf\\'e---5\\% of CO$_2$, TNF-$\\alpha$",
            "Erdős's café—5% of CO2, TNF-α",
        ),
        (
            "a.tex",
            "\\def\\be{\\begin{equation}}\\def\\ee{\\end{equation}}So \\be x \\ee is",
            "So […] is",
        ),
        ("a.tex", "\\newcommand{\\p}[2]{#2 #1}\\p{drive}{yaw} \\other hub", "yaw drive […] hub"),
        ("a.tex", "\\def\\a{\\a\\a\\a\\a}The \\a end", "The end"),
        ("a.tex", "風力発\n電の% 注\n仕組み", "風力発電の仕組み"),
    ],
)
def test_the_marks_of_each_dialect(paragraphs, name, source, expected):
    plain = re.sub(r"\n\n", "|", source).removesuffix(" </title>")
    assert "|".join(paragraphs(name, source)) == (expected or plain)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.rst", ".. include:: %s\n\n.. csv-table::\n   :file: %s\n\nWind"),
        ("a.adoc", "include::%s[]\n\nWind"),
        ("a.tex", "\\input{%s}Wind"),
    ],
)
def test_an_included_file_is_never_read(paragraphs, tmp_path, name, source):
    (tmp_path / "other").write_text("private")
    assert paragraphs(name, source.replace("%s", (tmp_path / "other").as_posix())) == ["Wind"]


def test_a_long_restructuredtext_file_keeps_its_titles_and_lines(read, spans, monkeypatch):
    monkeypatch.setattr("lexstats.readers.rst._PART_CHARACTERS", 50)
    sections = (f"Title {n}\n{mark * 8}\n\nA |p|.\n\n" for n, mark in enumerate("=-~-~=-~~=-"))
    (document,) = read("a.rst", "".join(sections) + ".. |p| replace:: hub")
    assert spans(document) == [("heading", f"Title {n}") for n in range(11)]
    assert document.text.count("A hub.") == 11
    lines = [document.locate(start) for _, start, _ in document.spans]
    assert lines == [f"line {5 * n + 1}" for n in range(11)]
