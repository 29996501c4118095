"""Standard output and error: the same bytes on every system, and no error from a closed pipe."""

import errno
import io
import os
import sys
from typing import Any

# Windows reports a closed pipe as an invalid argument.
_CLOSED = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


class _Redirected(io.FileIO):
    """When its reader, such as `head`, has had enough, results end the command and notes do not."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            # Python would try to flush the same bytes again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if error.errno not in _CLOSED:
                raise
            if self.fileno() == 1:
                raise SystemExit(0) from None
            return len(data)


def prepare_streams() -> None:
    """Redirected output is UTF-8 whatever the locale, so that Japanese survives on Windows."""
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if stream is getattr(sys, f"__{name}__") and not stream.isatty():
            raw = _Redirected(stream.fileno(), "w", closefd=False)
            by_line = stream.line_buffering or stream.write_through
            stream = io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", None, "\n", by_line)
            setattr(sys, name, stream)
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
