"""Rich Text Format, as it reads with all tracked changes accepted."""

# ruff: noqa: SIM905
import re
from array import array
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import BinaryIO

from lexstats.model.errors import InputError
from lexstats.readers import limits, office, packages, styles, symbols
from lexstats.readers.document import Document, ReadOptions, Role
from lexstats.readers.office import Run
from lexstats.readers.paragraphs import Paragraphs

# A control word with its number, a byte in hex, an escaped sign, a brace, or text.
_TOKEN = re.compile(
    rb"\\([A-Za-z]{1,32})(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\(.)|([{}])|([^\\{}]+)", re.DOTALL
)
_NOT_ASCII = re.compile("[^\0-\x7f]+")
# Groups that hold no text. So do all that start with \*, but for those of _KEPT.
_NOT_TEXT = frozenset(
    """annotation colortbl footer footerf footerl footerr header headerf headerl headerr info
    listtext nonesttables nonshppict objdata pict pntext pntxta pntxtb shprslt sp tc xe""".split()
)
_KEPT = ("fldinst", "shpinst", "footnote", "nesttableprops", "cs", "s")
_CHARACTERS = {
    **{"tab": "\n", "line": "\n", "page": " ", "emspace": " ", "enspace": " ", "qmspace": " "},
    **{"emdash": "—", "endash": "–", "bullet": "•", "~": "\xa0", "_": "-"},
    **{"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"},
}
_LOOKS = frozenset("b i super v deleted f dbch uc s outlinelevel intbl".split())
_RESETS = {
    **{"plain": "b i super v deleted f dbch", "pard": "s outlinelevel intbl"},
    **{"nosupersub": "super", "sub": "super", "loch": "dbch", "hich": "dbch"},
}
_ENDS = frozenset(["par", "\n", "\r", "sect", "nestcell", "cell", "row"])
_CODE_PAGES = {
    **{77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258},
    **{0: 1252, 2: 28591, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250},
}
_CODECS = {0: "cp1252", 10000: "mac_roman", 10001: "cp932", 28591: "latin-1", 65001: "utf-8"}
# Word writes ruby as a field of the form EQ \o\ad(\s\up 9(reading),text).
_RUBY = re.compile(r"\\s\\up ?\d+\([^()]*\)[,;]([^()]*)\)")


@dataclass
class _Group:
    """What holds from an opening brace on."""

    # None within what is not text.
    kind: str | None = "text"
    look: dict[str, int] = field(default_factory=dict)
    runs: list[Run] = field(default_factory=list)


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. Footnotes and text boxes follow their paragraph."""
    data = packages.load(name, stream).removeprefix(b"\xef\xbb\xbf").lstrip()
    if not data.startswith(b"{\\rtf"):
        raise ValueError("it does not start as one")
    # The format has no raw UTF-8, but programs write it.
    with suppress(UnicodeDecodeError):
        data = _NOT_ASCII.sub(_escaped, data.decode()).encode()
    reader = _Reader(name, options.encoding)
    reader.read(data)
    yield reader.text.document()


def _escaped(found: re.Match[str]) -> str:
    units = array("H", found[0].encode("utf-16"))[1:]
    return "{\\uc0" + "".join(f"\\u{unit}" for unit in units) + "}"


class _Reader:
    def __init__(self, name: str, encoding: str | None) -> None:
        self.text = Paragraphs(name)
        self._encoding = encoding
        self._groups = [_Group()]
        self._header = {"ansicpg": 1252, "deff": 0}
        self._code_pages: dict[int, int] = {}
        self._names: dict[tuple[str, int], str] = {}
        # A character may take several bytes, each written in its own way.
        self._bytes = bytearray()
        # After a Unicode character, so many stand in for it in older programs.
        self._stand_ins = 0
        self._asides: list[Run] = []
        self._paragraphs = 0
        # The row and the cell that are open.
        self._table: list[Role] = []

    def read(self, data: bytes) -> None:
        position, is_starred = 0, False
        while token := _TOKEN.match(data, position):
            word, number, byte, sign, brace, plain = token.groups()
            position = token.end()
            if word == b"bin":
                position += max(int(number or 0), 0)
            elif brace:
                self._brace(brace)
                if len(self._groups) == 1:
                    self._end("par")
                    return
            elif self._groups[-1].kind is None:
                continue
            elif plain or byte or sign in (b"\\", b"{", b"}"):
                found = bytes([int(byte, 16)]) if byte else (plain or sign).translate(None, b"\r\n")
                self._bytes += found[self._stand_ins :]
                self._stand_ins = max(self._stand_ins - len(found), 0)
            else:
                self._decode()
                command = (word or sign).decode("latin-1")
                if command in _NOT_TEXT or (is_starred and command not in _KEPT):
                    self._skip(command)
                else:
                    self._obey(command, int(number or 1))
                is_starred = command == "*"
        raise ValueError("it is cut short")

    def _brace(self, brace: bytes) -> None:
        self._decode()
        self._stand_ins = 0
        group = self._groups[-1]
        if brace == b"{":
            limits.check_depth(self.text.name, len(self._groups), limits.MAX_HTML_DEPTH)
            self._groups.append(_Group(group.kind, group.look, group.runs))
            return
        self._groups.pop()
        outer = self._groups[-1]
        if len(self._groups) == 1:
            outer.look = group.look
        elif group.kind == "fldinst" and group.runs is not outer.runs:
            if ruby := _RUBY.search("".join(run.text or "" for run in group.runs)):
                outer.runs.append(Run(ruby[1]))
        elif group.kind == "aside" and group.runs is not outer.runs:
            self._asides += [*group.runs, Run("\n")]

    def _skip(self, command: str) -> None:
        group = self._groups[-1]
        group.kind = None
        if command in ("mmath", "shppict", "objdata"):
            group.runs.append(Run(None))

    def _obey(self, command: str, number: int) -> None:
        group = self._groups[-1]
        if command in _LOOKS:
            group.look = group.look | {command: number}
        elif command in _RESETS:
            group.look = {k: v for k, v in group.look.items() if k not in _RESETS[command].split()}
        elif command == "u":
            self._add(chr(number % 0x10000))
            self._stand_ins = max(group.look.get("uc", 1), 0)
        elif command in _CHARACTERS:
            self._add(_CHARACTERS[command])
        elif command in _ENDS and group.kind == "text":
            self._end(command)
        elif command in _ENDS:
            group.runs.append(Run("\n"))
        elif command in ("footnote", "shptxt"):
            group.kind, group.look, group.runs = "aside", {"uc": group.look.get("uc", 1)}, []
        elif command in ("fonttbl", "stylesheet", "fldinst"):
            group.kind, group.runs = command, []
        elif command == "cs" and group.kind == "stylesheet":
            group.kind = None
        elif command == "fcharset" and number in _CODE_PAGES:
            self._code_pages[group.look.get("f", 0)] = _CODE_PAGES[number]
        elif command in ("mac", "pc", "pca"):
            self._header["ansicpg"] = {"mac": 10000, "pc": 437, "pca": 850}[command]
        elif command in self._header:
            self._header[command] = number

    def _decode(self) -> None:
        if not self._bytes:
            return
        data, self._bytes = self._bytes, bytearray()
        group = self._groups[-1]
        if group.kind in ("fonttbl", "stylesheet") and data.isspace():
            return
        if group.kind in ("fonttbl", "stylesheet"):
            key = "f" if group.kind == "fonttbl" else "s"
            self._names.setdefault(
                (key, group.look.get(key, 0)), data.decode("latin-1").strip(" ;")
            )
            return
        font = group.look.get("f", self._header["deff"])
        page = self._code_pages.get(font, self._header["ansicpg"])
        if page == 1252 and group.look.get("dbch"):  # Double bytes, with a Latin font in force.
            page = self._header["ansicpg"]
        codec = self._encoding or _CODECS.get(page, f"cp{page}")
        try:
            words = data.decode(codec, "replace" if group.kind == "fldinst" else "strict")
        except UnicodeDecodeError:
            raise InputError(
                "containers.rtf_misencoded",
                name=self.text.name,
                paragraph=self._paragraphs + 1,
                encoding=codec,
            ) from None
        self._add(symbols.in_unicode(words.replace("\t", "\n"), self._names.get(("f", font), "")))

    def _add(self, words: str) -> None:
        group = self._groups[-1]
        look = group.look
        if "\uf000" <= words[:1] <= "\uf0ff":
            words = symbols.in_unicode(words, self._names.get(("f", look.get("f", 0)), ""))
        if not (look.get("v") or look.get("deleted")):
            is_emphasised = bool(look.get("b") or look.get("i"))
            group.runs.append(Run(words, is_emphasised, bool(look.get("super"))))

    def _end(self, command: str) -> None:
        """A paragraph's format, and so whether it is in a table, is known only at its end."""
        group = self._groups[-1]
        if command == "par" and (group.look.get("deleted") or group.look.get("v")):
            return
        in_table = command == "cell" or (command != "row" and group.look.get("intbl"))
        self._open_table([Role.ROW, Role.CELL] if in_table else [])
        style = self._names.get(("s", group.look.get("s", 0)), "")
        if not styles.is_skipped(style):
            is_outlined = group.look.get("outlinelevel", 9) < 9
            self._write(group.runs, Role.HEADING if is_outlined else styles.role_of(style))
        self._write(self._asides, None, is_aside=True)
        group.runs.clear()
        self._asides.clear()
        if command == "cell":
            self._open_table([Role.ROW])

    def _open_table(self, roles: list[Role]) -> None:
        for _ in self._table[len(roles) :]:
            self.text.close()
        for role in roles[len(self._table) :]:
            self.text.open(role)
        self._table = roles

    def _write(self, runs: list[Run], role: Role | None, *, is_aside: bool = False) -> None:
        """A style's bold is repeated on its text, so that a wholly bold paragraph says nothing."""
        inked = [run for run in runs if run.text and not run.text.isspace()]
        if not inked:
            return
        if all(run.is_emphasised for run in inked):
            runs = [run._replace(is_emphasised=False) for run in runs]
        self._paragraphs += not is_aside
        with self.text.span(role):
            office.write_runs(_with_pairs_joined(runs), self.text, f"paragraph {self._paragraphs}")


def _with_pairs_joined(runs: list[Run]) -> Iterator[Run]:
    """A character beyond the basic plane is written as two."""
    high = ""
    for run in runs:
        if run.text and "\ud800" <= run.text[0] <= "\udbff":
            high = run.text
        elif run.text and "\udc00" <= run.text[0] <= "\udfff":
            pair, high = (high + run.text).encode("utf-16", "surrogatepass"), ""
            yield run._replace(text=pair.decode("utf-16", "replace"))
        else:
            yield run
