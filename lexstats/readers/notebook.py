"""Jupyter notebooks: the Markdown cells. Code and its output are not text."""

import json
from collections.abc import Iterator

from lexstats.readers import archives, markdown
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import Paragraphs
from lexstats.readers.records import clean


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. Cells of every kind count towards a cell's number."""
    with archives.reporting_damage(file.name, "notebook"):
        notebook = json.loads(file.read())
        # Before version 4, cells lay in worksheets.
        cells = [
            cell for sheet in notebook.get("worksheets", [notebook]) for cell in sheet["cells"]
        ]
        sources = {
            number: "# " * (cell["cell_type"] == "heading") + "".join(cell["source"])
            for number, cell in enumerate(cells, 1)
            if cell["cell_type"] in ("markdown", "heading")
        }
    text = Paragraphs(file.name)
    for number, source in sources.items():
        place = f"cell {number}, line {{}}".format
        source = markdown.without_front_matter(clean(source))
        markdown.write(source, text, place, without_code=options.without_code)
    yield text.document(file.encoding)
