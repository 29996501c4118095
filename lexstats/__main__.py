"""The start of the `lexstats` program, and of `python -m lexstats`."""

from lexstats.model.limits import trim_process


def run() -> None:
    trim_process()
    from lexstats.cli import main

    main()


if __name__ == "__main__":
    run()
