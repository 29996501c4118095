"""The translations of any text, and of the ranked terms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lexstats.languages import language
from lexstats.matching.keys import phrase_keys, tidy
from lexstats.matching.stored import occurrences
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StateError, UsageError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.translations import Translations
from lexstats.pipeline.corpora import family
from lexstats.pipeline.translations.partners import is_aligned, partners
from lexstats.reports.searching import LONGEST_PHRASE
from lexstats.reports.term_lookup import find_terms
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = (
    *("term", "rank", "translation", "score", "together", "is_sure"),
    *("language", "target_language", "evidence"),
)
PARTS = ("term_units", "translation_units", "dice", "fit", "won", "whole", "verbal", "broken")
EXAMPLES = ("document", "example", "target_example")
_RIVALS = 5
Row = dict[str, Any]


def translations(session: Session, corpus: Corpus, request: Translations) -> Report:
    directions = _Directions(session, corpus, request)
    columns = (*COLUMNS, *(PARTS if request.parts else ()))
    if request.texts:
        rows, notes = _look_up(directions, list(dict.fromkeys(request.texts)), request)
        rows, columns = _with_examples(session, rows), (*columns, *EXAMPLES)
    else:
        rows, notes = _listing(directions, request), []
    return Report(columns, [tuple(row.get(name) for name in columns) for row in rows], (*notes,))


def renderings(session: Session, corpus: Corpus, target: str, text: str) -> list[str]:
    """The translations of one text, best first; none if the two sides are not aligned."""
    try:
        directions = _Directions(session, corpus, Translations(from_=corpus.language, to=target))
    except (NotFoundError, StateError):
        return []
    return [row["translation"] for row in directions.rows(corpus.language, [text])]


class _Directions:
    """The pairs of languages that a request covers, and the rows for each."""

    def __init__(self, session: Session, corpus: Corpus, request: Translations) -> None:
        self.session = session
        self.corpora = {it.language: it for it in family(session, corpus.name)}
        self.aligned = {
            (side.language, other.language)
            for side in self.corpora.values()
            for other, _ in partners(session, side)
            if is_aligned(side, other)
        }
        glossed = session.rows(script("reports/translations/glossed"), family=corpus.family)
        pairs = {*self.aligned, *glossed, *(pair[::-1] for pair in glossed)}
        if not pairs:
            raise NotFoundError("translations.none", corpus=corpus.name, language=corpus.language)
        source, target = (_code(given, pairs) for given in (request.from_, request.to))
        # The targets of each source, the corpus's own language first.
        self.targets: dict[str, list[str]] = defaultdict(list)
        for first, second in sorted(pairs, key=lambda pair: (pair[0] != corpus.language, pair)):
            if source in (None, first) and target in (None, second):
                self.targets[first].append(second)
                self._require_links(first, second)
        if not self.targets:
            raise NotFoundError("translations.no_pair", source=source, target=target)

    def rows(self, code: str, texts: list[str]) -> Iterator[Row]:
        """Terms have their counts stored; any other text is counted now."""
        terms = self._terms(code, texts)
        for target in self.targets[code]:
            rows = self._stored(code, target, terms)
            for find in self._counted, self._glossed:
                known = {row["term"] for row in rows}
                if missing := [text for text in texts if text not in known]:
                    rows += find(code, target, missing)
            yield from (row | {"language": code, "target_language": target} for row in rows)

    def _terms(self, code: str, texts: list[str]) -> dict[str, int]:
        """The term that each text spells. An acronym is not its long form here."""
        found = find_terms(self.session, self.corpora[code], texts) if code in self.corpora else {}
        return {
            text: term.id
            for text, term in found.items()
            if len({key.lower() for key in phrase_keys([text, term.term], code)}) == 1
        }

    def _stored(self, code: str, target: str, terms: dict[str, int]) -> list[Row]:
        if not terms:
            return []
        return self.session.report(
            script("reports/translations/of_terms"),
            corpus_id=self.corpora[code].id,
            target_language=target,
            texts=list(terms),
            term_ids=list(terms.values()),
        ).records()

    def _counted(self, code: str, target: str, texts: list[str]) -> list[Row]:
        if (code, target) not in self.aligned:
            return []
        occurrences(self.session, self.corpora[code], texts)
        if not self.session.value("SELECT count(*) FROM occurrences"):
            return []
        from lexstats.pipeline.translations.memory import count_occurrences

        counts = count_occurrences(self.session, self.corpora[code], self.corpora[target])
        with self.session.lending(phrase_counts=counts):
            scored = script("reports/translations/of_phrases")
            return self.session.report(scored, texts=texts).records()

    def _glossed(self, code: str, target: str, texts: list[str]) -> list[Row]:
        """The terms of the other language that the texts are glosses of."""
        rows = self.backwards(code, target, "gloss")
        by_key = defaultdict(list)
        for key, row in zip(phrase_keys((row["term"] for row in rows), code), rows, strict=True):
            by_key[key.lower()].append(row)
        return [
            row | {"term": text, "rank": rank, "is_sure": row["is_sure"] and rank == 1}
            for text, key in zip(texts, phrase_keys(texts, code), strict=True)
            for rank, row in enumerate(sorted(by_key[key.lower()], key=lambda it: -it["score"]), 1)
        ]

    def backwards(self, code: str, target: str, evidence: str | None = None) -> list[Row]:
        """The target's terms with their translations, each pair turned round."""
        if target not in self.corpora:
            return []
        return self.session.report(
            script("reports/translations/backwards"),
            corpus_id=self.corpora[target].id,
            language=code,
            evidence=evidence,
        ).records()

    def _require_links(self, first: str, second: str) -> None:
        """Two sides are aligned when the second of them is built."""
        if (first, second) not in self.aligned:
            return
        sides = self.corpora[first], self.corpora[second]
        behind = [side.name for side in sides if side.is_stale or not side.is_built]
        if behind and not self.session.value(
            "SELECT count(*) FROM lexstats_built.word_links "
            "WHERE corpus_id IN ($first, $second) AND target_corpus_id IN ($first, $second)",
            first=sides[0].id,
            second=sides[1].id,
        ):
            raise StateError("translations.not_aligned", corpus=behind[0])


def _code(given: str | None, pairs: set[tuple[str, str]]) -> str | None:
    if given is None:
        return None
    known = sorted({code for pair in pairs for code in pair})
    if (code := language(given).code) in known:
        return code
    from lexstats.languages.codes import code_of

    if (code := language(code_of(given) or given).code) in known:
        return code
    raise NotFoundError("translations.unknown_language", given=given, languages=known)


def _look_up(
    directions: _Directions, texts: list[str], request: Translations
) -> tuple[list[Row], list[Message]]:
    """Each text is taken from the first side that has it. Sides in its own script come first."""
    if not all(0 < len(tidy(text)) <= LONGEST_PHRASE for text in texts):
        raise UsageError("concordance.bad_phrase", most=LONGEST_PHRASE)
    scripts = {code: language(code).script for code in directions.targets}

    def suits(text: str, code: str) -> bool:
        own = [it for it, letters in scripts.items() if letters and re.search(f"[{letters}]", text)]
        return code in own if own else not scripts[code]

    found: dict[str, list[Row]] = defaultdict(list)
    for is_suited in True, False:
        for code in scripts:
            if asked := [t for t in texts if t not in found and suits(t, code) == is_suited]:
                for row in directions.rows(code, asked):
                    found[row["term"]].append(row)
    unknown = [text for text in texts if text not in found]
    if not found:
        raise NotFoundError("translations.unknown", texts=unknown)
    last = request.offset + (request.top or _RIVALS)
    rows = [row for text in texts for row in found[text] if request.offset < row["rank"] <= last]
    return rows, [Message("translations.unknown", texts=unknown)] if unknown else []


def _listing(directions: _Directions, request: Translations) -> list[Row]:
    """A side with no terms of its own has the translations of the other side's."""
    code, targets = next(iter(directions.targets.items()))
    if code in directions.corpora and directions.session.value(
        script("reports/translations/has_terms"), corpus_id=directions.corpora[code].id
    ):
        corpus = directions.corpora[code]
        return directions.session.report(
            script("reports/translations/listing"),
            corpus=corpus.name,
            language=code,
            targets=targets,
            top=request.top,
            offset=request.offset,
        ).records()
    best: dict[tuple[str, str], Row] = {}
    for target in targets:
        for row in directions.backwards(code, target):
            kept = best.get(pair := (row["term"], target))
            if row["is_sure"] and (not kept or kept["score"] < row["score"]):
                best[pair] = row | {"language": code, "target_language": target}
    return list(best.values())[request.offset :][: request.top]


def _with_examples(session: Session, rows: list[Row]) -> list[Row]:
    sides = "document_id", "target_document_id"
    found = {
        (document_id, sentence_id): (document, text)
        for document_id, sentence_id, document, text in session.rows(
            script("reports/translations/examples"),
            document_ids=[row.get(side) for row in rows for side in sides],
            sentence_ids=[row.get("sentence_id") for row in rows],
        )
    }
    for row in rows:
        own, other = (row["document_id"], row.get("sentence_id")), (row["target_document_id"], None)
        row["document"], row["example"] = found.get(own, (None, None))
        row["target_example"] = found.get(other, (None, None))[1]
    return rows
