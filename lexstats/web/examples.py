"""Marks words in the examples of a page, in whatever form they have there."""

from collections.abc import Iterable

from markupsafe import Markup

from lexstats.matching.fresh import Phrases, Tokens

Example = tuple[str | None, tuple[str, ...]]  # a text, and the words to mark in it


class Examples:
    """All are analysed at once. A template then asks for each by its text and words."""

    def __init__(self, examples: Iterable[Example], language: str) -> None:
        wanted = [(text, words) for text, words in examples if text]
        texts = list(dict.fromkeys(text for text, _ in wanted))
        phrases = list({word for _, words in wanted for word in words if word and word.strip()})
        self._spans: dict[tuple[str, str], list[tuple[int, int]]] = {}
        for it in Phrases(phrases, language).among(Tokens(texts, language)) if texts else ():
            key = texts[it.text], phrases[it.phrase]
            self._spans.setdefault(key, []).append((it.start, it.end))

    def __call__(self, text: str | None, *words: str, reach: int | None = None) -> Markup:
        """`reach` cuts it to that many characters on each side of the first mark."""
        text = text or ""
        spans = sorted(span for word in words for span in self._spans.get((text, word), ()))
        place, stop = 0, len(text)
        if reach:
            first = spans[0] if spans else (0, reach)
            place, stop = max(first[0] - reach, 0), min(first[1] + reach, stop)
        marked = Markup("…" if place else "")
        for start, end in spans:
            if place < end <= stop:
                start = max(start, place)
                marked += Markup("%s<mark>%s</mark>") % (text[place:start], text[start:end])
                place = end
        return marked + text[place:stop] + "…" * (stop < len(text))
