"""`python -m lexstats` is the command line."""

from lexstats.cli import main

main()
