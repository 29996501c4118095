"""Finds the sources that were moved and edited, or uploaded again, by the text that they share."""

from collections import defaultdict
from collections.abc import Iterator

from lexstats.pipeline.ingest.changes import Changes
from lexstats.pipeline.ingest.identity import may_be, steps_of
from lexstats.pipeline.ingest.sources import Source
from lexstats.pipeline.ingest.staging import Staging, text_table
from lexstats.pipeline.paths import is_file
from lexstats.store.scripts import script
from lexstats.store.session import Session

# A name or a sentence that more sources have than this says nothing about which is which.
_FEW = 8


def find_successors(
    session: Session, family: str, changes: Changes, staging: Staging
) -> dict[str, str]:
    """The new keys of the free sources, most of whose text is in a staged one."""
    sources = {source.key: source for source in changes.to_read if source.replaces is None}
    for key in changes.identities.moved.values():
        sources.pop(key, None)
    free = [(key, _kind(key)) for key in changes.identities.free]
    arrived = [(key, kind) for key, source in sources.items() for kind in _kinds(source)]
    kinds = {kind for _, kind in free} & {kind for _, kind in arrived}
    if not kinds:
        return {}
    free, arrived = ([row for row in rows if row[1] in kinds] for rows in (free, arrived))
    with session.lending(
        free=text_table(free, "source", "kind"),
        arrived=text_table(arrived, "source", "kind"),
        namesakes=text_table(list(_namesakes(free, sources)), "old", "new"),
        staged_sentences=staging.sentences(),
    ):
        pairs = session.rows(script("extraction/corpus/shared_text"), family=family, few=_FEW)
    successors: dict[str, str] = {}
    served = set()
    for old, new in pairs:
        if (
            new not in served
            and old not in successors
            and (old == new or may_be(old, sources[new]))
        ):
            successors[old] = new
            served.add(new)
    return {old: new for old, new in successors.items() if old != new}


def _kind(key: str) -> str:
    """A file may come back under any name, an upload only under its own."""
    return "" if is_file(key) else steps_of(key)[-1]


def _kinds(source: Source) -> list[str]:
    return [""] * is_file(source.key) + [steps_of(source.key)[-1]] * source.is_stream


def _namesakes(free: list[tuple[str, str]], sources: dict[str, Source]) -> set[tuple[str, str]]:
    by_ending = defaultdict(list)
    for old, _ in free:
        for ending in _endings(old):
            by_ending[ending].append(old)
    groups = ((new, by_ending.get(ending, [])) for new in sources for ending in _endings(new))
    return {(old, new) for new, olds in groups if len(olds) <= _FEW for old in olds}


def _endings(key: str) -> Iterator[tuple[str, ...]]:
    steps = steps_of(key)
    return (steps[-length:] for length in range(1, min(len(steps), 3) + 1))
