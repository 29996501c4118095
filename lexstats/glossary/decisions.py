"""What each single decision does to the glossary."""

from collections.abc import Mapping, Sequence

from lexstats.glossary import languages
from lexstats.glossary.entries import ACCEPTED, FORBIDDEN, PREFERRED, Translation, translated
from lexstats.glossary.naming import Names, clean_text, is_same_spelling
from lexstats.model.errors import StateError, UsageError


def accept(names: Names, terms: Sequence[str], synonym: str | None) -> None:
    for term in terms:
        if synonym is None:
            names.glossary.accept(names.require(term))
        else:
            names.glossary.accept_pair(*map(names.adopt, names.pair(term, synonym)))


def reject(names: Names, terms: Sequence[str], synonym: str | None) -> None:
    for term in terms:
        if synonym is None:
            names.glossary.reject(names.require(term))
        else:
            names.glossary.reject_pair(*names.pair(term, synonym))


def reset(names: Names, terms: Sequence[str], synonym: str | None) -> None:
    for term in terms:
        if synonym is None:
            names.glossary.reset(names.require(term))
        else:
            names.glossary.reset_pair(*names.pair(term, synonym))


def add(names: Names, terms: Sequence[str]) -> None:
    for term in terms:
        known = names.spelt(term)
        names.adopt(known if names.glossary.entry(known).status else term)


def join(names: Names, terms: Sequence[str]) -> None:
    if len(terms) < 2:
        raise UsageError("Joining takes two different terms or more, the preferred one first.")
    names.require(terms[0])
    names.glossary.join([names.adopt(term) for term in names.apart(terms)])


def split(names: Names, text: str) -> None:
    """A term leaves its concept, or a spelling leaves the term that the corpus counts it with."""
    glossary, term = names.glossary, names.require(text)
    if term != text and not is_same_spelling(term, text):
        glossary.accept(text)
        glossary.reject_pair(term, text)
    elif len(glossary.members(term)) > 1:
        glossary.split(term)
    else:
        raise StateError(
            f"{term!r} is not joined to another term.\nTo keep it apart from an acronym or a "
            "synonym, use `lexstats review reject TERM --synonym OTHER`."
        )


def prefer(names: Names, text: str) -> None:
    names.require(text)
    names.glossary.set_usage(names.adopt(text), PREFERRED)


def forbid(names: Names, text: str, use: str | None) -> None:
    glossary = names.glossary
    if use == text:
        raise UsageError(f"{text!r} cannot be both forbidden and the form to use.")
    if use is None:
        term, usual = names.spelt(text), names.find(text)
        if usual and usual != term and not glossary.entry(usual).status:
            glossary.accept(usual)
        glossary.set_usage(names.adopt(term), FORBIDDEN)
        return
    term, known = names.apart([text, use])
    # The form to use is wanted just as it was typed, unless the glossary has it.
    use = names.adopt(known if glossary.entry(known).status else use)
    glossary.join([use, term])
    glossary.set_usage(use, PREFERRED)
    glossary.set_usage(term, FORBIDDEN)


def edit(
    names: Names,
    text: str,
    texts: Mapping[str, str | None],
    translations: Mapping[str, str | Sequence[str]],
) -> None:
    """Set the texts that are not None, and the translations of the languages that are named."""
    fields = {name: clean_text(value) for name, value in texts.items() if value is not None}
    if not fields and not translations:
        raise UsageError("Give a --definition, --note, --example or --translation to record.")
    glossary, term = names.glossary, names.require(text)
    if not glossary.entry(term).status:
        glossary.accept(term)
    if glossary.entry(term).status != ACCEPTED and (translations or fields.keys() != {"note"}):
        raise StateError(f"{term!r} has been rejected.\nAccept it first.")
    given = dict(_translations(language, value) for language, value in translations.items())
    glossary.describe(
        term, **fields, translations=translated(glossary.entry(term).translations, given)
    )


def _translations(language: str, value: str | Sequence[str]) -> tuple[str, list[Translation]]:
    code = languages.require_code(language)
    texts = map(clean_text, [value] if isinstance(value, str) else value)
    return code, [Translation(code, text) for text in texts if text]
