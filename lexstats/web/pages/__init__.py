"""The pages. Each reads its address, calls the public API and fills a template."""

from importlib import import_module
from pkgutil import iter_modules

from lexstats.web.pages.asking import blueprint

__all__ = ["blueprint"]

for module in iter_modules(__path__):  # Each registers its pages.
    import_module(f"{__name__}.{module.name}")
