"""Cuts long arrays into stretches that fit the memory allowed."""

from lexstats.pipeline.job import Job

# Below this, a stretch costs more to hand to a thread than it saves.
_LEAST = 122_880


def stretch_size(job: Job, items: int, bytes_an_item: int) -> int:
    """How many items to work on at once, so that every thread has several stretches."""
    threads = job.limits.thread_count()
    fitting = job.limits.working_bytes() // (bytes_an_item * threads)
    return max(1, min(fitting, max(_LEAST, items // (6 * threads) + 1)))


def stretches(items: int, size: int) -> list[slice]:
    return [slice(start, min(start + size, items)) for start in range(0, items, size)]
