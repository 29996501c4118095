"""Judges how each use of a glossary's term is written."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache, partial
from itertools import groupby

from lexstats.analysis.normalise import odd_widths
from lexstats.glossary.capitals import Capitals
from lexstats.glossary.concepts import ADMITTED, FORBIDDEN, PREFERRED, SHORT_FORMS, Concept, Term
from lexstats.languages import known_languages, language
from lexstats.languages.language import shared_letters
from lexstats.matching.fresh import Match, Phrases, Tokens, outermost
from lexstats.matching.keys import phrase_keys, tidy

NOT_PREFERRED = "not preferred"
_JOINT = re.compile(r"([ ・-]|(?<=\w)\.(?=\w))")
# A word with so many letters is itself even within a compound: ホワイトリスト, unlike ワード.
_UNMISTAKABLE = 6


class _Likeness(IntEnum):
    """How a use compares with the spelling of a term."""

    SAME = 0
    # The same but for inflection, or for capitals that have a reason.
    EXCUSED = 1
    MISSPELT = 2


@dataclass(frozen=True)
class Rule:
    concept: Concept
    term: Term
    # The term to use for its concept, if any is not forbidden.
    best: Term | None


@dataclass(frozen=True)
class Use:
    """A term in a text. `finding` is None if it is written as it should be."""

    match: Match
    form: str
    rule: Rule
    finding: str | None = None
    instead: str | None = None
    note: str | None = None


class Rules:
    """The terms that hold in one language."""

    def __init__(self, concepts: list[Concept], code: str) -> None:
        self._language = language(code)
        self.rules = [rule for concept in concepts for rule in _rules(concept, self._language.code)]
        self._phrases = Phrases([rule.term.text for rule in self.rules], code)

    def uses(self, tokens: Tokens) -> Iterator[Use]:
        """In reading order. A term within a longer term of the glossary is not judged by itself."""
        capitals = lru_cache(1)(partial(Capitals, tokens))
        found = self._phrases.among(tokens)
        matches = (m for m in found if self._stands_out(tokens, m) and not _is_chance(tokens, m))
        for _, same in groupby(outermost(matches), lambda m: (m.text, m.start, m.end)):
            rivals = list(same)
            yield self._judged(tokens, capitals(tokens.sentence_of(rivals[0].first)), rivals)

    def named(self, tokens: Tokens) -> Iterator[tuple[int, Rule]]:
        """The index of a text with each term that it has, within longer ones too."""
        for phrases in self._phrases, self._stems:
            yield from ((match.text, self.rules[match.phrase]) for match in phrases.among(tokens))

    def homonyms(self, rule: Rule) -> list[Rule]:
        """The rule, and those of other concepts that have a term with its key."""
        return [rule, *(other for other in self._alike[rule.term.text] if other is not rule)]

    @cached_property
    def _stems(self) -> Phrases:
        """A sentence that has 削除 or 安全 has used 削除する or 安全な."""
        stems = (self._language.without_auxiliaries(rule.term.text)[-1:] for rule in self.rules)
        return Phrases(["".join(stem) for stem in stems], self._language.code)

    @cached_property
    def _alike(self) -> dict[str, list[Rule]]:
        texts = [rule.term.text for rule in self.rules]
        keys, by_key = phrase_keys(texts, self._language.code), defaultdict(list)
        for key, rule in zip(keys, self.rules, strict=True):
            by_key[key].append(rule)
        return {text: by_key[key] for text, key in zip(texts, keys, strict=True)}

    def _stands_out(self, tokens: Tokens, match: Match) -> bool:
        """Within a run of katakana, a short word is only held to its spelling: ストップワード is no
        use of ワード, but ファイルサーバ is one of サーバ."""
        if not (letters := self._language.compounding):
            return True
        text, rule = tokens.texts[match.text], self.rules[match.phrase]
        form = tidy(text[match.start : match.end])
        around = (
            text[max(match.start - 30, 0) : match.start][::-1],
            text[match.end : match.end + 30],
        )
        runs = (re.match(f"[{letters}]*", side) for side in around)
        before, after = (run[0] if run else "" for run in runs)
        edges = ((tidy(before[::-1]), form[0]), (tidy(after), form[-1]))
        rests = [rest for rest, edge in edges if rest and re.match(f"[{letters}]", edge)]
        if not rests or len(form) >= _UNMISTAKABLE:
            return True
        keys = phrase_keys(
            [rule.term.text, rule.best.text if rule.best else ""], self._language.code
        )
        return keys[0] == keys[1] and all(map(self._language.is_ordinary, rests))

    def _judged(self, tokens: Tokens, capitals: Capitals, rivals: list[Match]) -> Use:
        """Of the terms that the words could be, the one that is spelt most like them decides."""
        form = tokens.typed(rivals[0])

        def distance(match: Match) -> tuple[_Likeness, int, int]:
            term = self.rules[match.phrase].term
            # A stem is too rough to tell Straßen from Strassen.
            shared = len(form) if form == term.text else shared_letters(form, term.text)
            is_rough = not self._language.analyzer or shared == len(form) == len(term.text)
            likeness = self._likeness(tokens, capitals, match, term.text)
            return likeness, -shared * is_rough, term.standing

        (likeness, _, _), match = min((distance(match), match) for match in rivals)
        rule = self.rules[match.phrase]
        term, best, use = rule.term, rule.best, partial(Use, match, form, rule)
        if term.status == FORBIDDEN:
            return use(FORBIDDEN, best.text if best else None, term.note)
        is_second_best = term.status == ADMITTED and term.term_type not in SHORT_FORMS
        if is_second_best and best and best.status == PREFERRED:
            return use(NOT_PREFERRED, best.text, term.note)
        return use(NOT_PREFERRED, term.text) if likeness is _Likeness.MISSPELT else use()

    def _likeness(self, tokens: Tokens, capitals: Capitals, match: Match, term: str) -> _Likeness:
        typed, opens = tokens.typed(match), capitals.opens_with(match.first)
        if typed == term:
            return _Likeness.EXCUSED if opens and typed.istitle() else _Likeness.SAME
        own, wanted, lemmas = map(self._cut, (typed, term, tokens.uninflected(match)))
        if odd_widths(typed) != odd_widths(term) or own[1::2] != wanted[1::2]:
            return _Likeness.MISSPELT
        lemmas = lemmas if len(lemmas) == len(own) else own
        for index in range(0, len(own), 2):
            word, other = own[index], wanted[index]
            if not {lemmas[index].lower(), *self._bases(word)} & self._bases(other):
                return _Likeness.MISSPELT
            shared = shared_letters(word, other)
            word, other, whole = word[:shared], other[:shared], word
            is_raised = word in (other.upper(), other[:1].upper() + other[1:])
            # A word with capitals of its own, such as kW or macOS, has none to gain from its place.
            if other[1:] != other[1:].lower():
                has_reason = capitals.is_shouted
            else:
                has_reason = (opens and not index) or capitals.excuses(match.first, match.last)
            # Glossaries often give ordinary words a capital that running text should not have.
            is_ordinary = "." not in term and self._language.is_ordinary(whole)
            is_lowered = other.istitle() and word.islower() and is_ordinary
            if not (word == other or is_lowered or (is_raised and has_reason)):
                return _Likeness.MISSPELT
        return _Likeness.EXCUSED

    def _bases(self, word: str) -> set[str]:
        return {word.lower(), *self._language.uninflected(word.lower())}

    def _cut(self, text: str) -> list[str]:
        """Words, with the joints between them."""
        return _JOINT.split(self._language.without_padding(tidy(text)))


def _is_chance(tokens: Tokens, match: Match) -> bool:
    """Whether a noun only happens to have a preposition after it: the log in the folder."""
    around = tokens.type_ids[max(match.first - 1, 0) : match.last + 2]
    return [tokens.pos[id] for id in around] == ["DET", "NOUN", "ADP", "DET"]


def _rules(concept: Concept, code: str) -> Iterator[Rule]:
    """Its terms in a language. With none there, a name such as GitHub holds in every language."""
    ranked = [(region.code, region.ranked()) for region in concept.languages if region.terms]
    own = [(terms, [t for t in terms if _is_in(code, t.text, filed)]) for filed, terms in ranked]
    if not any(held for _, held in own):
        own = [(terms, terms) for _, terms in ranked if _is_name(terms[0])]
    for terms, held in own:
        allowed = (term for term in [*terms, *concept.terms(code)] if term.status != FORBIDDEN)
        best = next(allowed, None)
        yield from (Rule(concept, term, best) for term in held)


def _is_in(code: str, term: str, filed: str) -> bool:
    """A term in kana or kanji is Japanese, even if it was added to an English glossary."""
    if language(filed).script or term.isascii():
        return language(filed).code == code
    scripts = {c: known.script for c, known in known_languages().items() if known.script}
    seen = [c for c, script in scripts.items() if re.search(f"[{script}]", term)]
    return code in (seen or [language(filed).code])


def _is_name(term: Term) -> bool:
    return term.do_not_translate or bool(re.fullmatch(r"[!-~]+[A-Z.\d][!-~]*", term.text))
