"""Unpack gzip and zip as streams, within the limits on size and nesting."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from lexstats.model.errors import InputError, LexstatsError
from lexstats.readers import kinds, limits
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import ReadOptions

GZIP_START = b"\x1f\x8b"
_ENCRYPTED_FLAG = 0x1
_UTF8_NAME_FLAG = 0x800


def _damaged(name: str, kind: str, cause: BaseException) -> InputError:
    """The error for a file that its library cannot open."""
    detail = " ".join(str(cause).split())[:120] or type(cause).__name__
    return InputError("readers.damaged", name=name, format=kind, detail=detail)


@contextmanager
def reporting_damage(name: str, kind: str) -> Iterator[None]:
    """For calls into a format's library, which on a damaged file may raise anything at all."""
    try:
        yield
    except (LexstatsError, MemoryError):
        raise
    except BaseException as error:
        # A panic in a Rust library is not an Exception.
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise _damaged(name, kind, error) from error
        raise


class Unpacker:
    """Unpacks one file. The archives inside it share its allowance."""

    def __init__(self, name: str, stream: BinaryIO) -> None:
        self._name = name
        self._allowance = limits.unpacked_allowance(stream.seek(0, io.SEEK_END))
        stream.seek(0)
        self._unpacked = 0
        self._depth = 0

    def spend(self, size: int) -> None:
        """Count unpacked bytes against the allowance."""
        self._unpacked += size
        limits.check_unpacked(self._name, self._unpacked, self._allowance)

    @contextmanager
    def gunzip(self, name: str, stream: BinaryIO) -> Iterator[BinaryIO]:
        """The contents of a gzip stream."""
        with self._inside(name, "gzip"), _CountedGzip(stream, self) as unpacked:
            if _starts_like_a_bomb(stream):
                # Running through it finds the excess far sooner than parsing it would.
                spent = self._unpacked
                while unpacked.read(1 << 22):
                    pass
                unpacked.seek(0)
                self._unpacked = spent
            yield cast(BinaryIO, unpacked)

    @contextmanager
    def unzip(
        self, name: str, stream: BinaryIO, options: ReadOptions
    ) -> Iterator[Iterator[tuple[str, BinaryIO]]]:
        """The name and contents of each member of a zip file that is not clutter."""
        with self._inside(name, "zip"), zipfile.ZipFile(stream) as archive:
            members = _wanted_members(name, archive, options)
            self.spend(sum(info.file_size for info in members.values()))
            yield ((path, cast(BinaryIO, archive.open(info))) for path, info in members.items())

    @contextmanager
    def _inside(self, name: str, kind: str) -> Iterator[None]:
        if self._depth == limits.MAX_ARCHIVE_DEPTH:
            raise InputError("readers.nested_archives", name=name, limit=limits.MAX_ARCHIVE_DEPTH)
        self._depth += 1
        try:
            with reporting_damage(name, kind):
                yield
        finally:
            self._depth -= 1


class _CountedGzip(gzip.GzipFile):
    """Gzip does not state its size reliably, so bytes are counted as they come."""

    def __init__(self, stream: BinaryIO, unpacker: Unpacker) -> None:
        super().__init__(fileobj=stream, mode="rb")
        self._unpacker = unpacker

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        self._unpacker.spend(len(data))
        return data


def _starts_like_a_bomb(stream: BinaryIO) -> bool:
    start = stream.read(4096)
    stream.seek(0)
    unpacked = zlib.decompressobj(wbits=31).decompress(start)
    return len(unpacked) > limits.MAX_PACKING_RATIO * len(start)


def _wanted_members(
    name: str, archive: zipfile.ZipFile, options: ReadOptions
) -> dict[str, zipfile.ZipInfo]:
    """Of two members with one name the later counts, as it does on unpacking."""
    members = {}
    for path, info in zip(_member_paths(name, archive), archive.infolist(), strict=True):
        steps = [step for step in path.split("/") if step not in (".", "..")]
        if info.file_size == 0 or any(map(kinds.is_hidden, steps)):
            continue
        if not kinds.is_document(path, any_extension=options.input_format is not None):
            continue
        if info.flag_bits & _ENCRYPTED_FLAG:
            raise InputError("readers.archive_password", name=name)
        if kinds.extension_of(path) or not kinds.is_binary(archive.open(info)):
            members[path] = info
    if not members:
        raise InputError("readers.empty_archive", name=name)
    return dict(sorted(members.items()))


def member_names(path: Path) -> list[str]:
    """The files of a zip archive that are not hidden; none if reading it will fail."""
    try:
        with zipfile.ZipFile(path) as archive:
            paths = _member_paths(path.name, archive)
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return []
    return [it for it in paths if not any(map(kinds.is_hidden, it.split("/"))) and it[-1:] != "/"]


def _member_paths(name: str, archive: zipfile.ZipFile) -> list[str]:
    """Windows and macOS write names in their own encoding, which zipfile takes for CP437."""
    infos = archive.infolist()
    unmarked = [info for info in infos if not info.flag_bits & _UTF8_NAME_FLAG]
    try:
        listing = b"\n".join(info.filename.encode("cp437") for info in unmarked)
        paths = TextFile(name, io.BytesIO(listing)).read().split("\n")
        decoded = dict(zip(unmarked, paths, strict=True))
    except (InputError, ValueError):
        decoded = {}  # an odd name is no reason to refuse the text
    return [decoded.get(info, info.filename) for info in infos]
