"""An e-mail message: its subject and its body, without its attachments."""

import email
import email.policy
import io
import re
from collections.abc import Iterator
from email.message import EmailMessage
from typing import BinaryIO, cast

from lexstats.model.errors import UsageError
from lexstats.readers import html, packages, tags
from lexstats.readers.decoding import TextFile, codec_for
from lexstats.readers.document import Document, ReadOptions, Role
from lexstats.readers.paragraphs import Paragraphs

_REPLY = re.compile(r"^(?:\s*(?:re|fwd?|返信|転送)(?:\[\d+\])?[:：])+", re.IGNORECASE)
_QUOTE = re.compile(r"^(?:> ?)+")
# A line end that the analysis judges, as it does those of plain text.
_LINE_END = "\u2028"


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. Its subject, date and attachments go into the metadata."""
    whole = packages.load(name, stream).removeprefix(b"\xef\xbb\xbf").lstrip()
    message = email.message_from_bytes(whole, policy=email.policy.default)
    text = Paragraphs(name)
    subject = _clean(message.get("subject", ""))
    with text.span(Role.HEADING):
        text.add(_REPLY.sub("", subject), "subject")
    encoding = None
    for number, body in enumerate(_bodies(message), 1):
        data = cast(bytes, body.get_payload(decode=True))
        file = TextFile(name, io.BytesIO(data), options.encoding or _charset(body))
        place = ("body" if number == 1 else f"body {number}") + ", line {}"
        if body.get_content_subtype() == "html":
            markup = tags.with_lines(file.read())
            html.write(markup, text, place.format, without_code=options.without_code, is_page=False)
        else:
            _write_plain(file.read(), body, text, place)
        encoding = encoding or file.encoding
    sent = getattr(message.get("date"), "datetime", None)
    metadata = {
        "title": subject,
        "date": sent.date().isoformat() if sent else "",
        "attachments": ", ".join(
            filter(None, (_clean(p.get_filename("")) for p in message.walk()))
        ),
    }
    yield text.document(encoding, {key: value for key, value in metadata.items() if value})


def _clean(header: str) -> str:
    return " ".join(header.encode(errors="replace").decode().split())


def _bodies(part: EmailMessage) -> Iterator[EmailMessage]:
    """The text that a mail program shows, that of forwarded messages too."""
    if not part.is_multipart():
        if part.get_content_type() in ("text/plain", "text/html") and not part.is_attachment():
            yield part
        return
    found = [list(_bodies(inner)) for inner in cast(list[EmailMessage], part.get_payload())]
    if part.get_content_subtype() == "alternative":  # The last is the richest.
        found = [bodies for bodies in found if bodies][-1:]
    elif part.get_content_subtype() == "related":  # The first shows the others.
        found = found[:1]
    for bodies in found:
        yield from bodies


def _charset(body: EmailMessage) -> str | None:
    """The declared encoding, unless it is no real one, or the ASCII that is declared by default."""
    charset = body.get_content_charset("us-ascii")
    try:
        return None if charset == "us-ascii" else codec_for(charset)
    except UsageError:
        return None


def _write_plain(content: str, body: EmailMessage, text: Paragraphs, place: str) -> None:
    """Take off the marks of quotation. In flowed text (RFC 3676) a final space marks a wrap."""
    is_flowed, drops_space = (
        str(body.get_param(key, "")).lower() == value
        for key, value in (("format", "flowed"), ("delsp", "yes"))
    )
    depth, before = 0, ""
    for number, line in enumerate(content.split("\n"), 1):
        words = _QUOTE.sub("", line)
        own_depth = line.count(">") - words.count(">")
        if not words.strip() or own_depth != depth:
            text.end()
            depth, before = own_depth, ""
        if words.strip():
            flows = is_flowed and words.endswith(" ") and words != "-- "
            text.add(
                before + (words[:-1] if flows and drops_space else words), place.format(number)
            )
            before = "" if flows else _LINE_END
    text.end()
