"""What each decision of a user does to the glossary."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lexstats.glossary import editing, joining
from lexstats.glossary.concepts import FORBIDDEN, PREFERRED, REJECTED, Concept, Example, Term
from lexstats.glossary.languages import require_code
from lexstats.glossary.naming import Names, clean_text, is_same_spelling
from lexstats.languages.codes import by_script, is_same
from lexstats.model.errors import StateError, UsageError
from lexstats.model.requests.glossary import Edit, Forbid, Judge, OnTerm, OnTerms


def accept(names: Names, request: Judge) -> None:
    for code, term, synonym in _judged(names, request):
        if synonym is None:
            editing.allow(names.termbase, code, names.allowed(code, term), names.only)
        else:
            pair = names.attach(code, term, synonym), names.attach(code, synonym, term)
            joining.accept_pair(names.termbase, code, *pair, names.only)
        for other, texts in translations_of(request.translations).items():
            concept = editing.accept(names.termbase, code, term, names.only)
            _translate(names, concept, code, other, texts)


def reject(names: Names, request: Judge) -> None:
    for code, term, synonym in _judged(names, request):
        if request.translations:
            _untranslate(names, code, term, request, REJECTED)
        elif synonym is None:
            editing.reject(names.termbase, code, term, names.only)
        else:
            joining.reject_pair(names.termbase, code, term, synonym)


def reset(names: Names, request: Judge) -> None:
    for code, term, synonym in _judged(names, request):
        if request.translations:
            _untranslate(names, code, term, request, None)
        elif synonym is None:
            editing.reset(names.termbase, code, term, names.only)
        else:
            joining.reset_pair(names.termbase, code, term, synonym)


def add(names: Names, request: OnTerms) -> None:
    for text in map(names.clean, request.terms):
        code = names.code(text)
        known = names.spelt(code, text)
        is_remembered = names.is_decided(code, known) or names.termbase.ruling(code, known).memory
        term = names.attach(code, known if is_remembered else text)
        editing.allow(names.termbase, code, term, names.only)


def join(names: Names, request: OnTerms) -> None:
    """Terms of the first one's language become its synonyms, and the others its translations."""
    texts = list(dict.fromkeys(map(names.clean, request.terms)))
    if len(texts) < 2:
        raise UsageError("glossary.join_needs_two")
    code = names.code(texts[0])
    names.require(code, texts[0])
    foreign = [text for text in texts if not is_same(names.code(text, usual=code), code)]
    terms = [
        names.adopt(code, t) for t in names.apart(code, [t for t in texts if t not in foreign])
    ]
    joining.join(names.termbase, code, terms, names.only)
    for text in foreign:
        concept = editing.accept(names.termbase, code, terms[0], names.only)
        joining.translate(names.termbase, concept, names.code(text), text)


def split(names: Names, request: OnTerm) -> None:
    """A term leaves its concept, or a spelling leaves the term that the corpus counts it with."""
    termbase, (code, text) = names.termbase, _typed(names, request)
    term = names.require(code, text)
    homes = editing.homes(termbase, code, term, names.only)
    if not is_same_spelling(code, term, text):
        editing.allow(termbase, code, text)
        joining.reject_pair(termbase, code, term, text)
    elif any(len(concept.terms(code)) > 1 for concept in homes):
        joining.split(termbase, code, term, names.only)
    else:
        raise StateError("glossary.not_joined", term=term)


def prefer(names: Names, request: OnTerm) -> None:
    code, text = _typed(names, request)
    known = names.require(code, text)
    if names.termbase.find(known, code) and not names.termbase.find(text, code):
        joining.join(names.termbase, code, [known, text], names.only)
    editing.set_status(names.termbase, code, names.adopt(code, text), PREFERRED, names.only)


def forbid(names: Names, request: Forbid) -> None:
    termbase, (code, text) = names.termbase, _typed(names, request)
    if request.use is None:
        term, usual = names.spelt(code, text), names.find(code, text)
        if usual and usual != term and not names.is_decided(code, usual):
            editing.allow(termbase, code, usual)
        editing.set_status(termbase, code, names.adopt(code, term), FORBIDDEN, names.only)
        return
    if (use := names.clean(request.use)) == text:
        raise UsageError("glossary.forbidden_and_used", text=text)
    if (request.lang or by_script([text])) and _forbid_translation(names, code, text, use):
        return
    code = names.code(use, text)
    term, known = names.apart(code, [text, use])
    # The form to use is wanted just as it was typed, unless the glossary has it.
    use = names.adopt(code, known if names.is_decided(code, known) else use)
    homes = termbase.find(term, code)
    if homes and not any(is_same(home.languages[0].code, code) for home in homes):
        # A translation that is wrong for one concept stays right for the others.
        concept = editing.accept(termbase, code, use, names.only)
        if not editing.places(concept, code, term):
            termbase.put(concept.with_language(editing.region(concept, code).with_term(Term(term))))
    joining.join(termbase, code, [use, term], names.only)
    homes = editing.homes(termbase, code, use, names.only)
    only = next((home.id for home in homes if editing.places(home, code, term)), None)
    editing.set_status(termbase, code, use, PREFERRED, only)
    editing.set_status(termbase, code, term, FORBIDDEN, only)


def edit(names: Names, request: Edit) -> None:
    """Set the fields that are not None, and the translations of the languages that are named."""
    termbase, (code, text) = names.termbase, _typed(names, request)
    text = names.require(code, text)
    if termbase.is_rejected(code, text):
        if request.given() != {"note"}:
            raise StateError("glossary.is_rejected", term=text)
        termbase.rule(replace(termbase.ruling(code, text), note=_set(None, request.note)))
        return
    concept = editing.accept(termbase, code, text, names.only)
    language, term = editing.places(concept, code, text)[0]
    shown = language.definition or concept.definition
    if (definition := _set(shown, request.definition)) != shown:
        language = replace(language, definition=definition)
    language = replace(language, note=_set(language.note, request.language_note))
    concept = replace(
        concept.with_language(language.with_term(_edited(term, request))),
        subject=_set(concept.subject, request.subject),
        note=_set(concept.note, request.concept_note),
        definition=None if shown == concept.definition and not definition else concept.definition,
    )
    termbase.put(concept)
    for other, texts in translations_of(request.translations).items():
        old = editing.region(concept, other)
        kept = tuple(term for term in old.terms if term.text in texts or term.status == FORBIDDEN)
        if kept != old.terms:
            concept = concept.with_language(replace(old, terms=kept))
        concept = _translate(names, concept, language.code, other, texts)


def translations_of(
    given: Mapping[str, str | Sequence[str]] | Sequence[str] | None,
) -> dict[str, list[str]]:
    """The terms by language, from a mapping or from texts such as de=Gondel."""
    pairs: list[tuple[str, str | Sequence[str]]] = []
    if isinstance(given, Mapping):
        pairs += given.items()
    else:
        for item in [given] if isinstance(given, str) else given or ():
            name, sign, text = item.partition("=")
            if not sign:
                raise UsageError("glossary.translation_needs_language", text=item)
            pairs.append((name, text))
    translations: dict[str, list[str]] = {}
    for name, value in pairs:
        texts = map(clean_text, [value] if isinstance(value, str) else value)
        translations.setdefault(require_code(name), []).extend(filter(None, texts))
    return translations


def _translate(names: Names, concept: Concept, code: str, other: str, texts: list[str]) -> Concept:
    if editing.region(concept, other).code == editing.region(concept, code).code:
        raise UsageError("glossary.own_language", language=other)
    names.termbase.put(concept)
    for text in texts:
        concept = joining.translate(names.termbase, concept, other, text)
    return concept


def _untranslate(names: Names, code: str, term: str, request: Judge, status: str | None) -> None:
    for other, texts in translations_of(request.translations).items():
        for text in reversed(texts):  # So that accepting them again restores their order.
            pair = (code, term), (other, names.spelt(other, text))
            joining.untranslate(names.termbase, *pair, status, names.only)


def _forbid_translation(names: Names, code: str, text: str, use: str) -> bool:
    """If `use` only names the concept, in another language, forbid the text in its own."""
    termbase, known = names.termbase, names.decided_in(use)
    if not known or any(is_same(code, other) for other in known):
        return False
    concept = editing.accept(termbase, known[0], use, names.only)
    if all(term.status == FORBIDDEN for term in concept.terms(code)):
        return False
    joining.translate(termbase, concept, code, text)
    editing.set_status(termbase, code, text, FORBIDDEN, concept.id)
    return True


def _edited(term: Term, request: Edit) -> Term:
    """The first example is the one that is shown, and so the one that `example` replaces."""
    examples, at = list(term.examples), 0
    text = _set(examples[0].text if examples else None, request.example)
    if added := _set(None, request.add_example):
        text, at = added, [*(example.text for example in examples), added].index(added)
    same = [example for example in examples[at : at + 1] if example.text == text]
    source = _set(same[0].source if same else None, request.source)
    if source and not text:
        raise UsageError("options.needs", name="source", other="example")
    examples[at : at + 1] = [Example(text, source)] if text else []
    is_kept = request.do_not_translate
    return replace(
        term,
        note=_set(term.note, request.note),
        part_of_speech=_set(term.part_of_speech, request.part_of_speech),
        examples=tuple(examples),
        do_not_translate=term.do_not_translate if is_kept is None else is_kept,
    )


def _set(old: str | None, given: str | None) -> str | None:
    return old if given is None or given == old else clean_text(given)


def _typed(names: Names, request: OnTerm) -> tuple[str, str]:
    text = names.clean(request.term)
    return names.code(text), text


def _judged(names: Names, request: Judge) -> Iterator[tuple[str, str, str | None]]:
    """The language and the term of each text, and its synonym if the decision is on pairs."""
    for text in map(names.clean, request.terms):
        if request.synonym is None:
            meant = names.translated if request.translations else names.require
            yield (code := names.code(text)), meant(code, text), None
        else:
            code = names.code(text, synonym := names.clean(request.synonym))
            first, second = names.pair(code, text, synonym)
            yield code, first, second
