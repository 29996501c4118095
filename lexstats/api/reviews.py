"""The public methods that make decisions. Each is durable, and shown, as soon as it returns."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from lexstats.api.handle import Answer
from lexstats.api.publishing import PublishingMethods
from lexstats.glossary import decisions
from lexstats.glossary.languages import require_code
from lexstats.glossary.naming import Names, clean_terms, language_of
from lexstats.glossary.undoing import undo
from lexstats.languages import DEFAULT
from lexstats.model.requests import takes
from lexstats.model.requests.glossary import (
    Edit,
    Forbid,
    Judge,
    Naming,
    OnTerm,
    OnTerms,
    Undo,
)

Asked = TypeVar("Asked", bound=Naming)


class ReviewMethods(PublishingMethods[Answer]):
    """Each decision returns the rows that it adds to the history; none if it changes nothing."""

    @takes(Judge)
    def review_accept(self, request: Judge) -> Answer:
        """Accept terms; or, with `synonym`, accept the pair, which joins the two.

        `translations`, such as {"ja": "ナセル"}, are added to those that the term has.
        """
        return self._judge("accept", decisions.accept, request)

    @takes(Judge)
    def review_reject(self, request: Judge) -> Answer:
        """Reject terms, or with `synonym` only the pair. They leave reports and exports.

        With `translations` only those are rejected, and no draft proposes them again.
        """
        return self._judge("reject", decisions.reject, request)

    @takes(Judge)
    def review_reset(self, request: Judge) -> Answer:
        """Make terms undecided again; or, with `synonym`, a pair. Accepting them restores all."""
        return self._judge("reset", decisions.reset, request)

    @takes(OnTerms)
    def review_add(self, request: OnTerms) -> Answer:
        """Accept terms as they are spelt here, whether or not there is a corpus that has them."""
        texts, language = clean_terms(request.terms), None
        if not self.path.exists():
            language = require_code(request.lang or language_of(texts[0], DEFAULT))
        return self._decide("add", decisions.add, request, request.terms, create=language)

    @takes(OnTerms)
    def review_join(self, request: OnTerms) -> Answer:
        """Make terms one concept. The first gives it its preferred term."""
        return self._decide("join", decisions.join, request, request.terms)

    @takes(OnTerm)
    def review_split(self, request: OnTerm) -> Answer:
        """Take a term out of its concept. It stays accepted."""
        return self._decide("split", decisions.split, request, [request.term])

    @takes(OnTerm)
    def review_prefer(self, request: OnTerm) -> Answer:
        """Make a term, spelt just so, the preferred one of its concept."""
        return self._decide("prefer", decisions.prefer, request, [request.term])

    @takes(Forbid)
    def review_forbid(self, request: Forbid) -> Answer:
        """Forbid a form, so that `check` reports it. `use` is the form to write instead."""
        return self._decide("forbid", decisions.forbid, request, [request.term], [request.use])

    @takes(Edit)
    def review_edit(self, request: Edit) -> Answer:
        """Record a definition, note, example or translations, such as {"de": "Windpark"}.

        None keeps what there is, and "" clears it. An undecided term is accepted.
        """
        others = decisions.translations_of(request.translations).values()
        texts = [text for found in others for text in found]
        return self._decide("edit", decisions.edit, request, [request.term], texts)

    @takes(Undo)
    def review_undo(self, request: Undo) -> Answer:
        """Take back the decision with this number, or else the last one that stands."""
        with self._deciding(request.corpus) as (session, found):
            undone = undo(session, found, request.review)
            report = self._record(session, found, undone.termbase, "undo", undoes=undone.review)
        return self._present(report.noting(*undone.notes))

    def _judge(self, action: str, decide: Callable[[Names, Judge], None], request: Judge) -> Answer:
        others = decisions.translations_of(request.translations).values()
        texts = [request.synonym, *(text for found in others for text in found)]
        return self._decide(action, decide, request, request.terms, texts)

    def _decide(
        self,
        action: str,
        decide: Callable[[Names, Asked], None],
        request: Asked,
        terms: Sequence[str],
        others: Sequence[str | None] = (),
        create: str | None = None,
    ) -> Answer:
        """Make a decision on some terms, which may name other texts too."""
        clean_terms(terms)
        texts = [*terms, *(text for text in others if text is not None)]
        with self._deciding(request.corpus, create) as (session, found):
            names = Names(session, found, request, texts)
            decide(names, request)
            report = self._record(session, found, names.termbase, action)
        return self._present(report)
