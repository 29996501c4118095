"""The kinds of context. Each is a function from a batch of text to the links in it."""

from collections.abc import Callable, Iterable

from lexstats.pipeline.thesaurus.kinds import english, japanese, parses, windows
from lexstats.pipeline.thesaurus.text import Links, Text


def _patterns(text: Text) -> Iterable[Links]:
    """The English patterns go by Universal tags, so other languages can borrow them."""
    return {"universal": english, "japanese": japanese}[text.lexicon.language.grammar].patterns(
        text
    )


KINDS: dict[str, Callable[[Text], Iterable[Links]]] = {
    "dependency": parses.dependencies,
    "path": parses.paths,
    "window": windows.windows,
    "pattern": _patterns,
}
