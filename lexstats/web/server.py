"""Listens on a port, and serves the explorer until it is stopped."""

import errno
import logging
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable
from urllib.parse import urlencode

import waitress

from lexstats.model.errors import StateError
from lexstats.model.messages import Message
from lexstats.web.app import create_app
from lexstats.web.guards import Access
from lexstats.web.uploads import MAX_BYTES
from lexstats.web.workspace import Workspace

USUAL_PORTS = range(8765, 8785)
_THREADS = 8
_ANY_ADDRESS = ("0.0.0.0", "::")


def run(
    workspace: Workspace,
    access: Access,
    port: int | None,
    say: Callable[[str], None],
    *,
    open_browser: bool,
) -> None:
    if workspace.db.path.exists():  # Refuse what is no database, or lacks the corpus named.
        workspace.db.info(corpus=workspace.named_corpus)
    page = "terms" if workspace.usual_corpus() else ""
    listener = _listen(access.host, USUAL_PORTS if port is None else [port])
    # Waitress warns whenever a request has to wait for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = waitress.create_server(
        create_app(workspace, access),
        sockets=[listener],
        threads=_THREADS,
        max_request_body_size=MAX_BYTES,
        ident="lexstats",
    )
    name = socket.gethostname() if access.host in _ANY_ADDRESS else access.host
    root = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/"
    key = f"?{urlencode({'token': access.token})}" if access.token else ""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    say(Message("web.serving", name=workspace.db.path.name, address=root + key))
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[root + page + key], daemon=True).start()
    server.run()
    if any(job.is_running for job in workspace.jobs.latest()):
        say(Message("web.cancelling"))


def _listen(host: str, ports: range | list[int]) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((host, port), family=family)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
                raise StateError("web.cannot_listen", host=host, port=port, cause=cause) from None
    raise StateError("web.port_in_use", port=ports[0])
