"""Finds the terms that documents spell in more than one way."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from lexstats.analysis.normalise import normalise, odd_widths
from lexstats.glossary.capitals import Capitals
from lexstats.glossary.quotes import Quote, sentence_around
from lexstats.glossary.sources import Passages, Place, Text
from lexstats.languages import Language
from lexstats.languages.language import NOUNS
from lexstats.matching.fresh import Tokens
from lexstats.matching.matcher import JOINTS

# Spellings that differ in their joints are looked for in terms of up to this many words.
MOST_WORDS = 4
# What the spellings of a term differ in, the gravest first.
DIFFERENCES = ("spelling", "capitals")


class Part(NamedTuple):
    """A token, or a word within one."""

    # What parts it from the one before: nothing, a space, a hyphen or a middle dot.
    joint: str
    form: str
    # The form without a plural ending.
    singular: str
    key: str
    is_noun: bool
    # Whether its capitals say nothing.
    is_excused: bool


class Sighting(NamedTuple):
    """A use: its rank in reading order, its place, and its offsets in its sentence."""

    order: int
    place: Place
    sentence: str
    start: int
    end: int

    def quote(self) -> Quote:
        return Quote.of(self.sentence, self.start, self.end)


@dataclass
class Spelling:
    text: str
    # The keys of its words, with the joints between them.
    shape: tuple[str, ...]
    # As it is written, in each number.
    forms: Counter[str]
    first: Sighting
    # Whether its capitals mean something: it is one word, and nothing excuses them.
    is_telling: bool

    @property
    def form(self) -> str:
        return self.text if self.text in self.forms else self.forms.most_common(1)[0][0]

    @property
    def freq(self) -> int:
        return self.forms.total()


class Spellings:
    """Counts the runs of nouns and adjectives, and remembers where each first stood."""

    def __init__(self) -> None:
        self._runs: Counter[tuple[Language, tuple[Part, ...]]] = Counter()
        self._firsts: list[list[Sighting]] = []

    def count(self, batch: list[Text], passages: Passages) -> None:
        tokens = passages.tokens
        for sentence, text in enumerate(tokens.owners):
            if passages.has(text, tokens.span(tokens.bounds[sentence])[0]):
                for indices, parts in _runs(tokens, sentence):
                    if (tokens.language, parts) not in self._runs:
                        locate = batch[passages.indices[text]].locate
                        self._firsts.append(self._sightings(tokens, indices, locate))
                    self._runs[tokens.language, parts] += 1

    def _sightings(
        self, tokens: Tokens, indices: list[int], locate: Callable[[int], Place]
    ) -> list[Sighting]:
        offset, sentence = sentence_around(tokens, indices[0])
        return [
            Sighting(len(self._firsts), locate(start), sentence, start - offset, end - offset)
            for start, end in map(tokens.span, indices)
        ]

    def inconsistent(self) -> list[tuple[str, list[Spelling]]]:
        """The language and the spellings of each such term, the commonest first."""
        groups: dict[tuple[str, str], dict[tuple[str, bool], Spelling]] = defaultdict(dict)
        for seen, ((rules, parts), freq) in zip(self._firsts, self._runs.items(), strict=True):
            for start, end in _stretches(parts):
                words = parts[start:end]
                singular = "".join(word.joint + word.singular for word in words)
                text = rules.without_padding(singular.removeprefix(words[0].joint))
                group = groups[rules.code, "".join(word.key for word in words)]
                is_telling = len(words) == 1 and not words[0].is_excused
                if (text, is_telling) not in group:
                    shape = tuple(x for word in words for x in (word.joint, word.key))[1:]
                    first = seen[start]._replace(end=seen[end - 1].end)
                    group[text, is_telling] = Spelling(text, shape, Counter(), first, is_telling)
                form = "".join(word.joint + word.form for word in words)
                group[text, is_telling].forms[form.removeprefix(words[0].joint)] += freq
        found = ((code, _distinct([*g.values()])) for (code, _), g in groups.items() if len(g) > 1)
        return [(code, spellings) for code, spellings in found if _is_own_finding(spellings)]


def difference(spellings: Sequence[Spelling]) -> str:
    return DIFFERENCES[len({spelling.text.lower() for spelling in spellings}) == 1]


def _runs(tokens: Tokens, sentence: int) -> Iterator[tuple[list[int], tuple[Part, ...]]]:
    """The runs of a sentence, each with the token of each of its parts."""
    rules, capitals = tokens.language, Capitals(tokens, sentence)
    start, stop = tokens.bounds[sentence : sentence + 2].tolist()
    text = tokens.texts[tokens.owners[sentence]]
    has_widths = odd_widths(text[tokens.span(start)[0] : tokens.span(stop - 1)[1]])
    # With no tagger, any word may be a noun.
    classes = (*NOUNS, "ADJ") if rules.analyzer else ("X",)
    indices: list[int] = []
    run: list[Part] = []
    joint = ""
    for index, type_id in enumerate(tokens.type_ids[start:stop], start):
        form, pos, gap = tokens.forms[type_id], tokens.pos[type_id], " " * tokens.spaced[index]
        if run and form in JOINTS and not (gap or joint):
            joint = form
            continue
        if run and (pos not in classes or (joint and gap)):
            yield indices, tuple(run)
            indices, run = [], []
        if pos in classes:
            if has_widths and odd_widths(typed := text[slice(*tokens.span(index))]):
                form = typed
            opens = form[0].isupper() and capitals.opens_with(index)
            is_name = not form.islower() and form.isascii() and capitals.excuses(index, index)
            parts = _parts(rules, gap or joint, form, tokens.keys[type_id], pos, opens, is_name)
            run += parts
            indices += [index] * len(parts)
        joint = ""
    if run:
        yield indices, tuple(run)


@lru_cache(maxsize=1 << 17)
def _parts(
    rules: Language, joint: str, form: str, key: str, pos: str, opens: bool, is_name: bool
) -> list[Part]:
    """The words of a token. Its first may open a sentence, and all may be in a heading or name."""
    words = [form] if "~" in key else rules.parts(form)
    inner = "-" * ("-" in form)
    parts = []
    for number, word in enumerate(words):
        singular, own = rules.singular(word), rules.headword(normalise(word))
        if len(words) == 1 and not rules.separator:
            own = key
        is_stressed = singular.isupper() and rules.is_ordinary(singular)
        is_excused = is_stressed or (singular.istitle() and (is_name or (opens and not number)))
        squeezed = re.sub(r"(?<=\D\D)\.(?=\D\D)", "", own)
        parts.append(
            Part(inner if number else joint, word, singular, squeezed, pos != "ADJ", is_excused)
        )
    return parts


def _stretches(words: Sequence[Part]) -> Iterator[tuple[int, int]]:
    """Those that could be terms. Symbols, such as "C p" and "dA", are none."""
    for end, last in enumerate(words, 1):
        if last.is_noun or last.joint == "-" or end == len(words):
            for start in range(max(end - MOST_WORDS, 0), end):
                key = "".join(word.key for word in words[start:end])
                if len(key.encode()) > 3 or (key.isascii() and len(key) == 3 and end - start < 3):
                    yield start, end


def _distinct(spellings: list[Spelling]) -> list[Spelling]:
    """One whose capitals do not tell counts with the commonest that has the same letters."""
    kept: list[Spelling] = []
    for other in sorted(spellings, key=lambda s: (not s.is_telling, -s.freq, s.text.swapcase())):
        same = next((k for k in kept if k.text.lower() == other.text.lower()), None)
        if same is None or other.is_telling:
            kept.append(other)
        else:
            same.forms.update(other.forms)
            same.first = min(same.first, other.first)
    return sorted(kept, key=lambda spelling: (-spelling.freq, spelling.text))


def _is_own_finding(spellings: list[Spelling]) -> bool:
    """Whether the spellings differ, other than in a shorter term that is reported by itself."""
    shapes = {spelling.shape for spelling in spellings}
    if any(len(shape) == 1 for shape in shapes):
        return len(spellings) > 1
    return len({shape[:2] for shape in shapes}) > 1 and len({shape[-2:] for shape in shapes}) > 1
