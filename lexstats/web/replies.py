"""Answers a failure with a page; or the script with JSON, to be shown beside the control."""

from flask import jsonify, render_template, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from lexstats import LexstatsError, NotFoundError, StateError, StorageError
from lexstats.model.messages import Message
from lexstats.web.filters import worded

_STATUSES = {NotFoundError: 404, StateError: 409, StorageError: 503}


def is_from_script() -> bool:
    return request.accept_mimetypes.best == "application/json"


def status_of(error: LexstatsError) -> int:
    return _STATUSES.get(type(error), 400)


def failure(error: LexstatsError | HTTPException) -> tuple[Response | str, int]:
    cause: LexstatsError | Message
    if isinstance(error, LexstatsError):
        cause, status = error, status_of(error)
    else:
        kinds = {404: "web.no_page", 413: "web.too_large", 500: "web.fault"}
        status = error.code or 500
        cause = Message(kinds.get(status, "web.bad_request"))
    if is_from_script():
        return jsonify(error=worded(cause)), status
    return render_template("error.html", cause=cause), status


def redirect_as_json(response: Response) -> Response:
    """The script goes to the next page itself, which would else use up that page's notes."""
    is_wanted = response.status_code == 303 and is_from_script()
    return jsonify(location=response.location) if is_wanted else response
