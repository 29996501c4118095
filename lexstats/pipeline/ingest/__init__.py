"""From what the user names to stored tokens. `run` takes these steps in turn.

sources      finds the files, streams and rows
identity     tells which stored source each is, by what `held` remembers
changes      chooses those to read, and how (`method`)
shards       cuts them into work, which `analyse` does and the `spool` keeps
staging      lists the analysed documents in a table
successors   finds by their text the sources that were moved and edited
loading      inserts the sentences and tokens
summary      says what was done

`reanalysis` sends stored documents through the same shards.
"""
