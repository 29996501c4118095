"""How the CPU time of the readers of books, subtitles and mail grows with ten times the text.

    python benchmarks/containers.py [--save FOLDER]

A linear reader has a ratio near 10. --save leaves small files for scripts/fuzz_readers.py.
"""

import argparse
import io
import time
import zipfile
from pathlib import Path

from lexstats.readers.document import ReadOptions
from lexstats.readers.formats import read

TEXT = "The yaw drive turns the nacelle into the wind."
USUAL_PARAGRAPHS = 2000


def zipped(members: dict[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def files(count: int) -> dict[str, bytes]:
    """A file of each format, with so many paragraphs."""
    cues = "".join(
        f"{n}\n00:00:01.000 --> 00:00:02.000\n<i>{n}</i> {TEXT}\n\n" for n in range(count)
    )
    paragraphs = f"<p><span>A</span> {TEXT}</p>" * count
    story = f"<Content>{TEXT}</Content><Br/>" * count
    book = {
        "META-INF/container.xml": '<c><rootfile full-path="book"/></c>',
        "book": '<p><item id="a" href="a" media-type="text/html"/><itemref idref="a"/></p>',
    }
    return {
        "a.odt": zipped({"content.xml": f"<d><body>{paragraphs}</body></d>"}),
        "a.odp": zipped({"content.xml": f"<d><body><page>{paragraphs}</page></body></d>"}),
        "a.rtf": ("{\\rtf1 " + f"{{\\b \\'c9}} {TEXT}\\par " * count + "}").encode(),
        "a.epub": zipped(book | {"a": paragraphs}),
        "a.idml": zipped(
            {"designmap.xml": '<D><Story src="a"/></D>', "a": f"<S><Story>{story}</Story></S>"}
        ),
        "a.srt": cues.encode(),
        "a.vtt": f"WEBVTT\n\n{cues}".encode(),
        "a.eml": ("Subject: Yaw\n\n" + f"> {TEXT}\n\n" * count).encode(),
    }


def seconds(name: str, data: bytes) -> float:
    started = time.process_time()
    list(read(name, io.BytesIO(data), ReadOptions()))
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--save", type=Path)
    folder = parser.parse_args().save
    small, usual, large = map(files, (5, USUAL_PARAGRAPHS, 10 * USUAL_PARAGRAPHS))
    for name, data in small.items():
        if folder:
            (folder / name).write_bytes(data)
        seconds(name, data)  # imports
        once, tenfold = seconds(name, usual[name]), seconds(name, large[name])
        print(f"{name:8} {once:6.3f} s {tenfold:6.3f} s {tenfold / once:5.1f} times")


if __name__ == "__main__":
    main()
