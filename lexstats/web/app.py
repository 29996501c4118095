"""The Flask application: its guards, its templates and its error pages."""

import mimetypes
import secrets

from flask import Flask, g, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException

import lexstats
from lexstats import LexstatsError
from lexstats.web import (
    charts,
    filters,
    forms,
    guards,
    labels,
    links,
    preferences,
    replies,
    uploads,
)
from lexstats.web.menu import MENU
from lexstats.web.pages import blueprint
from lexstats.web.workspace import Workspace


def create_app(workspace: Workspace, access: guards.Access) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain.
    app = Flask("lexstats.web")
    app.config.update(
        SECRET_KEY=secrets.token_bytes(),  # The session holds only the notes for the next page.
        SESSION_COOKIE_NAME="lexstats_notes",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=uploads.MAX_BYTES,
        MAX_FORM_PARTS=uploads.MAX_FILES + 10,
    )
    _set_up_templates(app)
    app.before_request(preferences.read)
    app.before_request(access.check)
    app.after_request(preferences.remember)
    app.register_blueprint(blueprint)

    @app.before_request
    def share_workspace() -> None:
        g.workspace, g.corpora, g.corpus = workspace, {}, None
        if request.endpoint != "static":
            g.corpora = workspace.corpora()
            g.corpus = g.corpora.get(request.values.get("corpus") or workspace.usual_corpus())

    @app.after_request
    def add_headers(response: Response) -> Response:
        response = replies.redirect_as_json(response)
        response.headers.update(guards.HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    app.register_error_handler(LexstatsError, replies.failure)
    app.register_error_handler(HTTPException, replies.failure)
    return app


def _set_up_templates(app: Flask) -> None:
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.add_extension("jinja2.ext.i18n")
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        preferences.translate, preferences.translate_counted, newstyle=True
    )
    # Unlike `_`, the filter `translated` trusts nothing, so it suits text that is not a literal.
    environment.filters.update(
        number=filters.number,
        message=filters.message,
        marked=filters.marked,
        for_pages=filters.for_pages,
        summary=filters.summary,
        time=filters.utc,
        evidence=preferences.translate_evidence,
        translated=preferences.translate,
    )
    environment.tests["numeric"] = filters.is_number
    environment.globals.update(
        link=links.link,
        here=links.here,
        menu=MENU,
        labels=labels,
        charts=charts,
        forms=forms,
        uploads=uploads,
        version=lexstats.__version__,
    )
