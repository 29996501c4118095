"""The builder that readers share."""

from lexstats.readers.document import Role
from lexstats.readers.paragraphs import Paragraphs


def test_spans_cover_their_text_and_no_space_around_it(spans):
    text = Paragraphs("a")
    with text.span(Role.HEADING):
        text.add(" Yaw ", "page 1")
    with text.span(Role.ROW):
        for cell in ("hub", " ", "the centre"):
            with text.span(Role.CELL):
                text.add(cell, "page 1")
    text.add("The ", "page 2")
    for run in ("ya", "w ", "drive "):
        text.add(run, "page 2", emphasised=True)
    text.add("is ", "page 2")
    with text.span(Role.EMPHASIS):
        text.add("slow", "page 2", emphasised=True)
    document = text.document()
    assert document.text == "Yaw\n\nhub\n\nthe centre\n\nThe yaw drive is slow"
    assert spans(document) == [
        *(("heading", "Yaw"), ("row", "hub\n\nthe centre"), ("cell", "hub")),
        *(("cell", "the centre"), ("emphasis", "yaw drive"), ("emphasis", "slow")),
    ]
