"""The pages. Each reads its address, calls the public API and fills a template."""

from lexstats.web.pages import (  # noqa: F401  (each registers its pages)
    contexts,
    corpora,
    export,
    glossary,
    sql,
    terms,
    text,
    thesaurus,
)
from lexstats.web.pages.asking import blueprint

__all__ = ["blueprint"]
