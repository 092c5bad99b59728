"""The command line, the benchmark and the pack tools."""
