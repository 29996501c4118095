"""The public methods for translations."""

from lexstats.api.handle import Answer, Handle
from lexstats.model.requests import takes
from lexstats.model.requests.translations import Translations
from lexstats.reports.translations import translations


class TranslationMethods(Handle[Answer]):
    @takes(Translations)
    def translations(self, request: Translations) -> Answer:
        """How the corpus's memories, or its glosses, render each text: the rivals, best first.

        With no text, the ranked terms, each with its best translation, or with none where that is
        doubtful. `from_` is the command's `--from`; without it a text is sought on each side.
        """
        with self._reading(request.corpus) as (session, found):
            return self._answer(translations(session, found, request), found)
