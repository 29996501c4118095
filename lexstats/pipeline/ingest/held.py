"""What a corpus and its other-language parts remember of their sources."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from encodings.aliases import aliases
from functools import cache
from itertools import product

from lexstats.model.corpus import Corpus
from lexstats.pipeline.ingest.method import Reading, built_in_analyzers, digest
from lexstats.pipeline.paths import FRAME, Link
from lexstats.readers.kinds import FORMATS
from lexstats.store.session import Session


@dataclass(frozen=True)
class Stored:
    digest: str
    choice: str  # see `Method.choice`
    reading: Reading | None  # None if it was read with options that were not kept
    readers: int


@dataclass(frozen=True)
class Held:
    corpora: Sequence[Corpus] = ()
    sources: dict[str, Stored] = field(default_factory=dict)
    links: frozenset[Link] = frozenset()


def held_by(session: Session, corpora: Sequence[Corpus]) -> Held:
    if not corpora:
        return Held()
    family = corpora[0].family
    rows = session.rows(
        "SELECT source, digest, options, reading, readers FROM lexstats_data.sources "
        "WHERE family = $family ORDER BY source",
        family=family,
    )
    loads, recover = cache(Reading.loads), _recovery(corpora)
    sources = {}
    for key, content, options, said, readers in rows:
        reading = loads(said) if said else Reading() if key.startswith(FRAME) else recover(options)
        sources[key] = Stored(content, options, reading, readers)
    links = session.rows("SELECT link, target FROM lexstats_data.links WHERE family = $f", f=family)
    return Held(corpora, sources, frozenset(links))


def _recovery(corpora: Sequence[Corpus]) -> Callable[[str], Reading | None]:
    """Format 5 kept only a hash of a source's options, so try those that can be listed."""

    @cache
    def by_hash() -> dict[str, Reading]:
        names = {*aliases, *aliases.values()}
        names |= {name.replace("_", "-") for name in names}
        encodings = [*names, *map(str.upper, names), "Shift_JIS", "utf-8-sig"]
        said = [*product([None], encodings), *product([None, *FORMATS], [None])]
        analysis = corpora[0].analysis
        analyzers = [built_in_analyzers(), analysis.get("analyzers", {})]
        codes = [None, *(corpus.language for corpus in corpora)]
        analyses = {
            digest(code, sorted(chosen.items()), words): code
            for code, chosen, words in product(
                codes, analyzers, [None, analysis.get("user_dictionary")]
            )
        }
        options = (
            "ReadOptions(input_format={!r}, encoding={!r}, text_columns=(), without_code=False)"
        )
        return {
            digest(_Verbatim(options.format(kind, name)), hashed): Reading(kind, name, (), code)
            for (kind, name), (hashed, code) in product(said, analyses.items())
        }

    return lambda options: by_hash().get(options)


class _Verbatim(str):
    __repr__ = str.__str__
