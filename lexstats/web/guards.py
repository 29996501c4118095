"""Who may ask for what: the Host header, the token, and the origin of a write."""

from __future__ import annotations

import hmac
import secrets
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from flask import abort, redirect, request
from werkzeug import Response

from lexstats.model.errors import UsageError
from lexstats.model.messages import Message
from lexstats.web.filters import worded
from lexstats.web.links import here

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


@dataclass(frozen=True)
class Access:
    host: str
    token: str | None
    names: frozenset[str]

    @classmethod
    def of(
        cls, host: str = "127.0.0.1", token: str | None = None, names: Iterable[str] = ()
    ) -> Access:
        """Once other machines can reach the explorer, it has a token even if none was given."""
        host, known = host.strip("[]"), {name.lower() for name in names}
        if not host.strip():
            raise UsageError("web.no_host")
        if token is not None and not token.strip():
            raise UsageError("web.empty_token")
        if known or not _is_loopback(host):
            token = token or secrets.token_urlsafe(24)
            own = socket.gethostname().lower()
            known |= {host.lower(), own, f"{own}.local"}
        return cls(host, token, frozenset(known))

    def check(self) -> Response | None:
        """Refuse the request, or swap the token in its address for a cookie, or let it pass."""
        if not self._is_own(urlsplit(f"//{request.host}").hostname or ""):
            _refuse(403, Message("web.other_host"))
        if request.method not in ("GET", "HEAD") and is_from_elsewhere():
            _refuse(403, Message("web.other_origin"))
        if self.token is None:
            return None
        # Cookies take no account of ports, and two explorers may share a machine.
        cookie = f"lexstats_token_{request.environ['SERVER_PORT']}"
        if request.method == "GET" and self._is_token(request.args.get("token")):
            response = redirect(here(token=None))
            response.set_cookie(cookie, self.token, httponly=True, samesite="Lax")
            return response
        bearer = request.authorization.token if request.authorization else None
        if not (self._is_token(request.cookies.get(cookie)) or self._is_token(bearer)):
            _refuse(401, Message("web.no_token"))
        return None

    def _is_own(self, name: str) -> bool:
        """Another site can point a name of its own at this machine, but not an address."""
        is_shared = bool(self.names)
        return _is_loopback(name) or name in self.names or (is_shared and bool(_address(name)))

    def _is_token(self, given: str | None) -> bool:
        return hmac.compare_digest((given or "").encode(), (self.token or "").encode())


def is_from_elsewhere() -> bool:
    """Whether a browser says that another origin made the request. Scripts say nothing."""
    if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        return True
    source = request.headers.get("Origin") or request.referrer
    own = tuple(f"{scheme}://{request.host}/" for scheme in ("http", "https"))
    return bool(source) and not f"{source}/".startswith(own)


def _refuse(status: int, message: Message) -> None:
    """In plain text, since a page would name the corpora."""
    abort(Response(f"{worded(message)}\n", status, mimetype="text/plain"))


def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name.lower() == "localhost"
