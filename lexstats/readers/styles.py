"""What the name of a paragraph's style says of its text."""

import re

from lexstats.readers.document import Role

_SKIPPED = re.compile(
    r"(?:toc|contents|目次) ?\d|table of figures|(?:source )?code(?: block)?"
    r"|(?:html )?preformatted(?: text)?",
    re.IGNORECASE,
)
_ROLES = {
    Role.TERM: r"list heading|definition term.*",
    Role.DEFINITION: r"list contents|definition(?: definition.*)?",
    Role.HEADING: r".*(?:見出し|タイトル|表題).*|(?!table|running)(?:.*[ _-])?"
    r"(?:(?:sub)?(?:title|head(?:ing|line)?)|h(?=\d))[ _-]?\d*",
}


def is_skipped(name: str) -> bool:
    """Whether it is for code or for the table of contents."""
    return bool(_SKIPPED.fullmatch(name))


def role_of(name: str) -> Role | None:
    found = (role for role, names in _ROLES.items() if re.fullmatch(names, name[:99], re.I))
    return next(found, None)
