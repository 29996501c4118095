"""The export page, and its downloads."""

import re
from tempfile import TemporaryFile
from typing import Any, BinaryIO, cast

from flask import g, send_file
from werkzeug import Response

from lexstats.web.labels import FORMATS
from lexstats.web.pages.asking import ask, blueprint, choice, db, show, whole

_ENDINGS = {
    "tbx2019": ".tbx",
    "multiterm": ".xml",
    "omegat": ".txt",
    "deepl": ".tsv",
    "skos": ".ttl",
    "solr": "-synonyms.txt",
    "kuromoji": "-userdict.txt",
}


@blueprint.get("/export")
def export() -> str:
    return show("export", has_glossary=bool(ask(db.glossary, top=1)))


@blueprint.get("/download")
def download() -> Response:
    scopes: dict[str, dict[str, Any]] = {
        "accepted": {"accepted": True},
        "top": {"top": whole("top", 1000, least=1)},
        "all": {"all": True},
    }
    to, scope = choice("to", FORMATS, "csv"), scopes[choice("scope", scopes, "top")]
    return exported(g.corpus["corpus"], to, corpus=g.corpus["corpus"], **scope)


def exported(name: str, to: str, **options: Any) -> Response:
    """An export as a download. It is whole before it is sent, so a failure gets its own page."""
    file = cast(BinaryIO, TemporaryFile())  # noqa: SIM115  (the response closes it)
    try:
        db.export(to, file, **options)
    except BaseException:
        file.close()
        raise
    file.seek(0)
    filename = re.sub(r"[^\w-]+", "_", name) + _ENDINGS.get(to, f".{to}")
    return send_file(file, as_attachment=True, download_name=filename)
