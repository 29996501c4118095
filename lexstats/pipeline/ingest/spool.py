"""Keeps finished shards on disk beside the database, so that an interrupted ingest can go on."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa

from lexstats.model.errors import ClusterError
from lexstats.model.side_files import private_folder

_WORTH_KEEPING_SECONDS = 60


class Spool:
    """The folder NAME.shards, with a folder of Arrow files for each finished shard."""

    def __init__(self, database: Path) -> None:
        self._folder = private_folder(database.resolve(), "shards")

    def __contains__(self, shard: str) -> bool:
        return (self._folder / shard).is_dir()

    def save(self, analysed: tuple[str, dict[str, pa.Table]]) -> None:
        shard, tables = analysed
        self._folder.mkdir(mode=0o700, exist_ok=True)
        unfinished = self._folder / f"{shard}-{os.getpid()}.unfinished"
        unfinished.mkdir(exist_ok=True)
        for name, table in tables.items():
            self.add(unfinished.name, name, table)
        unfinished.rename(self._folder / shard)

    def add(self, shard: str, name: str, table: pa.Table) -> None:
        with (
            (self._folder / shard / name).open("wb") as file,
            pa.ipc.new_file(file, table.schema) as writer,
        ):
            writer.write_table(table)

    def load(self, shard: str, name: str) -> pa.Table:
        return pa.ipc.open_file((self._folder / shard / name).read_bytes()).read_all()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Clear the folder at the end, unless the ingest was cut off or failed after long work."""
        had_shards, start = self._folder.exists(), time.monotonic()
        try:
            yield
        except Exception as error:
            is_long = had_shards or time.monotonic() - start > _WORTH_KEEPING_SECONDS
            if not is_long and not isinstance(error, ClusterError):
                self.clear()
            raise
        self.clear()

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
