"""The menu beside every page: one line for each page in it."""

from typing import NamedTuple


class Item(NamedTuple):
    page: str  # the name of its function in pages/, and the `section` of its templates
    label: str
    icon: str  # an SVG path, 24 by 24


MENU = {
    "Explore": [
        Item("terms", "Terms", "M4 6h16M4 12h11M4 18h6"),
        Item("thesaurus", "Thesaurus", "M9 6a6 6 0 1 0 .01 0M15 6a6 6 0 1 0 .01 0"),
        Item("concordance", "Concordance", "M3 6h4m4 0h2m4 0h4M5 12h2m4 0h2m4 0h3M3 18h4m4 0h2"),
        Item("documents", "Documents", "M6 3h8l5 5v13H6zM14 3v5h5"),
    ],
    "Curate": [
        Item("synonyms", "Synonyms", "M4 9c5-6 11 5 16-1M4 16c5-6 11 5 16-1"),
        Item(
            "translations",
            "Translations",
            "M3 6h10M8 4v2M11 6c0 4-3 7-7 8M6 9c1 2 3 4 6 5m1 6 4-9 4 9m-7-3h6",
        ),
        Item("glossary", "Glossary", "M5 19V5a2 2 0 0 1 2-2h12v18H7a2 2 0 0 1 0-4h12"),
        Item("check", "Check", "M4 6h9M4 12h5M4 18h4m4-2 3 3 6-7"),
        Item("history", "History", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2"),
        Item("export", "Export", "M12 4v11M7 11l5 5 5-5M5 20h14"),
    ],
    "Analyse": [
        Item("field_map", "Map", "M7 4a3 3 0 1 0 .01 0M17 8a3 3 0 1 0 .01 0M9 15a3 3 0 1 0 .01 0"),
        Item("trends", "Trends", "M3 17l6-6 4 4 8-8M15 7h6v6"),
        Item("changes", "Changes", "M12 4v10M7 9h10M7 19h10"),
        Item("contexts", "Contexts", "M5 20v-8M12 20V4M19 20V9"),
        Item("compare", "Compare corpora", "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4"),
        Item("sql", "SQL", "M5 7l5 5-5 5M13 17h6"),
    ],
    "Manage": [
        Item("start", "Corpora", "M4 7l8-4 8 4-8 4zM4 12l8 4 8-4M4 17l8 4 8-4"),
        Item("jobs", "Activity", "M3 12h4l3-7 4 14 3-7h4"),
    ],
}
