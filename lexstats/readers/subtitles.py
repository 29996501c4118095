"""SubRip and WebVTT subtitles. A sentence runs on from cue to cue."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from lexstats.model.errors import InputError
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import Paragraphs

_TIME = r"(?:(\d{1,4}):)?(\d\d?):(\d\d?)(?:[.,:]\d{1,3})?"
_TIMING = re.compile(rf"\s*{_TIME}\s*--?>\s*{_TIME}")
# Ruby, the overrides of SubStation, and tags, also those of a time.
_MARKUP = re.compile(r"<rt>[^<]*|\{\\[^{}]*\}|</?[A-Za-z][^<>]*>|<\d[\d:.]*>")
_EMPHASIS = re.compile(r"<[bi]>([^<]*)</[bi]>", re.IGNORECASE)
_VOICE = re.compile(r"<v[ .][^<>]*>")
_NEW_SPEAKER = re.compile(r"\s*(?:[-–—](?!\d)|>>+)\s*")
_SOUND = re.compile(r"\[[^][]*\]|[♪♫\s]*")
_STOPS = (".", "!", "?", "。", "．")
_PAUSE_SECONDS = 4


class _Line(NamedTuple):
    """A line of a cue, and the seconds at which the cue starts and ends."""

    markup: str
    number: int
    start: int
    end: int


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document."""
    lines = list(_cue_lines(file))
    plain = [_plain(line.markup).strip() for line in lines]
    has_stops = 10 * sum(words.endswith(_STOPS) for words in plain) >= len(lines)
    text = Paragraphs(file.name)
    last, last_words, voice = None, "", ""
    for line, words in zip(lines, plain, strict=True):
        # Rolling captions show each line again above the next.
        if _SOUND.fullmatch(words) or (words == last_words and last and line.start <= last.end):
            last = line if words == last_words else last
            continue
        named, dash = _VOICE.search(line.markup), _NEW_SPEAKER.match(words)
        is_next_cue = last and line.number > last.number + 1 and not words[0].islower()
        is_pause = last and line.start - last.end > _PAUSE_SECONDS
        if dash or (named and named[0] != voice) or (is_next_cue and (is_pause or not has_stops)):
            text.end()
        minutes, seconds = divmod(line.start, 60)
        place = f"line {line.number}, {minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        runs = [_plain(run) for run in _EMPHASIS.split(line.markup)]
        if dash or sum(map(bool, runs)) == 1:
            runs = [words[dash.end() if dash else 0 :]]
        for index, run in enumerate(runs):
            text.add(run, place, emphasised=index % 2 == 1)
        text.wrap()
        last, last_words, voice = line, words, named[0] if named else voice
    yield text.document(file.encoding)


def _plain(markup: str) -> str:
    return html.unescape(_MARKUP.sub("", markup)).replace("\\N", " ").replace("\\h", " ")


def _cue_lines(file: TextFile) -> Iterator[_Line]:
    """In WebVTT an empty line ends a cue; SubRip has no other text but the cues' numbers."""
    lines = file.read().strip(" ").split("\n")
    is_webvtt = file.head.lstrip().startswith("WEBVTT")
    timings = [_TIMING.match(line) for line in lines]
    if not any(timings) and not is_webvtt and any(map(str.strip, lines)):
        raise InputError("containers.no_cues", name=file.name)
    times: list[int] = []
    for number, (line, timing, next_timing) in enumerate(
        zip(lines, timings, [*timings[1:], None], strict=True), 1
    ):
        if timing:
            parts = [int(part) for part in timing.groups("0")]
            times = [3600 * h + 60 * m + s for h, m, s in (parts[:3], parts[3:])]
        elif is_webvtt and not line:
            times = []
        elif times and line.strip() and not (next_timing and line.strip().isdigit()):
            yield _Line(line, number, *times)
