"""Pack tests and dry runs: the whole assistant, run on stubbed tools."""
