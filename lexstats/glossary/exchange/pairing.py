"""Finds the concept of the glossary that each entry of a file is about."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from lexstats.glossary.concepts import FORBIDDEN, REJECTED, Concept
from lexstats.glossary.exchange.facts import STATUS, Facts, Key, facts_of, terms_of
from lexstats.glossary.exchange.reading import Entry
from lexstats.glossary.naming import is_same_spelling
from lexstats.glossary.termbase import OWN_ID, Termbase, base
from lexstats.languages.codes import is_same
from lexstats.matching.keys import phrase_keys


class Spellings:
    """The decided terms that a text of the file is another form of: "Wind Farms" of "wind farm"."""

    def __init__(
        self, termbase: Termbase, code: str, texts: Iterable[str], listed: Mapping[str, str]
    ) -> None:
        self._termbase, self._code, self._listed = termbase, code, listed
        rulings = (r for r in termbase.rulings() if not r.synonym and r.language == base(code))
        decided = [term.text for concept in termbase.concepts() for term in concept.terms(code)]
        decided = list(dict.fromkeys(decided + [r.term for r in rulings if r.status == REJECTED]))
        new = list(set(texts) - set(decided)) if decided else []
        self._alike: dict[str, list[str]] = {}
        if new:
            keys, by_key = phrase_keys([*decided, *new], code), defaultdict(list)
            for text, key in zip(decided, keys, strict=False):
                by_key[key].append(text)
            self._alike = {
                t: by_key[k] for t, k in zip(new, keys[len(decided) :], strict=True) if k
            }

    def of(self, code: str, text: str) -> list[str]:
        return (is_same(code, self._code) and self._alike.get(text)) or [text]

    def as_known(self, code: str, text: str) -> str:
        """The known term, if the text only adds a plural or the capitals of a heading."""
        known = self.of(code, text)
        if known == [text] and text in self._listed and not self._termbase.find(text, code):
            known = [self._listed[text]]
        if known == [text] or text[1:] not in (text[1:].lower(), text.title()[1:]):
            return text
        return next((other for other in known if is_same_spelling(code, other, text)), text)


def source_of(facts: Facts, language: str) -> str:
    """The language by whose terms an entry is known: the corpus's, if it has that."""
    codes = [code for code, _ in terms_of(facts)]
    return next((code for code in codes if is_same(code, language)), codes[0])


def usable(facts: Facts, code: str) -> list[str]:
    """The terms of a language, in any region, that are not forbidden."""
    return [
        text
        for own, text in terms_of(facts)
        if is_same(own, code) and facts.get(Key(own, text, STATUS)) != FORBIDDEN
    ]


def are_rivals(theirs: Facts, mine: Facts, source: str) -> bool:
    """Whether two concepts are translated differently: net as ネット, and net as 正味."""
    codes = {base(code) for code, _ in terms_of(theirs)} - {base(source)}
    pairs = ((set(usable(theirs, code)), set(usable(mine, code))) for code in codes)
    return any(first and second and not first & second for first, second in pairs)


def paired(
    termbase: Termbase, entries: dict[int, Entry], spellings: Spellings, taken: set[str]
) -> dict[int, str]:
    """The id of each entry's concept, if it has one. Those that share the most go together first.

    Two entries get one concept only if the second says nothing new. `taken` gains the ids.
    """
    candidates, agreements = [], set()
    for index, entry in entries.items():
        theirs = {(base(code), text) for code, text in terms_of(entry.facts)}
        for concept in _candidates(termbase, entry, spellings):
            mine = {(base(language.code), term.text) for language, term in concept.all_terms()}
            if concept.id == entry.id and entry.is_whole:
                agreements.add((bool(theirs & mine), index, concept.id))
            if concept.id != entry.id or theirs & mine:
                worth = (concept.id != entry.id, -len(theirs & mine), index)
                candidates.append((worth, concept.id, theirs <= mine and not entry.id))
    # If most of its ids agree, the file is a later version, which may have replaced every term.
    if 2 * sum(agrees for agrees, *_ in agreements) > len(agreements):
        candidates += [((True, 0, i), id, False) for agrees, i, id in agreements if not agrees]
    found: dict[int, str] = {}
    for (_, _, index), id, is_within in sorted(candidates, key=lambda it: it[0]):
        if index not in found and (id not in taken or is_within):
            found[index] = id
            taken.add(id)
    return found


def _candidates(termbase: Termbase, entry: Entry, spellings: Spellings) -> Iterable[Concept]:
    if (named := termbase.concept(entry.id or "")) and not named.is_shelved:
        yield named
    code = source_of(entry.facts, termbase.language)
    texts = usable(entry.facts, code)
    forms = [form for text in texts for form in spellings.of(code, text)]
    for text in forms or [text for own, text in terms_of(entry.facts) if is_same(own, code)]:
        for concept in termbase.find(text, code):
            mine = facts_of(concept)
            is_named_apart = entry.id and not concept.id.startswith(OWN_ID)
            may_be_other = is_named_apart or text not in usable(mine, code)
            if not (may_be_other and are_rivals(entry.facts, mine, code)):
                yield concept


def in_regions(theirs: Facts, mine: Facts) -> tuple[dict[str, str], dict[str, str]]:
    """New codes for the file's languages and for the glossary's, so that en meets en-US."""
    their_codes, my_codes = ({key.language: None for key in facts} for facts in (theirs, mine))
    renamed: tuple[dict[str, str], dict[str, str]] = {}, {}
    sides = (theirs, their_codes, mine, my_codes), (mine, my_codes, theirs, their_codes)
    for new, (facts, codes, others, other_codes) in zip(renamed, sides, strict=True):
        for code in (code for code in codes if code == base(code) and code not in other_codes):
            regions = [other for other in other_codes if base(other) == code]
            sharing = (
                o for o, text in terms_of(others) if o in regions and Key(code, text) in facts
            )
            region = next(sharing, next(iter(regions), None))
            if region and region not in codes:
                new[code] = region
    return renamed
