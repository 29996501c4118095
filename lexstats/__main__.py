"""The start of the `lexstats` program, and of `python -m lexstats`."""

from lexstats.cli import main
from lexstats.limits import do_without_pandas


def run() -> None:
    do_without_pandas()
    main()


if __name__ == "__main__":
    run()
