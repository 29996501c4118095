"""The plain values that every layer shares. They import nothing else of lexstats."""
