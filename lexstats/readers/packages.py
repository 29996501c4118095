"""Load the files that are parsed in memory: PDF, and the zip packages of Office."""

import io
import zipfile
from typing import BinaryIO

from lexstats.model.errors import InputError
from lexstats.readers import limits

_STEP_BYTES = 1 << 22


def load(name: str, stream: BinaryIO) -> bytes:
    """All of a file, unless it or what it unpacks to is past the limits."""
    whole = io.BytesIO()
    while step := stream.read(_STEP_BYTES):
        whole.write(step)
        if whole.tell() > limits.MAX_BINARY_BYTES:
            raise InputError(
                "readers.large_file", name=name, megabytes=limits.MAX_BINARY_BYTES // 10**6
            )
    data = whole.getvalue()
    if data.startswith(b"PK"):
        with zipfile.ZipFile(whole) as package:
            unpacked = sum(info.file_size for info in package.infolist())
        limits.check_unpacked(name, unpacked, limits.unpacked_allowance(len(data)))
    return data
