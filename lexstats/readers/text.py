"""Plain text, less the ruby and editors' marks of Aozora Bunko."""

import re
from collections.abc import Iterator

from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions

# A reading in kana straight after its word. Other uses of 《》, such as titles, are text.
_RUBY = r"(?<=[^\sぁ-ゖ、。「（])《[ぁ-ゖァ-ヿゝゞ／″＼ 　]{1,60}》"
_MARKED_RUBY = r"｜([^｜《》\n]{1,60})《[^《》\n]{1,100}》"
_NOTE = r"［＃[^［］\n]{0,300}］"
_AOZORA_MARK = re.compile(f"{_MARKED_RUBY}|{_RUBY}")
_AOZORA_NOTE = re.compile(_NOTE)
_AOZORA_LEGEND = re.compile(
    r"^-{20,}\n【テキスト中に現れる記号について】\n(?:.*\n){1,60}?-{20,}$", re.M
)
_AOZORA_COLOPHON = re.compile(r"^底本：", re.M)


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document."""
    yield Document(_without_aozora_marks(file.read()), encoding=file.encoding)


def _without_aozora_marks(text: str) -> str:
    """Lines keep their numbers."""
    if "《" not in text and "［＃" not in text:
        return text
    if "青空文庫" in text[-500:] and (colophon := _AOZORA_COLOPHON.search(text)):
        text = text[: colophon.start()]
    text = _AOZORA_LEGEND.sub(lambda legend: "\n" * legend[0].count("\n"), text, count=1)
    return _AOZORA_MARK.sub(r"\1", _AOZORA_NOTE.sub("", text))
