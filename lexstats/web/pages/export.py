"""The export page, and its downloads."""

import re
from tempfile import TemporaryFile
from typing import Any, BinaryIO, cast
from urllib.parse import quote

from flask import g, send_file
from werkzeug import Response

from lexstats import StateError
from lexstats.export import formats
from lexstats.model.messages import Message
from lexstats.model.requests.export import Export
from lexstats.web import forms
from lexstats.web.filters import worded
from lexstats.web.labels import FORMATS
from lexstats.web.pages.asking import ask, blueprint, choice, db, show

_OPTIONS = ("languages", "base", "statistics", "one_way", "alike")
_BEST = 1000
_LONGEST_NOTES = 400  # A proxy may allow only 4 kB of headers.
_ENDINGS = {"solr": "-synonyms", "kuromoji": "-userdict"}


@blueprint.get("/export")
def export() -> str:
    has_glossary = bool(ask(db.glossary, top=1))
    return show("export", Export=Export, best=_BEST, has_glossary=has_glossary)


@blueprint.get("/download")
def download() -> Response:
    scopes: dict[str, dict[str, Any]] = {
        "accepted": {"accepted": True},
        "top": {"top": forms.field(Export, "top").value or _BEST},
        "all": {"all": True},
    }
    to, scope = choice("to", FORMATS, "csv"), scopes[choice("scope", scopes, "top")]
    options = forms.read(Export, *(it for it in _OPTIONS if it in formats.FORMATS[to].options))
    return exported(g.corpus["corpus"], to, corpus=g.corpus["corpus"], **scope, **options)


def exported(name: str, to: str, **options: Any) -> Response:
    """An export as a download. It is whole before it is sent, so that a failure can be shown."""
    file = cast(BinaryIO, TemporaryFile())  # noqa: SIM115  (the response closes it)
    try:
        report = db.export(to, file, **options)
        if not report.records()[0]["rows"] and "rows" not in options:
            error = StateError("web.nothing_to_export")
            for note in [Message("web.no_synonyms_to_export")] if to == "solr" else report.notes:
                error.add(cast(Message, note))
            raise error
    except BaseException:
        file.close()
        raise
    file.seek(0)
    filename = re.sub(r"[^\w-]+", "_", name) + _ENDINGS.get(to, "") + formats.FORMATS[to].suffix
    response = send_file(file, as_attachment=True, download_name=filename)
    notes = "\n".join(map(worded, report.notes))  # The script shows them beside the button.
    response.headers["Lexstats-Notes"] = quote(notes[:_LONGEST_NOTES])
    return response
