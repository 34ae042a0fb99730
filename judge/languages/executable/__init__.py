"""Programs in no language that the judge knows: binaries, and scripts with a `#!` line."""
