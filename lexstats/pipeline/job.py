"""What each stage of a build is handed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from lexstats.model.corpus import Corpus
from lexstats.model.limits import Limits
from lexstats.model.progress import Progress
from lexstats.model.settings import Settings
from lexstats.pipeline.tokens import TokenBatch, token_batches
from lexstats.pipeline.workers import Workers
from lexstats.store.session import Session

Result = TypeVar("Result")
# Counting needs up to this much memory for each token of a batch, with room to spare.
_BYTES_A_TOKEN = 750
# Larger batches are slower: their arrays fall out of the cache, and need fresh pages.
_MOST_TOKENS = 1_000_000
# A small corpus still has a few batches for each thread, if they can be this large.
_FEWEST_TOKENS = 250_000


@dataclass(frozen=True)
class Job:
    session: Session
    corpus: Corpus
    limits: Limits
    progress: Progress
    workers: Workers
    notes: list[str]  # a stage appends what the summary should say

    @property
    def settings(self) -> Settings:
        return self.corpus.settings

    def token_count(self) -> int:
        return self.session.value(
            "SELECT coalesce(sum(tokens), 0) FROM lexstats_data.documents WHERE corpus_id = $id",
            id=self.corpus.id,
        )

    @contextmanager
    def spill_folder(self) -> Iterator[Path]:
        """A folder for arrays that do not fit in memory, beside what DuckDB spills."""
        spill = Path(self.session.value("SELECT current_setting('temp_directory')"))
        spill.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=spill) as folder:
            yield Path(folder)

    def batch_size(self) -> int:
        """How many tokens a thread may work on at once."""
        size = self.limits.working_bytes() // (_BYTES_A_TOKEN * self.limits.thread_count())
        shared_out = self.limits.tokens // (3 * self.limits.thread_count())
        return min(size, max(shared_out, _FEWEST_TOKENS), _MOST_TOKENS)

    def batches(self, label: str, *, relations: bool = False) -> Iterator[TokenBatch]:
        """The corpus's tokens, in batches sized to the memory allowed, with progress."""
        total, size, done = self.token_count(), self.batch_size(), 0
        for batch in token_batches(self.session, self.corpus.id, size, relations=relations):
            self.progress.step(label, done, total)
            done += len(batch.type_ids)
            yield batch

    def count(
        self, label: str, function: Callable[[TokenBatch], Result], *, relations: bool = False
    ) -> Iterator[Result]:
        """Apply a pure, picklable function to every batch, on all cores or on the cluster."""
        return self.workers.map_arrays(function, self.batches(label, relations=relations))
