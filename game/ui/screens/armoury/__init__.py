"""A Siege between runs: choosing a map, sweeps and gear."""
